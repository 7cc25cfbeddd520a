package testkit

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// Run returns a judged run with all of a small suite's tools as options. Each
// decision starts as a wrong answer, which pick may change.
func Run(s *suite.Suite, orders int, pick func(*suite.Step, *results.Decision)) results.Run {
	names := []string{suite.NoTool}
	for _, tool := range s.Tools {
		names = append(names, tool.Name)
	}
	run := make(results.Run, len(s.Tasks))
	for i := range run {
		task := &s.Tasks[i]
		run[i].Task = task
		for _, step := range task.Substeps() {
			decisions := make([]results.Decision, orders)
			for k := range decisions {
				d := &decisions[k]
				*d = results.Decision{Task: task.ID, Step: step.ID, Order: k, Status: results.Answered}
				for _, name := range suite.Order(names, 0, task.ID, step.ID, k) {
					d.Options = append(d.Options, results.Name(name))
					if name != step.Tool && name != suite.NoTool {
						d.Picked = results.Name(name)
					}
				}
				d.Logprobs = make([]*float64, len(d.Options))
				pick(step, d)
				if _, read := d.Readout().Pick(); !read && d.Status == results.Answered { // as a model that writes its answer
					d.Choice = new(slices.Index(d.Options, d.Picked))
				}
			}
			run[i].Decisions = append(run[i].Decisions, decisions)
		}
		run[i].Judge()
	}
	return run
}

// RightWith picks the reference with the given probability.
func RightWith(probability float64, seed uint64) func(*suite.Step, *results.Decision) {
	rng := rand.New(rand.NewPCG(seed, 0))
	return func(step *suite.Step, d *results.Decision) {
		if rng.Float64() < probability {
			d.Picked = results.Name(step.Tool)
		}
	}
}

// Result scores a Run as that of the named model.
func Result(name string, s *suite.Suite, run results.Run) *results.Result {
	m := results.Manifest{
		Model:    results.Model{Name: name, Revision: name},
		Suite:    results.SuiteInfo{Name: s.Name, Digest: s.Digest(), Tasks: len(s.Tasks)},
		Settings: results.Settings{Orders: run.Orders(), Candidates: len(s.Tools) + 1},
	}
	return &results.Result{Summary: results.Score(m, run), Manifest: m, Suite: s, Run: run}
}

// WithLogits gives each decision a whole readout, and picks its argmax.
func WithLogits(logit func(step *suite.Step, d *results.Decision, place int) float64) func(*suite.Step, *results.Decision) {
	return func(step *suite.Step, d *results.Decision) {
		logits := make([]float64, len(d.Options))
		for place := range logits {
			logits[place] = logit(step, d, place)
		}
		floats.AddConst(-floats.LogSumExp(logits), logits)
		for place := range logits {
			d.Logprobs[place] = &logits[place]
		}
		d.Status, d.Picked = results.Answered, d.Options[floats.MaxIdx(logits)]
	}
}
