package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/trainstep"
	"github.com/slate-infer/slate-infer/results"
)

// plotted returns the rows that have a score worth drawing. A baseline has no real probabilities.
func (b board) plotted(m results.Measure) []*leaderboard.Row {
	return slices.DeleteFunc(b.inOrder(), func(row *leaderboard.Row) bool {
		return row.Of(m) == nil || m.IsLoss() && b.isYardstick(row)
	})
}

// isYardstick is true of a baseline that is there for models to be set against.
func (b board) isYardstick(row *leaderboard.Row) bool {
	return row.Model.Baseline && !b.Best().Model.Baseline
}

// InTraining reports whether most of the models are checkpoints, at more than one training step.
func (b board) InTraining() bool {
	steps, lead := map[int]bool{}, 0
	for _, row := range b.Rows {
		if hasStep(row.Model) {
			steps[stepOf(row.Model)] = true
			lead++
		} else if !row.Model.Baseline {
			lead--
		}
	}
	return len(steps) > 1 && lead >= 0
}

func scorePoint(x int, row *leaderboard.Row, m results.Measure) point {
	score := row.Of(m).Interval
	tip := fmt.Sprintf("%s, %s: %s (%s)", row.Name, facts(row.Model), m.Value(score.Value), m.Bounds(score))
	if score.High >= stats.Unbounded {
		return point{X: float64(x), Y: score.Value, Tip: tip}
	}
	return point{X: float64(x), Y: score.Value, Low: score.Low, High: score.High, Tip: tip}
}

func scoreAxis(rows []*leaderboard.Row, m results.Measure) axis {
	low, high := math.Inf(1), 0.0
	for _, row := range rows {
		p := scorePoint(0, row, m)
		low, high = min(low, p.Low), max(high, p.Y, p.High)
	}
	a := axis{from: low, to: max(high, low+0.02), percent: !m.IsLoss(), fractions: true}
	if a.percent && a.to > 1 {
		a.from, a.to = min(a.from, 0.98), 1
	}
	return a.rounded()
}

func chartTitle(m results.Measure) string {
	if m.IsLoss() {
		return m.Title() + ", in nats (lower is better)"
	}
	return m.Title()
}

// Curve plots a metric against the training step, with a line to each training run.
// Baselines, and models that have no step, are level lines.
func (b board) Curve(m results.Measure) *chart {
	rows, first, last := b.plotted(m), math.MaxInt, 0
	var families []string
	curves := map[string][]point{}
	for _, row := range rows {
		if !hasStep(row.Model) {
			continue
		}
		step, name := stepOf(row.Model), b.family(row)
		if curves[name] == nil {
			families = append(families, name)
		}
		curves[name] = append(curves[name], scorePoint(step, row, m))
		first, last = min(first, step), max(last, step)
	}
	x := stepAxis(min(first, last), last)
	c := newChart(chartTitle(m), "training step", x, scoreAxis(rows, m))
	for _, name := range families {
		kind, points := "line", curves[name]
		if len(slices.CompactFunc(slices.Clone(points), func(p, q point) bool { return p.X == q.X })) < len(points) {
			kind = "dots" // of several training runs that their names do not tell apart
		}
		c.add(cmp.Or(name, "checkpoints"), kind, points...)
	}
	for _, row := range rows {
		if score := row.Of(m).Value; !hasStep(row.Model) {
			c.add(row.Name+", "+m.Value(score), "guide", point{X: x.from, Y: score}, point{X: x.to, Y: score})
		}
	}
	return c.coloured()
}

// stepAxis starts at 0 unless that would crowd the checkpoints together, as it would the last few of a long run.
func stepAxis(first, last int) axis {
	margin := max(1, 0.03*float64(last-first))
	if first <= last/3 {
		return axis{to: float64(last) + margin}
	}
	return axis{from: float64(first) - margin, to: float64(last) + margin}
}

// family names the training run that a checkpoint is of, and the profile if the board has several.
func (b board) family(row *leaderboard.Row) string {
	m := row.Model
	name := cmp.Or(trainstep.Family(m.Title()), trainstep.Family(m.Name))
	otherProfile := func(other *leaderboard.Row) bool { return hasStep(other.Model) && other.Model.Profile != m.Profile }
	if slices.ContainsFunc(b.Rows, otherProfile) {
		return strings.TrimSpace(name + " " + m.Profile)
	}
	return name
}

// A lineup has a row to each model, by name, and a line across them for each baseline. Places are in percent.
type lineup struct {
	Title     string
	Ticks     []tick
	Models    []point
	Baselines []level
}

type level struct {
	tick
	Colour int
}

// Lineup plots a metric for models that are not the steps of a training run.
func (b board) Lineup(m results.Measure) lineup {
	const from, to = 6, 94
	rows := b.plotted(m)
	x := scoreAxis(rows, m)
	l := lineup{Title: chartTitle(m), Ticks: x.ticks(from, to)}
	for _, row := range rows {
		p := scorePoint(0, row, m)
		at := x.scale(p.Y, from, to)
		if b.isYardstick(row) {
			l.Baselines = append(l.Baselines, level{tick{at, row.Name + ", " + m.Value(p.Y)}, 1 + (len(l.Baselines)+1)%colours})
			continue
		}
		dot := point{X: at, Low: at, High: at, Tip: p.Tip, Label: row.Name}
		if p.High > 0 {
			dot.Low, dot.High = x.scale(p.Low, from, to), x.scale(p.High, from, to)
		}
		l.Models = append(l.Models, dot)
	}
	return l
}
