// Package compare says whether one run is really better than another, by
// pairing their answers to the same Questions.
package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// A Comparison is New less Base. Differences are fractions.
type Comparison struct {
	Base  results.Model     `json:"base"`
	New   results.Model     `json:"new"`
	Suite results.SuiteInfo `json:"suite"`
	Tasks int               `json:"tasks"`

	// Verdict is that on Metric. Unfit says why there is none.
	Metric  results.Measure `json:"metric"`
	Verdict string          `json:"verdict"`
	Unfit   string          `json:"unfit,omitempty"`

	results.Scores[Change]         // those that both runs have
	Fixed                  []Step  `json:"fixed"` // right in more orders than before
	Broken                 []Step  `json:"broken"`
	Agents                 *Agents `json:"agents,omitempty"`

	Edited []EditedTool `json:"edited_tools,omitempty"`

	Cost       *Cost                `json:"cost,omitempty"`
	Escalation *analysis.Escalation `json:"escalation,omitempty"` // when asked for

	Gate     *Gate    `json:"gate,omitempty"`
	Warnings []string `json:"warnings"`

	runs [2]*results.Summary
}

// Agents is the failures, costs and times of two agents.
type Agents struct {
	Base *results.AgentSummary `json:"base"`
	New  *results.AgentSummary `json:"new"`
}

// A Change is one metric in both runs.
type Change struct {
	Base float64 `json:"base"`
	New  float64 `json:"new"`
	stats.Difference
	LowerIsBetter bool   `json:"lower_is_better,omitempty"`
	Verdict       string `json:"verdict"`
}

// NoVerdict is the Verdict where a run's scores are not fit to be compared.
const NoVerdict = "no verdict"

// A Step is a substep, and the number of orders that each run got it right in.
type Step struct {
	Task string       `json:"task"`
	Step string       `json:"step"`
	Tool results.Name `json:"reference"`
	Base int          `json:"base"`
	New  int          `json:"new"`
}

// Runs compares two complete runs, and refuses ones that cannot be paired.
func Runs(base, changed *results.Result) (*Comparison, error) {
	before, after := outline.Of(base), outline.Of(changed)
	if found := outline.Mismatches(before, after); found != nil {
		return nil, usage.Errorf("the runs answered different questions, so they cannot be compared; "+
			"run both with the same suite and flags:\n  %s", strings.Join(found, "\n  "))
	}
	if !base.Summary.Complete || !changed.Summary.Complete {
		return nil, usage.Errorf("an incomplete run cannot be compared; repeat the command that made it")
	}
	c := &Comparison{
		Base: base.Summary.Model, New: changed.Summary.Model, Suite: base.Summary.Suite, Tasks: len(base.Run),
		Scores: results.Collect(results.Measures(), func(m results.Measure) *Change { return changeIn(m, before, after) }),
		Fixed:  []Step{}, Broken: []Step{}, runs: [2]*results.Summary{base.Summary, changed.Summary},
	}
	c.Warnings = Caveats(c.runs[:]...)
	if a, b := base.Manifest.Profile, changed.Manifest.Profile; a != nil && b != nil && a.Digest() != b.Digest() {
		c.Warnings = append(c.Warnings, fmt.Sprintf(
			"The runs lay their questions out differently (the profiles %s and %s), so more than the weights differs.",
			a.Name, b.Name))
	}
	if base.Summary.Agent != nil {
		c.Agents = &Agents{base.Summary.Agent, changed.Summary.Agent}
	}
	c.Cost = costOf(base.Summary, changed.Summary)
	if c.Base.Selector != c.New.Selector && c.Base.Revision != c.New.Revision {
		c.Warnings = append(c.Warnings, "The runs differ in their selectors, and perhaps in their weights too.")
	}
	if c.HasSteps() {
		c.listSteps(base.Run, changed.Run)
	}
	c.listEdits(base, changed)
	for _, s := range []*results.Summary{changed.Summary, base.Summary} {
		if s.Unfit != "" {
			c.Unfit = s.Model.Title() + " cannot be compared: " + s.Unfit
		}
	}
	if headline := base.Summary.Settings.Headline(); c.Of(headline) != nil {
		return c, c.Judge(headline)
	}
	return c, c.Judge(results.TaskSuccess)
}

