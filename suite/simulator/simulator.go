// Package simulator answers an agent's calls, a turn at a time. It matches each
// call to a step of the task by fixed rules, with no model as judge.
package simulator

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/internal/argument"
)

// A Verdict is what became of a call.
type Verdict string

// The verdicts. All but the first two are misses.
const (
	Executed      Verdict = "executed"
	Repeated      Verdict = "repeated"
	WrongTool     Verdict = "wrong_tool"
	WrongArgument Verdict = "wrong_argument"
	TooEarly      Verdict = "too_early"
	InventedTool  Verdict = "invented_tool"
	MalformedCall Verdict = "malformed_call"
)

// Miss reports whether a call with this Verdict counts against the agent.
func (v Verdict) Miss() bool { return v != Executed && v != Repeated }

// A Call is one that an agent made.
type Call struct {
	Tool string
	Args string // as the agent wrote them, which should be a JSON object
	// Unknown is set when the agent was not offered a tool of that name.
	Unknown bool
}

// An Answer is the simulator's to one Call.
type Answer struct {
	Verdict  Verdict
	Response string // all that the agent is told
	// Step is the one that executed or was repeated. For a miss it is the one
	// that the call should have been, or nil if none is left.
	Step  *suite.Step
	Wrong []string // the names of the arguments at fault
}

// A Simulator plays the tasks of one valid suite. It is safe for concurrent use.
type Simulator struct {
	schemas map[string]func() *argument.Schema
	rules   map[string]func() []map[string]*argument.Rules // by task
}

// New returns a suite's Simulator.
func New(s *suite.Suite) *Simulator {
	sim := &Simulator{map[string]func() *argument.Schema{}, map[string]func() []map[string]*argument.Rules{}}
	for _, tool := range s.Tools {
		sim.schemas[tool.Name] = sync.OnceValue(func() *argument.Schema { return argument.NewSchema(tool) })
	}
	schemaOf := func(tool string) *argument.Schema { return sim.schemas[tool]() }
	for i := range s.Tasks {
		t := &s.Tasks[i]
		sim.rules[t.ID] = sync.OnceValue(func() []map[string]*argument.Rules { return argument.ForTask(t, schemaOf) })
	}
	return sim
}

// A Game is one agent's way through one task.
type Game struct {
	simulator *Simulator
	steps     []*suite.Step
	rules     []map[string]*argument.Rules
	goals     []int
	executed  []int           // the steps, in the order in which they executed
	earlier   map[string]bool // the ids of those that executed before this turn
}

// Start begins a Game of one of the suite's tasks.
func (sim *Simulator) Start(t *suite.Task) *Game {
	g := &Game{simulator: sim, steps: t.Substeps(), rules: sim.rules[t.ID](), goals: t.Goals(), earlier: map[string]bool{}}
	g.endTurn()
	return g
}

// Turn answers calls that were made together. None of them can be another's prerequisite.
func (g *Game) Turn(calls ...Call) []Answer {
	answers := make([]Answer, len(calls))
	for i, call := range calls {
		answers[i] = g.answer(call)
	}
	g.endTurn()
	return answers
}

// endTurn also lets the steps that need no tool execute.
func (g *Game) endTurn() {
	for i, step := range g.steps {
		if step.Tool == suite.NoTool && !g.Executed(i) && g.ready(i) {
			g.executed = append(g.executed, i)
		}
		g.earlier[step.ID] = g.Executed(i)
	}
}

// Executed reports whether the substep in this place has executed.
func (g *Game) Executed(step int) bool { return slices.Contains(g.executed, step) }

// Success reports whether all of the task's outcomes have executed.
func (g *Game) Success() bool {
	return !slices.ContainsFunc(g.goals, func(i int) bool { return !g.Executed(i) })
}

func (g *Game) ready(i int) bool {
	return !slices.ContainsFunc(g.steps[i].Needs, func(id string) bool { return !g.earlier[id] })
}

// Due returns the tool steps that a call could execute now, in the plan's order.
func (g *Game) Due() []*suite.Step {
	var due []*suite.Step
	for i, step := range g.steps {
		if !g.Executed(i) && g.ready(i) {
			due = append(due, step)
		}
	}
	return due
}

