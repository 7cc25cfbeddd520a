package leaderboard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/compare"
	"github.com/slate-infer/slate-infer/results/internal/outline"
	"github.com/slate-infer/slate-infer/results/stats"
)

// backbone prefers a run with the row's own profile.
func (b *Board) backbone(row *Row) (found *Row) {
	for _, other := range b.Rows {
		m := other.Model
		if other != row && cmp.Or(m.Label, m.Name) == row.Model.Backbone && (found == nil || m.Profile == row.Model.Profile) {
			found = other
		}
	}
	if found == nil && row.Model.Backbone != "" {
		b.Warnings = append(b.Warnings, fmt.Sprintf("%s has the backbone %s, which is not on this board.", row.Name, row.Model.Backbone))
	}
	return found
}

// pair sets each row against its backbone, or else against the best contender.
func (b *Board) pair(contenders []*Row) {
	best, chosen := contenders[0], false
	families := map[compare.Metric][]*Corrected{}
	difference := func(m compare.Metric, base, row *Row) *Corrected {
		if base.Score(m) == nil || row.Score(m) == nil {
			return nil
		}
		c := &Corrected{Difference: outline.Difference(base.run, row.run, outline.MeasureOf(string(m)))}
		families[m] = append(families[m], c)
		return c
	}
	for _, row := range b.Rows {
		backbone := b.backbone(row)
		if base := cmp.Or(backbone, best); base != row {
			chosen = chosen || backbone == nil && slices.Contains(contenders, row)
			row.Versus = &Versus{base.Name, backbone != nil,
				difference(compare.TaskSuccess, base, row), difference(compare.StepAccuracy, base, row),
				difference(compare.CleanSuccess, base, row), difference(compare.StepsReached, base, row)}
		}
	}
	// The best was picked by looking at all, so every pair was in effect compared.
	if n := len(contenders); chosen {
		b.Family = n*(n-1)/2 + len(b.Rows) - n
	}
	b.Family = max(b.Family, len(families[compare.TaskSuccess]))
	for _, family := range families {
		var ps []float64
		for _, c := range family {
			ps = append(ps, c.P)
		}
		for i, p := range stats.Holm(ps, b.Family) {
			family[i].Holm = p
		}
	}
}

// HeldOut is the score of the best, when it is chosen on half of the tasks and
// measured on the other half. It is a mean over random splits.
type HeldOut struct {
	Best   string  `json:"best"` // on all of the tasks
	Score  float64 `json:"score"`
	Value  float64 `json:"value"`
	Splits int     `json:"splits"`
}

func holdOut(rows []*Row, metric compare.Metric) *HeldOut {
	const splits = 200
	run := rows[0].run.Tasks
	if first, _ := run.Halves(0); len(rows) < 2 || len(first) == 0 {
		return nil
	}
	measure := outline.MeasureOf(string(metric))
	on := func(half results.Run) []float64 {
		means, parts := make([]float64, len(rows)), make([]stats.Cluster, len(half))
		for i, row := range rows {
			for t, r := range half {
				parts[t] = measure(row.run, r)
			}
			means[i] = stats.Mean(parts)
		}
		return means
	}
	sum := 0.0
	for seed := range splits {
		first, second := run.Halves(seed)
		x, y := on(first), on(second)
		sum += chosenBy(x, y) + chosenBy(y, x)
	}
	return &HeldOut{rows[0].Name, rows[0].Score(metric).Value, sum / (2 * splits), splits}
}

// chosenBy averages over ties, since their order comes from all of the tasks.
func chosenBy(choose, measure []float64) float64 {
	top, sum, n := slices.Max(choose), 0.0, 0.0
	for i, score := range choose {
		if score > top-1e-9 {
			sum, n = sum+measure[i], n+1
		}
	}
	return sum / n
}
