package selector

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/prompts"
)

// Heats thins the options out in heats, until few enough are left for a final,
// which it asks in two orders. Both narrow and groups are Heats.
type Heats struct {
	Size int     // the most options in a heat, or 0 for all of them
	Keep int     // how many of each heat go on
	Sure float64 // a pick of at least this probability goes on alone, unless this is 0
}

// Next implements Selector.
func (h Heats) Next(options int, rounds []Round) ([]Question, prompts.Readout) {
	left := All(options)
	for _, round := range rounds {
		// The right option may have been among those of which the server said nothing.
		if slices.ContainsFunc(round, func(a Answer) bool { _, answered := a.Pick(); return !answered }) {
			return nil, noPick(options)
		}
		if h.isFinal(left) {
			return nil, merge(options, round)
		}
		if left = h.survivors(round); len(left) == 1 {
			return nil, merge(options, round)
		}
	}
	if !h.isFinal(left) {
		return h.deal(left), prompts.Readout{}
	}
	reversed := slices.Clone(left)
	slices.Reverse(reversed)
	return []Question{left, reversed}, prompts.Readout{}
}

func (h Heats) isFinal(left Question) bool { return len(left) <= max(h.Size, h.Keep) }

// deal cuts the options, which are shuffled already, into heats of nearly equal size.
func (h Heats) deal(left Question) (heats []Question) {
	n := 1
	if h.Size > 0 {
		n = (len(left) + h.Size - 1) / h.Size
	}
	for i := range n {
		heats = append(heats, left[i*len(left)/n:(i+1)*len(left)/n])
	}
	return heats
}

// survivors keep their places' order, so that noise in their values cannot change the next Question.
func (h Heats) survivors(round Round) (left Question) {
	for _, a := range round {
		keep := h.Keep
		if h.Sure > 0 && a.Confidence() >= h.Sure {
			keep = 1
		}
		left = append(left, a.likeliest(keep)...)
	}
	slices.Sort(left)
	return left
}

// merge gives each option of a round its mean probability. Those that fell out before have none.
func merge(options int, round Round) prompts.Readout {
	mean := make([]float64, options)
	for _, a := range round {
		for i, share := range Shares(a.Readout) {
			mean[a.Question[i]] += share / float64(len(round))
		}
	}
	first, _ := round[0].pick() // which settles a tie of rounded values
	verdict := choice(options, first)
	if verdict.Rounded = round[0].Rounded; !verdict.Rounded {
		verdict.Choice = nil
	}
	for place, p := range mean {
		if p > 0 {
			verdict.Logprobs[place] = new(math.Log(min(p, 1)))
		}
	}
	return verdict
}

// Shares returns probabilities that sum to 1 for a readout that has a pick. What is unknown gets 0.
func Shares(r prompts.Readout) []float64 {
	shares := make([]float64, len(r.Logprobs))
	picked, _ := r.Pick()
	for i, value := range r.Logprobs {
		if value != nil {
			shares[i] = math.Exp(*value - *r.Logprobs[picked])
		}
	}
	shares[picked] = 1
	floats.Scale(1/floats.Sum(shares), shares)
	return shares
}
