package engine

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/internal/usage"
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
	began := time.Now()
	out, err := claimOutput(cfg.Out, "")
	if err != nil {
		return nil, err
	}
	defer out.release()
	folder, err := runfolder.Open(dir)
	if err != nil {
		return nil, err
	}
	var recorded []results.Decision
	var unreadable error
	var reading conc.WaitGroup
	reading.Go(func() { recorded, unreadable = folder.Decisions() })
	plan, m, err := planAgain(folder, cfg.Suite)
	reading.Wait()
	if err := errors.Join(err, unreadable); err != nil {
		return nil, err
	}
	readouts, err := adopt(folder, plan, recorded, m.Suite.Digest == folder.Manifest.Suite.Digest)
	if err != nil {
		return nil, err
	}
	if m.Model.Revision == "" {
		cfg.CacheDir = filepath.Join(folder.Dir, unfinishedDir)
	}
	if err := fillFromCache(readouts, plan, m, cfg.CacheDir); err != nil {
		return nil, err
	}
	found := &outcome{manifest: m, answers: readouts.answer}
	for _, readout := range readouts {
		if readout != nil {
			found.work.Cached++
		}
	}
	result := found.score(ctx, plan, began)
	if out.dir != "" {
		result.Summary.Folder = out.dir
		aside, err := runfolder.Write(out.dir, result)
		out.noteAside(ctx, aside)
		if err != nil {
			return nil, err
		}
	}
	cause := errors.New("they were never answered, or never confirmed; repeat the `slate-infer run` command to finish it")
	if m.Suite.Digest != folder.Manifest.Suite.Digest {
		cause = errors.New("the edited suite poses questions that this model has not answered; `slate-infer run` on it asks only those")
	}
	return result, shortfall(ctx, result, cause)
}

// planAgain poses a run's own suite, or the edited one, and returns the manifest that goes with it.
func planAgain(folder *runfolder.Folder, edited *suite.Suite) (plan *episode.Plan, m results.Manifest, err error) {
	m = folder.Manifest
	cfg := Config{Suite: edited, Settings: m.Settings}
	if edited != nil {
		plan, err = cfg.plan()
		if err == nil {
			m.Suite = suiteInfo(edited)
		}
		return plan, m, err
	}
	if cfg.Suite, err = folder.Suite(); err != nil {
		return nil, m, err
	}
	if err := cfg.Check(); err != nil {
		return nil, m, err
	}
	plan, err = episode.NewPlan(cfg.Suite, cfg.Settings)
	return plan, m, err
}

// adopt takes the readouts of recorded decisions. On the run's own suite each
// has its place, whatever the wording of its Question is today.
func adopt(folder *runfolder.Folder, plan *episode.Plan, recorded []results.Decision, ownSuite bool) (byItem, error) {
	type place struct {
		task, step string
		order      int
	}
	byPlace, byDigest := make(map[place]*results.Decision, len(recorded)), make(map[string]*results.Decision, len(recorded))
	for i := range recorded {
		if d := &recorded[i]; d.Status != results.Skipped {
			byPlace[place{d.Task, d.Step, d.Order}], byDigest[d.Question] = d, d
		}
	}
	readouts := make(byItem, len(plan.Items))
	for _, it := range plan.Items {
		// A baseline can answer identical Questions differently, so its own comes first.
		d := byPlace[place{it.Task.ID, it.Step.ID, it.Order}]
		if d == nil || d.Question != it.Digest && !ownSuite {
			d = byDigest[it.Digest]
		}
		if d == nil {
			continue
		}
		r := episode.ReadoutOf(*d)
		sound := r.Check(it.Options()) == nil || folder.Manifest.Model.Baseline && len(r.Logprobs) == it.Options() && r.Choice == nil
		if !sound || it.Pick(r) != d.Picked {
			return nil, usage.Errorf("the decisions in %s were altered: the values of task %q, step %q, order %d do not give its pick; "+
				"copy the folder again, or repeat the run", folder.Dir, d.Task, d.Step, d.Order)
		}
		readouts[it.Index] = &r
	}
	return readouts, nil
}

// fillFromCache adds what a cache holds of the run's own weights, if the score needs more.
func fillFromCache(readouts byItem, plan *episode.Plan, m results.Manifest, dir string) error {
	if m.CacheKey == "" || dir == "" || len(plan.Pending(readouts.answer)) == 0 || !cache.Exists(dir) {
		return nil
	}
	c, err := cache.Open(dir)
	if err != nil {
		return err
	}
	shelf := shelfIn(c, m)
	stock, err := shelf.Load(plan.Options)
	if err := errors.Join(err, c.Close()); err != nil {
		return err
	}
	// After a prune, the run's revision may have been given to other weights.
	if shelf.Guarded && !stock.Under(m.Canaries) {
		return nil
	}
	for _, it := range plan.Items {
		if readout, ok := stock.Readouts[it.Digest]; ok && readouts[it.Index] == nil {
			readouts[it.Index] = &readout
		}
	}
	return nil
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
