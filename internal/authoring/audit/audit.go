// Package audit looks for what would make a valid suite an unfair test. It
// compares words, not meanings, so a clean audit does not replace a reader.
package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/suite"
)

// A Kind is a class of finding.
type Kind string

// The kinds of finding.
const (
	DuplicateTool Kind = "duplicate_tool"
	DuplicateTask Kind = "duplicate_task"
	Ambiguous     Kind = "ambiguous_step"
	Leak          Kind = "leak"
	IdleNeed      Kind = "idle_dependency"
	LeakedTask    Kind = "leaked_task"
	NoDescription Kind = "undescribed_tool"
)

// byWeight puts first what would most change a score.
var byWeight = []Kind{Leak, LeakedTask, Ambiguous, NoDescription, DuplicateTask, DuplicateTool, IdleNeed}

// Sort puts the weightiest findings first.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return slices.Index(byWeight, a.Kind) - slices.Index(byWeight, b.Kind)
	})
}

// Undescribed finds the tools that a model would know only by their names.
func Undescribed(s *suite.Suite) (findings []Finding) {
	for _, tool := range s.Tools {
		if strings.TrimSpace(tool.Description) == "" {
			findings = append(findings, Finding{Kind: NoDescription,
				Message: tool.Name + " has no description, so it stands out among the options; write one"})
		}
	}
	return findings
}

// Leaks finds only the steps that give their answers away, which is far quicker than Run.
func Leaks(s *suite.Suite) []Finding {
	a := auditor{suite: s, library: suite.NewLibrary(s.Tools), lexicon: bm25.Lexicon{}}
	for i := range s.Tasks {
		steps := s.Tasks[i].Substeps()
		for j, step := range steps {
			a.leaks(&s.Tasks[i], steps[:j], step)
		}
	}
	return a.report.Findings
}

// A Finding is one thing to look at. Task and Step are empty where it concerns
// the whole suite.
type Finding struct {
	Kind    Kind   `json:"kind"`
	Task    string `json:"task,omitempty"`
	Step    string `json:"step,omitempty"`
	Message string `json:"message"`
}

// A Report is the outcome of an audit.
type Report struct {
	Findings  []Finding `json:"findings"`
	ToolSteps int       `json:"tool_steps"`
	Chance    float64   `json:"chance"` // of a guess among a step's tools
	Rules     []Rule    `json:"rules"`
	Arguments Arguments `json:"arguments"`
	// UnusedTwins are pairs of tools that read alike, but of which no step takes either.
	UnusedTwins [][2]string `json:"unused_twins,omitempty"`
}

// Sets of words that overlap this much count as saying the same thing.
const alike = 0.8

type auditor struct {
	suite   *suite.Suite
	library *suite.Library
	lexicon bm25.Lexicon
	words   map[string]*toolWords
	rarity  rarity
	twins   map[string][]string
	credits map[string]float64 // by rule, summed over the tool steps so far
	chance  float64            // summed likewise
	report  Report
}

// Run audits a valid suite whose steps get the given number of options.
func Run(s *suite.Suite, options int) Report {
	a := auditor{suite: s, library: suite.NewLibrary(s.Tools), lexicon: bm25.Lexicon{}, words: map[string]*toolWords{},
		twins: map[string][]string{}, credits: map[string]float64{}}
	for _, tool := range s.Tools {
		a.words[tool.Name] = &toolWords{all: a.lexicon.Set(tool.Name + " " + tool.Description), name: a.lexicon.Set(tool.Name)}
	}
	a.rarity = weigh(a.words, len(a.lexicon))
	a.report.Findings, a.report.Arguments = append([]Finding{}, Undescribed(s)...), countArguments(s)
	a.duplicateTools()
	a.duplicateTasks()
	for i := range s.Tasks {
		task := &s.Tasks[i]
		steps := task.Substeps()
		chain := isChain(steps)
		for j, step := range steps {
			if step.Tool == suite.NoTool {
				continue
			}
			offered := a.library.Options(task, step, options)
			a.ambiguity(task, step, offered)
			a.leaks(task, steps[:j], step)
			if !chain {
				a.idleNeeds(task, steps[:j], step)
			}
			a.tryRules(task, steps[:j], step, offered)
		}
	}
	a.judgeRules()
	Sort(a.report.Findings)
	return a.report
}

