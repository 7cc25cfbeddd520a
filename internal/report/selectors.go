package report

import (
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
)

// A Tradeoff sets accuracy against cost, for runs of the same steps of which some used a selector.
type Tradeoff struct {
	Unit string `json:"unit"` // of each Cost
	Ways []Way  `json:"runs"`
}

// A Way is one run of a Tradeoff.
type Way struct {
	Name         string         `json:"name"`
	StepAccuracy stats.Interval `json:"step_accuracy"`
	Cost         float64        `json:"cost"` // of a step
	// Gain is over the plain run of the same model, if there is one.
	Gain *stats.Difference `json:"gain"`
}

func tradeoffs(runs []*outline.Outline) (all []Tradeoff) {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r *outline.Outline) bool {
		return r.Summary.Unfit != "" || r.Summary.StepAccuracy == nil || r.Summary.Work.PerStep == nil
	})
	selects := func(r *outline.Outline) bool { return r.Summary.Model.Selector != "" }
	if !slices.ContainsFunc(runs, selects) {
		return nil
	}
	for _, set := range outline.Sets(runs) {
		// Beside models, a baseline has no cost to speak of.
		models := slices.DeleteFunc(slices.Clone(set), func(r *outline.Outline) bool { return r.Summary.Model.Baseline })
		if len(models) > 0 {
			set = models
		}
		if len(set) > 1 && slices.ContainsFunc(set, selects) {
			all = append(all, newTradeoff(set))
		}
	}
	return all
}

func newTradeoff(runs []*outline.Outline) Tradeoff {
	var costs []*results.Cost
	for _, r := range runs {
		costs = append(costs, r.Summary.Work.PerStep)
	}
	amounts, unit := results.Amounts(costs...)
	t := Tradeoff{Unit: unit}
	for i, r := range runs {
		m := r.Summary.Model
		way := Way{Name: m.Title(), StepAccuracy: r.Summary.StepAccuracy.Interval, Cost: amounts[i]}
		plain := slices.IndexFunc(runs, func(other *outline.Outline) bool {
			o := other.Summary.Model
			return o.Selector == "" && o.Name == m.Name && o.Revision == m.Revision && o.Profile == m.Profile &&
				o.Edited == m.Edited
		})
		if plain >= 0 && m.Selector != "" {
			way.Gain = new(outline.Difference(runs[plain], r, results.StepAccuracy))
		}
		t.Ways = append(t.Ways, way)
	}
	return t
}

func tradeoffChart(t Tradeoff) *chart {
	var dots []point
	x := axis{to: 1}
	for i, way := range t.Ways {
		dot := interval(way.Cost, way.StepAccuracy, fmt.Sprintf("%s, %s %s", way.Name, human.Rounded(way.Cost), t.Unit))
		dot.Label = fmt.Sprint(i + 1)
		dots, x.to = append(dots, dot), max(x.to, 1.1*way.Cost)
	}
	return newChart("Step accuracy against cost", t.Unit+" a step", x, shares(dots...)).add("", "dots", dots...)
}
