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
