package main

import (
	"errors"

	"github.com/sourcegraph/conc/iter"
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/leaderboard"
	"github.com/slate-infer/slate-infer/results/runfolder"
)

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
		if err := m.Require(r.Summary); err != nil {
			return err
		}
	}
	return nil
}
