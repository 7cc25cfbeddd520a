package analysis

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// Reviews is what a person would add who corrects every step whose pick has
// less confidence than a threshold.
type Reviews struct {
	ChosenOn   int      `json:"chosen_on_tasks"`
	MeasuredOn int      `json:"measured_on_tasks"`
	Budgets    []Review `json:"budgets"`
}

// A Review is the threshold that spends a budget on the one half of the tasks,
// and its effect on the other half.
type Review struct {
	Budget      float64        `json:"budget"` // reviews a task
	Threshold   float64        `json:"threshold"`
	Reviews     float64        `json:"reviews_per_task"`
	TaskSuccess stats.Interval `json:"task_success"`
}

// person always knows the right tool.
func person(r results.TaskRun, step, k int) prompts.Readout {
	d := &r.Decisions[step][k]
	return prompts.Readout{Logprobs: make([]*float64, len(d.Options)), Choice: new(slices.Index(d.Options, d.Reference))}
}

func review(run results.Run) *Reviews {
	choose, measure := run.Halves(0)
	if len(choose) == 0 {
		return nil
	}
	seen := confidences(choose)
	r := &Reviews{ChosenOn: len(choose), MeasuredOn: len(measure)}
	for _, budget := range []float64{0, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20} {
		affordable := int(budget * float64(len(choose)*run.Orders()))
		if affordable >= len(seen) {
			break
		}
		h := handOver(seen, affordable, measure, person)
		r.Budgets = append(r.Budgets, Review{budget, h.threshold, float64(h.steps) / float64(len(measure)*run.Orders()),
			h.run.Score(results.TaskSuccess).Interval})
	}
	return r
}

// Retries is task success when a failed task is tried again. Re-attempt k takes
// the next-best option at the step with the k-th highest entropy.
type Retries struct {
	// UpperBound is always set: later Questions show the reference history, not
	// what the changed pick would have returned.
	UpperBound bool    `json:"upper_bound"`
	Budgets    []Retry `json:"budgets"`
}

// A Retry is task success with at most so many re-attempts.
type Retry struct {
	Budget      int            `json:"budget"`
	TaskSuccess stats.Interval `json:"task_success"`
}

func retry(run results.Run) *Retries {
	turns, longest := map[*results.Decision]int{}, 0 // the re-attempt that changes each
	for _, a := range allAttempts(run) {
		longest = max(longest, len(a.steps))
		entropies := map[*results.Decision]float32{}
		for _, d := range a.decisions {
			entropies[d] = entropy(d)
		}
		slices.SortStableFunc(a.decisions, func(x, y *results.Decision) int { return cmp.Compare(entropies[y], entropies[x]) })
		for i, d := range a.decisions {
			turns[d] = i + 1
		}
	}
	r, best := &Retries{UpperBound: true}, slices.Clone(run)
	for budget := range min(longest, 20) + 1 {
		tried := run.Repick(func(task results.TaskRun, step, k int) prompts.Readout {
			d := &task.Decisions[step][k]
			if turns[d] != budget {
				return d.Readout()
			}
			return pickBy(selector.RunnerUp{}, d.Readout()).Verdict
		})
		for t, task := range tried {
			for k := range task.Success {
				task.Success[k] = task.Success[k] || best[t].Success[k]
			}
			best[t].Success = task.Success
		}
		r.Budgets = append(r.Budgets, Retry{budget, best.Score(results.TaskSuccess).Interval})
	}
	return r
}

// entropy is rounded, so that the order of the options cannot break a tie.
func entropy(d *results.Decision) float32 {
	return float32(stat.Entropy(selector.Shares(d.Readout())))
}
