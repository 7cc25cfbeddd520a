package display

import (
	"fmt"
	"io"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/human"
)

// Prompt prints the rendered text, or the messages where that is not known.
func Prompt(w io.Writer, r backends.Rendered) {
	if r.Text != "" {
		fmt.Fprint(w, r.Text)
		return
	}
	for _, message := range r.Messages {
		if len(r.Messages) > 1 {
			fmt.Fprintf(w, "--- %s ---\n", message.Role)
		}
		fmt.Fprintln(w, message.Content)
	}
}

// Checkup prints what the doctor found, after the prompt that it tried.
func Checkup(w io.Writer, c *engine.Checkup) {
	Prompt(w, c.Prompt)
	fmt.Fprint(w, "\n--- end of the sample prompt ---\n\n")
	fit := "the longest prompt was accepted"
	if c.Longest > 0 {
		fit = "the longest prompt has about " + human.Plural(c.Longest, "token")
	}
	if c.Context > 0 {
		fit += "; there is room for " + human.Number(c.Context)
	}
	mass := "not reported"
	if c.LabelMass != nil {
		mass = fmt.Sprintf("%.2f", *c.LabelMass)
	}
	estimate := fmt.Sprintf("about %s for the %s of %s not yet cached", duration(c.Seconds), human.Number(c.Left),
		human.Plural(c.Decisions, "decision"))
	if c.Lanes > 1 {
		estimate += fmt.Sprintf(", one at a time; up to %d run at once", c.Lanes)
	}
	table(w, "", append(modelRows(c.Model),
		[]string{"Labels", fmt.Sprintf("%d of %d reported", c.Reported, c.Labels)},
		[]string{"Label mass", mass}, []string{"Context", fit}, []string{"Estimate", estimate}))
	Warnings(w, c.Warnings)
}
