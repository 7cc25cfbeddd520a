package canary

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
)

const (
	// Batch sizes can give one set of weights several fixed answers, but no further apart than this, in nats.
	mostWobble = 0.15
	// A server that gives only picks may waver on fewer than this share of them.
	mostFlips = 0.25
)

// A Verdict is what a Sample shows of a server's weights.
type Verdict struct {
	// Mismatch says how they differ from the Record's, or is "" if they do not.
	Mismatch string
	// Sure is set when more replies could not change the Verdict.
	Sure bool
	// Mixed is set when one canary got both the Record's answer and another.
	Mixed bool
	// Partial is set when any reply agrees with the Record.
	Partial bool
	// Wobbles is set when a canary has a second fixed answer, too near to be a Mismatch.
	Wobbles bool
}

// Judge holds a Sample, which may lack some canaries, against the Record. Other
// weights show in one of three ways: no reply is the Record's, one is further
// off than any noise, or the same odd reply comes twice.
func (r Record) Judge(s Sample) Verdict {
	if r.Blind() {
		return Verdict{Sure: true}
	}
	var v Verdict
	var nearest []difference // of each canary
	var furthest, repeated float64
	replies, odd, flipped := 0, 0, 0
	for i := range s {
		if len(s[i]) == 0 {
			continue
		}
		var others []backends.Readout
		var differences []difference
		for _, reply := range s[i] {
			d := compare(r.Readouts[i], reply)
			if d.flipped || d.mean() > r.Allowed() {
				others = append(others, reply)
			}
			differences, furthest = append(differences, d), max(furthest, d.mean())
		}
		_, flips := total(differences)
		nearest = append(nearest, slices.MinFunc(differences, nearer))
		repeated = max(repeated, secondAnswer(r.Readouts[i], others))
		replies, odd, flipped = replies+len(s[i]), odd+len(others), flipped+flips
		v.Partial = v.Partial || len(others) < len(s[i])
		v.Mixed = v.Mixed || len(others) > 0 && len(others) < len(s[i])
	}
	gap, flips := total(nearest)
	wild := furthest > max(float64(Count)*r.Allowed(), mostTolerance)
	switch {
	case gap > r.Allowed():
		v.Mismatch = fmt.Sprintf("its canary readouts differ by %.2f nats, where %.2f is allowed", gap, r.Allowed())
		v.Mixed = v.Mixed && wild
	case wild || repeated > mostWobble:
		v.Mismatch = fmt.Sprintf("some of its canary readouts differ by %.2f nats, where %.2f is allowed", furthest, r.Allowed())
	case r.Wavers:
	case flips > 1:
		v.Mismatch, v.Mixed = fmt.Sprintf("it answers %d of %d canary questions differently", flips, Count), false
	case v.Mixed && float64(flipped) >= mostFlips*float64(replies):
		v.Mismatch = fmt.Sprintf("it picks otherwise in %d of %d replies to the canary questions", flipped, replies)
	}
	v.Sure, v.Mixed, v.Wobbles = wild || odd == 0, v.Mixed && v.Mismatch != "", repeated > 0
	return v
}

func nearer(a, b difference) int {
	if a.flipped != b.flipped && a.flipped {
		return 1
	}
	if a.flipped != b.flipped {
		return -1
	}
	return cmp.Compare(a.mean(), b.mean())
}

// secondAnswer returns how far from usual the furthest reply is that came twice,
// or 0. Noise does not repeat itself, and other weights do.
func secondAnswer(usual backends.Readout, replies []backends.Readout) (gap float64) {
	for i, a := range replies {
		far := compare(usual, a).mean()
		twin := func(b backends.Readout) bool {
			d := compare(a, b)
			return d.values > 2 && d.mean() < far/8 || d.values > 0 && d.sum == 0
		}
		if slices.ContainsFunc(replies[i+1:], twin) {
			gap = max(gap, far)
		}
	}
	return gap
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
