package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

func reportCommand() *cobra.Command {
	var (
		out, editsOut string
		metric        results.Measure
	)
	cmd := &cobra.Command{
		Use:   "report RUN... --out FILE.html",
		Short: "Explain a score, or set several side by side, in one HTML file",
		Long: "Explain a score, or set several side by side, in one HTML file that opens\noffline. " +
			"--json prints every analysis of every run.",
		Example: "  slate-infer report runs/tuned --out report.html\n  slate-infer report runs/checkpoints --out sweep.html\n" +
			"  slate-infer report runs/tuned --json",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" && editsOut == "" && !wantsJSON(cmd) {
				return usage.Errorf("say where the report goes: pass --out report.html, or --json")
			}
			if out != "" && filepath.Clean(out) == filepath.Clean(editsOut) {
				return usage.Errorf("--out and --edits-out name one file; give each its own")
			}
			r, runs, err := loadReport(cmd, args, metric)
			if err == nil && editsOut != "" {
				err = writeEdits(cmd, editsOut, runs)
			}
			if err != nil {
				return err
			}
			if out != "" {
				err = writeFile(cmd, out, r.WriteHTML)
			}
			if err == nil && wantsJSON(cmd) {
				err = runfolder.WriteJSON(cmd.OutOrStdout(), r)
			}
			return errors.Join(err, requireComplete(runs))
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the HTML `file` to write")
	cmd.Flags().StringVar(&editsOut, "edits-out", "", "start an edits `file` from the run's costliest confusions")
	registerMetric(cmd, &metric, "what to rank several runs by")
	return addJSON(addCache(cmd))
}

// loadReport also returns the runs. Where there are several, they have just their Summary.
func loadReport(cmd *cobra.Command, paths []string, metric results.Measure) (*report.Report, []*results.Result, error) {
	if len(paths) == 1 && len(runfolder.Find(paths[0])) == 1 {
		runs, err := loadRuns(cmd, paths...)
		if err != nil {
			return nil, nil, err
		}
		return report.New(runs...), runs, nil
	}
	type part struct {
		entry report.Entry
		run   report.Run
	}
	analysed := wantsJSON(cmd)
	all, err := loadToRank(cmd, paths, metric, func(r *results.Result) part {
		p := part{entry: report.NewEntry(r)}
		if analysed {
			p.run = report.Analyse(r)
		}
		return p
	})
	if err != nil {
		return nil, nil, err
	}
	entries, analyses := make([]report.Entry, len(all.kept)), make([]report.Run, len(all.kept))
	for i, p := range all.kept {
		entries[i], analyses[i] = p.entry, p.run
	}
	r := report.Ranked(entries, all.metric)
	r.Runs, r.Race = analyses, all.race
	r.Leaderboard.NoteRace(all.race)
	return r, all.runs, nil
}

// writeEdits replaces no other file, since that may hold someone's wording.
func writeEdits(cmd *cobra.Command, path string, runs []*results.Result) error {
	if len(runs) > 1 {
		return usage.Errorf("--edits-out goes by one run, and here are %d; name one, such as %s", len(runs),
			runs[0].Summary.Folder)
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
