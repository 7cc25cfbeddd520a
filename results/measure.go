package results

import (
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/suite"
)

// A Measure names one of a run's metrics, as JSON and --metric do.
// To add one, give it a name, a row of the table, and a field of Scores that the method field lists.
type Measure string

// The measures.
const (
	TaskSuccess     Measure = "task_success"
	StepAccuracy    Measure = "step_accuracy"
	OutcomesReached Measure = "outcomes_reached"
	CleanSuccess    Measure = "clean_success"
	StepsReached    Measure = "steps_reached"
	LogLoss         Measure = "log_loss"
)

type definition struct {
	name  Measure
	kinds []*Kind
	// units counts what it is a mean of in one task. It is nil for a share of tasks.
	units func(*suite.Task) int
	// sum adds up those units' scores in one order. It is NaN if they are not known.
	sum  func(r TaskRun, order int) float64
	nats bool // it is a loss, and no share
}

// table is in the order in which outputs show the measures, and in which they break ties.
var table = []definition{
	{name: TaskSuccess, kinds: []*Kind{Labels, Agent}, sum: func(r TaskRun, k int) float64 { return count(r.Success[k]) }},
	{name: StepAccuracy, kinds: []*Kind{Labels}, units: substeps, sum: TaskRun.rightPicks},
	{name: OutcomesReached, kinds: []*Kind{Agent}, sum: func(r TaskRun, k int) float64 { return count(r.Episodes[k].Outcomes) }},
	{name: CleanSuccess, kinds: []*Kind{Agent}, sum: func(r TaskRun, k int) float64 { return count(r.Episodes[k].Clean) }},
	{name: StepsReached, kinds: []*Kind{Agent}, units: (*suite.Task).ToolSteps,
		sum: func(r TaskRun, k int) float64 { return float64(r.Episodes[k].StepsReached) }},
	{name: LogLoss, kinds: []*Kind{Labels}, units: substeps, sum: TaskRun.loss, nats: true},
}

// Scores holds something for each Measure, or nil where a run lacks that.
type Scores[T any] struct {
	TaskSuccess     *T `json:"task_success"`
	StepAccuracy    *T `json:"step_accuracy"`
	OutcomesReached *T `json:"outcomes_reached,omitempty"`
	CleanSuccess    *T `json:"clean_success,omitempty"`
	StepsReached    *T `json:"steps_reached,omitempty"`
	LogLoss         *T `json:"log_loss,omitempty"`
}

func (s *Scores[T]) field(m Measure) **T {
	return map[Measure]**T{
		TaskSuccess: &s.TaskSuccess, StepAccuracy: &s.StepAccuracy, OutcomesReached: &s.OutcomesReached,
		CleanSuccess: &s.CleanSuccess, StepsReached: &s.StepsReached, LogLoss: &s.LogLoss,
	}[m]
}

// Of returns what it holds for a Measure.
func (s Scores[T]) Of(m Measure) *T { return *s.field(m) }

// Shares returns those that it holds something for.
func (s Scores[T]) Shares() []Measure {
	return slices.DeleteFunc(Shares(), func(m Measure) bool { return s.Of(m) == nil })
}

// Collect returns the Scores that hold a value for each of some measures.
func Collect[T any](measures []Measure, of func(Measure) *T) (s Scores[T]) {
	for _, m := range measures {
		*s.field(m) = of(m)
	}
	return s
}

// Measures returns all of them.
func Measures() (all []Measure) {
	for _, d := range table {
		all = append(all, d.name)
	}
	return all
}

// Shares returns those that are shares, of which more is better.
func Shares() []Measure { return slices.DeleteFunc(Measures(), Measure.IsLoss) }

func (m Measure) place() int {
	return slices.IndexFunc(table, func(d definition) bool { return d.name == m })
}

func (m Measure) row() definition { return table[m.place()] }

// IsLoss reports whether the Measure is in nats, of which less is better.
func (m Measure) IsLoss() bool { return m.row().nats }

// Units counts what the Measure is a mean of in one task.
func (m Measure) Units(t *suite.Task) float64 { return m.row().size(t) }

// OfTask scores one task, as a mean over its orders.
func (m Measure) OfTask(r TaskRun) stats.Cluster {
	d := m.row()
	c := stats.Cluster{Size: d.size(r.Task)}
	for k := range r.Success {
		c.Sum += d.sum(r, k)
	}
	c.Sum /= float64(len(r.Success))
	return c
}

// Score returns nil if the run has nothing to measure, or lacks values that the Measure needs.
func (run Run) Score(m Measure) *Metric { return m.row().score(run) }

// taskShare is the share of tasks that meet a condition.
func (run Run) taskShare(meets func(r TaskRun, order int) bool) stats.Interval {
	return definition{sum: func(r TaskRun, k int) float64 { return count(meets(r, k)) }}.score(run).Interval
}

func (d definition) size(t *suite.Task) float64 {
	if d.units == nil {
		return 1
	}
	return float64(d.units(t))
}

func (d definition) score(run Run) *Metric {
	tasks, orders := make([]stats.Cluster, len(run)), make([]stats.Cluster, run.Orders())
	for i, r := range run {
		tasks[i].Size = d.size(r.Task)
		for k := range orders {
			sum := d.sum(r, k)
			tasks[i].Sum, orders[k].Sum, orders[k].Size = tasks[i].Sum+sum, orders[k].Sum+sum, orders[k].Size+tasks[i].Size
		}
		tasks[i].Sum /= float64(len(orders))
	}
	m, clusters := new(Metric), run.cluster(tasks)
	switch {
	case math.IsNaN(stats.Mean(orders)):
		return nil
	case d.nats:
		m.Interval = stats.MeanLoss(clusters)
	case d.units == nil:
		m.Interval = stats.TaskShare(tasks, clusters)
	default:
		m.Interval = stats.StepShare(clusters)
	}
	for _, order := range orders {
		m.ByOrder = append(m.ByOrder, order.Sum/order.Size)
	}
	m.SD = stats.SD(m.ByOrder)
	return m
}

func substeps(t *suite.Task) int { return len(t.Substeps()) }

func count(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
