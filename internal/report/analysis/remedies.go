package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/stats"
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

// successIf is task success when rescued says which attempts succeed.
func successIf(run results.Run, rescued func(attempt) bool) stats.Interval {
	changed := slices.Clone(run)
	for t, r := range changed {
		changed[t].Success = nil
		for _, a := range attempts(r) {
			changed[t].Success = append(changed[t].Success, len(a.fatal) == 0 || rescued(a))
		}
	}
	return changed.Score(results.TaskSuccess).Interval
}

func review(run results.Run) *Reviews {
	choose, measure := run.Halves(0)
	if len(choose) == 0 {
		return nil
	}
	confidences := func(half results.Run) (all []float64) {
		for _, d := range half.Each {
			all = append(all, confidence(d))
		}
		slices.Sort(all)
		return all
	}
	seen, unseen := confidences(choose), confidences(measure)
	r := &Reviews{ChosenOn: len(choose), MeasuredOn: len(measure)}
	for _, budget := range []float64{0, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20} {
		affordable := int(budget * float64(len(choose)*run.Orders()))
		if affordable >= len(seen) {
			break
		}
		threshold := seen[affordable] * count(budget > 0)
		reviewed, _ := slices.BinarySearch(unseen, threshold)
		r.Budgets = append(r.Budgets, Review{budget, threshold, float64(reviewed) / float64(len(measure)*run.Orders()),
			successIf(measure, func(a attempt) bool {
				return !slices.ContainsFunc(a.fatal, func(i int) bool { return confidence(a.decisions[i]) >= threshold })
			})})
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
	needed, longest := map[*results.Decision]int{}, 0 // by the attempt's first decision
	for _, a := range allAttempts(run) {
		needed[a.decisions[0]], longest = a.reattempts(), max(longest, len(a.steps))
	}
	r := &Retries{UpperBound: true}
	for budget := range min(longest, 20) + 1 {
		r.Budgets = append(r.Budgets, Retry{budget, successIf(run, func(a attempt) bool {
			return needed[a.decisions[0]] <= budget
		})})
	}
	return r
}

// reattempts is how many the search makes until one succeeds. Which steps it
// tries depends on the readouts alone.
func (a attempt) reattempts() int {
	if len(a.fatal) != 1 { // each re-attempt changes one pick
		return math.MaxInt
	}
	wrong := a.decisions[a.fatal[0]]
	if next, _ := runnerUp(wrong); !a.steps[a.fatal[0]].Accepts(string(wrong.Options[next])) {
		return math.MaxInt
	}
	order := slices.Clone(a.decisions)
	slices.SortStableFunc(order, func(x, y *results.Decision) int { return cmp.Compare(entropy(y), entropy(x)) })
	return slices.Index(order, wrong) + 1
}

// entropy is rounded, so that the order of the options cannot break a tie.
func entropy(d *results.Decision) float32 {
	sum := 0.0
	for _, value := range values(d) {
		sum -= math.Exp(value) * value
	}
	return float32(sum)
}
