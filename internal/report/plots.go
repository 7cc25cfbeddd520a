package report

import (
	"fmt"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
)

func share(x int, y float64, what string) point {
	return point{X: float64(x), Y: y, Tip: fmt.Sprintf("%s %d: %s", what, x, human.Percent(y))}
}

func interval(x float64, i stats.Interval, what string) point {
	return point{x, i.Value, i.Low, i.High, fmt.Sprintf("%s: %s (%s)", what, human.Percent(i.Value), i.Bounds()), ""}
}

func aliveChart(c *analysis.Compounding) *chart {
	seen, expected := []point{share(0, 1, "step")}, []point{{Y: 1}}
	for _, s := range c.ByStep {
		seen, expected = append(seen, share(s.Step, s.Alive, "step")), append(expected, share(s.Step, s.Independent, "step"))
	}
	return newChart("Tasks still alive", "step", axis{to: float64(len(c.ByStep))}, shares(seen...)).
		add("this run", "line", seen...).add("if errors were independent", "guide", expected...)
}

func failureChart(c *analysis.Compounding) *chart {
	var bars []point
	for _, s := range c.ByStep {
		bars = append(bars, share(s.Step, s.FirstFail, "step"))
	}
	return newChart("Where tasks first fail", "step", counting(len(bars)), shares(bars...)).add("", "bars", bars...)
}

func positionChart(o *analysis.Order) *chart {
	var bars []point
	for i, picks := range o.Positions {
		bars = append(bars, share(i+1, picks, "position"))
	}
	x, even := counting(len(bars)), 1/float64(len(bars))
	return newChart("Picks by label position", "position", x, shares(append(bars, point{Y: even})...)).
		add("", "bars", bars...).add("no preference", "guide", point{X: x.from, Y: even}, point{X: x.to, Y: even})
}

func reliabilityChart(c *analysis.Calibration) *chart {
	var dots []point
	for _, bin := range c.Reliability {
		tip := human.Plural(bin.Picks, "pick") + ", " + human.Percent(bin.Accuracy) + " right"
		dots = append(dots, point{X: bin.Confidence, Y: bin.Accuracy, Tip: tip})
	}
	whole := axis{to: 1, percent: true}
	return newChart("Accuracy by confidence", "probability of the pick", whole, whole).
		add("this run", "line", dots...).add("calibrated", "guide", point{}, point{X: 1, Y: 1})
}

func reviewChart(r *analysis.Reviews) *chart {
	var dots []point
	for _, b := range r.Budgets {
		dots = append(dots, interval(b.Reviews, b.TaskSuccess, fmt.Sprintf("under %.2f", b.Threshold)))
	}
	x := axis{to: max(1, dots[len(dots)-1].X)}
	return newChart("Task success with reviews", "reviews per task", x, shares(dots...)).add("", "line", dots...)
}

func retryChart(r *analysis.Retries) *chart {
	var dots []point
	for _, b := range r.Budgets {
		dots = append(dots, interval(float64(b.Budget), b.TaskSuccess, human.Plural(b.Budget, "re-attempt")))
	}
	x, y := axis{to: float64(len(dots) - 1)}, shares(dots...)
	return newChart("Task success with retries (upper bound)", "re-attempts allowed", x, y).add("", "line", dots...)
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
	x := axis{fractions: true}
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
	return newChart("Task success against "+what, what, x, shares(dots...)).add("", "dots", dots...)
}
