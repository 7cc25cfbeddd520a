package selector

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/prompts"
)

// These are played on the readouts of stored runs, to say what another way of picking would have scored.

// Vote asks each of these orders, and takes the pick of most. A tie goes to the
// pick that was made with the most confidence, and then to the earliest order.
type Vote []Question

// Next implements Selector.
func (orders Vote) Next(options int, rounds []Round) ([]Question, prompts.Readout) {
	if len(rounds) == 0 {
		return orders, prompts.Readout{}
	}
	votes := make([]float64, options)
	for _, a := range rounds[0] {
		if place, answered := a.pick(); answered {
			votes[place] += 1 + a.Confidence()/float64(len(orders)+1)
		}
	}
	for _, a := range rounds[0] {
		if place, answered := a.pick(); answered && votes[place] == slices.Max(votes) {
			return nil, choice(options, place)
		}
	}
	return nil, noPick(options)
}

// Debias takes each label's prior, which is a log-probability, off a whole readout.
type Debias []float64

// Next implements Selector.
func (prior Debias) Next(options int, rounds []Round) ([]Question, prompts.Readout) {
	ask, readout := Plain{}.Next(options, rounds)
	if ask != nil {
		return ask, readout
	}
	scores := make([]float64, options)
	for label, value := range readout.Logprobs {
		scores[label] = *value - prior[label]
	}
	return nil, choice(options, floats.MaxIdx(scores))
}

// RunnerUp takes the likeliest option but the pick, if one is known.
type RunnerUp struct{}

// Next implements Selector.
func (RunnerUp) Next(options int, rounds []Round) ([]Question, prompts.Readout) {
	ask, readout := Plain{}.Next(options, rounds)
	if _, answered := readout.Pick(); ask != nil || !answered {
		return ask, readout
	}
	best := rounds[0][0].likeliest(2)
	return nil, choice(options, best[len(best)-1])
}

// HandOver asks a second time if the first pick has less confidence than this.
// That round is for a person, or for a stronger model.
type HandOver float64

// Next implements Selector.
func (threshold HandOver) Next(options int, rounds []Round) ([]Question, prompts.Readout) {
	if len(rounds) == 0 || len(rounds) == 1 && rounds[0][0].Confidence() < float64(threshold) {
		return []Question{All(options)}, prompts.Readout{}
	}
	return nil, rounds[len(rounds)-1][0].Readout
}
