package simulator_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/audit"
	"github.com/slate-infer/slate-infer/suite/shop"
	"github.com/slate-infer/slate-infer/suite/simulator"
)

var loadShop = sync.OnceValues(shop.Load)

// A script is a task's reference calls, by substep.
type script struct {
	steps []*suite.Step
	calls []simulator.Call
}

func eachShopTask(t *testing.T, visit func(task *suite.Task, s script, start func() *simulator.Game)) {
	s := testkit.Must(loadShop())(t)
	sim := simulator.New(s)
	for i := range s.Tasks {
		task := &s.Tasks[i]
		script, trace := script{steps: task.Substeps()}, task.Simulate(task.Reference())
		for j, step := range script.steps {
			script.calls = append(script.calls, simulator.Call{Tool: step.Tool, Args: string(trace.Calls[j].Args)})
		}
		visit(task, script, func() *simulator.Game { return sim.Start(task) })
	}
}

// ready works out from the suite alone which tool steps may come next.
func (s script) ready(done map[string]bool) (places []int) {
	for i, step := range s.steps {
		if done[step.ID] || slices.ContainsFunc(step.Needs, func(id string) bool { return !done[id] }) {
			continue
		}
		if step.Tool == suite.NoTool {
			done[step.ID] = true
		} else {
			places = append(places, i)
		}
	}
	return places
}

// before returns a game in which the tool steps before this one have been called.
func (s script) before(place int, start func() *simulator.Game) *simulator.Game {
	game := start()
	for i, call := range s.calls[:place] {
		if s.steps[i].Tool != suite.NoTool {
			game.Turn(call)
		}
	}
	return game
}

func TestEveryValidOrderOfShopSucceeds(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	eachShopTask(t, func(task *suite.Task, s script, start func() *simulator.Game) {
		for round := range 21 {
			game, done := start(), map[string]bool{}
			for ready := s.ready(done); len(ready) > 0; ready = s.ready(done) {
				rng.Shuffle(len(ready), func(i, j int) { ready[i], ready[j] = ready[j], ready[i] })
				if round > 0 { // the first sends all that are independent together
					ready = ready[:1]
				}
				var calls []simulator.Call
				for _, i := range ready {
					calls, done[s.steps[i].ID] = append(calls, s.calls[i]), true
				}
				for i, answer := range game.Turn(calls...) {
					if step := s.steps[ready[i]]; answer.Verdict != simulator.Executed || answer.Response != string(step.Output) {
						t.Fatalf("%s, step %s: %+v", task.ID, step.ID, answer)
					}
				}
			}
			if !game.Success() {
				t.Fatalf("%s failed", task.ID)
			}
		}
	})
}

func TestACallBeforeItsPrerequisiteDoesNotExecute(t *testing.T) {
	t.Parallel()
	early := 0
	eachShopTask(t, func(task *suite.Task, s script, start func() *simulator.Game) {
		for i, step := range s.steps {
			for j, need := range s.steps[:i] {
				if step.Tool == suite.NoTool || need.Tool == suite.NoTool || !slices.Contains(step.Needs, need.ID) {
					continue
				}
				answer := s.before(j, start).Turn(s.calls[j], s.calls[i])[1] // even in the same turn
				if answer.Verdict == simulator.TooEarly {
					early++
				} else if answer.Verdict != simulator.Repeated || s.calls[i] != s.calls[slices.Index(s.steps, answer.Step)] {
					t.Errorf("%s, step %s before %s: %+v", task.ID, step.ID, need.ID, answer)
				}
			}
		}
	})
	if early < 1000 {
		t.Errorf("only %d calls were too early", early)
	}
}

var day = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)

// edit changes each number and text in a value.
func edit(value any, change func(any) any) any {
	switch v := value.(type) {
	case []any:
		var list []any
		for _, item := range v {
			list = append(list, edit(item, change))
		}
		return list
	case map[string]any:
		return v
	}
	return change(value)
}

func spoil(value any) any {
	text, isText := value.(string)
	if date, err := time.Parse(time.DateOnly, day.FindString(text)); err == nil {
		return date.AddDate(0, 0, 1).Format(time.DateOnly) + text[len(time.DateOnly):]
	}
	if number, ok := value.(float64); ok {
		return number + 1
	}
	if isText {
		return text + "7"
	}
	return value
}

func respell(value any) any {
	switch v := value.(type) {
	case float64:
		return fmt.Sprintf(" %.2f", v)
	case string:
		return "  " + map[bool]string{true: strings.ToLower(v), false: strings.ToUpper(v)}[v == strings.ToUpper(v)] + " "
	}
	return value
}

func TestShopChecksWhatAnAgentCouldKnowAndNoSpelling(t *testing.T) {
	t.Parallel()
	report := audit.Run(testkit.Must(loadShop())(t), 2).Arguments
	unchecked, whole := map[string]bool{}, regexp.MustCompile(`^\$\{[^}]*\}$`)
	for _, u := range report.Unchecked {
		unchecked[u.Task+" "+u.Step+" "+u.Name] = true
	}
	var misses, references, referencesMissed int
	eachShopTask(t, func(task *suite.Task, s script, start func() *simulator.Game) {
		for i, step := range s.steps {
			var written, args map[string]any
			if step.Tool == suite.NoTool || json.Unmarshal(step.Args, &written) != nil {
				continue
			}
			testkit.Check(t, json.Unmarshal([]byte(s.calls[i].Args), &args))
			for name, value := range args {
				call := func(change func(any) any) simulator.Answer {
					changed := maps.Clone(args)
					changed[name] = edit(value, change)
					return s.before(i, start).Turn(simulator.Call{Tool: step.Tool,
						Args: string(testkit.Must(json.Marshal(changed))(t))})[0]
				}
				place := task.ID + " " + step.ID + " " + name
				if answer := call(respell); answer.Verdict != simulator.Executed {
					t.Errorf("%s, respelt: %+v", place, answer)
				}
				answer := call(spoil)
				if name == "to_date" { // a later one only widens a search
					answer = call(func(any) any { return "2026-01-01" })
				}
				missed := answer.Verdict == simulator.WrongArgument && slices.Equal(answer.Wrong, []string{name})
				if missed == unchecked[place] || !missed && answer.Verdict != simulator.Executed {
					t.Errorf("%s, changed: %+v", place, answer)
				}
				if text, _ := written[name].(string); whole.MatchString(text) {
					references, referencesMissed = references+1, referencesMissed+map[bool]int{true: 1}[missed]
				}
				misses += map[bool]int{true: 1}[missed]
			}
		}
	})
	t.Logf("%d of %d arguments are checked, and %d of the %d that come whole from an output",
		misses, report.Total, referencesMissed, references)
	if report.Total != 1853 || misses != report.Checked || misses < 1200 || references != 968 || referencesMissed < 960 {
		t.Errorf("the audit says %d of %d", report.Checked, report.Total)
	}
}
