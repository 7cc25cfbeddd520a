package main

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/export"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

var exporters = map[string]func(io.Writer, []*results.Result) error{
	"csv": export.CSV, "parquet": export.Parquet, "model-index": export.ModelIndex, "yaml": export.ModelIndex,
	"yml": export.ModelIndex, "conversations": export.Conversations, "jsonl": export.Conversations,
}

func exportCommand() *cobra.Command {
	var format, out string
	cmd := &cobra.Command{
		Use:   "export RUN...",
		Short: "Write decisions or episodes as a table, scores for a model card, or conversations to train on",
		Example: "  slate-infer export runs/checkpoints --out decisions.parquet\n  slate-infer export runs/tuned " +
			"--format model-index",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			format = cmp.Or(format, strings.TrimPrefix(strings.ToLower(filepath.Ext(out)), "."), "csv")
			exporter := exporters[format]
			if exporter == nil {
				return usage.Errorf("there is no format %q; pass --format csv, parquet, model-index or conversations", format)
			}
			if format == "parquet" && out == "" {
				return usage.Errorf("Parquet is not text; pass --out decisions.parquet")
			}
			runs, err := loadRuns(cmd, args...)
			if err != nil {
				return err
			}
			var tasks []*suite.Task
			for _, r := range runs {
				display.Warnings(cmd.ErrOrStderr(), r.Summary.Settings.GradingCaveats())
				for _, task := range r.Run {
					tasks = append(tasks, task.Task)
				}
			}
			if out == "" {
				err = exporter(cmd.OutOrStdout(), runs)
			} else {
				err = writeFile(cmd, out, func(w io.Writer) error { return exporter(w, runs) })
			}
			if err == nil && (format == "conversations" || format == "jsonl") {
				err = warnOfShop(cmd, tasks)
			}
			return errors.Join(err, requireComplete(runs))
		},
	}
	cmd.Flags().StringVar(&format, "format", "",
		"csv, parquet, model-index or conversations (default: by the ending of --out, or csv)")
	cmd.Flags().StringVar(&out, "out", "", "the `file` to write (default: stdout)")
	return addCache(cmd)
}
