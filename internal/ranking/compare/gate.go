package compare

import (
	"cmp"
	"fmt"

	"github.com/slate-infer/slate-infer/results"
)

// Judge makes the Verdict that on another metric.
func (c *Comparison) Judge(metric results.Measure) error {
	if err := cmp.Or(c.runs[0].Require(metric), c.runs[1].Require(metric)); err != nil {
		return err
	}
	c.Metric, c.Verdict = metric, c.Of(metric).Verdict
	return nil
}

// A Gate is the verdict on a drop in one metric.
type Gate struct {
	Metric  results.Measure `json:"metric"`
	MaxDrop float64         `json:"max_drop"` // a fraction, or for log loss a rise in nats
	Passed  bool            `json:"passed"`
	Reason  string          `json:"reason"`
}

// ApplyGate judges by a metric and sets Gate, which passes only if both runs are fit
// and the interval of the difference rules out a drop of more than maxDrop.
func (c *Comparison) ApplyGate(metric results.Measure, maxDrop float64) error {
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
	if metric.IsLoss() {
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
