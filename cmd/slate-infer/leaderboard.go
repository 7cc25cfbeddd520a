package main

import (
	"errors"

	"github.com/sourcegraph/conc/iter"
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/leaderboard"
	"github.com/slate-infer/slate-infer/results/runfolder"
)

func leaderboardCommand() *cobra.Command {
	var (
		format string
		metric metricFlag
		dir    cacheDir
		json   asJSON
	)
	cmd := &cobra.Command{
		Use:   "leaderboard RUN...",
		Short: "Rank runs, and say which differences are real",
		Long: `Rank runs, and set each against its backbone or else the best. A sweep's folder
stands for all of its runs. Runs of different questions get separate tables.`,
		Example: "  slate-infer leaderboard runs/checkpoints\n  slate-infer leaderboard runs/a runs/b runs/c --format markdown",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			entries, summaries, err := loadEntries(cmd, dir, args)
			if err != nil {
				return err
			}
			for _, r := range summaries {
				if err := metric.Require(r.Summary); err != nil {
					return err
				}
			}
			board := leaderboard.Rank(entries, metric.Metric)
			switch {
			case bool(json) || format == "json" || format == "table":
				err = emit(cmd, json || format == "json", board, display.Leaderboard)
			case format == "markdown" || format == "md":
				err = board.WriteMarkdown(cmd.OutOrStdout())
			case format == "csv":
				err = board.WriteCSV(cmd.OutOrStdout())
			default:
				return usage.Errorf("there is no format %q; use table, markdown, csv or json", format)
			}
			return errors.Join(err, requireComplete(summaries))
		},
	}
	cmd.Flags().StringVar(&format, "format", "table", "table, markdown, csv or json")
	metric.register(cmd, "what to rank by")
	dir.register(cmd)
	json.register(cmd)
	return cmd
}

// loadEntries holds only a few runs' decisions at a time. The Results have just their Summary.
func loadEntries(cmd *cobra.Command, cache cacheDir, paths []string) ([]leaderboard.Entry, []*results.Result, error) {
	var dirs []string
	for _, path := range paths {
		dirs = append(dirs, runfolder.Find(path)...)
	}
	entries, summaries, errs := make([]leaderboard.Entry, len(dirs)), make([]*results.Result, len(dirs)), make([]error, len(dirs))
	iter.Iterator[string]{MaxGoroutines: 3}.ForEachIdx(dirs, func(i int, dir *string) {
		runs, err := cache.load(cmd, *dir)
		if err != nil {
			errs[i] = err
			return
		}
		entries[i], summaries[i] = leaderboard.NewEntry(runs[0]), &results.Result{Summary: runs[0].Summary}
	})
	return entries, summaries, errors.Join(errs...)
}
