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

// loadRuns reads run folders, which need the cache only if they are incomplete.
func loadRuns(cmd *cobra.Command, paths ...string) ([]*results.Result, error) {
	dir, _ := cacheDir(cmd)
	return engine.Load(cmd.Context(), dir, paths...)
}

// loadOne is loadRuns for a path that must be one run.
func loadOne(cmd *cobra.Command, path string) (*results.Result, error) {
	runs, err := loadRuns(cmd, path)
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

// runsToRank holds the little that a ranking needs of each run.
type runsToRank[T any] struct {
	kept   []T               // what was taken from each run
	runs   []*results.Result // with just their Summary
	metric results.Measure
	race   *leaderboard.RaceOutcome // that chose the runs, if the paths are just its folder
}

// loadToRank holds only a few runs' decisions at a time, and refuses runs that lack the metric.
// Unless the user named one, the runs of a race are ranked as the race ranked them.
func loadToRank[T any](cmd *cobra.Command, paths []string, metric results.Measure, keep func(*results.Result) T) (
	all runsToRank[T], err error,
) {
	all.metric = metric
	if len(paths) == 1 {
		all.race, err = runfolder.ReadRace(paths[0])
	}
	if all.race != nil && err == nil && !cmd.Flags().Changed("metric") {
		all.metric, err = results.ParseMeasure(string(all.race.Metric))
	}
	if err != nil {
		return all, err
	}
	var dirs []string
	for _, path := range paths {
		dirs = append(dirs, runfolder.Find(path)...)
	}
	all.kept, all.runs = make([]T, len(dirs)), make([]*results.Result, len(dirs))
	errs := make([]error, len(dirs))
	iter.Iterator[string]{MaxGoroutines: 3}.ForEachIdx(dirs, func(i int, dir *string) {
		runs, err := loadRuns(cmd, *dir)
		if err != nil {
			errs[i] = err
			return
		}
		all.kept[i], all.runs[i] = keep(runs[0]), &results.Result{Summary: runs[0].Summary}
	})
	if err := errors.Join(errs...); err != nil {
		return all, err
	}
	for _, r := range all.runs {
		if err := leaderboard.Require(all.metric, r.Summary); err != nil {
			return all, err
		}
	}
	return all, nil
}
