package main

import (
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/engine/baseline"
	"github.com/slate-infer/slate-infer/internal/retry"
)

func promptCommand() *cobra.Command {
	var (
		m          modelFlags
		task, step string
		order      int
	)
	cmd := &cobra.Command{
		Use:   "prompt --model MODEL --task ID --step ID",
		Short: "Print exactly what the model sees for one step",
		Long:  "Print exactly what the model sees for one step. With a baseline as the model,\nit needs no server and shows the messages without a chat template.",
		Example: "  slate-infer prompt --model ckpt.gguf --task double-tap-air-fryer --step 2.2\n" +
			"  slate-infer prompt --model baseline:bm25 --task double-tap-air-fryer --step 2.2 --json",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := m.load(cmd); err != nil {
				return err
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
				return emit(cmd, m.json, backends.Rendered{Messages: prompt.Messages()}, display.Prompt)
			}
			return m.withModel(func(model *source.Source) error {
				rendered, err := engine.Render(retry.WithTimeout(cmd.Context(), m.config.Timeout), model, q)
				if err != nil {
					return err
				}
				return emit(cmd, m.json, rendered, display.Prompt)
			})
		},
	}
	cmd.Flags().StringVar(&task, "task", "", "the task's `id`")
	cmd.Flags().StringVar(&step, "step", "", "the substep's `id`")
	cmd.Flags().IntVar(&order, "order", 0, "the option order, from 0")
	m.register(cmd)
	m.registerLabels(cmd)
	_ = cmd.MarkFlagRequired("task")
	_ = cmd.MarkFlagRequired("step")
	return cmd
}
