package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results/report"
	"github.com/slate-infer/slate-infer/results/runfolder"
)

func reportCommand() *cobra.Command {
	var (
		out  string
		dir  cacheDir
		json asJSON
	)
	cmd := &cobra.Command{
		Use:   "report RUN... --out FILE.html",
		Short: "Explain a score, or set several side by side, in one HTML file",
		Long:  "Explain a score, or set several side by side, in one HTML file that opens\noffline. --json prints every analysis of every run.",
		Example: "  slate-infer report runs/tuned --out report.html\n  slate-infer report runs/checkpoints --out sweep.html\n" +
			"  slate-infer report runs/tuned --json",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" && !json {
				return usage.Errorf("say where the report goes: pass --out report.html, or --json")
			}
			runs, err := dir.load(cmd, args...)
			if err != nil {
				return err
			}
			r := report.New(runs...)
			if out != "" {
				err = writeFile(cmd, out, r.WriteHTML)
			}
			if err == nil && json {
				err = runfolder.WriteJSON(cmd.OutOrStdout(), r)
			}
			return errors.Join(err, requireComplete(runs))
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the HTML `file` to write")
	dir.register(cmd)
	json.register(cmd)
	return cmd
}

func writeFile(cmd *cobra.Command, path string, fill func(io.Writer) error) error {
	if runfolder.Owns(path) {
		return usage.Errorf("%s is part of a run; pass another --out", path)
	}
	if err := atomicfile.Fill(path, fill); err != nil {
		return usage.Errorf("cannot write %s: %w", path, err)
	}
	cmd.PrintErrln("Wrote", path)
	return nil
}
