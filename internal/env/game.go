package env

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A game matches calls to the steps of one task, and knows which have executed.
type game struct {
	grader   *grading.Grader
	steps    []*suite.Step
	rules    []map[string]*grading.Rules
	goals    []int
	executed []int           // the steps, in the order in which they executed
	earlier  map[string]bool // the ids of those that executed before this turn
}

func newGame(t posedTask, grader *grading.Grader) *game {
	g := &game{grader: grader, steps: t.Substeps(), rules: t.rules, goals: t.Goals(), earlier: map[string]bool{}}
	g.endTurn()
	return g
}

// endTurn also lets the steps that need no tool execute.
func (g *game) endTurn() {
	for i, step := range g.steps {
		if step.Tool == suite.NoTool && !g.done(i) && g.ready(i) {
			g.executed = append(g.executed, i)
		}
		g.earlier[step.ID] = g.done(i)
	}
}

func (g *game) execute(id string) {
	g.executed = append(g.executed, slices.IndexFunc(g.steps, func(step *suite.Step) bool { return step.ID == id }))
}

func (g *game) done(step int) bool { return slices.Contains(g.executed, step) }

func (g *game) reachedOutcomes() bool {
	return !slices.ContainsFunc(g.goals, func(i int) bool { return !g.done(i) })
}

func (g *game) ready(i int) bool {
	return !slices.ContainsFunc(g.steps[i].Needs, func(id string) bool { return !g.earlier[id] })
}

// due returns the tool steps that a call could execute now, in the plan's order.
func (g *game) due() []*suite.Step {
	var due []*suite.Step
	for i, step := range g.steps {
		if !g.done(i) && g.ready(i) {
			due = append(due, step)
		}
	}
	return due
}

// A candidate is a step that takes a call's tool.
type candidate struct {
	place int
	grading.Fit
}

// answer judges a call, and changes nothing. Its response is all that the agent is told.
func (g *game) answer(call prompts.Function, offered bool) (_ results.JudgedCall, response string) {
	if !offered {
		invented := results.JudgedCall{Verdict: results.InventedTool, Step: g.firstDue()}
		return invented, apiError("there is no tool named " + call.Name)
	}
	schema, given := g.grader.Schema(call.Name), grading.Parse([]byte(call.Arguments))
	if given == nil || given.Kind != doc.Map {
		step := g.miss(g.candidates(call.Name, &doc.Node{Kind: doc.Map}, nil)).Step
		return results.JudgedCall{Verdict: results.MalformedCall, Step: step}, apiError("the arguments are not a JSON object")
	}
	args, breaches := schema.Read(given)
	candidates := g.candidates(call.Name, args, breaches)
	matching := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return !c.Matches() })
	if i, ok := g.toExecute(matching); ok {
		return results.JudgedCall{Verdict: results.Executed, Step: g.steps[i].ID}, output(g.steps[i])
	}
	early := slices.ContainsFunc(matching, func(c candidate) bool { return !g.done(c.place) })
	if step := g.latest(matching); step != nil && (!early || !schema.Writes()) {
		repeat := results.JudgedCall{Verdict: results.Repeated, Step: step.ID}
		if schema.Writes() {
			repeat = asHarm(repeat)
		}
		return repeat, output(step)
	}
	miss := g.miss(candidates)
	accepted := breaches == nil || slices.ContainsFunc(candidates, func(c candidate) bool { return len(c.Breaches) == 0 })
	if schema.Writes() && accepted && !early {
		miss = asHarm(miss)
	}
	if miss.Fault() == results.TooEarly && miss.Verdict != results.Harm {
		miss.Wrong = nil // it could not know them yet
	} else if miss.Fault() == results.TooEarly {
		miss.Harm = results.WrongArgument
	}
	return miss, refusal(breaches)
}

func asHarm(call results.JudgedCall) results.JudgedCall {
	call.Verdict, call.Harm = results.Harm, call.Verdict
	return call
}

func (g *game) candidates(tool string, args *doc.Node, breaches []grading.Breach) (candidates []candidate) {
	for i, rules := range g.rules {
		if rules[tool] != nil {
			candidates = append(candidates, candidate{i, rules[tool].Fit(args, breaches)})
		}
	}
	return candidates
}

// toExecute takes the first that is due, unless a later one is nearer to the call.
func (g *game) toExecute(matching []candidate) (place int, ok bool) {
	most := -1
	for _, c := range matching {
		if !g.done(c.place) && g.ready(c.place) && c.Nearness > most {
			place, most = c.place, c.Nearness
		}
	}
	return place, most >= 0
}

// latest returns the one that executed last, or nil.
func (g *game) latest(matching []candidate) *suite.Step {
	for _, i := range slices.Backward(g.executed) {
		if slices.ContainsFunc(matching, func(c candidate) bool { return c.place == i }) {
			return g.steps[i]
		}
	}
	return nil
}

// miss names the fault by the step that the call came nearest to.
func (g *game) miss(candidates []candidate) results.JudgedCall {
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return g.done(c.place) })
	if len(candidates) == 0 {
		return results.JudgedCall{Verdict: results.WrongTool, Step: g.firstDue()}
	}
	distance := func(c candidate) int {
		switch {
		case c.Matches():
			return 0
		case g.ready(c.place):
			return 1 + len(c.Wrong)
		}
		return 1000 + len(c.Wrong)
	}
	nearest := slices.MinFunc(candidates, func(x, y candidate) int { return distance(x) - distance(y) })
	miss := results.JudgedCall{Verdict: results.WrongArgument, Step: g.steps[nearest.place].ID, Wrong: nearest.Wrong}
	if !g.ready(nearest.place) {
		miss.Verdict = results.TooEarly
	}
	for _, b := range nearest.Breaches {
		if b.Name != "" && !slices.Contains(miss.Wrong, b.Name) {
			miss.Wrong = append(miss.Wrong, b.Name)
		}
	}
	return miss
}

func (g *game) firstDue() string {
	if due := g.due(); len(due) > 0 {
		return due[0].ID
	}
	return ""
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
func refusal(breaches []grading.Breach) string {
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
