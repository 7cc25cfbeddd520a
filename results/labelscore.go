package results

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/suite"
)

func countDecisions(s *Summary, run Run) {
	var mass []stats.Cluster
	for _, d := range run.Each {
		s.Decisions++
		if d.Status != Skipped && d.Partial() && !s.Model.Baseline {
			s.Partial++
		}
		if d.Mass != nil {
			mass = append(mass, stats.Cluster{Sum: *d.Mass, Size: 1})
		}
		if d.Missing {
			s.lack(d.Task, d.Step, d.Order)
		}
		s.LowerBound = s.LowerBound || d.Status == Unanswered && !s.Model.Generated()
	}
	if mass != nil {
		s.LabelMass = new(stats.Mean(mass))
	}
}

func explainDecisions(s *Summary, run Run) {
	if !s.Settings.SuccessOnly {
		s.Errors = run.errors()
		s.Named = run.Share(func(step *suite.Step, _ *Decision) bool { return step.NamesTool() })
		s.Unnamed = run.Share(func(step *suite.Step, _ *Decision) bool { return step.Tool != suite.NoTool && !step.NamesTool() })
	}
	s.warn(run)
}

func (r TaskRun) rightPicks(order int) (n float64) {
	for _, step := range r.Decisions {
		n += count(step[order].Correct)
	}
	return n
}

func (r TaskRun) loss(order int) (sum float64) {
	for i, step := range r.Task.Substeps() {
		d := &r.Decisions[i][order]
		if d.Readout().Partial() {
			return math.NaN()
		}
		sum += d.LogLoss(step)
	}
	return sum
}

// LogLoss is that of a whole readout, in nats, renormalised over the labels.
// The options that count as right are one class.
func (d *Decision) LogLoss(step *suite.Step) float64 {
	all, right := make([]float64, len(d.Logprobs)), make([]float64, 0, 1)
	for i, value := range d.Logprobs {
		all[i] = *value
		if step.Accepts(string(d.Options[i])) {
			right = append(right, *value)
		}
	}
	return floats.LogSumExp(all) - floats.LogSumExp(right)
}

// Share is the accuracy on the decisions that keep chooses, or nil for none.
func (run Run) Share(keep func(*suite.Step, *Decision) bool) *Share {
	clusters := run.Clusters(func(r TaskRun) stats.Cluster {
		var right, kept float64
		for step, d := range (Run{r}).Each {
			if keep(step, d) {
				right, kept = right+count(d.Correct), kept+1
			}
		}
		orders := float64(len(r.Success))
		return stats.Cluster{Sum: right / orders, Size: kept / orders}
	})
	if len(clusters) == 0 {
		return nil
	}
	return &Share{int(stats.Total(clusters).Size + 0.5), stats.StepShare(clusters)}
}

func (run Run) errors() *Errors {
	var e Errors
	n := 0.0
	for _, d := range run.Each {
		n++
		switch {
		case d.Correct:
		case d.Status != Answered:
			e.Unanswered++
		case d.Picked == suite.NoTool:
			e.Missed++
		case d.Reference == suite.NoTool:
			e.Spurious++
		default:
			e.WrongTool++
		}
	}
	return &Errors{e.WrongTool / n, e.Missed / n, e.Spurious / n, e.Unanswered / n}
}
