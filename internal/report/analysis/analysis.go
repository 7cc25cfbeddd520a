// Package analysis explains a run's score from its readouts alone. docs/comparing.md
// defines each figure.
package analysis

import (
	"fmt"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An Analysis is every explanation of one run. A part that the run cannot
// support is nil, and Unavailable says why, by the part's name in JSON.
type Analysis struct {
	Compounding *Compounding     `json:"compounding"`
	LookAlikes  []LookAlikes     `json:"look_alikes"`
	Confusions  []Confusion      `json:"confusions"`
	Order       *Order           `json:"option_order"`
	Policies    []results.Policy `json:"policies"`
	Calibration *Calibration     `json:"calibration"`
	Reviews     *Reviews         `json:"reviews"`
	Retries     *Retries         `json:"retries"`

	Unavailable map[string]string `json:"unavailable"`
}

// Of analyses a complete run.
func Of(r *results.Result) *Analysis {
	a := &Analysis{Unavailable: map[string]string{}}
	lacking := func(reason string, parts ...string) bool {
		for _, part := range parts {
			if reason != "" {
				a.Unavailable[part] = reason
			}
		}
		return reason != ""
	}
	run := r.Run
	if !lacking(needsEveryStep(run), "compounding", "look_alikes", "confusions", "option_order", "policies") {
		a.Compounding, a.LookAlikes, a.Confusions, a.Order = compound(run), lookAlikes(r.Suite, run), confusions(run), order(run)
		a.Policies = []results.Policy{vote(run), debias(run)}
	}
	if !lacking(needsEveryOption(run), "calibration") {
		a.Calibration = calibrate(run)
	}
	if !lacking(needsEveryValue(run), "reviews", "retries") {
		a.Reviews, a.Retries = review(run), retry(run)
		if a.Reviews == nil {
			lacking("it takes two groups of tasks, one to choose the threshold on and one to measure it on.", "reviews")
		}
	}
	return a
}

func needsEveryStep(run results.Run) string {
	for _, d := range run.Each {
		if d.Status == results.Skipped {
			return "it needs every step, and this run skipped some; run it again without --success-only."
		}
	}
	return ""
}

func needsEveryValue(run results.Run) string {
	partial, all := 0, 0
	for _, d := range run.Each {
		all++
		if d.Partial() && d.Selector == "" || d.Status != results.Answered {
			partial++
		}
	}
	if reason := needsEveryStep(run); reason != "" || partial == 0 {
		return reason
	}
	return fmt.Sprintf("it needs every option's probability, and %s of the %s readouts are partial. "+
		"llama-server and vLLM report all.", human.Number(partial), human.Number(all))
}

func needsEveryOption(run results.Run) string {
	for _, d := range run.Each {
		if d.Selector != "" {
			return "it needs every option's probability, and a selector gives none to those that it drops."
		}
	}
	return needsEveryValue(run)
}

// An attempt is one task in one order.
type attempt struct {
	steps     []*suite.Step
	decisions []*results.Decision
	required  []bool
	// fatal are the required steps that were picked wrongly. The task succeeds
	// exactly when there are none.
	fatal []int
}

func attempts(r results.TaskRun) []attempt {
	all, steps, required := make([]attempt, len(r.Success)), r.Task.Substeps(), r.Task.Required()
	for k := range all {
		all[k].steps, all[k].required = steps, required
		for i := range steps {
			d := &r.Decisions[i][k]
			all[k].decisions = append(all[k].decisions, d)
			if required[i] && !d.Correct {
				all[k].fatal = append(all[k].fatal, i)
			}
		}
	}
	return all
}

func allAttempts(run results.Run) (all []attempt) {
	for _, r := range run {
		all = append(all, attempts(r)...)
	}
	return all
}

func count(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