// A candidate is a step that takes a call's tool.
type candidate struct {
	place int
	argument.Fit
}

func (g *Game) answer(call Call) Answer {
	schema := g.simulator.schemas[call.Tool]
	if call.Unknown || schema == nil {
		return Answer{Verdict: InventedTool, Response: apiError("there is no tool named " + call.Tool), Step: g.firstDue()}
	}
	given := argument.Parse([]byte(call.Args))
	if given == nil || given.Kind != doc.Map {
		miss := g.miss(g.candidates(call.Tool, &doc.Node{Kind: doc.Map}, nil), nil)
		return Answer{Verdict: MalformedCall, Response: apiError("the arguments are not a JSON object"), Step: miss.Step}
	}
	args, breaches := schema().Read(given)
	candidates := g.candidates(call.Tool, args, breaches)
	if i, ok := g.toExecute(candidates); ok {
		g.executed = append(g.executed, i)
		return Answer{Verdict: Executed, Response: output(g.steps[i]), Step: g.steps[i]}
	}
	for _, i := range slices.Backward(g.executed) {
		if slices.ContainsFunc(candidates, func(c candidate) bool { return c.place == i && c.Matches() }) {
			return Answer{Verdict: Repeated, Response: output(g.steps[i]), Step: g.steps[i]}
		}
	}
	return g.miss(candidates, breaches)
}

func (g *Game) candidates(tool string, args *doc.Node, breaches []argument.Breach) (candidates []candidate) {
	for i, rules := range g.rules {
		if rules[tool] != nil {
			candidates = append(candidates, candidate{i, rules[tool].Fit(args, breaches)})
		}
	}
	return candidates
}

// toExecute takes the first step that matches, unless a later one has more of the call's unchecked arguments too.
func (g *Game) toExecute(candidates []candidate) (place int, ok bool) {
	most := -1
	for _, c := range candidates {
		if c.Matches() && !g.Executed(c.place) && g.ready(c.place) && c.Equal > most {
			place, most = c.place, c.Equal
		}
	}
	return place, most >= 0
}

// miss names the fault by the step that the call came nearest to.
func (g *Game) miss(candidates []candidate, breaches []argument.Breach) Answer {
	a := Answer{Verdict: WrongTool, Response: refusal(breaches), Step: g.firstDue()}
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return g.Executed(c.place) })
	if len(candidates) == 0 {
		return a
	}
	distance := func(c candidate) int {
		switch {
		case c.Matches():
			return 0
		case g.ready(c.place):
			return 1 + len(c.Wrong)
		}
		return 1000
	}
	nearest := slices.MinFunc(candidates, func(x, y candidate) int { return distance(x) - distance(y) })
	a.Step = g.steps[nearest.place]
	if !g.ready(nearest.place) {
		a.Verdict = TooEarly
		return a
	}
	a.Verdict, a.Wrong = WrongArgument, nearest.Wrong
	for _, b := range nearest.Breaches {
		if b.Name != "" && !slices.Contains(a.Wrong, b.Name) {
			a.Wrong = append(a.Wrong, b.Name)
		}
	}
	return a
}

func (g *Game) firstDue() *suite.Step {
	if due := g.Due(); len(due) > 0 {
		return due[0]
	}
	return nil
}

func output(step *suite.Step) string {
	var text string
	switch {
	case step.Output == nil:
		return `{"status":"ok"}`
	case json.Unmarshal(step.Output, &text) == nil && strings.TrimSpace(text) != "":
		return text
	}
	return string(step.Output)
}

// refusal depends on the call alone, so that it tells nothing of the task.
func refusal(breaches []argument.Breach) string {
	if len(breaches) == 0 {
		return `{"status":"no result"}`
	}
	var faults []string
	for _, b := range breaches {
		faults = append(faults, b.Message)
	}
	return apiError("invalid arguments: " + strings.Join(faults, "; "))
}

func apiError(message string) string { return `{"error":` + string(doc.Quote(message)) + `}` }
