package suite

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Validate returns all of the suite's problems as one error. It replays every
// reference plan through the simulator. Load has already done this.
func (s *Suite) Validate() error {
	var problems doc.Problems
	s.check(&problems)
	return problems.Err()
}

func (s *Suite) check(problems *doc.Problems) {
	tools := map[string]Tool{}
	for _, tool := range s.Tools {
		first, repeated := tools[tool.Name]
		switch {
		case tool.Name == "":
			problems.Add(tool.at, "a tool has no name; add one")
		case strings.EqualFold(tool.Name, NoTool):
			problems.Add(tool.at, "%q names the option that calls nothing; rename the tool", tool.Name)
		case strings.ContainsFunc(tool.Name, unicode.IsControl):
			problems.Add(tool.at, "the tool name %q holds a line break or control character; remove it", tool.Name)
		case repeated:
			problems.Add(tool.at, "duplicate tool %q%s; rename or remove one", tool.Name, alsoAt(first.at))
		case tool.Parameters != nil && !isObject(tool.Parameters):
			problems.Add(tool.at, "the parameters of %q must be a JSON Schema, which is a map", tool.Name)
		}
		tools[tool.Name] = tool
	}
	if len(s.Tools) == 0 {
		problems.Add(doc.Place{}, "the suite %q has no tools; list them under tools", s.Name)
	}
	s.checkTools(problems)
	names := s.toolNames()
	tasks := map[string]doc.Place{}
	for i := range s.Tasks {
		task := &s.Tasks[i]
		if first, repeated := tasks[task.ID]; repeated && task.ID != "" {
			problems.Add(task.at, "duplicate task id %q%s; rename one", task.ID, alsoAt(first))
		}
		tasks[task.ID] = task.at
		(&taskChecker{task: task, tools: tools, toolNames: names, problems: problems}).check()
	}
}

func alsoAt(first doc.Place) string {
	if first.File == "" {
		return ""
	}
	return fmt.Sprintf(" (also at %s)", first)
}

func isObject(value json.RawMessage) bool {
	return json.Valid(value) && strings.HasPrefix(strings.TrimSpace(string(value)), "{")
}

type taskChecker struct {
	task      *Task
	tools     map[string]Tool
	toolNames []string
	problems  *doc.Problems

	steps map[string]*Step // headings too
	graph graph
}

func (c *taskChecker) faultf(step *Step, format string, args ...any) {
	if step == nil {
		c.problems.Add(c.task.at, "task %q: %s", c.task.ID, fmt.Sprintf(format, args...))
		return
	}
	c.problems.Add(step.at, "task %q, step %q: %s", c.task.ID, step.ID, fmt.Sprintf(format, args...))
}

func (c *taskChecker) check() {
	before := c.problems.Len()
	if c.task.ID == "" {
		c.faultf(nil, "it has no id; add one")
	}
	if c.task.Query == "" {
		c.faultf(nil, "it has no query; add the request that the plan serves")
	}
	if len(c.task.Plan) == 0 {
		c.faultf(nil, "it has no plan; add at least one step")
		return
	}
	c.steps, c.graph = map[string]*Step{}, newGraph(c.task)
	c.task.Walk(func(step *Step, _ int) { c.checkShape(step) })
	for i, step := range c.graph.steps {
		c.checkTools(step)
		c.checkNeeds(i, step)
		c.checkArgs(i, step)
		schemas := []json.RawMessage{c.tools[step.Tool].Parameters}
		for _, other := range step.Also {
			schemas = append(schemas, c.tools[other].Parameters)
		}
		step.checkNames(schemas, []json.RawMessage{step.Args},
			func(format string, values ...any) { c.faultf(step, format, values...) })
	}
	for _, id := range c.task.Outcomes {
		c.substep(nil, "outcomes", id)
	}
	if len(c.task.Outcomes) == 0 && c.task.ToolSteps() == 0 {
		c.faultf(nil, "no step uses a tool, so it has no outcome; add a tool step or list outcomes")
	}
	if c.problems.Len() == before && !c.task.Simulate(c.task.Reference()).Success {
		c.faultf(nil, "its reference plan fails in the simulator; check its needs and args")
	}
}

