package suite

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Shape counts what a suite holds.
type Shape struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Digest  string `json:"digest"`

	Tools       int `json:"tools"`
	UsedTools   int `json:"used_tools"`
	Distractors int `json:"distractors"`

	Tasks           int            `json:"tasks"`
	Categories      map[string]int `json:"categories"` // tasks in each
	Clusters        int            `json:"clusters"`
	SeveralOutcomes int            `json:"tasks_with_several_outcomes"`

	Substeps      int `json:"substeps"`
	MinSubsteps   int `json:"min_substeps"`
	MaxSubsteps   int `json:"max_substeps"`
	RequiredSteps int `json:"required_steps"` // that some outcome depends on
	NoToolSteps   int `json:"no_tool_steps"`
	NamedSteps    int `json:"named_steps"`   // whose text names their tool
	JoiningSteps  int `json:"joining_steps"` // that need several others
}

// Shape counts the tools, tasks and steps of a valid suite.
func (s *Suite) Shape() Shape {
	shape := Shape{
		Name: s.Name, Version: s.Version, Digest: s.Digest(),
		Tools: len(s.Tools), Tasks: len(s.Tasks), Categories: map[string]int{},
	}
	used, clusters := map[string]bool{}, map[string]bool{}
	count := func(n *int, yes bool) {
		if yes {
			*n++
		}
	}
	for i := range s.Tasks {
		task := &s.Tasks[i]
		steps, required := task.Substeps(), task.Required()
		shape.Categories[task.Category]++
		clusters[task.Cluster()] = true
		count(&shape.SeveralOutcomes, len(task.Goals()) > 1)
		shape.Substeps += len(steps)
		shape.MaxSubsteps = max(shape.MaxSubsteps, len(steps))
		if i == 0 || len(steps) < shape.MinSubsteps {
			shape.MinSubsteps = len(steps)
		}
		for j, step := range steps {
			used[step.Tool] = true
			count(&shape.RequiredSteps, required[j])
			count(&shape.NoToolSteps, step.Tool == NoTool)
			count(&shape.NamedSteps, step.NamesTool())
			count(&shape.JoiningSteps, len(step.Needs) > 1)
		}
	}
	delete(used, NoTool)
	shape.UsedTools, shape.Distractors, shape.Clusters = len(used), len(s.Tools)-len(used), len(clusters)
	return shape
}

// Cluster is equal for tasks that are not independent of each other.
func (t *Task) Cluster() string {
	if t.Group != "" {
		return "group " + t.Group
	}
	return "task " + t.ID
}

// NamesTool reports whether the substep's text names its tool verbatim.
func (s *Step) NamesTool() bool { return s.Tool != NoTool && Mentions(s.Text, s.Tool) }

// Mentions reports whether text holds the tool's name, and not just as part of
// a longer name.
func Mentions(text, tool string) bool { return mention(text, tool, 0) >= 0 }

// Distinctive tells a name such as get_order from one that is an ordinary word.
func Distinctive(name string) bool {
	return name != NoTool && name != "" &&
		(strings.ContainsAny(name, "_.:/-") || strings.ContainsFunc(string([]rune(name)[1:]), unicode.IsUpper))
}

// mention returns the first place at or after from where Mentions holds, or -1.
func mention(text, tool string, from int) int {
	inName := func(r rune) bool {
		return r == '_' || r <= unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsDigit(r))
	}
	for tool != "" {
		at := strings.Index(text[from:], tool)
		if at < 0 {
			break
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+at])
		after, _ := utf8.DecodeRuneInString(text[from+at+len(tool):])
		if !slices.ContainsFunc([]rune{before, after}, inName) {
			return from + at
		}
		from += at + 1
	}
	return -1
}
