package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/usage"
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
			race, err := raceIn(cmd, args, &metric)
			if err != nil {
				return err
			}
			entries, summaries, err := loadEach(cmd, dir, args, outline.Of)
			if err == nil {
				err = metric.require(summaries)
			}
			if err != nil {
				return err
			}
			board := leaderboard.Rank(entries, metric.Measure)
			board.NoteRace(race)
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
