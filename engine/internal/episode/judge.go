package episode

import (
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/selector"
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
				decisions[k] = it.Decision(answers)
				decisions[k].Missing = slices.Contains(wanted, it)
			}
			r.Decisions = append(r.Decisions, decisions)
		}
		r.Judge()
		return r
	})
}

// Decision is what the answers make of the Item, before the simulator has judged it.
func (it *Item) Decision(answers Answers) results.Decision {
	d := results.Decision{
		Task: it.Task.ID, Step: it.Step.ID, Order: it.Order, Question: it.Digest, Unedited: it.unedited, Options: it.options,
	}
	played := it.play(answers)
	if it.selector.Name != "" {
		d.Rounds = it.rounds(played)
	}
	if played.Wanted != nil {
		d.Status, d.Logprobs = results.Skipped, make([]*float64, len(d.Options))
		return d
	}
	d.Decide(played.Verdict)
	d.Mass = played.LabelMass()
	return d
}

func (it *Item) rounds(played selector.Outcome) (rounds [][]results.Asked) {
	for _, round := range played.Rounds {
		questions := make([]results.Asked, len(round))
		for i, a := range round {
			part := it.part(a.Question)
			a.Tokens = nil // they depend on what the server had cached, and the summary has their mean
			questions[i] = results.Asked{Question: part.Digest, Options: part.Names(), Readout: a.Readout}
		}
		rounds = append(rounds, questions)
	}
	return rounds
}

// Cost is that of the Items that the answers decide, or nil if there are none.
func (p *Plan) Cost(answers Answers) *results.Cost {
	var decided, questions, bytes, computed, reused float64
	counted := true
	for _, items := range p.tasks {
		state := 0
		for _, it := range items {
			played := it.play(answers)
			if played.Wanted != nil {
				continue
			}
			decided, state = decided+1, max(state, len(it.State))
			for _, a := range slices.Concat(played.Rounds...) {
				questions, bytes = questions+1, bytes+float64(it.part(a.Question).Size-len(it.State))
				if counted = counted && a.Tokens != nil; counted {
					computed, reused = computed+float64(a.Tokens.Computed), reused+float64(a.Tokens.Reused)
				}
			}
		}
		bytes += float64(state)
	}
	if decided == 0 {
		return nil
	}
	cost := &results.Cost{Questions: questions / decided, Bytes: bytes / decided}
	if counted {
		cost.Computed, cost.Reused = new(computed/decided), new(reused/decided)
	}
	return cost
}
