package main

import (
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func promptCommand(tell progress.Func) *cobra.Command {
	var (
		m          = modelFlags{config: engine.Config{Progress: tell}}
		task, step string
		order      int
		all        bool
	)
	cmd := &cobra.Command{
		Use:   "prompt --model MODEL --task ID --step ID | --all",
		Short: "Print exactly what the model sees for one step, or every question to train on",
		Long: `Print exactly what the model sees for one step. With a baseline as the model,
it needs no server and shows the messages without a chat template.

With --all it needs no model, and writes every question with its right label as
JSON Lines that TRL trains on. A model cannot be scored on the tasks that it was
trained on, so train on shop-train and score on shop, or split your own suite.`,
		Example: "  slate-infer prompt --model ckpt.gguf --task double-tap-air-fryer --step 2.2\n" +
			"  slate-infer prompt --model baseline:bm25 --task double-tap-air-fryer --step 2.2 --json\n" +
			"  slate-infer prompt --all --suite shop-train > train.jsonl",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := m.load(cmd); err != nil {
				return err
			}
			if all {
				return writeExamples(cmd, &m, task)
			}
			if m.spec.Model == "" || task == "" || step == "" {
				return usage.Errorf("pass --model, --task and --step for one question, or --all for every one")
			}
			q, err := engine.Question(m.config, task, step, order)
			if err != nil {
				return err
			}
			if baseline.Is(m.spec.Model) {
				prompt, err := m.spec.Profile.Render(q)
				if err != nil {
					return err
				}
				return emit(cmd, backends.Rendered{Messages: prompt.Messages()}, display.Prompt)
			}
			return m.withModel(cmd, func(model *source.Source) error {
				rendered, err := engine.Render(cmd.Context(), m.config, model, q)
				if err != nil {
					return err
				}
				return emit(cmd, rendered, display.Prompt)
			})
		},
	}
	cmd.Flags().StringVar(&task, "task", "", "the task's `id`")
	cmd.Flags().StringVar(&step, "step", "", "the substep's `id`")
	cmd.Flags().IntVar(&order, "order", 0, "the option order, from 0")
	cmd.Flags().BoolVar(&all, "all", false, "write every question, or those of --task, with its right label")
	cmd.Flags().IntVar(&m.config.Settings.Orders, "orders", engine.DefaultOrders, "with --all, the option orders of each step")
	m.register(cmd)
	m.registerLabels(cmd)
	return cmd
}

func writeExamples(cmd *cobra.Command, m *modelFlags, task string) error {
	if cmd.Flags().Changed("step") || cmd.Flags().Changed("order") {
		return usage.Errorf("--all writes every step and order; drop --step and --order")
	}
	if task != "" {
		m.config.Settings.Tasks = []string{task}
	}
	tasks, err := m.config.Settings.Choose(m.config.Suite)
	if err == nil {
		err = warnOfShop(cmd, tasks)
	}
	if err != nil {
		return err
	}
	return engine.WriteExamples(cmd.OutOrStdout(), m.config, *m.spec.Profile)
}
