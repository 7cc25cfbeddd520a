package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// A Metric is one of the scores, by its name in JSON.
type Metric string

// The metrics.
const (
	TaskSuccess     Metric = "task_success"
	StepAccuracy    Metric = "step_accuracy"
	OutcomesReached Metric = "outcomes_reached"
	CleanSuccess    Metric = "clean_success"
	StepsReached    Metric = "steps_reached"
	// LogLoss is in nats, and lower is better. The others are shares.
	LogLoss Metric = "log_loss"
)

// Metrics returns those that are shares. A run has task success, and some of the others.
func Metrics() []Metric {
	return []Metric{TaskSuccess, StepAccuracy, OutcomesReached, CleanSuccess, StepsReached}
}

// AllMetrics is Metrics and LogLoss.
func AllMetrics() []Metric { return append(Metrics(), LogLoss) }

// ParseMetric takes a metric's name with an underscore or a hyphen.
func ParseMetric(name string) (Metric, error) {
	m := Metric(strings.ReplaceAll(name, "-", "_"))
	if slices.Contains(AllMetrics(), m) {
		return m, nil
	}
	return "", usage.Errorf("there is no metric %q; use %s, %s or %s, or for an agent also %s, %s or %s",
		name, StepAccuracy, TaskSuccess, LogLoss, OutcomesReached, CleanSuccess, StepsReached)
}

// Words is the metric's name in prose.
func (m Metric) Words() string { return human.Words(string(m)) }

// Title is the metric's name as a heading.
func (m Metric) Title() string { return strings.ToUpper(m.Words()[:1]) + m.Words()[1:] }

// Of returns the metric's score in a Summary, or nil.
func (m Metric) Of(s *results.Summary) *results.Metric {
	switch m {
	case TaskSuccess:
		return s.TaskSuccess
	case OutcomesReached:
		return s.OutcomesReached
	case CleanSuccess:
		return s.CleanSuccess
	case StepsReached:
		return s.StepsReached
	case LogLoss:
		return s.LogLoss
	}
	return s.StepAccuracy
}

// Require refuses log loss for a complete run that lacks it. Any other metric has task success to fall back on.
func (m Metric) Require(s *results.Summary) error {
	if m != LogLoss || !s.Complete || s.LogLoss != nil {
		return nil
	}
	if s.Agent != nil {
		return usage.Errorf("%s played as an agent, so it has no log loss; pass --metric %s, %s or %s", s.Model.Title(),
			TaskSuccess, CleanSuccess, StepsReached)
	}
	return usage.Errorf("%s has no log loss, which needs the probability of every label at every step; "+
		"score it in full on llama-server or vLLM, or pass another --metric", s.Model.Title())
}

// Gain turns a score or a difference so that more is better.
func (m Metric) Gain(value float64) float64 {
	if m == LogLoss {
		return -value
	}
	return value
}

// Unit is that in which differences are written.
func (m Metric) Unit() string {
	if m == LogLoss {
		return "nats"
	}
	return "points"
}

// Value writes a score.
func (m Metric) Value(score float64) string {
	if m == LogLoss {
		return fmt.Sprintf("%.3f", score)
	}
	return human.Percent(score)
}

// Bounds writes a score's interval.
func (m Metric) Bounds(i stats.Interval) string {
	if i.High >= stats.Unbounded {
		return "unknown, with so few tasks"
	}
	if m == LogLoss {
		return fmt.Sprintf("%.3f to %.3f", i.Low, i.High)
	}
	return i.Bounds()
}

// Difference writes one, with its sign.
func (m Metric) Difference(difference float64) string {
	if m == LogLoss {
		return fmt.Sprintf("%+.3f", difference)
	}
	return human.Points(difference)
}

// Measure scores one task.
func (m Metric) Measure(r results.TaskRun) stats.Cluster {
	switch m {
	case TaskSuccess:
		return results.Succeeded(r)
	case OutcomesReached:
		return results.ReachedOutcomes(r)
	case CleanSuccess:
		return results.SucceededCleanly(r)
	case StepsReached:
		return results.Reached(r)
	case LogLoss:
		return results.Loss(r)
	}
	return results.StepsRight(r)
}

// Change pairs two runs that have no Mismatches. It is nil if either lacks the metric.
func (m Metric) Change(base, changed *results.Result) *Change {
	before, after := m.Of(base.Summary), m.Of(changed.Summary)
	if before == nil || after == nil {
		return nil
	}
	difference := outline.Difference(outline.Of(base), outline.Of(changed), string(m))
	change := &Change{before.Value, after.Value, difference, m == LogLoss, m.Verdict(difference)}
	if base.Summary.Unfit != "" || changed.Summary.Unfit != "" {
		change.Verdict = NoVerdict
	}
	return change
}

// Verdict puts a difference into words, by its interval.
func (m Metric) Verdict(d stats.Difference) string {
	switch {
	case !d.Clear():
		return "no clear difference"
	case m.Gain(d.Value) > 0:
		return "better"
	}
	return "worse"
}
