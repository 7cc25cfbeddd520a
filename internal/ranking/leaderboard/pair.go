package leaderboard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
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
		b.Warnings = append(b.Warnings,
			fmt.Sprintf("%s has the backbone %s, which is not on this board.", row.Name, row.Model.Backbone))
	}
	return found
}

// With fewer clusters than this, the exact test's least p is too large for Holm's method over many pairs.
const enoughForHolm = 50

// pair sets each row against its backbone, or else against the best contender.
func (b *Board) pair(contenders []*Row) {
	best := contenders[0]
	var rivals, others []*Row // of the best, and the rest that are paired
	for _, row := range b.Rows {
		backbone := b.backbone(row)
		base := cmp.Or(backbone, best)
		if base == row {
			continue
		}
		row.Versus = &Versus{base.Name, backbone != nil, results.Collect(results.Measures(), func(m results.Measure) *Corrected {
			if base.Of(m) == nil || row.Of(m) == nil || m.IsLoss() && b.Metric != m {
				return nil
			}
			return &Corrected{Difference: outline.Difference(base.run, row.run, m)}
		})}
		if backbone == nil && slices.Contains(contenders, row) {
			rivals = append(rivals, row)
		} else {
			others = append(others, row)
		}
	}
	// The best was picked by looking at all, so every pair was in effect compared.
	n, family := len(contenders), len(others)
	if rivals != nil {
		b.Family = n*(n-1)/2 + len(b.Rows) - n
	}
	b.Family = max(b.Family, len(rivals)+len(others))
	b.Permuted = rivals != nil && n > 2 && b.clusters() < enoughForHolm
	if !b.Permuted {
		rivals, others, family = nil, append(rivals, others...), b.Family
	}
	for _, m := range results.Measures() {
		holm(m, others, family)
		permute(m, contenders, rivals)
		for _, row := range having(m, b.Rows) {
			d := row.Versus.Of(m)
			d.Difference = d.Tested(d.Holm)
		}
	}
}

// Tied names the models that cannot be told from the Best, whatever backbones they have.
func (b *Board) Tied() (names []string) {
	plain := &Board{Metric: b.Metric}
	for _, row := range b.Rows {
		own := *row
		own.Model.Backbone, own.Versus = "", nil
		plain.Rows = append(plain.Rows, &own)
	}
	plain.pair(plain.contenders())
	for _, row := range having(b.Metric, plain.contenders()) {
		if !row.Versus.Of(b.Metric).Clear() {
			names = append(names, row.Name)
		}
	}
	return names
}

func (b *Board) clusters() int {
	return len(b.Rows[0].run.Tasks.Clusters(func(results.TaskRun) stats.Cluster { return stats.Cluster{Size: 1} }))
}

func having(m results.Measure, rows []*Row) []*Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row *Row) bool { return row.Versus.Of(m) == nil })
}

func holm(m results.Measure, rows []*Row, family int) {
	rows = having(m, rows)
	ps := make([]float64, len(rows))
	for i, row := range rows {
		ps[i] = row.Versus.Of(m).P
	}
	for i, p := range stats.Holm(ps, family) {
		rows[i].Versus.Of(m).Holm = p
	}
}

// permute holds a gap to the pair's own test too, since some models may be far more alike than others.
func permute(m results.Measure, contenders, rivals []*Row) {
	rivals = having(m, rivals)
	if len(rivals) == 0 {
		return
	}
	contenders = slices.DeleteFunc(slices.Clone(contenders), func(row *Row) bool { return row.Of(m) == nil })
	scores := make([][]float64, len(contenders))
	for i, row := range contenders {
		for _, c := range contenders[0].run.Tasks.Clusters(row.run.Scorer(m)) {
			scores[i] = append(scores[i], c.Sum)
		}
	}
	ps := stats.AgainstBest(scores)
	for _, row := range rivals {
		d := row.Versus.Of(m)
		d.Holm = max(d.P, ps[slices.Index(contenders, row)])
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

func holdOut(rows []*Row, metric results.Measure) *HeldOut {
	const splits = 200
	run := rows[0].run.Tasks
	if first, _ := run.Halves(0); len(rows) < 2 || len(first) == 0 {
		return nil
	}
	on := func(half results.Run) []float64 {
		means, parts := make([]float64, len(rows)), make([]stats.Cluster, len(half))
		for i, row := range rows {
			for t, r := range half {
				parts[t] = row.run.Scorer(metric)(r)
			}
			means[i] = metric.Gain(stats.Mean(parts))
		}
		return means
	}
	sum := 0.0
	for seed := range splits {
		first, second := run.Halves(seed)
		x, y := on(first), on(second)
		sum += chosenBy(x, y) + chosenBy(y, x)
	}
	return &HeldOut{rows[0].Name, rows[0].Of(metric).Value, metric.Gain(sum / (2 * splits)), splits}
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
