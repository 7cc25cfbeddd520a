package suite

import (
	"encoding/json"
	"slices"
)

// A Call is what the simulator did at one substep.
type Call struct {
	Executed bool
	Args     json.RawMessage // bound from earlier outputs; nil unless executed
	Response json.RawMessage // the recorded output, or a default that yields nothing
}

// A Trace is one walk through a plan.
type Trace struct {
	Calls   []Call // one for each substep
	Success bool   // every outcome executed
}

const defaultResponse = `{"status":"no result"}`

// Accepts reports whether pick is right for the substep.
func (s *Step) Accepts(pick string) bool {
	return pick == s.Tool || slices.Contains(s.Also, pick)
}

// Reference returns the picks of the reference plan.
func (t *Task) Reference() []string {
	var picks []string
	for _, step := range t.Substeps() {
		picks = append(picks, step.Tool)
	}
	return picks
}

// Simulate walks a valid task with one pick for each substep: a tool's name,
// NoTool, or "" where there is no pick.
func (t *Task) Simulate(picks []string) Trace {
	g := newGraph(t)
	calls := make([]Call, len(g.steps))
	outputs := map[string]json.RawMessage{}
	stopped := func(i int) bool { return !calls[i].Executed }
	for i, step := range g.steps {
		if step.Accepts(picks[i]) && !slices.ContainsFunc(g.needs(i), stopped) {
			if args, ok := bind(step.Args, outputs); ok {
				calls[i] = Call{Executed: true, Args: args, Response: step.Output}
				outputs[step.ID] = step.Output
				continue
			}
		}
		if picks[i] != "" && picks[i] != NoTool {
			calls[i].Response = json.RawMessage(defaultResponse)
		}
	}
	return Trace{Calls: calls, Success: !slices.ContainsFunc(g.goals(t), stopped)}
}

// A graph is a task's substeps and the needs between them.
type graph struct {
	steps []*Step
	index map[string]int
}

func newGraph(t *Task) graph {
	g := graph{steps: t.Substeps(), index: map[string]int{}}
	for i, step := range g.steps {
		if _, repeated := g.index[step.ID]; !repeated {
			g.index[step.ID] = i
		}
	}
	return g
}

// needs returns the direct prerequisites of substep i. It leaves out the ones
// that validation refuses.
func (g graph) needs(i int) []int {
	var needs []int
	for _, id := range g.steps[i].Needs {
		if j, ok := g.index[id]; ok && j < i {
			needs = append(needs, j)
		}
	}
	return needs
}

// required marks the given substeps and all that they need.
func (g graph) required(from []int) []bool {
	marked := make([]bool, len(g.steps))
	for _, i := range from {
		marked[i] = true
	}
	for i := len(g.steps) - 1; i >= 0; i-- {
		if marked[i] {
			for _, j := range g.needs(i) {
				marked[j] = true
			}
		}
	}
	return marked
}

func (g graph) goals(t *Task) []int {
	var goals []int
	if len(t.Outcomes) > 0 {
		for _, id := range t.Outcomes {
			goals = append(goals, g.index[id])
		}
		return goals
	}
	var direct []int
	for i, step := range g.steps {
		if step.Tool != NoTool {
			direct = append(direct, g.needs(i)...)
		}
	}
	needed := g.required(direct)
	for i, step := range g.steps {
		if step.Tool != NoTool && !needed[i] {
			goals = append(goals, i)
		}
	}
	return goals
}

// Goals returns the positions, among Substeps, of the task's outcomes. Unless
// the task lists them, they are the tool steps that no other tool step needs,
// directly or indirectly.
func (t *Task) Goals() []int { return newGraph(t).goals(t) }

// Required reports for each substep whether the task fails without it.
func (t *Task) Required() []bool {
	g := newGraph(t)
	return g.required(g.goals(t))
}
