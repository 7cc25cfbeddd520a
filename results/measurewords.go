package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// ParseMeasure takes a name with underscores or hyphens.
func ParseMeasure(name string) (Measure, error) {
	if m := Measure(strings.ReplaceAll(name, "-", "_")); m.place() >= 0 {
		return m, nil
	}
	return "", usage.Errorf("there is no metric %q; use %s", name, Either(Measures()))
}

// Either lists measures to choose from.
func Either(measures []Measure) string {
	names := strings.Fields(strings.Trim(fmt.Sprint(measures), "[]"))
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return names[0]
}

// Require refuses a Measure that no run with these Settings has.
func (settings Settings) Require(m Measure) error {
	if slices.Contains(settings.Measures(), m) {
		return nil
	}
	run := settings.Kind().Noun
	if settings.SuccessOnly {
		run = "a --success-only run"
	} else if settings.Selector != "" {
		run = "a run with the selector " + settings.Selector
	}
	return usage.Errorf("%s has no %s; pass --metric %s", run, m.Words(), Either(settings.Measures()))
}

// Require refuses a Measure that a complete run lacks.
func (s *Summary) Require(m Measure) error {
	if !s.Complete || s.Of(m) != nil {
		return nil
	}
	if err := s.Settings.Require(m); err != nil {
		return fmt.Errorf("%s: %w", s.Model.Title(), err)
	}
	if m.IsLoss() {
		return usage.Errorf("%s has no %s, which needs the probability of every label at every step; "+
			"score it on llama-server, vLLM or transformers, or pass another --metric", s.Model.Title(), m.Words())
	}
	return usage.Errorf("these tasks have nothing that %s counts; pass another --metric", m.Words())
}

// Words is the Measure's name in prose.
func (m Measure) Words() string { return human.Words(string(m)) }

// Title is the Measure's name as a heading.
func (m Measure) Title() string { return strings.ToUpper(m.Words()[:1]) + m.Words()[1:] }

// Gain turns a score or a difference so that more is better.
func (m Measure) Gain(value float64) float64 {
	if m.IsLoss() {
		return -value
	}
	return value
}

// Unit is that in which differences are written.
func (m Measure) Unit() string {
	if m.IsLoss() {
		return "nats"
	}
	return "points"
}

// Value writes a score.
func (m Measure) Value(score float64) string {
	if m.IsLoss() {
		return fmt.Sprintf("%.3f", score)
	}
	return human.Percent(score)
}

// Bounds writes a score's interval.
func (m Measure) Bounds(i stats.Interval) string {
	switch {
	case i.High >= stats.Unbounded:
		return "unknown, with so few tasks"
	case m.IsLoss():
		return fmt.Sprintf("%.3f to %.3f", i.Low, i.High)
	}
	return i.Bounds()
}

// Difference writes one, with its sign.
func (m Measure) Difference(difference float64) string {
	if m.IsLoss() {
		return fmt.Sprintf("%+.3f", difference)
	}
	return human.Points(difference)
}

// Verdict puts a difference into words, by its interval.
func (m Measure) Verdict(d stats.Difference) string {
	switch {
	case !d.Clear():
		return "no clear difference"
	case m.Gain(d.Value) > 0:
		return "better"
	}
	return "worse"
}
