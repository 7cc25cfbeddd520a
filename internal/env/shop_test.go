package env_test

import (
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

var loadShop = sync.OnceValues(func() (*suite.Suite, error) { return shop.LoadNamed(shop.AllName) })

var poseShop = sync.OnceValues(func() (*env.Env, error) {
	s, _ := loadShop() // the caller has seen its error
	return pose(s, results.AgentSettings{})
})

// A script is a task's tool steps and their reference calls.
type script struct {
	task  *suite.Task
	steps []*suite.Step
	tools map[string]suite.Tool
	world *env.Env
}

var every = flag.Int("every", 20, "the slower tests play one in so many of shop-train's tasks")

// eachShopTask visits all of shop, and one in so many of the tasks that follow it in shop-500.
func eachShopTask(t *testing.T, every int, visit func(script)) {
	s, tools := testkit.Must(loadShop())(t), map[string]suite.Tool{}
	for _, tool := range s.Tools {
		if tools[tool.Name] = tool; tool.ReadOnly == nil {
			t.Errorf("%s has no read_only", tool.Name)
		}
	}
	for i := range s.Tasks {
		if i >= 100 && i%every != 0 {
			continue
		}
		steps := slices.DeleteFunc(s.Tasks[i].Substeps(), func(step *suite.Step) bool { return step.Tool == suite.NoTool })
		visit(script{&s.Tasks[i], steps, tools, testkit.Must(poseShop())(t)})
	}
}

func (s script) call(step *suite.Step) string {
	return step.Tool + " " + string(s.task.Bind(step.Args))
}

// before returns an episode in which so many steps have been called.
func (s script) before(place int) *env.Episode {
	p, _ := s.world.Reset(s.task, 0)
	for _, step := range s.steps[:place] {
		turn(p, s.call(step))
	}
	return p
}

// with plays the whole reference, with one more call before a step.
func (s script) with(place int, call string) results.Episode {
	p := s.before(place)
	turn(p, call)
	for _, step := range s.steps[place:] {
		turn(p, s.call(step))
	}
	return finish(p)
}

// ready works out from the suite alone which tool steps may come next.
func (s script) ready(done map[string]bool) (steps []*suite.Step) {
	for _, step := range s.task.Substeps() {
		if done[step.ID] || slices.ContainsFunc(step.Needs, func(id string) bool { return !done[id] }) {
			continue
		}
		if step.Tool == suite.NoTool {
			done[step.ID] = true
		} else {
			steps = append(steps, step)
		}
	}
	return steps
}

func TestEveryValidOrderOfShopSucceeds(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	eachShopTask(t, *every, func(s script) {
		const together, readsTwice = 20, 21
		for round := range 22 {
			p, done := s.before(0), map[string]bool{}
			for ready := s.ready(done); len(ready) > 0; ready = s.ready(done) {
				if round != together {
					ready = ready[rng.IntN(len(ready)):][:1]
				}
				var calls []string
				for _, step := range ready {
					calls, done[step.ID] = append(calls, s.call(step)), true
				}
				if turn(p, calls...); round == readsTwice && !s.tools[ready[0].Tool].Changes() {
					turn(p, calls...)
				}
			}
			if e := p.Result(); p.Over() || !finish(p).Clean {
				t.Fatalf("%s, round %d: %+v", s.task.ID, round, e.Calls)
			}
		}
	})
}

func TestACallBeforeItsPrerequisiteIsOnlyAMiss(t *testing.T) {
	t.Parallel()
	early := 0
	eachShopTask(t, *every, func(s script) {
		for i, step := range s.steps {
			for j, need := range s.steps[:i] {
				if !slices.Contains(step.Needs, need.ID) {
					continue
				}
				got, _ := turn(s.before(j), s.call(need), s.call(step)) // even in the same turn
				if got.Verdict == results.TooEarly {
					early++
				} else if got.Verdict != results.Repeated {
					t.Errorf("%s, step %s before %s: %+v", s.task.ID, step.ID, need.ID, got)
				}
			}
		}
	})
	if early < 1000 {
		t.Errorf("only %d calls were too early", early)
	}
}

// spoil changes one part of a value, and keeps its type.
func spoil(value any, rng *rand.Rand) any {
	switch v := value.(type) {
	case []any:
		if len(v) == 0 {
			return []any{"something"}
		}
		i := rng.IntN(len(v))
		return slices.Replace(slices.Clone(v), i, i+1, spoil(v[i], rng))
	case map[string]any:
		changed, key := maps.Clone(v), slices.Sorted(maps.Keys(v))[rng.IntN(len(v))]
		changed[key] = spoil(v[key], rng)
		return changed
	case float64:
		return v + float64(1+rng.IntN(9))
	case bool:
		return !v
	}
	text := value.(string)
	if day, err := time.Parse(time.DateOnly, text[:min(len(text), 10)]); err == nil {
		return day.AddDate(0, 0, 1+rng.IntN(9)).Format(time.DateOnly) + text[10:]
	}
	if strings.Contains(text, " ") {
		return "Something else"
	}
	return text + "7"
}

func TestEachWrongWriteOnShopFailsItsTask(t *testing.T) {
	t.Parallel()
	rng, arguments, freed, partly := rand.New(rand.NewPCG(2, 2)), 0, map[string]int{}, 0
	eachShopTask(t, 1, func(s script) {
		for i, step := range s.steps {
			if !s.tools[step.Tool].Changes() {
				continue
			}
			var args map[string]any
			testkit.Check(t, json.Unmarshal(s.task.Bind(step.Args), &args))
			for _, name := range slices.Sorted(maps.Keys(args)) {
				changed := maps.Clone(args)
				changed[name] = spoil(args[name], rng)
				got, _ := turn(s.before(i), step.Tool+" "+string(testkit.Must(json.Marshal(changed))(t)))
				check, own := step.Check[name]
				if arguments++; check.Free || !own && s.tools[step.Tool].Check[name].Free {
					freed[name]++
				} else if got.Verdict != results.Harm {
					t.Errorf("%s, step %s, with %s spoilt: %+v", s.task.ID, step.ID, name, got)
				} else if check.Contains != nil {
					partly++
				}
			}
			if e := s.with(len(s.steps), s.call(step)); e.Success || !e.Outcomes {
				t.Errorf("%s, with step %s repeated: %+v", s.task.ID, step.ID, e.Calls)
			}
		}
		if e := s.with(rng.IntN(len(s.steps)+1), s.foreignWrite(t)); e.Failure != "harm" || !e.Outcomes {
			t.Errorf("%s, with a foreign write: %+v", s.task.ID, e.Calls)
		}
	})
	prose := strings.Fields("alt_text body description details evidence fault_description grounds instructions message " +
		"note notes reason resolution statement subject summary text title")
	total := 0
	for name, n := range freed {
		if total += n; !slices.Contains(prose, name) {
			t.Errorf("%s is freed", name)
		}
	}
	t.Logf("of the writes' %d arguments, %d are freed and %d must contain something", arguments, total, partly)
	if arguments < 1000 || total > arguments/4 {
		t.Fail()
	}
}

// foreignWrite returns a call that fits the schema of a write which is on offer, and which the task does not use.
func (s script) foreignWrite(t *testing.T) string {
	samples := map[string]any{"string": "X-1", "number": 1, "integer": 1, "boolean": true, "array": []any{}}
	for _, name := range s.before(0).Result().Tools {
		if !s.tools[name].Changes() || slices.Contains(s.task.Reference(), name) {
			continue
		}
		var schema struct {
			Properties map[string]struct{ Type string }
		}
		testkit.Check(t, json.Unmarshal(s.tools[name].Parameters, &schema))
		args := map[string]any{}
		for parameter, p := range schema.Properties {
			args[parameter] = samples[p.Type]
		}
		return name + " " + string(testkit.Must(json.Marshal(args))(t))
	}
	return ""
}
