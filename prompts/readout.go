package prompts

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Readout is a model's answer to one Question.
type Readout struct {
	// Logprobs has one value for each option. Nil is unknown, never zero.
	Logprobs []*float64 `json:"logprobs"`
	// Renormalised values sum to 1 over the labels; raw ones, over the vocabulary.
	Renormalised bool `json:"renormalised,omitempty"`
	// Rounded values were cut to a few digits by the server.
	Rounded bool `json:"rounded,omitempty"`
	// Choice is the option that the server itself chose, if it did.
	Choice *int `json:"choice,omitempty"`
	// Mass is the probability that fell on labels, if it was measured.
	Mass *float64 `json:"mass,omitempty"`
	// Unanswered marks a sound reply that names no label.
	Unanswered bool `json:"unanswered,omitempty"`
	// Tokens are the prompt's, if the server counted them.
	Tokens *Tokens `json:"tokens,omitempty"`
}

// Tokens counts those of a prompt. All that a server does not report as Reused count as Computed.
type Tokens struct {
	Computed int `json:"computed"`
	Reused   int `json:"reused,omitempty"`
}

// CountTokens returns nil for a prompt of no tokens, since its server has then not counted them.
func CountTokens(prompt, reused int) *Tokens {
	if prompt <= 0 || reused < 0 || reused > prompt {
		return nil
	}
	return &Tokens{prompt - reused, reused}
}

// Partial reports whether some label's log-probability is unknown.
func (r Readout) Partial() bool { return len(r.Logprobs) == 0 || slices.Contains(r.Logprobs, nil) }

// Probabilities returns each option's probability, or nil where it is unknown.
// A whole readout's sum to 1; a partial one's stay as the server gave them.
func (r Readout) Probabilities() []*float64 {
	known, probabilities, sum := make([]float64, len(r.Logprobs)), make([]*float64, len(r.Logprobs)), 0.0
	for i, value := range r.Logprobs {
		if value != nil {
			known[i], probabilities[i] = math.Exp(*value), &known[i]
			sum += known[i]
		}
	}
	if !r.Partial() && sum > 0 {
		floats.Scale(1/sum, known)
	}
	return probabilities
}

// Confidence is the probability of the pick, or 0 where that is unknown.
func (r Readout) Confidence() float64 {
	if picked, answered := r.Pick(); answered && r.Logprobs[picked] != nil {
		return *r.Probabilities()[picked]
	}
	return 0
}

// Pick returns the option with the highest log-probability. A tie goes to the
// server's choice where values are rounded, and else to the earlier label.
func (r Readout) Pick() (option int, answered bool) {
	best := -1
	for i, value := range r.Logprobs {
		if value != nil && (best < 0 || *value > *r.Logprobs[best]) {
			best = i
		}
	}
	if r.Choice != nil {
		chosen := r.Logprobs[*r.Choice]
		if best < 0 || r.Rounded && chosen != nil && *chosen == *r.Logprobs[best] {
			best = *r.Choice
		}
	}
	return best, best >= 0 && !r.Unanswered
}

// Check returns an error if r cannot be a true answer to a Question with the
// given number of options. Such a Readout is never scored or cached.
func (r Readout) Check(options int) error {
	if len(r.Logprobs) != options {
		return fmt.Errorf("the reply has %d values for %d options", len(r.Logprobs), options)
	}
	if r.Choice != nil && (*r.Choice < 0 || *r.Choice >= options) {
		return errors.New("the reply chooses an option that was not offered")
	}
	if r.Mass != nil && !(*r.Mass >= 0 && *r.Mass <= 1) {
		return fmt.Errorf("the reply puts a probability of %g on the labels", *r.Mass)
	}
	var known []float64
	for _, value := range r.Logprobs {
		if value != nil {
			known = append(known, *value)
		}
	}
	if len(known) == 0 && r.Choice == nil && !r.Unanswered {
		return errors.New("the reply has no log-probabilities")
	}
	// A few labels can truly tie in bfloat16, unless they are all there is.
	return CheckLogprobs(known, len(known) > 3 || len(known) == 3 && options == 3, r.Rounded)
}

// CheckLogprobs returns an error if the values cannot be log-probabilities of
// different tokens. With mustDiffer, it also refuses values that are all equal.
func CheckLogprobs(values []float64, mustDiffer, rounded bool) error {
	sum, equal := 0.0, true
	for _, value := range values {
		if math.IsNaN(value) || math.IsInf(value, 0) || value > 1e-5 {
			return fmt.Errorf("the reply has the log-probability %g", value)
		}
		sum += math.Exp(value)
		equal = equal && value == values[0]
	}
	limit := 1.03 // allows for half-precision arithmetic
	if rounded {
		limit += 0.005 * float64(len(values))
	}
	// Rounding makes a nearly flat distribution flat, and then it still sums to about 1.
	flat := rounded && sum >= 2-limit
	if mustDiffer && equal && !flat {
		return errors.New("the reply's log-probabilities are all equal")
	}
	if sum > limit {
		return fmt.Errorf("the reply's probabilities sum to %.2f", sum)
	}
	return nil
}

// LabelMass returns the probability that fell on labels, if that is known. For
// a partial readout it is a lower bound.
func (r Readout) LabelMass() (float64, bool) {
	if r.Mass != nil {
		return *r.Mass, true
	}
	sum := 0.0
	for _, value := range r.Logprobs {
		if value != nil {
			sum += math.Exp(*value)
		}
	}
	return min(sum, 1), !r.Renormalised
}