// HasSteps reports whether both runs were asked enough to tell which steps changed.
func (c *Comparison) HasSteps() bool { return c.Of(c.runs[0].Settings.Kind().Steps) != nil }

// changeIn is nil if either run lacks the Measure.
func changeIn(m results.Measure, base, changed *outline.Outline) *Change {
	before, after := base.Summary.Of(m), changed.Summary.Of(m)
	if before == nil || after == nil {
		return nil
	}
	difference := outline.Difference(base, changed, m)
	change := &Change{before.Value, after.Value, difference, m.IsLoss(), m.Verdict(difference)}
	if base.Summary.Unfit != "" || changed.Summary.Unfit != "" {
		change.Verdict = NoVerdict
	}
	return change
}

// Caveats says what besides the weights may lie behind a difference among runs.
func Caveats(runs ...*results.Summary) []string {
	caveats := append(runs[0].Settings.GradingCaveats(), differentReplies(runs)...)
	engines, generated := map[string][]string{}, 0
	for _, r := range runs {
		m := r.Model
		if !m.Baseline && m.Backend != results.ProgramBackend && !slices.Contains(engines[m.Engine()], m.Title()) {
			engines[m.Engine()] = append(engines[m.Engine()], m.Title())
		}
		if m.Generated() {
			generated++
		}
	}
	if generated > 0 && generated < len(runs) {
		caveats = append(caveats, "Scores from the generate readout are not comparable with those read from probabilities.")
	}
	if len(engines) > 1 {
		caveats = append(caveats, mixedEngines(engines))
	}
	return caveats
}

func mixedEngines(engines map[string][]string) string {
	const named = 3
	var parts []string
	for _, engine := range slices.Sorted(maps.Keys(engines)) {
		titles := engines[engine]
		if more := len(titles) - named; more > 1 {
			titles = append(titles[:named], fmt.Sprintf("%d more", more))
		}
		parts = append(parts, strings.Join(titles, ", ")+" on "+engine)
	}
	return "The runs were not read alike, which can move near ties: " + strings.Join(parts, "; ") +
		". To rule that out, give all the same --backend and dtype."
}

// differentReplies names the settings in which agents that are compared may differ.
func differentReplies(runs []*results.Summary) []string {
	thinking, lengths := map[bool]bool{}, map[string]bool{}
	for _, r := range runs {
		if a := r.Settings.Agent; a != nil && !r.Model.Baseline && a.Program == nil {
			thinking[a.Thinking], lengths[a.Replies()] = true, true
		}
	}
	switch {
	case len(thinking) > 1:
		return []string{"Some of the runs had --thinking and some did not."}
	case len(lengths) > 1:
		return []string{"The runs had different --max-tokens."}
	}
	return []string{}
}

// orders counts those in which the attempt at a task meets a condition.
func orders(r results.TaskRun, meets func(results.Attempt) bool) (n int) {
	for k := range r.Success {
		if meets(r.Attempt(k)) {
			n++
		}
	}
	return n
}

func (c *Comparison) listSteps(base, changed results.Run) {
	theirs := byTask(changed)
	for _, r := range base {
		for _, s := range r.Task.Substeps() {
			right := func(a results.Attempt) bool { return a.Right(s) }
			step := Step{r.Task.ID, s.ID, results.Name(s.Tool), orders(r, right), orders(theirs[r.Task.ID], right)}
			switch cmp.Compare(step.New, step.Base) {
			case 1:
				c.Fixed = append(c.Fixed, step)
			case -1:
				c.Broken = append(c.Broken, step)
			}
		}
	}
}
