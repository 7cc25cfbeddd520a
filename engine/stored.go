package engine

import (
	"context"
	"errors"
	"time"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/results"
)

// Load opens run folders as they stand, complete or not. A folder that only
// holds run folders, as a sweep's does, stands for all of them.
func Load(ctx context.Context, cacheDir string, paths ...string) ([]*results.Result, error) {
	var dirs []string
	for _, path := range paths {
		dirs = append(dirs, runfolder.Find(path)...)
	}
	return iter.MapErr(dirs, func(dir *string) (*results.Result, error) {
		result, err := stored(*dir)
		if result == nil && err == nil {
			result, err = Rescore(ctx, *dir, RescoreConfig{CacheDir: cacheDir})
		}
		if result == nil {
			return nil, err
		}
		result.Summary.Folder = *dir
		return result, nil
	})
}

// stored returns an agent's run with the verdicts that it stored. It is nil for a run of labels,
// and for an unfinished one under today's rules, which the cache may take further.
func stored(dir string) (*results.Result, error) {
	folder, err := runfolder.Open(dir)
	if err != nil || folder.Manifest.Settings.Agent == nil ||
		folder.Manifest.Settings.Agent.Rules == results.Rules && !folder.Finished() {
		return nil, err
	}
	s, err := folder.Suite()
	if err != nil {
		return nil, err
	}
	tasks, err := folder.Manifest.Settings.Choose(s)
	run, unreadable := folder.Episodes(tasks)
	if err := errors.Join(err, unreadable); err != nil {
		return nil, err
	}
	found := &outcome{manifest: folder.Manifest, run: run}
	for e := range run.Episodes {
		found.work.Cached += len(e.Turns)
	}
	result := found.score(s, time.Now())
	if err := folder.CheckScores(result.Summary); err != nil {
		return nil, err
	}
	return result, nil
}
