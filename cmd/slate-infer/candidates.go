package main

import (
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// embedFlags name an embedding model on a running server.
type embedFlags struct{ model, url, backend string }

func (e *embedFlags) register(cmd *cobra.Command, prefix, purpose string) {
	cmd.Flags().StringVar(&e.model, prefix+"model", "", "the `name` of an embedding model, "+purpose)
	cmd.Flags().StringVar(&e.url, prefix+"url", "", "the `address` of its OpenAI-compatible or Ollama server")
	cmd.Flags().StringVar(&e.backend, prefix+"backend", "", "ollama or openai, for that server's usual address and key")
}

func (e *embedFlags) embedder(tell progress.Func) suite.Embedder {
	spec := source.Spec{Model: e.model, Backend: e.backend, Progress: tell}
	if e.url != "" {
		spec.URLs = []string{e.url}
	}
	return func(ctx context.Context, texts []string) ([][]float64, error) { return source.Embed(ctx, spec, texts) }
}

func candidatesCommand(tell progress.Func) *cobra.Command {
	var (
		embed embedFlags
		count int
		out   string
	)
	const example = "returns.yaml --model all-minilm --backend ollama"
	const short = "Add the tools nearest in meaning to each step as its distractors"
	cmd := onSuite("candidates", short, example, func(cmd *cobra.Command, s *suite.Suite) error {
		if out == "" {
			from := cmd.Flags().Arg(0)
			if info, err := os.Stat(from); err != nil || !info.Mode().IsRegular() || slices.Contains(shop.Names(), from) {
				return usage.Errorf("%s is not one file that could be rewritten; pass --out", from)
			}
			out = from
		}
		added, err := s.AddLookAlikes(cmd.Context(), embed.embedder(tell), count)
		if err != nil {
			return err
		}
		kept, err := s.Save(out)
		if kept != "" {
			cmd.Printf("Kept the earlier %s as %s\n", out, kept)
		}
		if err == nil {
			cmd.Printf("Wrote %s, with %s.\n", out, human.Plural(added, "new candidate"))
		}
		return err
	})
	embed.register(cmd, "", "which is needed only now")
	cmd.Flags().IntVar(&count, "count", 15, "how many of the nearest `tools` each step gets, and as many decoys")
	cmd.Flags().StringVar(&out, "out", "", "the suite `file` to write (default: the suite's own, which is kept as .bak)")
	_ = cmd.MarkFlagRequired("model")
	return cmd
}