func (a *auditor) findf(kind Kind, task, step, format string, args ...any) {
	a.report.Findings = append(a.report.Findings, Finding{kind, task, step, fmt.Sprintf(format, args...)})
}

func (a *auditor) duplicateTools() {
	used := map[string]bool{}
	for i := range a.suite.Tasks {
		for _, tool := range a.suite.Tasks[i].Reference() {
			used[tool] = true
		}
	}
	alikePairs(a.suite.Tools, func(t suite.Tool) string { return t.Description }, func(i, j int) {
		x, y := a.suite.Tools[i].Name, a.suite.Tools[j].Name
		a.twins[x], a.twins[y] = append(a.twins[x], y), append(a.twins[y], x)
		if len(used) > 0 && !used[x] && !used[y] {
			a.report.UnusedTwins = append(a.report.UnusedTwins, [2]string{x, y})
			return
		}
		a.findf(DuplicateTool, "", "",
			"%s and %s are described in nearly the same words; merge them, or say how they differ", x, y)
	})
}

func (a *auditor) ambiguity(task *suite.Task, step *suite.Step, offered []string) {
	for _, option := range offered {
		switch {
		case step.Accepts(option):
		case slices.Contains(a.twins[step.Tool], option):
			a.findf(Ambiguous, task.ID, step.ID,
				"the option %s reads like its tool %s; list it under also, or reword one", option, step.Tool)
		case suite.Distinctive(option) && suite.Mentions(step.Text, option) && !step.NamesTool():
			a.findf(Ambiguous, task.ID, step.ID, "its text names %s, but its tool is %s; correct one of them", option, step.Tool)
		}
	}
}

func (a *auditor) leaks(task *suite.Task, earlier []*suite.Step, step *suite.Step) {
	description := a.lexicon.Set(a.library.Description(step.Tool))
	if len(description) >= 3 && float64(description.Shared(a.lexicon.Set(step.Text))) >= alike*float64(len(description)) {
		a.findf(Leak, task.ID, step.ID, "its text repeats the description of %s; say what is needed in other words", step.Tool)
	}
	if step.NamesTool() || !suite.Distinctive(step.Tool) {
		return
	}
	if suite.Mentions(task.Query, step.Tool) {
		a.findf(Leak, task.ID, step.ID, "the query names its tool %s; reword the query", step.Tool)
	}
	for _, before := range earlier {
		if before.Tool != step.Tool && suite.Mentions(string(before.Output), step.Tool) {
			a.findf(Leak, task.ID, step.ID, "the output of step %q names its tool %s; remove the name", before.ID, step.Tool)
		}
	}
}

// isChain reports whether each step needs just the one before. That says "in this order", and not that data is passed.
func isChain(steps []*suite.Step) bool {
	for i := 1; i < len(steps); i++ {
		if !slices.Equal(steps[i].Needs, []string{steps[i-1].ID}) {
			return false
		}
	}
	return true
}

func (a *auditor) idleNeeds(task *suite.Task, earlier []*suite.Step, step *suite.Step) {
	sources, needs := step.Sources(), step.ValueNeeds()
	for _, before := range earlier {
		if before.Tool != suite.NoTool && before.Output != nil && slices.Contains(needs, before.ID) &&
			!slices.Contains(sources, before.ID) {
			a.findf(IdleNeed, task.ID, step.ID, "it needs %q but takes no argument from it; "+
				"bind one with ${%[1]s:field}, move it to after if the order matters, or drop it", before.ID)
		}
	}
}
