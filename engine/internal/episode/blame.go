package episode

import (
	"slices"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// judge returns the episode's record, with its scores and the cause of its failure.
func (c *Conversation) judge() results.Episode {
	e := c.record
	e.Calls = slices.Clone(e.Calls)
	executed, required := map[string]bool{}, c.task.Required()
	var lacking []*suite.Step // the tool steps that success needs, and that did not execute
	for i, step := range c.task.Substeps() {
		if step.Tool == suite.NoTool {
			continue
		}
		if c.offers(step) {
			e.StepsOffered++
		}
		if c.game.Executed(i) {
			executed[step.ID] = true
		} else if required[i] {
			lacking = append(lacking, step)
		}
	}
	e.StepsReached = len(executed)
	for i, call := range e.Calls {
		e.Calls[i].Recovered = call.Verdict.Miss() && executed[call.Step]
	}
	if !c.Over() {
		return e
	}
	e.Success = c.game.Success()
	e.Clean = e.Success && e.Misses() == 0
	if !e.Success {
		e.Failure, e.FailedCall = c.blame(lacking)
	}
	return e
}

func (c *Conversation) offers(step *suite.Step) bool {
	return slices.ContainsFunc(c.record.Tools, step.Accepts)
}

// blame names the first of these that holds: a tool was never offered, a miss
// was never made good, or the episode ended too soon.
func (c *Conversation) blame(lacking []*suite.Step) (_ results.Failure, call *int) {
	e, due := c.record, c.game.Due()
	stuckAt := slices.DeleteFunc(slices.Clone(lacking), func(step *suite.Step) bool { return !slices.Contains(due, step) })
	unoffered := func(step *suite.Step) bool { return !c.offers(step) }
	if c.plan.searches() {
		// It had no cause yet to look for later steps' tools, and one that broke off might have found this one.
		gaveUp := e.Ended == results.Stopped || e.Ended == results.OutOfCalls
		if gaveUp && unoffered(stuckAt[0]) {
			return results.NeverOffered, nil
		}
	} else if slices.ContainsFunc(lacking, unoffered) {
		return results.NeverOffered, nil
	}
	for _, steps := range [][]*suite.Step{stuckAt, lacking} {
		for i, judged := range e.Calls {
			if slices.ContainsFunc(steps, func(step *suite.Step) bool { return step.ID == judged.Step }) {
				return results.Failure(judged.Verdict), &i
			}
		}
	}
	if e.Ended == results.Stopped {
		return results.StoppedEarly, nil
	}
	return results.Failure(e.Ended), nil
}
