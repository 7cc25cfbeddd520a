package compare

import (
	"fmt"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
)

// A Cost is what a step took in both runs.
type Cost struct {
	Base *results.Cost `json:"base"`
	New  *results.Cost `json:"new"`
	// Ratio is New's to Base's, in tokens computed or, where a server did not count those, in bytes of text.
	Ratio float64 `json:"ratio"`
	Unit  string  `json:"unit"`
}

// costOf is nil for agents, and for a baseline that is set against a model.
func costOf(base, changed *results.Summary) *Cost {
	c := &Cost{Base: base.Work.PerStep, New: changed.Work.PerStep}
	if c.Base == nil || c.New == nil || base.Model.Baseline != changed.Model.Baseline {
		return nil
	}
	amounts, unit := results.Amounts(c.Base, c.New)
	c.Ratio, c.Unit = amounts[1]/max(amounts[0], 1), unit
	return c
}

func (c *Cost) String() string {
	amounts, _ := results.Amounts(c.Base, c.New)
	text := fmt.Sprintf("a step took %s %s, and now %s, which is %.2f times as many", human.Rounded(amounts[0]), c.Unit,
		human.Rounded(amounts[1]), c.Ratio)
	if c.Base.Computed == nil || c.New.Computed == nil {
		text += " (not all of the tokens were counted)"
	}
	return text
}
