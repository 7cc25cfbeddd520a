package main

import (
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func doctorCommand(tell progress.Func) *cobra.Command {
	m := modelFlags{config: engine.Config{Progress: tell}}
	cmd := &cobra.Command{
		Use:     "doctor --model MODEL",
		Short:   "Check a model and its server, and estimate a run's time",
		Long:    "Check a model and its server as run would, then time one question. It takes\nthe flags of run.",
		Example: "  slate-infer doctor --model ckpt.gguf\n  slate-infer doctor --model my-model --url http://gpu1:8000",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if baseline.Is(m.spec.Model) {
				return usage.Errorf("a baseline has no server to check; name a model")
			}
			if err := m.load(cmd); err != nil {
				return err
			}
			return m.withModel(cmd, func(model *source.Source) error {
				checkup, err := engine.Doctor(cmd.Context(), m.config, model)
				if err != nil {
					return err
				}
				return emit(cmd, checkup, display.Checkup)
			})
		},
	}
	m.registerRun(cmd)
	m.registerLabels(cmd)
	m.registerSuccessOnly(cmd)
	_ = cmd.MarkFlagRequired("model")
	return cmd
}
