package results

import (
	"slices"

	"github.com/slate-infer/slate-infer/suite"
)

// An Attempt is how a task went in one order, in either Kind of run.
type Attempt interface {
	// Unfinished reports whether it lacks an answer, and so has neither passed nor failed.
	Unfinished() bool
	// Verdict says how it went in a few words.
	Verdict() string
	// Right reports whether the model picked a substep's tool, or as an agent executed it at any time.
	Right(step *suite.Step) bool
	// Took reports whether it took a tool for a substep, rightly or not.
	Took(step *suite.Step, tool string) bool
	// Fault is the server's words, if they ended it or left it unfinished.
	Fault() string
}

// Attempt returns the task's in one order.
func (r TaskRun) Attempt(order int) Attempt {
	if r.Episodes != nil {
		return &r.Episodes[order]
	}
	return walk{r, order}
}

// A walk is the decisions of a task in one order.
type walk struct {
	TaskRun
	order int
}

func (w walk) any(meets func(*Decision) bool) bool {
	return slices.ContainsFunc(w.Decisions, func(step []Decision) bool { return meets(&step[w.order]) })
}

func (w walk) Unfinished() bool { return w.any(func(d *Decision) bool { return d.Missing }) }

func (w walk) Verdict() string {
	switch {
	case w.Unfinished():
		return "unfinished"
	case w.Success[w.order]:
		return "passed"
	}
	return "failed"
}

func (w walk) Right(step *suite.Step) bool {
	return w.any(func(d *Decision) bool { return d.Step == step.ID && d.Correct })
}

func (w walk) Took(step *suite.Step, tool string) bool {
	return w.any(func(d *Decision) bool { return d.Step == step.ID && string(d.Picked) == tool })
}

func (walk) Fault() string { return "" }

// Unfinished implements Attempt.
func (e *Episode) Unfinished() bool { return e.Ended == Unfinished }

// Right implements Attempt.
func (e *Episode) Right(step *suite.Step) bool {
	return slices.ContainsFunc(e.Calls, func(c JudgedCall) bool { return c.Step == step.ID && c.Verdict == Executed })
}

// Took implements Attempt.
func (e *Episode) Took(step *suite.Step, tool string) bool {
	return slices.ContainsFunc(e.Calls, func(c JudgedCall) bool { return c.Step == step.ID && c.Tool == tool })
}

// Fault implements Attempt.
func (e *Episode) Fault() string { return e.Error }
