package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/results"
)

func runCommand(tell progress.Func) *cobra.Command {
	m := modelFlags{config: engine.Config{Progress: tell}}
	cmd := &cobra.Command{
		Use:   "run --model MODEL",
		Short: "Score a model on a suite",
		Long: `Score a model on a suite. Each readout is cached as it arrives, so the same
command finishes a run that was stopped. Each flag can also be set in the
environment, as SLATE_MODEL, SLATE_SERVER_BIN and so on.`,
		Example: `  slate-infer run --model ckpt.gguf
  slate-infer run --model checkpoints/step-4000 --success-only
  slate-infer run --model qwen3:4b-instruct --backend ollama
  slate-infer run --model my-model --url http://gpu1:8000 --url http://gpu2:8000 --revision step-4000`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return m.score(cmd) },
	}
	m.registerRun(cmd)
	m.registerLabels(cmd)
	registerSelector(cmd, &m.config.Settings.Selector, selector.PlainName)
	m.registerSuccessOnly(cmd)
	m.registerOut(cmd)
	_ = cmd.MarkFlagRequired("model")
	return cmd
}

// score runs the model, baseline or program, and prints the result.
func (m *modelFlags) score(cmd *cobra.Command, program ...string) error {
	if err := m.load(cmd); err != nil {
		return err
	}
	if err := m.config.Check(); err != nil {
		return err
	}
	if err := m.gate.choose(m.config.Settings); err != nil {
		return err
	}
	finish := func(result *results.Result, err error) error {
		if err := emitResult(cmd, result, err); err != nil {
			return err
		}
		return m.gate.check(result.Summary)
	}
	m.config.OutRoot, m.config.Command = "runs", redact.Args(os.Args[:max(0, len(os.Args)-len(program))])
	if len(program) > 0 {
		return finish(engine.RunProgram(cmd.Context(), m.config, program))
	}
	if baseline.Is(m.spec.Model) {
		return finish(engine.RunBaseline(cmd.Context(), m.config, m.spec.Model))
	}
	return m.withModel(cmd, func(model *source.Source) error {
		m.config.Step = model.Step()
		return finish(engine.Run(cmd.Context(), m.config, model))
	})
}

// emitResult prints a result, which an incomplete run has too.
func emitResult(cmd *cobra.Command, result *results.Result, err error) error {
	if result == nil {
		return err
	}
	if wantsJSON(cmd) { // a script's log should show what its JSON says
		display.Warnings(cmd.ErrOrStderr(), result.Summary.Warnings)
	}
	if !result.Summary.Complete {
		display.Missing(cmd.ErrOrStderr(), result.Summary.Missing)
	}
	return errors.Join(err, emit(cmd, result.Summary, display.Summary))
}
