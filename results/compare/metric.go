package compare

import (
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/internal/outline"
	"github.com/slate-infer/slate-infer/results/stats"
)

// A Metric is one of the scores, by its name in JSON.
type Metric string

// The metrics.
const (
	TaskSuccess  Metric = "task_success"
	StepAccuracy Metric = "step_accuracy"
	CleanSuccess Metric = "clean_success"
	StepsReached Metric = "steps_reached"
)

// Metrics returns them all. A run has task success, and some of the others.
func Metrics() []Metric { return []Metric{TaskSuccess, StepAccuracy, CleanSuccess, StepsReached} }

// ParseMetric takes a metric's name with an underscore or a hyphen.
func ParseMetric(name string) (Metric, error) {
	m := Metric(strings.ReplaceAll(name, "-", "_"))
	if slices.Contains(Metrics(), m) {
		return m, nil
	}
	return "", usage.Errorf("there is no metric %q; use %s or %s, or for an agent also %s or %s",
		name, StepAccuracy, TaskSuccess, CleanSuccess, StepsReached)
}

// Words is the metric's name in prose.
func (m Metric) Words() string { return human.Words(string(m)) }

// Of returns the metric's score in a Summary, or nil.
func (m Metric) Of(s *results.Summary) *results.Metric {
	switch m {
	case TaskSuccess:
		return s.TaskSuccess
	case CleanSuccess:
		return s.CleanSuccess
	case StepsReached:
		return s.StepsReached
	}
	return s.StepAccuracy
}

// Measure scores one task.
func (m Metric) Measure(r results.TaskRun) stats.Cluster {
	switch m {
	case TaskSuccess:
		return results.Succeeded(r)
	case CleanSuccess:
		return results.SucceededCleanly(r)
	case StepsReached:
		return results.Reached(r)
	}
	return results.StepsRight(r)
}

// Change pairs two runs that have no Mismatches. It is nil if either lacks the metric.
func (m Metric) Change(base, changed *results.Result) *Change {
	before, after := m.Of(base.Summary), m.Of(changed.Summary)
	if before == nil || after == nil {
		return nil
	}
	difference := outline.Difference(outline.Of(base), outline.Of(changed), outline.MeasureOf(string(m)))
	return &Change{before.Value, after.Value, difference}
}
