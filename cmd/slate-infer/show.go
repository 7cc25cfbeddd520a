package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

func showCommand() *cobra.Command {
	var (
		order int
		step  string
	)
	cmd := &cobra.Command{
		Use:   "show RUN [TASK]",
		Short: "List a run's tasks with their results, or trace one step by step",
		Example: `  slate-infer show runs/tuned
  slate-infer show runs/tuned double-tap-air-fryer
  slate-infer show runs/tuned double-tap-air-fryer --order 1 --step 2.2`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			listing := len(args) == 1
			if listing && (cmd.Flags().Changed("order") || step != "") {
				return usage.Errorf("--order and --step are about one task; name it after the run")
			}
			result, err := loadOne(cmd, args[0])
			if err != nil {
				return err
			}
			defer display.Warnings(cmd.ErrOrStderr(), result.Summary.Settings.GradingCaveats())
			if name := result.Summary.Model.Selector; name != "" && !wantsJSON(cmd) {
				fmt.Fprintf(cmd.OutOrStdout(), "These picks are by the selector %s.\n\n", name)
			}
			if s := result.Summary; !s.Complete {
				defer cmd.PrintErrln("The run is incomplete; repeat the command that made it.", s.Cause)
			}
			if listing {
				return emit(cmd, display.TaskResults(result), display.Tasks)
			}
			task, err := result.Run.Task(args[1])
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("order") {
				order = max(0, slices.Index(task.Success, false))
			} else if order < 0 || order >= len(task.Success) {
				return usage.Errorf("--order must be from 0 to %d for this run", len(task.Success)-1)
			}
			if task.Episodes != nil && step != "" {
				return usage.Errorf("an agent is asked no question about a single step; drop --step")
			}
			if task.Episodes != nil {
				return emit(cmd, task.Episodes, func(w io.Writer, _ []results.Episode) { display.Episode(w, task, order) })
			}
			var question prompts.Question
			if step != "" {
				if question, err = engine.Question(engine.Config{Suite: result.Suite,
					Settings: result.Manifest.Settings}, args[1], step, order); err != nil {
					return err
				}
			}
			return emit(cmd, slices.Concat(task.Decisions...), func(w io.Writer, _ []results.Decision) {
				display.Trace(w, task, order, question, result.Summary.Missing)
			})
		},
	}
	cmd.Flags().IntVar(&order, "order", 0, "the option order (default: the first that fails)")
	cmd.Flags().StringVar(&step, "step", "", "also print the question of the substep with this `id`")
	return addJSON(addCache(cmd))
}
