// Package canary recognises weights that a server cannot prove, by their
// readouts on a few fixed Questions.
package canary

import (
	"context"
	"fmt"
	"math"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/prompts"
)

// Stored records hold answers to these, so they never change. The steps are
// vague on purpose: a sure model would give the same answer at every checkpoint.
var (
	steps   = []string{"Deal with the parcel that never came", "Look into the odd charge", "Tidy up afterwards"}
	options = []prompts.Option{
		{Name: "get_order", Description: "Look up an order."},
		{Name: "open_ticket", Description: "Start a support case."},
		{Name: "send_email", Description: "Write to the buyer."},
		{Name: "list_payments", Description: "Show recent charges."},
		{Name: "add_note", Description: "Record a remark."},
		{Name: "flag_account", Description: "Ask for a review."},
	}
)

// A Read answers one Question on one server.
type Read func(context.Context, prompts.Question) (backends.Readout, error)

// A Record is how a revision answers the canaries.
type Record struct {
	Readouts  []backends.Readout `json:"readouts"`
	Tolerance float64            `json:"tolerance"` // in nats
	// Wavers is set when the server picked otherwise on being asked again.
	Wavers bool `json:"wavers,omitempty"`
}

// Ask reads the canaries with at most so many labels.
func Ask(ctx context.Context, read Read, labels int) ([]backends.Readout, error) {
	var readouts []backends.Readout
	for i := range steps {
		readout, err := read(ctx, question(i, labels))
		if err != nil {
			return nil, err
		}
		readouts = append(readouts, readout)
	}
	return readouts, nil
}

func question(i, labels int) prompts.Question {
	turned := append(append([]prompts.Option{}, options[2*i:]...), options[:2*i]...)
	return prompts.Question{
		State:   fmt.Sprintf("Request: Something went wrong, please help.\n\nPlan:\n- 1: %s\n\nProgress:\nStep 1: %s", steps[i], steps[i]),
		Text:    "Which option carries out step 1?",
		Options: turned[:min(labels, len(turned))],
	}
}

// Take makes a Record. It reads each canary twice, cold and then from the warm
// prefix cache, to see how far this server's own readouts move.
func Take(ctx context.Context, read Read, labels int) (Record, error) {
	var warm []backends.Readout
	cold, err := Ask(ctx, func(ctx context.Context, q prompts.Question) (backends.Readout, error) {
		first, err := read(ctx, q)
		if err != nil {
			return first, err
		}
		second, err := read(ctx, q)
		warm = append(warm, second)
		return first, err
	}, labels)
	if err != nil {
		return Record{}, err
	}
	floor := 0.05
	if coarse(cold) {
		floor = 0.15
	}
	noise, flips := distance(cold, warm)
	return Record{cold, max(floor, 4*noise), flips > 0}, nil
}

// coarse reports whether the values come in the steps of bfloat16 or rounding.
func coarse(readouts []backends.Readout) bool {
	for _, r := range readouts {
		var first *float64
		for _, value := range r.Logprobs {
			if first == nil {
				first = value
			} else if value != nil && !r.Rounded && math.Abs(math.Remainder(*value-*first, 1.0/64)) > 1e-4 {
				return false
			}
		}
	}
	return true
}

// Mismatch says how the readouts differ from the Record, or is "" if they agree.
func (r Record) Mismatch(now []backends.Readout) string {
	gap, flips := distance(r.Readouts, now)
	switch {
	case gap > r.Tolerance:
		return fmt.Sprintf("its canary readouts differ by %.2f nats, where %.2f is allowed", gap, r.Tolerance)
	case flips > 1 && !r.Wavers:
		return fmt.Sprintf("it answers %d of %d canary questions differently", flips, len(now))
	}
	return ""
}

// distance is the mean gap between the log-probabilities that both sides know.
// Canaries that have none to compare count as flips if their picks differ.
func distance(before, after []backends.Readout) (gap float64, flips int) {
	n := 0
	for i := range min(len(before), len(after)) {
		a, b, known := before[i], after[i], n
		for j := range min(len(a.Logprobs), len(b.Logprobs)) {
			x, y := a.Logprobs[j], b.Logprobs[j]
			// Rounding swamps a small probability.
			if x != nil && y != nil && (!a.Rounded || max(*x, *y) > math.Log(0.05)) {
				gap += math.Abs(*x - *y)
				n++
			}
		}
		pickA, _ := a.Pick()
		if pickB, _ := b.Pick(); n == known && pickA != pickB {
			flips++
		}
	}
	return gap / float64(max(n, 1)), flips
}
