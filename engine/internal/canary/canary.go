// Package canary recognises weights that a server cannot prove, by their
// readouts on a few fixed Questions. It does no I/O of its own.
package canary

import (
	"fmt"
	"math"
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
func (r Record) Blind() bool { return r.Readouts == nil || r.Wavers }

// Sound reports whether a stored Record can stand for one set of weights. A
// larger tolerance than Take allows was measured across two.
func (r Record) Sound() bool {
	return r.Tolerance <= margin*mostNoise && (r.Readouts == nil || len(r.Readouts) == Count)
}

// Allowed is the mean gap, in nats, by which readouts of the same weights may differ.
func (r Record) Allowed() float64 { return min(r.Tolerance, mostTolerance) }

// A Verdict is what a Sample shows of a server's weights.
type Verdict struct {
	// Mismatch says how they differ from the Record's, or is "" if they do not.
	Mismatch string
	// Clear is set when no noise could explain the Mismatch.
	Clear bool
	// Mixed is set when one canary got both the Record's answer and clearly another.
	Mixed bool
	// Partial is set when any reply agrees with the Record.
	Partial bool
}

// Judge holds a Sample, which may lack some canaries, against the Record.
func (r Record) Judge(s Sample) (v Verdict) {
	if r.Blind() {
		return v
	}
	// The tolerance is for the mean over the canaries, so one alone may have it all.
	limit := float64(Count) * r.Allowed()
	var worst []difference // of each canary
	for i, replies := range s {
		var most difference
		agreed := false
		for _, reply := range replies {
			d := compare(r.Readouts[i], reply)
			agreed = agreed || d.values > 0 && d.mean() <= r.Allowed()
			if d.mean() >= most.mean() && !most.flipped {
				most = d
			}
		}
		v.Clear = v.Clear || most.mean() > limit
		v.Mixed = v.Mixed || most.mean() > limit && agreed
		v.Partial = v.Partial || agreed
		worst = append(worst, most)
	}
	gap, flips := total(worst)
	switch {
	case v.Clear || gap > r.Allowed():
		v.Mismatch = fmt.Sprintf("its canary readouts differ by %.2f nats, where %.2f is allowed", gap, r.Allowed())
	case flips > 1:
		v.Mismatch = fmt.Sprintf("it answers %d of %d canary questions differently", flips, Count)
	}
	return v
}

// Agrees reports whether two Records are of the same weights.
func (r Record) Agrees(other Record) bool {
	var s Sample
	for i, readout := range other.Readouts {
		s[i] = []backends.Readout{readout}
	}
	return r.Judge(s).Mismatch == ""
}

// Same reports whether two readouts of one Question can come from the same
// weights. The tolerance is never less than their precision needs.
func Same(a, b backends.Readout, tolerance float64) bool {
	d := compare(a, b)
	if d.flipped || d.mean() > max(tolerance, floor([]backends.Readout{a})) {
		return false
	}
	// A near tie may turn, but not to a label that the other readout does not even list.
	pickA, answeredA := a.Pick()
	pickB, answeredB := b.Pick()
	return pickA == pickB || answeredA && answeredB && a.Logprobs[pickB] != nil && b.Logprobs[pickA] != nil
}

// A difference is that between two readouts of one Question.
type difference struct {
	sum     float64 // of the gaps between the log-probabilities that both know
	values  int
	flipped bool // there are none, and the picks differ
}

func (d difference) mean() float64 { return d.sum / float64(max(d.values, 1)) }

func compare(a, b backends.Readout) (d difference) {
	for i := range min(len(a.Logprobs), len(b.Logprobs)) {
		x, y := a.Logprobs[i], b.Logprobs[i]
		// Rounding swamps a small probability.
		if x != nil && y != nil && (!a.Rounded || max(*x, *y) > math.Log(0.05)) {
			d.sum += math.Abs(*x - *y)
			d.values++
		}
	}
	pickA, _ := a.Pick()
	pickB, _ := b.Pick()
	d.flipped = d.values == 0 && pickA != pickB
	return d
}

func total(differences []difference) (gap float64, flips int) {
	var all difference
	for _, d := range differences {
		all.sum, all.values = all.sum+d.sum, all.values+d.values
		if d.flipped {
			flips++
		}
	}
	return all.mean(), flips
}
