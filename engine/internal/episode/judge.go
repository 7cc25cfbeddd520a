package episode

import (
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/results"
)

// Judge walks the answers through the simulator.
func (p *Plan) Judge(answers Answers) results.Run {
	return iter.Map(p.tasks, func(items *[]*Item) results.TaskRun {
		r := results.TaskRun{Task: (*items)[0].Task}
		wanted := p.wanted(*items, answers)
		for step := range slices.Chunk(*items, p.Settings.Orders) {
			decisions := make([]results.Decision, len(step))
			for k, it := range step {
				decisions[k] = it.decision(answers)
				decisions[k].Missing = slices.Contains(wanted, it)
			}
			r.Decisions = append(r.Decisions, decisions)
		}
		r.Judge()
		return r
	})
}

func (it *Item) decision(answers Answers) results.Decision {
	d := results.Decision{
		Task:     it.Task.ID,
		Step:     it.Step.ID,
		Order:    it.Order,
		Question: it.Digest,
		Unedited: it.unedited,
		Options:  it.options,
	}
	r, ok := answers(it)
	if !ok {
		d.Status, d.Logprobs = results.Skipped, make([]*float64, len(d.Options))
		return d
	}
	d.Logprobs, d.Renormalised, d.Rounded, d.Choice = r.Logprobs, r.Renormalised, r.Rounded, r.Choice
	if mass, known := r.LabelMass(); known {
		d.Mass = &mass
	}
	d.Status, d.Picked = results.Answered, it.Pick(r)
	if d.Picked == "" {
		d.Status = results.Unanswered
	}
	return d
}

// ReadoutOf returns the readout that a decision was made from.
func ReadoutOf(d results.Decision) backends.Readout {
	return backends.Readout{
		Logprobs: d.Logprobs, Renormalised: d.Renormalised, Rounded: d.Rounded, Choice: d.Choice, Mass: d.Mass,
		Unanswered: d.Status == results.Unanswered,
	}
}
