package leaderboard

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
)

// Title says which Questions the board's runs answered.
func (b *Board) Title() string { return b.Rows[0].run.Summary.Questions() }

// Table is the board as text, with the headings first.
func (b *Board) Table() (table [][]string) {
	for _, row := range b.Rows {
		cells := b.shown(row)
		if table == nil {
			table = append(table, cells.names)
		}
		table = append(table, cells.texts)
	}
	return table
}

// Fewer clusters than this get a note.
const fewClusters = 30

// Notes says how to read the Table.
func (b *Board) Notes() []string { return append(b.Methods(), b.Warnings...) }

// Methods is the Notes that are not Warnings.
func (b *Board) Methods() []string {
	notes := []string{"Ranked by " + b.Metric.Words() + ", with 95% intervals."}
	paired := " Differences are paired, in " + b.Metric.Unit() + ", and p is "
	if b.Permuted {
		notes[0] += paired + "corrected by permutation for the best having been chosen among all of the models."
	} else if b.Family > 0 {
		notes[0] += paired + "Holm-corrected for " + human.Plural(b.Family, "comparison") + "."
	}
	if b.Family > 0 {
		notes[0] += " Where p is 0.05 or more, the interval is stretched to include 0."
	}
	switch n := b.clusters(); {
	case b.Family == 0 || n >= fewClusters:
	case n < stats.FewestClusters:
		notes = append(notes, fmt.Sprintf("The tasks are too few for any difference to be clear: "+
			"that takes %d independent ones, "+
			"and there are %d.", stats.FewestClusters, n))
	default:
		notes = append(notes, fmt.Sprintf("With %d independent tasks, there are too few to show any but large gaps. "+
			`"No clear difference" does not mean that the models are equal.`, n))
	}
	if h := b.HeldOut; h != nil {
		notes = append(notes, fmt.Sprintf("The best, %s, has %s. Chosen on half of the tasks and measured on the "+
			"other half, the best has %s.",
			h.Best, b.Metric.Value(h.Score), b.Metric.Value(h.Value)))
	}
	return notes
}

var markdownSyntax = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~$]")

func markdown(text string) string {
	return markdownSyntax.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}

// WriteMarkdown writes a table for each board.
func (l *Leaderboard) WriteMarkdown(w io.Writer) error {
	var out strings.Builder
	for _, b := range l.Boards {
		fmt.Fprintf(&out, "### %s\n\n", markdown(b.Title()))
		for i, row := range b.Table() {
			for _, cell := range row {
				fmt.Fprintf(&out, "| %s ", markdown(cell))
			}
			out.WriteString("|\n")
			if i == 0 {
				out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
			}
		}
		fmt.Fprintf(&out, "\n%s\n\n", markdown(strings.Join(b.Notes(), " ")))
	}
	for _, u := range l.Unranked {
		fmt.Fprintf(&out, "- Not ranked: %s: %s\n", markdown(u.Name), markdown(u.Reason))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// WriteCSV writes a row for each run, with rates as fractions. It has each column that some run has.
func (l *Leaderboard) WriteCSV(w io.Writer) error {
	var rows []cells
	for i, b := range l.Boards {
		for _, row := range b.Rows {
			rows = append(rows, b.data(i+1, row))
		}
	}
	for _, u := range l.Unranked {
		rows = append(rows, u.data())
	}
	header := csvColumns()
	for _, row := range rows {
		for _, name := range row.names {
			if !slices.Contains(header, name) {
				header = append(header, name)
			}
		}
	}
	records := [][]string{header}
	for _, row := range rows {
		records = append(records, row.of(header))
	}
	return csv.NewWriter(w).WriteAll(records)
}
