package results

import (
	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/suite"
)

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

// Loss measures a task whose readouts are all whole by its substeps, each scored by its mean log loss.
func Loss(r TaskRun) (c stats.Cluster) {
	for k := range r.Success {
		c.Sum += r.lossIn(k).Sum / float64(len(r.Success))
	}
	c.Size = float64(len(r.Decisions))
	return c
}

func (r TaskRun) lossIn(order int) (c stats.Cluster) {
	for i, step := range r.Task.Substeps() {
		c.Sum, c.Size = c.Sum+r.Decisions[i][order].LogLoss(step), c.Size+1
	}
	return c
}

// logLoss is nil if any value is unknown.
func (run Run) logLoss() *Metric {
	for _, d := range run.Each {
		if d.Partial() {
			return nil
		}
	}
	return run.metric(stats.MeanLoss(run.Clusters(Loss)), TaskRun.lossIn)
}
