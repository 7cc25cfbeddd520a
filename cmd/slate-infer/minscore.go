package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// A minScore is the gate on a single run: the values of --min-score and --metric.
type minScore struct {
	given   bool
	percent float64
	metric  metricFlag
}

func (g *minScore) String() string { return "" }
func (g *minScore) Type() string   { return "percent" }

func (g *minScore) Set(text string) (err error) {
	g.given = true
	number, marked := strings.CutSuffix(text, "%")
	g.percent, err = strconv.ParseFloat(number, 64)
	switch {
	case err != nil || !(g.percent >= 0 && g.percent <= 100):
		return usage.Errorf("it is a percentage from 0 to 100")
	case g.percent > 0 && g.percent < 1 && !marked: // as a gate, that would pass nearly anything
		return usage.Errorf("it is a percentage; write %g, or %s%% if you mean so little", float32(100*g.percent), text)
	}
	return nil
}

func (g *minScore) register(cmd *cobra.Command) {
	cmd.Flags().Var(g, "min-score", "exit 4 if the score is lower than this")
	cmd.Flags().Var(&g.metric, "metric", "what --min-score guards (default: step_accuracy, or task_success for a run without it)")
}

// choose refuses, before the run, a metric that the run will not have.
func (g *minScore) choose(s results.Settings) error {
	g.metric.Measure = cmp.Or(g.metric.Measure, s.Headline())
	if g.metric.IsLoss() {
		return usage.Errorf("--min-score cannot guard %s, which is no percentage; pass --metric %s", g.metric.Words(), s.Headline())
	}
	return s.Require(g.metric.Measure)
}

func (g *minScore) check(s *results.Summary) error {
	if g.given && s.Unfit != "" {
		return gateError{fmt.Errorf("the gate failed: %s has no score that could pass: %s", s.Model.Title(), s.Unfit)}
	}
	score := s.Of(g.metric.Measure)
	if score == nil || 100*score.Value >= g.percent-1e-9 {
		return nil
	}
	shown := human.Percent(score.Value)
	if g.percent-100*score.Value < 0.05 { // rounded, it would seem to pass
		shown = fmt.Sprintf("%g%%", float32(100*score.Value))
	}
	return gateError{fmt.Errorf("the gate failed: %s is %s, under --min-score %g", g.metric.Words(), shown, g.percent)}
}
