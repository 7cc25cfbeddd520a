package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/results"
)

type cause struct {
	Kind             results.Failure
	Name             string
	Failures, Misses int
}

func causes(a *results.AgentSummary) (all []cause) {
	kinds := maps.Clone(a.Misses)
	maps.Copy(kinds, a.Failures)
	for kind := range kinds {
		all = append(all, cause{kind, human.Words(string(kind)), a.Failures[kind], a.Misses[kind]})
	}
	slices.SortFunc(all, func(x, y cause) int {
		return cmp.Or(y.Failures-x.Failures, y.Misses-x.Misses, cmp.Compare(x.Name, y.Name))
	})
	return all
}

// effortCharts set a board's task success against cost, or with no prices against tokens, and against time.
func effortCharts(b *leaderboard.Board) []*chart {
	spent := successChart(b, "cost a task", func(e results.Effort) *float64 { return e.Cost })
	if spent == nil {
		spent = successChart(b, "tokens a task", func(e results.Effort) *float64 {
			if e.InputTokens == nil {
				return nil
			}
			return new(*e.InputTokens + *e.OutputTokens)
		})
	}
	return []*chart{spent, successChart(b, "seconds a task", func(e results.Effort) *float64 { return &e.Seconds })}
}

// successChart is nil if no model has a figure above 0.
func successChart(b *leaderboard.Board, what string, figure func(results.Effort) *float64) *chart {
	var dots []point
	x := axis{}
	for _, row := range b.Rows {
		if value := figure(row.Agent.PerTask); value != nil && !row.Model.Baseline {
			dot := interval(*value, row.TaskSuccess.Interval, fmt.Sprintf("%s, %.3g %s", row.Name, *value, what))
			dot.Label = fmt.Sprint("#", row.Rank)
			dots, x.to = append(dots, dot), max(x.to, 1.1**value)
		}
	}
	if x.to == 0 {
		return nil
	}
	x.fractions = true
	return newChart("Task success against "+what, what, x, shares(dots...)).add("", "dots", dots...)
}
