// Package selector reaches one pick from several questions about one step. It is the
// only way from readouts to a pick: in a run, in a server, and in the report's what-ifs.
// It knows options only by their places, and so never which one is right.
package selector

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/slate-infer/slate-infer/prompts"
)

// A Question is some of a step's options, by their places, in the order in which they are shown.
type Question []int

// All is the Question of so many options as they stand.
func All(options int) Question {
	q := make(Question, options)
	for place := range q {
		q[place] = place
	}
	return q
}

// An Answer is the readout of a Question.
type Answer struct {
	Question Question
	prompts.Readout
}

// A Round is the Answers to Questions that do not depend on each other.
type Round []Answer

// A Selector is a pure function of the number of options and the rounds so far.
type Selector interface {
	// Next returns the Questions of the next round. If there are none, it returns
	// the verdict: a readout of all the options, whose pick is the Selector's.
	Next(options int, rounds []Round) (ask []Question, verdict prompts.Readout)
}

// An Outcome is how far a Selector got.
type Outcome struct {
	Rounds  []Round    // the last lacks what is Wanted
	Wanted  []Question // nil once there is a Verdict
	Verdict prompts.Readout
}

// LabelMass is the mean over the Answers that have one, or nil.
func (o Outcome) LabelMass() *float64 {
	var masses []float64
	for _, a := range slices.Concat(o.Rounds...) {
		if mass, known := a.LabelMass(); known {
			masses = append(masses, mass)
		}
	}
	if masses == nil {
		return nil
	}
	return new(stat.Mean(masses, nil))
}

// Play takes a Selector as far as there are answers. Rounds count from 0.
func Play(s Selector, options int, answer func(round int, q Question) (prompts.Readout, bool)) (o Outcome) {
	for o.Wanted == nil {
		var ask []Question
		if ask, o.Verdict = s.Next(options, o.Rounds); ask == nil {
			break
		}
		var round Round
		for _, q := range ask {
			if readout, known := answer(len(o.Rounds), q); known {
				round = append(round, Answer{q, readout})
			} else {
				o.Wanted = append(o.Wanted, q)
			}
		}
		if round != nil {
			o.Rounds = append(o.Rounds, round)
		}
	}
	return o
}

// Plain asks about all options at once. It is the benchmark's protocol.
type Plain struct{}

// Next implements Selector.
func (Plain) Next(options int, rounds []Round) ([]Question, prompts.Readout) {
	if len(rounds) == 0 {
		return []Question{All(options)}, prompts.Readout{}
	}
	return nil, rounds[0][0].Readout
}

// pick is the place of the Answer's pick among all of the step's options.
func (a Answer) pick() (place int, answered bool) {
	i, answered := a.Pick()
	if !answered {
		return 0, false
	}
	return a.Question[i], true
}

// likeliest returns the pick, and after it the other options whose probability is known, n in all at most.
func (a Answer) likeliest(n int) Question {
	picked, _ := a.Pick()
	others := slices.DeleteFunc(All(len(a.Question)), func(i int) bool { return i == picked || a.Logprobs[i] == nil })
	slices.SortStableFunc(others, func(i, j int) int { return cmp.Compare(*a.Logprobs[j], *a.Logprobs[i]) })
	best := Question{a.Question[picked]}
	for _, i := range others[:min(n-1, len(others))] {
		best = append(best, a.Question[i])
	}
	return best
}

// choice is a verdict that gives no probabilities.
func choice(options, place int) prompts.Readout {
	return prompts.Readout{Logprobs: make([]*float64, options), Choice: &place, Renormalised: true}
}

func noPick(options int) prompts.Readout {
	return prompts.Readout{Logprobs: make([]*float64, options), Unanswered: true, Renormalised: true}
}
