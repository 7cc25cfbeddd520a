package leaderboard

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
)

// Title says which Questions the board's runs answered.
func (b *Board) Title() string { return b.Rows[0].run.Summary.Questions() }

// Table is the board as text, with the headings first.
func (b *Board) Table() [][]string {
	headings, cells := []string{"Step accuracy", "Label mass"}, (*Row).labelCells
	if b.OfAgents() {
		headings, cells = agentHeadings, (*Row).agentCells
	}
	if b.Metric == results.LogLoss {
		headings, cells = append([]string{"Log loss"}, headings...), (*Row).lossCells
	}
	table := [][]string{
		slices.Concat([]string{"#", "Model", "Task success"}, headings, []string{"Against", "Difference in " + b.Metric.Words()}),
	}
	for _, row := range b.Rows {
		against, difference := "", ""
		if d := row.Versus.Of(b.Metric); d != nil {
			against = row.Versus.Name
			difference = fmt.Sprintf("%s (%s to %s), %s, %s", b.Metric.Difference(d.Value), b.Metric.Difference(d.Low),
				b.Metric.Difference(d.High), human.P(d.Holm), b.Metric.Verdict(d.Difference))
		}
		first := []string{strconv.Itoa(row.Rank), row.Name, cell(row.TaskSuccess)}
		table = append(table, slices.Concat(first, cells(row), []string{against, difference}))
	}
	return table
}

func (row *Row) lossCells() []string {
	loss := fmt.Sprintf("%s (%s)", results.LogLoss.Value(row.LogLoss.Value), results.LogLoss.Bounds(row.LogLoss.Interval))
	return append([]string{loss}, row.labelCells()...)
}

func (row *Row) labelCells() []string {
	mass := ""
	if row.LabelMass != nil {
		mass = fmt.Sprintf("%.2f", *row.LabelMass)
	}
	return []string{cell(row.StepAccuracy), mass}
}

func cell(m *results.Metric) string {
	if m == nil {
		return "not measured"
	}
	return fmt.Sprintf("%s (%s)", human.Percent(m.Value), m.Bounds())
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

// WriteCSV writes a row for each run, with rates as fractions. Agents and log loss add columns.
func (l *Leaderboard) WriteCSV(w io.Writer) error {
	header := slices.Concat(strings.Fields("board suite tasks rank model revision readout label_mass lower_bound against"),
		columnsOf(results.TaskSuccess), columnsOf(results.StepAccuracy), []string{"not_ranked", "low_label_mass"})
	byLoss := slices.ContainsFunc(l.Boards, func(b *Board) bool { return b.Metric == results.LogLoss })
	if byLoss {
		header = append(header, columnsOf(results.LogLoss)...)
	}
	if slices.ContainsFunc(l.Boards, (*Board).OfAgents) {
		header = slices.Concat(header, columnsOf(results.CleanSuccess), columnsOf(results.StepsReached), effortColumns,
			columnsOf(results.OutcomesReached), harmColumns)
	}
	records := [][]string{header}
	for i, b := range l.Boards {
		for _, row := range b.Rows {
			record := []string{
				strconv.Itoa(i + 1), human.Cell(b.Suite.Name), strconv.Itoa(b.Tasks), strconv.Itoa(row.Rank),
				human.Cell(row.Name),
				human.Cell(row.Model.Revision), human.Cell(row.Model.Readout), "", "false", "",
			}
			if row.LabelMass != nil {
				record[7] = fractions(*row.LabelMass)[0]
			}
			if row.Versus != nil {
				record[9] = human.Cell(row.Versus.Name)
			}
			record = slices.Concat(record, row.columns(results.TaskSuccess), row.columns(results.StepAccuracy),
				[]string{"", "false"})
			if byLoss {
				record = append(record, row.columns(results.LogLoss)...)
			}
			record = slices.Concat(record, row.columns(results.CleanSuccess), row.columns(results.StepsReached),
				row.effortValues(), row.columns(results.OutcomesReached), row.harmValues())
			records = append(records, record[:len(header)])
		}
	}
	for _, u := range l.Unranked {
		record := make([]string, len(header))
		record[4], record[slices.Index(header, "not_ranked")] = human.Cell(u.Name), human.Cell(u.Reason)
		record[8], record[slices.Index(header, "low_label_mass")] = strconv.FormatBool(u.LowerBound), strconv.FormatBool(u.LowLabelMass)
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

func columnsOf(m results.Measure) (names []string) {
	for _, suffix := range []string{"", "_low", "_high", "_difference", "_difference_low", "_difference_high", "_p_holm"} {
		names = append(names, string(m)+suffix)
	}
	return names
}

func (row *Row) columns(m results.Measure) []string {
	columns := make([]string, 7)
	if score := row.Of(m); score != nil {
		copy(columns, fractions(score.Value, score.Low, score.High))
	}
	if d := row.Versus.Of(m); d != nil {
		copy(columns[3:], fractions(d.Value, d.Low, d.High, d.Holm))
	}
	return columns
}

func fractions(values ...float64) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.FormatFloat(value, 'g', 6, 64)
	}
	return texts
}
