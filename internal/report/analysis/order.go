package analysis

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// Order is how much the picks depend on where an option stands.
type Order struct {
	// Flips is the share of steps whose pick is not the same in every order. It
	// is nil with one order.
	Flips *float64 `json:"flip_rate"`
	// Positions is the share of picks at each label. Without a preference each is 1/n.
	Positions []float64 `json:"positions"`
}

func order(run results.Run) *Order {
	o := &Order{Positions: make([]float64, len(run[0].Decisions[0][0].Options))}
	var steps, flips float64
	for _, r := range run {
		for _, step := range r.Decisions {
			steps, flips = steps+1, flips+count(slices.ContainsFunc(step, func(d results.Decision) bool {
				return d.Picked != step[0].Picked
			}))
		}
	}
	if run.Orders() > 1 {
		o.Flips = new(flips / steps)
	}
	for _, d := range run.Each {
		if d.Status == results.Answered {
			o.Positions[slices.Index(d.Options, d.Picked)]++
		}
	}
	floats.Scale(1/max(1, floats.Sum(o.Positions)), o.Positions)
	return o
}

// Policies scores a complete run under other ways to pick: "vote", "debias", or "all".
func Policies(run results.Run, names ...string) ([]results.Policy, error) {
	var policies []results.Policy
	for _, name := range names {
		if name != "vote" && name != "debias" && name != "all" {
			return nil, usage.Errorf("there is no policy %q; use vote, debias or all", name)
		}
		if name != "debias" {
			policies = append(policies, vote(run))
		}
		if name != "vote" {
			policies = append(policies, debias(run))
		}
	}
	return policies, nil
}

func policy(name string, run results.Run) results.Policy {
	return results.Policy{Name: name, Scores: results.Collect([]results.Measure{results.TaskSuccess, results.StepAccuracy}, run.Score)}
}

func vote(run results.Run) results.Policy {
	if reason := needsEveryStep(run); reason != "" {
		return results.Policy{Name: "vote", Unavailable: reason}
	}
	if run.Orders() < 2 {
		return results.Policy{Name: "vote", Unavailable: "it needs more than one order."}
	}
	return policy("vote", run.Repick(func(r results.TaskRun, step, k int) prompts.Readout {
		decisions, places := r.Decisions[step], map[results.Name]int{}
		for place, name := range decisions[k].Options {
			places[name] = place
		}
		orders := make(selector.Vote, len(decisions))
		for i, d := range decisions {
			for _, name := range d.Options {
				orders[i] = append(orders[i], places[name])
			}
		}
		asked := 0
		return selector.Play(orders, len(places), func(int, selector.Question) (prompts.Readout, bool) {
			asked++
			return decisions[asked-1].Readout(), true
		}).Verdict
	}))
}

// debias takes each label's mean log-probability off before the argmax. Options
// are shuffled, so that mean is the label's own prior. It uses no answers, and a
// task's prior comes from the other tasks.
func debias(run results.Run) results.Policy {
	if reason := needsEveryOption(run); reason != "" {
		return results.Policy{Name: "debias", Unavailable: reason}
	}
	if len(run) < 2 {
		return results.Policy{Name: "debias", Unavailable: "it needs more than one task."}
	}
	labels := len(run[0].Decisions[0][0].Options)
	all, own, decisions := make([]float64, labels), map[string][]float64{}, 0
	for _, d := range run.Each {
		decisions++
		if own[d.Task] == nil {
			own[d.Task] = make([]float64, labels)
		}
		floats.Add(all, values(d))
		floats.Add(own[d.Task], values(d))
	}
	return policy("debias", run.Repick(func(r results.TaskRun, step, k int) prompts.Readout {
		prior := floats.SubTo(make([]float64, labels), all, own[r.Task.ID])
		floats.Scale(1/float64(decisions-len(r.Decisions)*run.Orders()), prior)
		return pickBy(selector.Debias(prior), r.Decisions[step][k].Readout()).Verdict
	}))
}
