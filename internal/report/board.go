package report

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/trainstep"
	"github.com/slate-infer/slate-infer/results"
)

// A board is a leaderboard's Board as the page shows it.
type board struct {
	*leaderboard.Board
	Number  int               // from 0
	Metrics []results.Measure // that some run has, the ranking one first
	Pairing *pairing          // nil if no two runs can be paired
}

func newBoards(l *leaderboard.Leaderboard, entries []Entry) (boards []board) {
	for i, ranked := range l.Boards {
		b := board{Board: ranked, Number: i, Metrics: []results.Measure{ranked.Metric}}
		for _, m := range results.Measures() {
			has := func(row *leaderboard.Row) bool {
				return row.Of(m) != nil && (!m.IsLoss() || !row.Model.Baseline)
			}
			if m != b.Metric && slices.ContainsFunc(b.Rows, has) {
				b.Metrics = append(b.Metrics, m)
			}
		}
		b.Pairing = newPairing(b, entries)
		boards = append(boards, b)
	}
	return boards
}

// OfAgents reports whether the board's runs are agents'. No board has both kinds.
func (b board) OfAgents() bool { return b.Settings.Kind() == results.Agent }

// Rivals names some of the models that cannot be told from the best.
func (b board) Rivals() string {
	const most = 5
	names := b.Tied()
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// HasLabelMass reports whether any run measured it.
func (b board) HasLabelMass() bool {
	return slices.ContainsFunc(b.Rows, func(row *leaderboard.Row) bool { return row.LabelMass != nil })
}

// Link is the address of what changed from one run to another.
func (b board) Link(base, changed string) string {
	return "#" + url.Values{"board": {strconv.Itoa(b.Number)}, "base": {base}, "new": {changed}}.Encode()
}

// inOrder returns the rows by training step, and else as they were given. Baselines come last.
func (b board) inOrder() []*leaderboard.Row {
	group := map[bool]int{true: 1}
	return slices.SortedFunc(slices.Values(b.Rows), func(x, y *leaderboard.Row) int {
		return cmp.Or(group[x.Model.Baseline]-group[y.Model.Baseline], stepOf(x.Model)-stepOf(y.Model), x.Given-y.Given)
	})
}

// stepNames are those that may give a model's training step.
func stepNames(m results.Model) []string {
	name := m.Name
	if strings.HasPrefix(name, "hf:") { // a repository's name is no step, though it may look so
		_, name, _ = strings.Cut(name, "@")
	}
	return []string{m.Revision, name, m.Label}
}

// stepOf falls back on the model's names, for a run folder that does not record its training step.
func stepOf(m results.Model) int {
	step := m.Step
	for _, name := range stepNames(m) {
		step = cmp.Or(step, trainstep.In(name))
	}
	return step
}

// hasStep tells step 0 from none.
func hasStep(m results.Model) bool {
	return m.Step > 0 || slices.ContainsFunc(stepNames(m), func(name string) bool { return trainstep.Family(name) != "" })
}

// facts says which weights a model is.
func facts(m results.Model) string {
	if m.Baseline {
		return "a baseline, not a language model"
	}
	if m.Backend == results.ProgramBackend {
		return "its own loop, over MCP"
	}
	revision := "revision " + cmp.Or(digest.Short(m.Revision), "unpinned")
	if hasStep(m) {
		return "training step " + human.Number(stepOf(m)) + ", " + revision
	}
	return revision
}

// A differenceBar places a paired difference on a scale of 0 to 100, with no difference at 50.
type differenceBar struct {
	*leaderboard.Row
	Difference    *leaderboard.Corrected
	Low, At, High float64
}

// Differences returns a bar for each run that was set against another in this metric.
func (b board) Differences(metric results.Measure) (bars []differenceBar) {
	reach := 0.01
	for _, row := range b.Rows {
		if d := row.Versus.Of(metric); d != nil {
			bars, reach = append(bars, differenceBar{Row: row, Difference: d}), max(reach, -d.Low, d.High)
		}
	}
	scale := axis{from: -reach, to: reach}
	for i := range bars {
		bar, d := &bars[i], bars[i].Difference
		bar.Low, bar.At, bar.High = scale.scale(d.Low, 3, 97), scale.scale(d.Value, 3, 97), scale.scale(d.High, 3, 97)
	}
	return bars
}
