// Package canary recognises weights that a server cannot prove, by their
// readouts on a few fixed Questions. It does no I/O of its own.
package canary

import (
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/prompts"
)

// Stored records hold answers to these, so they never change. The steps are
// vague on purpose: a sure model would give the same answer at every checkpoint.
var (
	steps   = [...]string{"Deal with the parcel that never came", "Look into the odd charge", "Tidy up afterwards"}
	options = []prompts.Option{
		{Name: "get_order", Description: "Look up an order."},
		{Name: "open_ticket", Description: "Start a support case."},
		{Name: "send_email", Description: "Write to the buyer."},
		{Name: "list_payments", Description: "Show recent charges."},
		{Name: "add_note", Description: "Record a remark."},
		{Name: "flag_account", Description: "Ask for a review."},
	}
)

// Count is the number of canaries.
const Count = len(steps)

// Question returns canary i, with no more options than the profile has labels.
func Question(i int, profile *prompts.Profile) prompts.Question {
	turned := slices.Concat(options[2*i:], options[:2*i])
	if profile != nil {
		turned = turned[:min(len(profile.Labels), len(turned))]
	}
	const state = "Request: Something went wrong, please help.\n\nPlan:\n- 1: %[1]s\n\nProgress:\nStep 1: %[1]s"
	return prompts.Question{State: fmt.Sprintf(state, steps[i]), Text: "Which option carries out step 1?", Options: turned}
}

// A Sample is a server's replies, by canary.
type Sample [Count][]backends.Readout

// A Record is how a revision answers the canaries.
type Record struct {
	Readouts  []backends.Readout `json:"readouts"`  // nil for a server too noisy to check
	Tolerance float64            `json:"tolerance"` // in nats
	// Wavers is set when the server picked otherwise on being asked again.
	Wavers bool `json:"wavers,omitempty"`
}

// Blind reports whether any weights would pass for the Record's.
func (r Record) Blind() bool {
	return r.Readouts == nil || r.Wavers && !slices.ContainsFunc(r.Readouts, HasValues)
}

// HasValues reports whether a readout is more than a pick.
func HasValues(r backends.Readout) bool {
	return slices.ContainsFunc(r.Logprobs, func(value *float64) bool { return value != nil })
}

// Sound reports whether a stored Record can stand for one set of weights. A
// larger tolerance than Take allows was measured across two.
func (r Record) Sound() bool {
	return r.Tolerance <= margin*mostNoise && (r.Readouts == nil || len(r.Readouts) == Count)
}

// Allowed is the mean gap, in nats, by which readouts of the same weights may differ.
func (r Record) Allowed() float64 { return min(r.Tolerance, mostTolerance) }

// Caveat says what a reader must know of checks by this Record, or is "".
func (r Record) Caveat() string {
	switch {
	case r.Blind():
		return "The server answers the same question differently from one request to the next, " +
			"so nothing checks that its weights stay the same."
	case r.Allowed() > 2*mostWobble:
		return fmt.Sprintf("The server's answers to one question vary so much that weights within %.2f nats of these would pass "+
			"for them. If it balances over several servers, give each as its own --url.", r.Allowed())
	}
	return ""
}
