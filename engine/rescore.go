package engine

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/runfolder"
	"github.com/slate-infer/slate-infer/suite"
)

// A RescoreConfig changes how a run is scored again. All of it is optional.
type RescoreConfig struct {
	Suite    *suite.Suite // in place of the run's own
	CacheDir string       // opened only for readouts that the run folder lacks
	Out      string       // where to write the result as a run folder
}

// Rescore is Run with no model: it finds each readout by its Question's digest,
// in the run folder and then in the cache.
func Rescore(ctx context.Context, dir string, cfg RescoreConfig) (*results.Result, error) {
	folder, err := runfolder.Open(dir)
	if err != nil {
		return nil, err
	}
	var recorded []results.Decision
	var unreadable error
	var reading conc.WaitGroup
	reading.Go(func() { recorded, unreadable = folder.Decisions() })
	j, err := rescoreJob(folder, cfg)
	if reading.Wait(); err != nil || unreadable != nil {
		return nil, errors.Join(err, unreadable)
	}
	j.adopt(recorded)
	if j.manifest.Model.Revision == "" {
		cfg.CacheDir = filepath.Join(folder.Dir, unfinishedDir)
	}
	if len(j.pending()) > 0 && j.manifest.CacheKey != "" && cfg.CacheDir != "" && cache.Exists(cfg.CacheDir) {
		if j.store, err = cache.Open(cfg.CacheDir); err != nil {
			return nil, err
		}
		if err := errors.Join(j.lookUp(), j.store.Close()); err != nil {
			return nil, err
		}
	}
	if err := j.start(ctx); err != nil {
		return nil, err
	}
	cause := errors.New("they were never answered; repeat the `slate-infer run` command to finish it")
	if j.manifest.Suite.Digest != folder.Manifest.Suite.Digest {
		cause = errors.New("the edited suite poses questions that this model has not answered; `slate-infer run` on it asks only those")
	}
	return j.finish(ctx, cause)
}

func rescoreJob(folder *runfolder.Folder, cfg RescoreConfig) (j *job, err error) {
	run := Config{Suite: cfg.Suite, Settings: folder.Manifest.Settings, Out: cfg.Out}
	if cfg.Suite == nil {
		run.Suite, err = folder.Suite()
	} else {
		err = cfg.Suite.Validate()
	}
	if err == nil {
		err = run.Check()
	}
	if err != nil {
		return nil, err
	}
	if j, err = pose(run); err == nil {
		j.manifest = folder.Manifest
		j.manifest.Suite = suiteInfo(run.Suite)
	}
	return j, err
}

// adopt takes the readouts of recorded decisions.
func (j *job) adopt(recorded []results.Decision) {
	byDigest := map[string][]results.Decision{}
	for _, d := range recorded {
		if d.Status != results.Skipped {
			byDigest[d.Question] = append(byDigest[d.Question], d)
		}
	}
	for _, it := range j.items {
		found := byDigest[it.digest]
		if len(found) == 0 {
			continue
		}
		// A baseline can answer identical Questions differently, so its own comes first.
		own := max(0, slices.IndexFunc(found, func(d results.Decision) bool { return d.Task == it.task.ID && d.Step == it.step.ID }))
		readout := readoutOf(found[own])
		if n := len(it.question.Options); readout.Check(n) == nil || j.manifest.Model.Baseline && len(readout.Logprobs) == n && readout.Choice == nil {
			j.set(it, readout, true)
		}
	}
}

// Load rescores run folders as they stand, complete or not. A folder that only
// holds run folders, as a sweep's does, stands for all of them.
func Load(ctx context.Context, cacheDir string, paths ...string) ([]*results.Result, error) {
	var dirs []string
	for _, path := range paths {
		dirs = append(dirs, runfolder.Find(path)...)
	}
	return iter.MapErr(dirs, func(dir *string) (*results.Result, error) {
		result, err := Rescore(ctx, *dir, RescoreConfig{CacheDir: cacheDir})
		if result == nil {
			return nil, err
		}
		result.Summary.Folder = *dir
		return result, nil
	})
}
