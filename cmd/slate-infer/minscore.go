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
	percent *float64 // nil if there is no gate
	metric  results.Measure
}

func parsePercent(text string) (*float64, error) {
	number, marked := strings.CutSuffix(text, "%")
	percent, err := strconv.ParseFloat(number, 64)
	switch {
	case err != nil || !(percent >= 0 && percent <= 100):
		return nil, usage.Errorf("it is a percentage from 0 to 100")
	case percent > 0 && percent < 1 && !marked: // as a gate, that would pass nearly anything
		return nil, usage.Errorf("it is a percentage; write %g, or %s%% if you mean so little", float32(100*percent), text)
	}
	return &percent, nil
}

func (g *minScore) register(cmd *cobra.Command) {
	cmd.Flags().Var(parsedFlag[*float64]{&g.percent, parsePercent, "percent", ""}, "min-score",
		"exit 4 if the score is lower than this")
	cmd.Flags().Var(metricValue(&g.metric), "metric",
		"what --min-score guards (default: step_accuracy, or task_success for a run without it)")
}

// choose refuses, before the run, a metric that the run will not have.
func (g *minScore) choose(s results.Settings) error {
	g.metric = cmp.Or(g.metric, s.Headline())
	if g.metric.IsLoss() {
		return usage.Errorf("--min-score cannot guard %s, which is no percentage; pass --metric %s", g.metric.Words(), s.Headline())
	}
	return s.Require(g.metric)
}

func (g *minScore) check(s *results.Summary) error {
	if g.percent == nil {
		return nil
	}
	if s.Unfit != "" {
		return gateError{fmt.Errorf("the gate failed: %s has no score that could pass: %s", s.Model.Title(), s.Unfit)}
	}
	score := s.Of(g.metric)
	if score == nil || 100*score.Value >= *g.percent-1e-9 {
		return nil
	}
	shown := human.Percent(score.Value)
	if *g.percent-100*score.Value < 0.05 { // rounded, it would seem to pass
		shown = fmt.Sprintf("%g%%", float32(100*score.Value))
	}
	return gateError{fmt.Errorf("the gate failed: %s is %s, under --min-score %g", g.metric.Words(), shown, *g.percent)}
}
