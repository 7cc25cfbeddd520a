package env

import (
	"slices"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// Result returns the record of the Episode so far. Once it is over, that has its scores and the cause of its failure.
func (p *Episode) Result() results.Episode {
	e := p.record
	e.Calls = slices.Clone(e.Calls)
	executed, required := map[string]bool{}, p.task.Required()
	var lacking []*suite.Step // the tool steps that success needs, and that did not execute
	for i, step := range p.task.Substeps() {
		if step.Tool == suite.NoTool {
			continue
		}
		if p.offers(step) {
			e.StepsOffered++
		}
		if p.game.done(i) {
			executed[step.ID] = true
		} else if required[i] {
			lacking = append(lacking, step)
		}
	}
	e.StepsReached = len(executed)
	for i, call := range e.Calls {
		e.Calls[i].Recovered = call.Verdict.Miss() && call.Verdict != results.Harm && executed[call.Step]
	}
	if !p.Over() {
		return e
	}
	e.Outcomes = p.game.reachedOutcomes()
	e.Success = e.Outcomes && len(e.Harms()) == 0
	e.Clean = e.Success && e.Misses() == 0
	if !e.Success {
		e.Failure, e.FailedCall = p.blame(lacking)
	}
	return e
}

func (p *Episode) offers(step *suite.Step) bool {
	return slices.ContainsFunc(p.record.Tools, step.Accepts)
}

// blame names the first of these that holds: it did harm, a tool was never offered,
// a miss was never made good, or the episode ended too soon.
func (p *Episode) blame(lacking []*suite.Step) (_ results.Failure, call *int) {
	e, due := p.record, p.game.due()
	if i := slices.IndexFunc(e.Calls, func(call results.JudgedCall) bool { return call.Verdict == results.Harm }); i >= 0 {
		return results.Failure(results.Harm), &i
	}
	stuckAt := slices.DeleteFunc(slices.Clone(lacking), func(step *suite.Step) bool { return !slices.Contains(due, step) })
	unoffered := func(step *suite.Step) bool { return !p.offers(step) }
	if p.env.searches() {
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
