package canary

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
)

// A tolerance is so many times a server's own noise, within bounds in nats.
const (
	margin        = 4
	mostNoise     = 0.3
	mostTolerance = 0.6
)

// A SplitError says that one address gives each canary two or more exact
// answers in turn, as a balancer over different weights does.
type SplitError struct{ Gap float64 }

func (e *SplitError) Error() string {
	return fmt.Sprintf("it gives one question several fixed answers, up to %.2f nats apart", e.Gap)
}

// Take makes a Record of an idle server. ask reads each canary so many times in
// a row: first cold, and then from the warm prefix cache. The Record of a server
// whose noise is as large as other weights' would be is Blind.
func Take(ask func(times int) (Sample, error)) (Record, error) {
	first, err := ask(2)
	if err != nil {
		return Record{}, err
	}
	var r Record
	var warmth []difference
	for _, replies := range first {
		r.Readouts, warmth = append(r.Readouts, replies[0]), append(warmth, compare(replies[0], replies[1]))
	}
	r.Tolerance = floor(r.Readouts)
	if noise, flips := total(warmth); margin*noise <= r.Tolerance && flips == 0 {
		return r, nil
	}
	// That is the prefix cache, noise or other weights. More replies tell which.
	more, err := ask(12)
	if err != nil {
		return Record{}, err
	}
	var split, odd float64
	var noises []float64 // of each canary
	var all []difference
	for i := range more {
		cold, warm := first[i][0], append(more[i][1:], first[i][1])
		r.Readouts[i] = typical(warm)
		var differences []difference
		for _, reply := range warm {
			differences = append(differences, compare(r.Readouts[i], reply))
		}
		slices.SortFunc(differences, nearer)
		spread, _ := total(differences[:len(differences)-1]) // the furthest may be the last reply of other weights
		chill := compare(r.Readouts[i], cold).mean()
		split, all = max(split, secondAnswer(r.Readouts[i], warm)), append(all, differences...)
		noises = append(noises, max(spread, chill))
		if chill > 8*spread {
			odd = max(odd, chill)
		}
	}
	slices.Sort(noises)
	noise := noises[Count/2] // one odd reply does not widen the tolerance
	switch {
	case split > mostWobble || odd > mostTolerance: // no prefix cache moves a first reply that far
		return Record{}, &SplitError{max(split, odd)}
	case noise > mostNoise:
		return Record{}, nil
	}
	_, flips := total(all)
	r.Tolerance, r.Wavers = min(max(r.Tolerance, margin*noise), mostTolerance), float64(flips) >= mostFlips/2*float64(len(all))
	return r, nil
}

// typical returns the reply that is nearest to all of the others.
func typical(replies []backends.Readout) backends.Readout {
	distance := func(from backends.Readout) float64 {
		var differences []difference
		for _, reply := range replies {
			differences = append(differences, compare(from, reply))
		}
		gap, flips := total(differences)
		return gap + float64(flips)
	}
	return slices.MinFunc(replies, func(a, b backends.Readout) int { return cmp.Compare(distance(a), distance(b)) })
}

// floor is the least tolerance, which is higher for values that come in the
// steps of bfloat16 or of rounding.
func floor(readouts []backends.Readout) float64 {
	for _, r := range readouts {
		var first *float64
		for _, value := range r.Logprobs {
			if first == nil {
				first = value
			} else if value != nil && !r.Rounded && math.Abs(math.Remainder(*value-*first, 1.0/64)) > 1e-4 {
				return 0.05
			}
		}
	}
	return 0.15
}
