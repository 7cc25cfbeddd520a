package compare

import (
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/internal/outline"
	"github.com/slate-infer/slate-infer/results/stats"
)

// A Metric is one of the two scores, by its name in JSON.
type Metric string

// The metrics.
const (
	TaskSuccess  Metric = "task_success"
	StepAccuracy Metric = "step_accuracy"
)

// ParseMetric takes a metric's name with an underscore or a hyphen.
func ParseMetric(name string) (Metric, error) {
	if m := Metric(strings.ReplaceAll(name, "-", "_")); m == TaskSuccess || m == StepAccuracy {
		return m, nil
	}
	return "", usage.Errorf("there is no metric %q; use %s or %s", name, StepAccuracy, TaskSuccess)
}

// Words is the metric's name in prose.
func (m Metric) Words() string { return strings.ReplaceAll(string(m), "_", " ") }

// Of returns the metric's score in a Summary, or nil.
func (m Metric) Of(s *results.Summary) *results.Metric {
	if m == TaskSuccess {
		return s.TaskSuccess
	}
	return s.StepAccuracy
}

// Measure scores one task.
func (m Metric) Measure(r results.TaskRun) stats.Cluster {
	if m == TaskSuccess {
		return results.Succeeded(r)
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
