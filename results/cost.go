package results

import (
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/internal/human"
)

// A Cost is the mean of what a run's decisions took.
type Cost struct {
	Questions float64 `json:"questions"`
	// Bytes is the text of the questions, with each task's state counted once.
	Bytes float64 `json:"bytes"`
	// The prompts' tokens are nil unless the server counted them for every question.
	// All that it did not report as reused count as computed.
	Computed *float64 `json:"computed_tokens"`
	Reused   *float64 `json:"reused_tokens"`
}

// Amounts gives Costs in the best unit that all of them have.
func Amounts(costs ...*Cost) (amounts []float64, unit string) {
	counted := !slices.ContainsFunc(costs, func(c *Cost) bool { return c.Computed == nil })
	for _, c := range costs {
		if counted {
			amounts, unit = append(amounts, *c.Computed), "tokens computed"
		} else {
			amounts, unit = append(amounts, c.Bytes), "bytes of text"
		}
	}
	return amounts, unit
}

func (c *Cost) String() string {
	text := "tokens not counted, " + human.Rounded(c.Bytes) + " bytes of text"
	if c.Computed != nil {
		text = human.Rounded(*c.Computed) + " tokens computed and " + human.Rounded(*c.Reused) + " reused"
	}
	if c.Questions > 1 {
		text += fmt.Sprintf(", in %.3g questions", c.Questions)
	}
	return text
}
