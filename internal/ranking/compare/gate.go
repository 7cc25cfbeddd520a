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

// A Gate is the verdict on a change in one metric. Its limit is a fraction, or for log loss in nats.
type Gate struct {
	Metric  results.Measure `json:"metric"`
	MaxDrop float64         `json:"max_drop"`
	MinGain *float64        `json:"min_gain,omitempty"`
	Passed  bool            `json:"passed"`
	Reason  string          `json:"reason"`
}

// ApplyGate judges by a metric and sets Gate, which passes only if both runs are fit
// and the interval of the difference rules out a drop of more than maxDrop.
func (c *Comparison) ApplyGate(metric results.Measure, maxDrop float64) error {
	return c.apply(&Gate{Metric: metric, MaxDrop: maxDrop}, func(worst, best float64) (bool, string) {
		drop := amount(metric, "a drop", "a rise", "more than", maxDrop)
		switch {
		case best < -maxDrop:
			return false, "shows " + drop
		case worst < -maxDrop:
			return false, "is inconclusive: it does not rule out " + drop
		}
		return true, "rules out " + drop
	})
}

// RequireGain is ApplyGate for an interval that must show a gain of at least minGain.
func (c *Comparison) RequireGain(metric results.Measure, minGain float64) error {
	return c.apply(&Gate{Metric: metric, MinGain: &minGain}, func(worst, best float64) (bool, string) {
		gain := amount(metric, "a gain", "a fall", "at least", minGain)
		switch {
		case best < minGain:
			return false, "rules out " + gain
		case worst < minGain || worst <= 0: // an interval that was stretched to 0 shows no gain at all
			return false, "is inconclusive: it does not show " + gain
		}
		return true, "shows " + gain
	})
}

// apply gives decide the ends of the interval, turned so that more is better.
func (c *Comparison) apply(g *Gate, decide func(worst, best float64) (passed bool, why string)) error {
	if err := c.Judge(g.Metric); err != nil {
		return err
	}
	if c.Gate, g.Reason = g, c.Unfit; c.Unfit != "" {
		return nil
	}
	m, change := g.Metric, c.Of(g.Metric)
	low, high := m.Gain(change.Low), m.Gain(change.High)
	g.Passed, g.Reason = decide(min(low, high), max(low, high))
	g.Reason = fmt.Sprintf("the difference in %s (%s to %s %s) %s",
		m.Words(), m.Difference(change.Low), m.Difference(change.High), m.Unit(), g.Reason)
	return nil
}

func amount(m results.Measure, ofShare, ofLoss, bound string, limit float64) string {
	if m.IsLoss() {
		return fmt.Sprintf("%s of %s %g nats", ofLoss, bound, limit)
	}
	return fmt.Sprintf("%s of %s %g points", ofShare, bound, float32(100*limit))
}
