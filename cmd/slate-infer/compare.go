package main

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

func metricValue(metric *results.Measure) pflag.Value {
	return parsedFlag[results.Measure]{metric, results.ParseMeasure, "metric", string(*metric)}
}

func registerMetric(cmd *cobra.Command, metric *results.Measure, purpose string) {
	*metric = sweep.DefaultMetric
	cmd.Flags().Var(metricValue(metric), "metric", purpose+": "+results.Either(results.Settings{}.Measures())+
		"; for agents "+results.Either(results.Settings{Agent: new(results.AgentSettings)}.Measures())+
		", of which the first is then the default")
	var names []string
	for _, measure := range results.Measures() {
		names = append(names, string(measure))
	}
	_ = cmd.RegisterFlagCompletionFunc("metric", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

func compareCommand() *cobra.Command {
	var (
		limit    float64 // of either gate
		metric   results.Measure
		escalate bool
	)
	cmd := &cobra.Command{
		Use:   "compare BASE NEW",
		Short: "Say whether one run is really better than another",
		Long: `Say whether one run is really better than another, by pairing their answers to
the same steps. With --max-drop or --min-gain it is a gate, which exits 4 unless
the interval rules out a larger drop, or shows that gain. Inconclusive is not a pass.`,
		Example: `  slate-infer compare runs/base runs/tuned
  slate-infer compare runs/f16 runs/q4 --max-drop 2
  slate-infer compare runs/plain runs/groups --min-gain 10
  slate-infer compare runs/cheap runs/strong --escalate`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			given := cmd.Flags().Changed
			if given("max-drop") && given("min-gain") {
				return usage.Errorf("a gain rules out any drop; pass only one of --max-drop and --min-gain")
			}
			if !(limit >= 0 && limit <= 100) {
				return usage.Errorf("--max-drop and --min-gain are in percentage points, or for log loss in nats, from 0 to 100")
			}
			base, err := loadOne(cmd, args[0])
			if err != nil {
				return err
			}
			changed, err := loadOne(cmd, args[1])
			if err != nil {
				return err
			}
			if err := requireComplete([]*results.Result{base, changed}); err != nil {
				return err
			}
			if !given("metric") {
				metric = base.Summary.Settings.Headline()
			}
			if !metric.IsLoss() {
				limit /= 100
			}
			c, err := compare.Runs(base, changed)
			switch {
			case err != nil:
			case given("max-drop"):
				err = c.ApplyGate(metric, limit)
			case given("min-gain"):
				err = c.RequireGain(metric, limit)
			case given("metric"):
				err = c.Judge(metric)
			}
			if err == nil && escalate {
				c.Escalation, err = analysis.Escalate(base, changed)
			}
			if err != nil {
				return err
			}
			if err := emit(cmd, c, display.Comparison); err != nil || c.Gate == nil || c.Gate.Passed {
				return err
			}
			return gateError{errors.New("the gate failed: " + c.Gate.Reason)}
		},
	}
	cmd.Flags().Float64Var(&limit, "max-drop", 0,
		"pass only if a drop of more than so many `points` is ruled out; for log loss, a rise in nats")
	cmd.Flags().Float64Var(&limit, "min-gain", 0,
		"pass only if a gain of at least so many `points` is shown; for log loss, a fall in nats")
	cmd.Flags().BoolVar(&escalate, "escalate", false, "show what comes of BASE handing its least certain steps to NEW")
	registerMetric(cmd, &metric, "what the verdict and the gates go by")
	return addJSON(addCache(cmd))
}
