package analysis

import (
	"slices"

	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// pickBy plays a selector that asks about all of a decision's options, with a readout to each round.
func pickBy(s selector.Selector, rounds ...prompts.Readout) selector.Outcome {
	return selector.Play(s, len(rounds[0].Logprobs), func(round int, _ selector.Question) (prompts.Readout, bool) {
		return rounds[round], true
	})
}

// A helper answers the steps that are handed over.
type helper func(r results.TaskRun, step, order int) prompts.Readout

// A handover is what comes of a threshold of confidence, on tasks that had no part in choosing it.
type handover struct {
	threshold float64
	steps     int // that were handed over, in all orders
	run       results.Run
}

// handOver finds the threshold under which lie so many of the sorted confidences, and applies it to a run.
func handOver(confidences []float64, n int, run results.Run, help helper) (h handover) {
	if n > 0 {
		h.threshold = confidences[n]
	}
	h.run = run.Repick(func(r results.TaskRun, step, k int) prompts.Readout {
		played := pickBy(selector.HandOver(h.threshold), r.Decisions[step][k].Readout(), help(r, step, k))
		h.steps += len(played.Rounds) - 1
		return played.Verdict
	})
	return h
}

// confidences returns those of a run's picks, sorted.
func confidences(run results.Run) (all []float64) {
	for _, d := range run.Each {
		all = append(all, d.Readout().Confidence())
	}
	slices.Sort(all)
	return all
}
