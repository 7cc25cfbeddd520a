package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/report"
	"github.com/slate-infer/slate-infer/results/runfolder"
)

func reportCommand() *cobra.Command {
	var (
		out, editsOut string
		dir           cacheDir
		json          asJSON
	)
	cmd := &cobra.Command{
		Use:   "report RUN... --out FILE.html",
		Short: "Explain a score, or set several side by side, in one HTML file",
		Long:  "Explain a score, or set several side by side, in one HTML file that opens\noffline. --json prints every analysis of every run.",
		Example: "  slate-infer report runs/tuned --out report.html\n  slate-infer report runs/checkpoints --out sweep.html\n" +
			"  slate-infer report runs/tuned --json",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" && editsOut == "" && !json {
				return usage.Errorf("say where the report goes: pass --out report.html, or --json")
			}
			if out != "" && filepath.Clean(out) == filepath.Clean(editsOut) {
				return usage.Errorf("--out and --edits-out name one file; give each its own")
			}
			runs, err := dir.load(cmd, args...)
			if err != nil {
				return err
			}
			if editsOut != "" {
				if err := writeEdits(cmd, editsOut, runs); err != nil {
					return err
				}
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
	cmd.Flags().StringVar(&editsOut, "edits-out", "", "start an edits `file` from the run's costliest confusions")
	dir.register(cmd)
	json.register(cmd)
	return cmd
}

// writeEdits replaces no other file, since that may hold someone's wording.
func writeEdits(cmd *cobra.Command, path string, runs []*results.Result) error {
	if len(runs) > 1 {
		return usage.Errorf("--edits-out goes by one run, and here are %d; name one, such as %s", len(runs), runs[0].Summary.Folder)
	}
	if err := requireComplete(runs); err != nil {
		return err
	}
	text := report.Edits(runs[0])
	if old, err := os.ReadFile(path); err == nil && len(old) > 0 && string(old) != text {
		return usage.Errorf("%s is there already, and may hold your own wording; delete it, or pass another --edits-out", path)
	}
	return writeFile(cmd, path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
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
