package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

func leaderboardCommand() *cobra.Command {
	var (
		format string
		metric results.Measure
	)
	cmd := &cobra.Command{
		Use:   "leaderboard RUN...",
		Short: "Rank runs, and say which differences are real",
		Long: `Rank runs, and set each against its backbone or else the best. A sweep's folder
stands for all of its runs. Runs of different questions get separate tables.`,
		Example: "  slate-infer leaderboard runs/checkpoints\n  slate-infer leaderboard runs/a runs/b runs/c --format markdown",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			all, err := loadToRank(cmd, args, metric, outline.Of)
			if err != nil {
				return err
			}
			board := leaderboard.Rank(all.kept, all.metric)
			board.NoteRace(all.race)
			switch {
			case wantsJSON(cmd) || format == "json":
				err = runfolder.WriteJSON(cmd.OutOrStdout(), board)
			case format == "table":
				display.Leaderboard(cmd.OutOrStdout(), board)
			case format == "markdown" || format == "md":
				err = board.WriteMarkdown(cmd.OutOrStdout())
			case format == "csv":
				err = board.WriteCSV(cmd.OutOrStdout())
			default:
				return usage.Errorf("there is no format %q; use table, markdown, csv or json", format)
			}
			return errors.Join(err, requireComplete(all.runs))
		},
	}
	cmd.Flags().StringVar(&format, "format", "table", "table, markdown, csv or json")
	registerMetric(cmd, &metric, "what to rank by")
	return addJSON(addCache(cmd))
}
