package canary

import (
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

// A NoiseError says that a server's answers vary as much as other weights' would.
type NoiseError struct{ Noise float64 }

func (e *NoiseError) Error() string {
	return fmt.Sprintf("its answers to one question vary by %.2f nats, where at most %.2f can be checked", e.Noise, mostNoise)
}

// Take makes a Record of an idle server. ask reads each canary so many times in
// a row: first cold, and then from the warm prefix cache.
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
	least := floor(r.Readouts)
	noise, flips := total(warmth)
	r.Tolerance, r.Wavers = least, flips > 0
	if margin*noise <= least {
		return r, nil
	}
	// That is the prefix cache, noise or other weights. Warm replies tell which.
	more, err := ask(8)
	if err != nil {
		return Record{}, err
	}
	split, steady, spread := 0.0, true, 0.0
	for i, replies := range more {
		warm := append(slices.Clone(replies[1:]), first[i][1])
		widest, mean, repeated := scatter(warm, least/10)
		split, steady, spread = max(split, widest), steady && repeated, spread+mean/float64(Count)
	}
	noise = max(noise, spread)
	switch {
	case steady && split > least:
		return Record{}, &SplitError{split}
	case steady && noise > mostNoise: // only the first reply differs, and by more than a cache can explain
		return Record{}, &SplitError{noise}
	case noise > mostNoise:
		return Record{}, &NoiseError{noise}
	}
	r.Tolerance = min(margin*noise, mostTolerance)
	return r, nil
}

// scatter returns the widest and the mean gap between replies, and whether most
// of them have a twin among the others.
func scatter(replies []backends.Readout, exact float64) (widest, mean float64, repeated bool) {
	twins := 0
	for i, a := range replies {
		nearest := math.Inf(1)
		for j, b := range replies {
			if i != j {
				gap := compare(a, b).mean()
				widest, nearest, mean = max(widest, gap), min(nearest, gap), mean+gap
			}
		}
		if nearest <= exact {
			twins++
		}
	}
	n := len(replies)
	return widest, mean / float64(n*(n-1)), 2*twins > n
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
