package main

import (
	"errors"
	"fmt"

	"github.com/sourcegraph/conc/iter"
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// load reads run folders, which need the cache only if they are incomplete.
func (d cacheDir) load(cmd *cobra.Command, paths ...string) ([]*results.Result, error) {
	dir, _ := d.path()
	return engine.Load(cmd.Context(), dir, paths...)
}

// loadOne is load for a path that must be one run.
func (d cacheDir) loadOne(cmd *cobra.Command, path string) (*results.Result, error) {
	runs, err := d.load(cmd, path)
	if err != nil {
		return nil, err
	}
	if len(runs) > 1 {
		return nil, usage.Errorf("%s holds %d runs; name one, such as %s", path, len(runs), runs[0].Summary.Folder)
	}
	return runs[0], nil
}

func requireComplete(runs []*results.Result) error {
	var errs []error
	for _, r := range runs {
		if !r.Summary.Complete {
			errs = append(errs, unfinishedError{fmt.Errorf("the run in %s is incomplete; "+
				"repeat the command that made it", r.Summary.Folder)})
		}
	}
	return errors.Join(errs...)
}

// loadEach returns what keep takes from each run, and the runs with just their Summary.
// It holds only a few runs' decisions at a time.
func loadEach[T any](cmd *cobra.Command, cache cacheDir, paths []string, keep func(*results.Result) T) (
	[]T, []*results.Result, error,
) {
	var dirs []string
	for _, path := range paths {
		dirs = append(dirs, runfolder.Find(path)...)
	}
	kept, summaries, errs := make([]T, len(dirs)), make([]*results.Result, len(dirs)), make([]error, len(dirs))
	iter.Iterator[string]{MaxGoroutines: 3}.ForEachIdx(dirs, func(i int, dir *string) {
		runs, err := cache.load(cmd, *dir)
		if err != nil {
			errs[i] = err
			return
		}
		kept[i], summaries[i] = keep(runs[0]), &results.Result{Summary: runs[0].Summary}
	})
	return kept, summaries, errors.Join(errs...)
}

// raceIn returns the race that chose the runs, if the paths are just its folder. Unless
// the user named a metric, the runs are then ranked as the race ranked them.
func raceIn(cmd *cobra.Command, paths []string, metric *metricFlag) (*leaderboard.RaceOutcome, error) {
	if len(paths) > 1 {
		return nil, nil
	}
	race, err := runfolder.ReadRace(paths[0])
	if race != nil && err == nil && !cmd.Flags().Changed("metric") {
		err = metric.Set(string(race.Metric))
	}
	return race, err
}

// require refuses runs that lack the metric.
func (m *metricFlag) require(runs []*results.Result) error {
	for _, r := range runs {
		if err := leaderboard.Require(m.Measure, r.Summary); err != nil {
			return err
		}
	}
	return nil
}
