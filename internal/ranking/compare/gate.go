package compare

import (
	"fmt"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// Judge makes the Verdict that on another metric.
func (c *Comparison) Judge(metric Metric) error {
	switch change := c.Of(metric); {
	case change != nil:
		c.Metric, c.Verdict = metric, change.Verdict
		return nil
	case c.Agents != nil:
		return usage.Errorf("these agents' runs have no %s; pass --metric task_success, clean_success or steps_reached",
			metric.Words())
	case metric == LogLoss:
		return usage.Errorf("a run lacks some values, so it has no log loss; pass another --metric")
	case metric != StepAccuracy:
		return usage.Errorf("only an agent's run has %s; pass --metric step_accuracy or task_success", metric.Words())
	}
	return usage.Errorf("a --success-only run has no step accuracy; pass --metric task_success, or run it in full")
}

// A Gate is the verdict on a drop in one metric.
type Gate struct {
	Metric  Metric  `json:"metric"`
	MaxDrop float64 `json:"max_drop"` // a fraction, or for log loss a rise in nats
	Passed  bool    `json:"passed"`
	Reason  string  `json:"reason"`
}

// ApplyGate judges by a metric and sets Gate, which passes only if both runs are fit
// and the interval of the difference rules out a drop of more than maxDrop.
func (c *Comparison) ApplyGate(metric Metric, maxDrop float64) error {
	if err := c.Judge(metric); err != nil {
		return err
	}
	if c.Unfit != "" {
		c.Gate = &Gate{metric, maxDrop, false, c.Unfit}
		return nil
	}
	change := c.Of(metric)
	worst, best := change.Low, change.High
	drop := fmt.Sprintf("a drop of more than %g points", float32(100*maxDrop))
	if metric == LogLoss {
		worst, best, drop = -change.High, -change.Low, fmt.Sprintf("a rise of more than %g nats", maxDrop)
	}
	verdict := "rules out"
	if best < -maxDrop {
		verdict = "shows"
	} else if worst < -maxDrop {
		verdict = "is inconclusive: it does not rule out"
	}
	c.Gate = &Gate{metric, maxDrop, worst >= -maxDrop, fmt.Sprintf("the difference in %s (%s to %s %s) %s %s",
		metric.Words(), metric.Difference(change.Low), metric.Difference(change.High), metric.Unit(), verdict, drop)}
	return nil
}
