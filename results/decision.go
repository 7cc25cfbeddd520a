// Package results scores a run's decisions. It does no I/O.
package results

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// A Status says whether a decision has a pick.
type Status string

// The statuses.
const (
	Answered   Status = "answered"
	Unanswered Status = "unanswered" // the model named no label
	Skipped    Status = "skipped"    // never asked, or its request failed
)

// A Name is an option's name. In JSON, suite.NoTool is null.
type Name string

// MarshalJSON implements json.Marshaler.
func (n Name) MarshalJSON() ([]byte, error) {
	if n == suite.NoTool {
		return []byte("null"), nil
	}
	return doc.Quote(string(n)), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (n *Name) UnmarshalJSON(data []byte) error {
	*n = suite.NoTool // null leaves it so
	return json.Unmarshal(data, (*string)(n))
}

// A Decision is one step in one order: a line of decisions.jsonl.
type Decision struct {
	Task      string     `json:"task"`
	Step      string     `json:"step"`
	Order     int        `json:"order"`
	Status    Status     `json:"status"`
	Options   []Name     `json:"options"`
	Logprobs  []*float64 `json:"logprobs"`
	Picked    Name       `json:"picked,omitempty"`
	Reference Name       `json:"reference"`
	Correct   bool       `json:"correct"`
	Executed  bool       `json:"executed"`

	// Missing marks a skipped decision that the score needs.
	Missing  bool   `json:"missing,omitempty"`
	Question string `json:"question"` // its digest
	// Unedited is the digest that it would have without the run's edits, if there are any.
	Unedited string `json:"-"`

	// The rest of the readout.
	Renormalised bool     `json:"renormalised"`
	Rounded      bool     `json:"rounded,omitempty"`
	Choice       *int     `json:"choice,omitempty"`
	Mass         *float64 `json:"mass,omitempty"`

	// Selector is the run's Model's.
	Selector string `json:"selector,omitempty"`
	// Rounds are what a selector other than plain asked, as far as that was answered. The
	// readout above is then its verdict, with values only for the options of its last round.
	Rounds [][]Asked `json:"rounds,omitempty"`
}

// An Asked is one of the questions of a Decision, and its readout.
type Asked struct {
	Question string          `json:"question"` // its digest
	Options  []Name          `json:"options"`
	Readout  prompts.Readout `json:"readout"`
}

// Readout returns the one that the pick was made from.
func (d *Decision) Readout() prompts.Readout {
	return prompts.Readout{
		Logprobs: d.Logprobs, Renormalised: d.Renormalised, Rounded: d.Rounded, Choice: d.Choice, Mass: d.Mass,
		Unanswered: d.Status == Unanswered,
	}
}

// Decide makes the pick from a readout.
func (d *Decision) Decide(r prompts.Readout) {
	d.Logprobs, d.Renormalised, d.Rounded, d.Choice = r.Logprobs, r.Renormalised, r.Rounded, r.Choice
	d.Status, d.Picked = Unanswered, ""
	if place, answered := r.Pick(); answered {
		d.Status, d.Picked = Answered, d.Options[place]
	}
}

// Asked returns each question that the model answered for the Decision.
func (d *Decision) Asked() []Asked {
	if d.Rounds == nil && d.Status != Skipped {
		return []Asked{{d.Question, d.Options, d.Readout()}}
	}
	return slices.Concat(d.Rounds...)
}

// Partial reports whether the model's log-probability of some label is unknown.
func (d *Decision) Partial() bool {
	return d.Status == Skipped || slices.ContainsFunc(d.Asked(), func(a Asked) bool { return a.Readout.Partial() })
}

// Probabilities returns each option's probability, or nil where it is unknown.
// A whole readout's sum to 1; a partial one's stay as the server gave them.
func (d *Decision) Probabilities() []*float64 { return d.Readout().Probabilities() }

// A Ranked is an option, by its place, and its probability.
type Ranked struct {
	Place       int     `json:"place"`
	Probability float64 `json:"probability"`
}

// Top returns the n likeliest options that are known, and then the reference if
// it is known and not among them.
func (d *Decision) Top(n int) []Ranked {
	var ranked []Ranked
	for place, p := range d.Probabilities() {
		if p != nil {
			ranked = append(ranked, Ranked{place, *p})
		}
	}
	slices.SortStableFunc(ranked, func(a, b Ranked) int { return cmp.Compare(b.Probability, a.Probability) })
	top := ranked[:min(n, len(ranked))]
	if at := slices.IndexFunc(ranked, func(r Ranked) bool { return d.Options[r.Place] == d.Reference }); at >= n {
		top = append(top, ranked[at])
	}
	return top
}

// Verdict is "right", "blocked" (right, but a prerequisite did not execute),
// "wrong", "unanswered" or "skipped".
func (d *Decision) Verdict() string {
	switch {
	case d.Status != Answered:
		return string(d.Status)
	case d.Executed:
		return "right"
	case d.Correct:
		return "blocked"
	}
	return "wrong"
}

// A TaskRun is a task's decisions, by substep and then by order, or else an agent's episodes.
type TaskRun struct {
	Task      *suite.Task
	Decisions [][]Decision
	Success   []bool    // by order; set by Judge
	Episodes  []Episode // by order
}

// Judge walks each order's picks through the simulator, and fills in Success
// and each decision's Reference, Correct and Executed.
func (r *TaskRun) Judge() {
	steps := r.Task.Substeps()
	r.Success = make([]bool, len(r.Decisions[0]))
	picks := make([]string, len(steps))
	for k := range r.Success {
		for i := range steps {
			picks[i] = string(r.Decisions[i][k].Picked)
		}
		trace := r.Task.Simulate(picks)
		r.Success[k] = trace.Success
		for i, step := range steps {
			d := &r.Decisions[i][k]
			d.Reference, d.Correct, d.Executed = Name(step.Tool), step.Accepts(picks[i]), trace.Calls[i].Executed
		}
	}
}

// A Run is a run's tasks in the order of the suite.
type Run []TaskRun

// Each yields every decision with its substep.
func (run Run) Each(yield func(*suite.Step, *Decision) bool) {
	for _, r := range run {
		for i, step := range r.Task.Substeps()[:len(r.Decisions)] {
			for k := range r.Decisions[i] {
				if !yield(step, &r.Decisions[i][k]) {
					return
				}
			}
		}
	}
}

// Orders is the number of orders that each step was posed in.
func (run Run) Orders() int { return len(run[0].Success) }
