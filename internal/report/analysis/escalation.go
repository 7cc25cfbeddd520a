package analysis

import (
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// Escalation is what comes of a cheap model that hands its least certain steps to a strong one.
// Thresholds are chosen on one half of the tasks, and all else is measured on the other.
type Escalation struct {
	ChosenOn   int         `json:"chosen_on_tasks"`
	MeasuredOn int         `json:"measured_on_tasks"`
	Shares     []Escalated `json:"shares"`
}

// An Escalated is the effect of one threshold.
type Escalated struct {
	Aim float64 `json:"aim"` // the share of steps that the threshold hands over where it was chosen
	// Threshold is the cheap model's confidence under which a step is handed over. It is nil where all are.
	Threshold    *float64       `json:"threshold"`
	HandedOver   float64        `json:"handed_over"`
	StepAccuracy stats.Interval `json:"step_accuracy"`
	TaskSuccess  stats.Interval `json:"task_success"`
	// AtRandom is the step accuracy if as many steps were handed over blindly.
	AtRandom float64 `json:"at_random"`
	// Each model's tokens a step are nil if its server did not count them.
	CheapTokens  *float64 `json:"cheap_tokens"`
	StrongTokens *float64 `json:"strong_tokens"`
}

// Escalate takes complete runs that can be paired.
func Escalate(cheap, strong *results.Result) (*Escalation, error) {
	for _, s := range []*results.Summary{cheap.Summary, strong.Summary} {
		if err := s.Require(results.StepAccuracy); err != nil {
			return nil, usage.Errorf("--escalate needs a pick at every step, which %s lacks; "+
				"make both runs with `slate-infer run`, and without --success-only", s.Model.Title())
		}
		if s.Unfit != "" {
			return nil, usage.Errorf("--escalate cannot go by %s: %s", s.Model.Title(), s.Unfit)
		}
	}
	choose, measure := cheap.Run.Halves(0)
	if cheap.Summary.Model.Generated() || len(choose) == 0 {
		return nil, usage.Errorf("--escalate needs the first run's probabilities on at least two groups of tasks; " +
			"run it on more tasks, and without the generate readout")
	}
	theirs := map[string]results.TaskRun{}
	for _, r := range strong.Run {
		theirs[r.Task.ID] = r
	}
	help := func(r results.TaskRun, step, k int) prompts.Readout {
		return theirs[r.Task.ID].Decisions[step][k].Readout()
	}
	alone := [2]results.Run{measure, measure.Repick(help)}
	low, high := alone[0].Score(results.StepAccuracy).Value, alone[1].Score(results.StepAccuracy).Value
	e, seen, steps := &Escalation{
		ChosenOn:   len(choose),
		MeasuredOn: len(measure),
	}, confidences(
		choose,
	), len(
		confidences(measure),
	)
	add := func(row Escalated, run results.Run) {
		row.StepAccuracy, row.TaskSuccess = run.Score(
			results.StepAccuracy,
		).Interval, run.Score(
			results.TaskSuccess,
		).Interval
		row.AtRandom = low + row.HandedOver*(high-low)
		e.Shares = append(e.Shares, row)
	}
	own, other := cheap.Summary.Work.PerStep, strong.Summary.Work.PerStep
	for _, aim := range []float64{0, 0.1, 0.2, 0.3, 0.5, 0.75} {
		h := handOver(seen, int(aim*float64(len(seen))), measure, help)
		if last := len(e.Shares) - 1; last >= 0 && *e.Shares[last].Threshold == h.threshold { // as rounded values tie
			continue
		}
		row := Escalated{
			Aim:         aim,
			Threshold:   &h.threshold,
			HandedOver:  float64(h.steps) / float64(steps),
			CheapTokens: own.Computed,
		}
		if other.Computed != nil { // steps that come one here and one there may find no prefix cached
			row.StrongTokens = new(row.HandedOver * (*other.Computed + *other.Reused))
		}
		add(row, h.run)
	}
	add(Escalated{Aim: 1, HandedOver: 1, CheapTokens: new(0.0), StrongTokens: other.Computed}, alone[1])
	return e, nil
}