func (c *taskChecker) checkShape(step *Step) {
	if first, repeated := c.steps[step.ID]; step.ID == "" {
		c.faultf(step, "it has no id; add one")
	} else if repeated {
		c.faultf(step, "duplicate step id%s; rename one", alsoAt(first.at))
	} else {
		c.steps[step.ID] = step
	}
	calls := step.Tool != "" || step.Args != nil || step.Output != nil ||
		len(step.Needs)+len(step.Also)+len(step.Candidates)+len(step.names()) > 0
	if len(step.Steps) > 0 && calls {
		c.faultf(step, "a step with steps is only a heading; move its tool, needs, after, args and output to a substep")
	}
	if len(step.Steps) == 0 && step.Tool == "" {
		c.faultf(step, "it has no tool key; name a tool, or write tool: null if it needs none")
	}
	if step.Output != nil && !json.Valid(step.Output) {
		c.faultf(step, "its output is not valid JSON; encode it with encoding/json")
	}
}

func (c *taskChecker) checkTools(step *Step) {
	known := func(key, name string) {
		if _, ok := c.tools[name]; !ok {
			c.faultf(step, "unknown tool %q%s; %s", name, key, usage.Suggest(name, c.toolNames, "add it under tools"))
		}
	}
	if step.Tool != "" && step.Tool != NoTool {
		known("", step.Tool)
	}
	for _, name := range step.Also {
		known(" in also", name)
	}
	for _, name := range step.Candidates {
		known(" in candidates", name)
	}
	if step.Tool == NoTool && len(step.Also) > 0 {
		c.faultf(step, "a step that needs no tool cannot have also; remove it, or name a tool")
	}
	if most := DefaultOptions; len(step.fixedOptions()) > most {
		c.faultf(step, "its candidates do not fit among %d options; list at most %d", most, most-2)
	}
}

// substep returns the position of the substep that a key of from names.
func (c *taskChecker) substep(from *Step, key, id string) (int, bool) {
	if i, ok := c.graph.index[id]; ok {
		return i, true
	}
	if c.steps[id] != nil {
		c.faultf(from, "%s names the heading %q; name the substeps under it", key, id)
		return 0, false
	}
	ids := make([]string, len(c.graph.steps))
	for i, step := range c.graph.steps {
		ids[i] = step.ID
	}
	c.faultf(from, "%s names %q, which is not a step of this task; use one of %s", key, id,
		strings.Join(ids[:min(len(ids), 20)], ", "))
	return 0, false
}

func (c *taskChecker) checkNeeds(i int, step *Step) {
	for _, id := range step.Needs {
		key := "needs"
		if slices.Contains(step.After, id) {
			key = "after"
		}
		if j, ok := c.substep(step, key, id); ok && j >= i {
			c.faultf(step, "%s %q, which does not come earlier; reorder the steps or remove it from %[1]s", key, id)
		}
	}
	if slices.ContainsFunc(step.After, func(id string) bool { return !slices.Contains(step.Needs, id) }) {
		c.faultf(step, "its After has a step that its Needs lacks; add it there too")
	}
}

func (c *taskChecker) checkArgs(i int, step *Step) {
	if step.Args != nil && !isObject(step.Args) {
		c.faultf(step, "args must be a map of argument names to values")
		return
	}
	prerequisites := c.graph.required(c.graph.needs(i))
	for _, ref := range append(references(step.Args), step.references()...) {
		j, ok := c.substep(step, "the argument "+ref.text, ref.step)
		if !ok {
			continue
		}
		if !prerequisites[j] {
			c.faultf(step, "no prerequisite yields the argument %s; add %q to needs, and put that step earlier",
				ref.text, ref.step)
		} else if ref.lookup(c.graph.steps[j].Output) == nil {
			c.faultf(step, "no prerequisite yields the argument %s; add %q to the output of step %q", ref.text,
				ref.path, ref.step)
		}
	}
}
