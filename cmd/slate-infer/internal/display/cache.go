package display

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/human"
)

// CachedModels prints a cache's models.
func CachedModels(w io.Writer, models []engine.CachedModel) {
	if len(models) == 0 {
		fmt.Fprintln(w, "The cache holds no readouts.")
		return
	}
	rows := [][]string{{"Key", "Model", "Revision", "Backend", "Readout", "Suites", "Readouts", "Size", "Last asked"}}
	for _, m := range models {
		rows = append(rows, []string{
			fmt.Sprintf("%.12s", m.Key), m.Model.Title(), revision(m.Model), m.Model.Backend, m.Model.Readout,
			strings.Join(m.Suites, ", "),
			readoutCount(m), humanize.Bytes(uint64(m.Bytes)), m.Used.Format(time.DateOnly),
		})
	}
	table(w, "", rows)
}

func readoutCount(m engine.CachedModel) string {
	if m.Provisional == 0 {
		return human.Number(m.Readouts)
	}
	return fmt.Sprintf("%s + %s provisional", human.Number(m.Readouts), human.Number(m.Provisional))
}

// Pruned prints what was deleted from a cache, or would be.
func Pruned(w io.Writer, models []engine.CachedModel, files []string, dryRun bool) {
	verb := "Deleted"
	if dryRun {
		verb = "Would delete"
	}
	for _, m := range models {
		fmt.Fprintf(w, "%s %s of %s (%s)\n", verb, human.Plural(m.Readouts, "readout"), m.Model.Title(), revision(m.Model))
	}
	for _, path := range files {
		fmt.Fprintln(w, verb, path)
	}
	if len(models)+len(files) == 0 {
		fmt.Fprintln(w, "Nothing to delete.")
	}
}
