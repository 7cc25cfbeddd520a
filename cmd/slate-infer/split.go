package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

func splitCommand() *cobra.Command {
	var (
		share float64
		seed  int64
		out   string
	)
	const short = "Part a suite's tasks into train.yaml and test.yaml, keeping each group whole"
	cmd := onSuite("split", short, "returns.yaml --test 0.2 --out split", func(cmd *cobra.Command, s *suite.Suite) error {
		train, test, err := s.Split(share, seed)
		if err != nil {
			return err
		}
		if slices.Contains(shop.Names(), train.Name) { // or a part of shop would pass for shop-train
			train.Name += "-part"
		}
		if err := writeSplit(out, map[string]*suite.Suite{"train.yaml": train, "test.yaml": test}); err != nil {
			return err
		}
		cmd.Printf("Wrote %s to %s and %d to %s.\n", human.Plural(len(train.Tasks), "task"), filepath.Join(out, "train.yaml"),
			len(test.Tasks), filepath.Join(out, "test.yaml"))
		if leaks := audit.Against(test, train); leaks != nil {
			cmd.PrintErrf("Warning: the test suite has %s like those to train on. "+
				"`slate-infer suite audit --against` lists them.\n",
				human.Plural(len(leaks), "task"))
		}
		return nil
	})
	cmd.Flags().Float64Var(&share, "test", 0.2, "the `share` of the tasks to hold out")
	cmd.Flags().Int64Var(&seed, "seed", 0, "seed of the draw")
	cmd.Flags().StringVar(&out, "out", "", "the `folder` to write to")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}

// writeSplit replaces no other split, since a model may have been trained on it.
func writeSplit(dir string, parts map[string]*suite.Suite) error {
	texts := map[string][]byte{}
	for name, part := range parts {
		text, err := part.YAML()
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		if old, err := os.ReadFile(path); err == nil && !bytes.Equal(old, text) {
			return usage.Errorf("%s holds another split; delete it, or pass another --out", dir)
		}
		texts[path] = text
	}
	for path, text := range texts {
		if err := atomicfile.Write(path, text); err != nil {
			return usage.Errorf("cannot write %s: %w", path, err)
		}
	}
	return nil
}
