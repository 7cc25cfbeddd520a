package env_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// A cheap strategy sees what an agent sees, and understands none of it.
type cheap struct {
	rng     *rand.Rand
	calls   int  // before it stops
	reads   bool // it keeps to tools that cannot harm
	repeats bool // it sends each call that got a result again
	seen    []string
}

var idLike = regexp.MustCompile(`[\w@.-]*\d[\w@-]*`)

// guess fills each required argument, with a member of its enum or with something that looks like an id.
func (c *cheap) guess(tool prompts.Tool) prompts.Function {
	schema, arguments := grading.Parse(tool.Parameters), map[string]json.RawMessage{}
	for _, name := range schema.Get("required").Values() {
		property := schema.At("properties", name.Text)
		choices := property.Get("enum").Values()
		switch kind := property.Get("type"); {
		case choices != nil:
			arguments[name.Text] = choices[c.rng.IntN(len(choices))].JSON()
		case kind != nil && kind.Text != "string":
			arguments[name.Text] = []byte(
				map[string]string{"boolean": "true", "array": "[]", "object": "{}", "integer": "1", "number": "1"}[kind.Text],
			)
		default:
			arguments[name.Text] = doc.Quote(c.seen[c.rng.IntN(len(c.seen))])
		}
	}
	text, _ := json.Marshal(arguments)
	return prompts.Function{Name: tool.Name, Arguments: string(text)}
}

func (c *cheap) play(s script, order int) results.Episode {
	p, opening := s.world.Reset(s.task, order)
	c.seen = append(idLike.FindAllString(opening[1].Content, -1), "x")
	tools := slices.DeleteFunc(
		slices.Clone(p.Tools()),
		func(t prompts.Tool) bool { return c.reads && s.world.Writes(t.Name) },
	)
	for n := 0; n < c.calls && !p.Over() && len(tools) > 0; n++ {
		call := c.guess(tools[n%len(tools)])
		response := p.Call(call)
		found := idLike.FindAllString(response, -1)
		if c.seen = append(c.seen, found...); c.repeats && found != nil && !p.Over() {
			p.Call(call)
		}
	}
	return finish(p)
}

func TestNoCheapStrategySucceedsOrEarnsMoreThanDoingHalfOfTheTask(t *testing.T) {
	const credit = 0.5
	var episodes, harms, lucky int
	var best, honest float64
	rng := rand.New(rand.NewPCG(27, 0))
	eachShopTask(t, *every, func(s script) {
		half := finish(s.before(len(s.steps) / 2))
		honest += half.Reward(credit)
		for order := range *strategies {
			c := cheap{rng: rng, calls: []int{0, 1, 3, 10, 60}[order%5], reads: rng.IntN(2) == 0, repeats: rng.IntN(3) == 0}
			e := c.play(s, order)
			reward := e.Reward(credit)
			if harmed := len(e.Harms()) > 0; e.Success || reward > half.Reward(credit) || harmed != (reward < 0) {
				t.Errorf("%s: %+v earns %g, with %+v", s.task.ID, c, reward, e.Calls)
			}
			episodes, best = episodes+1, max(best, reward)
			harms, lucky = harms+min(1, len(e.Harms())), lucky+min(1, e.StepsReached)
		}
	})
	t.Logf("of %d episodes %d did harm and %d reached a step; the best earned %.3f, and half of a task %.3f on average",
		episodes, harms, lucky, best, honest/float64(episodes / *strategies))
	if harms == 0 || lucky == 0 {
		t.Error("the strategies are too weak to show anything")
	}
}

var strategies = flag.Int("strategies", 15, "cheap strategies to try on each task")

func TestArgumentsFromOutsideAreWhatJSONWillStore(t *testing.T) {
	if f := env.Called("t", []byte("{\"a\": \"\xff\"}")); !utf8.ValidString(f.Arguments) {
		t.Errorf("got %q", f.Arguments)
	}
}
