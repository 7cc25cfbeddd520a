// Package suite is the benchmark as data: a library of tools, tasks with
// reference plans, the options offered at each step, and the walk of picks.
package suite

import (
	"encoding/json"
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// Format is the version of the suite file format that this package writes.
const Format = 1

// NoTool names the option that calls nothing. No tool may have this name.
const NoTool = "no tool"

// A Suite is a library of tools and the tasks that use them.
type Suite struct {
	Name    string
	Version string
	Tools   []Tool
	Tasks   []Task
}

// A Tool is one API of the library.
type Tool struct {
	Name        string
	Description string
	Parameters  json.RawMessage // a JSON Schema, or nil
	ReadOnly    *bool           // nil if the suite does not say
	Checks

	at doc.Place
}

// Place says where the tool was written, or is "".
func (t Tool) Place() string {
	if t.at.File == "" {
		return ""
	}
	return t.at.String()
}

// A Task is a query and the plan that serves it.
type Task struct {
	ID       string
	Category string
	Group    string // tasks that share one are one cluster in every interval
	Query    string
	Context  string // facts that only an agent is told, such as today's date
	Plan     []Step
	Outcomes []string // step ids; when empty, see Goals

	at doc.Place
}

// A Step is a heading when it has Steps, and otherwise a substep.
type Step struct {
	ID    string
	Text  string
	Steps []Step

	Tool       string   // the reference tool, or NoTool
	Also       []string // other tools that count as right
	Candidates []string // tools that must be among the options
	Needs      []string // earlier substeps that must have executed
	After      []string // those of Needs that are meant to pass it no value
	Args       json.RawMessage
	Output     json.RawMessage
	Checks     // which overrule the tool's

	at doc.Place
}

// ValueNeeds returns those of Needs that are not in After. A file lists only these under needs.
func (s *Step) ValueNeeds() []string {
	return slices.DeleteFunc(slices.Clone(s.Needs), func(id string) bool { return slices.Contains(s.After, id) })
}

// Substeps returns the leaves of the plan in order.
func (t *Task) Substeps() []*Step {
	var leaves []*Step
	t.Walk(func(s *Step, _ int) {
		if len(s.Steps) == 0 {
			leaves = append(leaves, s)
		}
	})
	return leaves
}

// ToolSteps counts the substeps that need a tool.
func (t *Task) ToolSteps() (n int) {
	for _, step := range t.Substeps() {
		if step.Tool != NoTool {
			n++
		}
	}
	return n
}

// Walk visits headings and substeps in reading order. The top has depth 0.
func (t *Task) Walk(visit func(s *Step, depth int)) {
	var walk func(steps []Step, depth int)
	walk = func(steps []Step, depth int) {
		for i := range steps {
			visit(&steps[i], depth)
			walk(steps[i].Steps, depth+1)
		}
	}
	walk(t.Plan, 0)
}

func (s *Suite) toolNames() []string {
	names := make([]string, len(s.Tools))
	for i, tool := range s.Tools {
		names[i] = tool.Name
	}
	return names
}
