package outline_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// labels returns a run in one order, with a task of one step for each mark. A plus is a right pick.
func labels(marks string) *results.Result {
	r := &results.Result{Manifest: results.Manifest{Settings: results.Settings{Orders: 1}}}
	for i, mark := range marks {
		d := results.Decision{Status: results.Answered, Question: "q", Options: []results.Name{"find", "ship"},
			Picked: "find", Logprobs: []*float64{new(math.Log(0.8)), new(math.Log(0.2))}}
		if mark != '+' {
			d.Picked, d.Logprobs[0], d.Logprobs[1] = "ship", d.Logprobs[1], d.Logprobs[0]
		}
		task := &suite.Task{ID: fmt.Sprint("t", i), Plan: []suite.Step{{ID: "a", Tool: "find"}}}
		r.Run = append(r.Run, results.TaskRun{Task: task, Decisions: [][]results.Decision{{d}}})
		r.Run[i].Judge()
	}
	return r
}

// agent returns a run whose one episode was offered find, and not ship.
func agent(shortlist string) *results.Result {
	r := labels("+")
	r.Suite = &suite.Suite{Tools: []suite.Tool{{Name: "find"}, {Name: "ship"}}}
	r.Manifest.Settings.Agent = &results.AgentSettings{Shortlist: shortlist, Rules: results.Rules}
	r.Run[0].Decisions = nil
	r.Run[0].Episodes = []results.Episode{{Ended: results.Stopped, Success: true, ToolSteps: 1, Tools: []string{"find"}}}
	return r
}

func of(r *results.Result) *outline.Outline {
	r.Summary = results.Score(r.Manifest, r.Run)
	return outline.Of(r)
}

type run = *results.Result

func TestOnlyRunsOfTheSameQuestionsAndKeyArePaired(t *testing.T) {
	picks := func() run { return labels("+-") }
	offered := func() run { return agent(results.ReferenceShortlist) }
	searching := func() run { return agent(results.SearchShortlist) }
	for _, c := range []struct {
		name   string
		base   func() run
		change func(run)
		want   string
	}{
		{"other picks", picks, func(r run) { *r = *labels("-+") }, ""},
		{"an edit that no task meets", picks, func(r run) { r.Manifest.Suite.Digest = "other" }, ""},
		{"reworded tools", picks, func(r run) {
			d := &r.Run[0].Decisions[0][0]
			d.Question, d.Unedited = "edited", "q"
		}, ""},
		{"more tasks", picks, func(r run) { *r = *labels("+-++") }, `--task): 2 tasks, such as "t2"`},
		{"another question", picks, func(r run) { r.Run[1].Decisions[0][0].Question = "x" }, `differ: 1 task, such as "t1"`},
		{"another seed", picks, func(r run) {
			r.Manifest.Settings.Seed, r.Run[0].Decisions[0][0].Question = 7, "x"
		}, "--seed is 0 and 7"},
		{"another right tool", picks, func(r run) { r.Run[0].Task.Plan[0].Also = []string{"ship"} }, "score them differ"},
		{"another group", picks, func(r run) { r.Run[0].Task.Group = "g" }, "score them differ"},
		{"another kind", picks, func(r run) { *r = *offered() }, "a run of labels, and the other an agent's run"},
		{"older rules", offered, func(r run) { r.Manifest.Settings.Agent.Rules = 0 }, "the other by rules 1"},
		{"another budget", offered, func(r run) { r.Manifest.Settings.Agent.MaxCalls = 5 }, "is 0 and 5"},
		{"another context", offered, func(r run) { r.Run[0].Task.Context = "Today" }, "the questions differ"},
		{"a shown tool's words", offered, func(r run) { r.Suite.Tools[0].Description = "x" }, "the questions differ"},
		{"other arguments", offered, func(r run) { r.Run[0].Task.Plan[0].Args = []byte(`{"a":1}`) }, "score them differ"},
		{"a tool that was not offered", offered, func(r run) { r.Suite.Tools[1].ReadOnly = new(true) }, ""},
		{"one that could be found", searching, func(r run) { r.Suite.Tools[1].ReadOnly = new(true) }, "score them differ"},
		{"other finds", searching, func(r run) { r.Run[0].Episodes[0].Tools = []string{"ship"} }, ""},
	} {
		changed := c.base()
		c.change(changed)
		got := strings.Join(outline.Mismatches(of(c.base()), of(changed)), "; ")
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestADifferenceIsTheChangedRunLessTheBase(t *testing.T) {
	base, changed := of(labels("+---")), of(labels("++++"))
	// Three tasks go from 0.2 on the right tool to 0.8. Two of their eight flips of sign are as extreme.
	for m, want := range map[results.Measure]float64{results.TaskSuccess: 0.75, results.LogLoss: -0.75 * math.Log(4)} {
		if d := outline.Difference(base, changed, m); math.Abs(d.Value-want) > 1e-9 || d.Clusters != 4 {
			t.Errorf("%s differs by %+v, want %g", m, d, want)
		}
	}
	if p := outline.Difference(base, changed, results.TaskSuccess).P; math.Abs(p-0.25) > 1e-9 {
		t.Errorf("p is %g, want 0.25", p)
	}
}

func TestOnlyEqualValuesLeaveNoDoubtThatRunsAreAlike(t *testing.T) {
	base, near := of(labels("+-+-")), labels("+-+-")
	*near.Run[0].Decisions[0][0].Logprobs[1] -= 0.001
	if d := outline.Difference(base, of(labels("+-+-")), results.TaskSuccess); d.Low != 0 || d.High != 0 {
		t.Errorf("a run differs from itself by %+v", d)
	}
	if d := outline.Difference(base, of(near), results.TaskSuccess); d.Value != 0 || d.Low >= 0 || d.High <= 0 {
		t.Errorf("it differs from other values with the same picks by %+v", d)
	}
}

func TestEqualCallsShowOneModelOnlyUnderOneRevision(t *testing.T) {
	sameness := func(revision string) string {
		r := agent(results.ReferenceShortlist)
		r.Manifest.Model.Revision = revision
		return of(r).Sameness()
	}
	if first := sameness("v1"); first != sameness("v1") || first == sameness("v2") || sameness("") != "" {
		t.Errorf("got %q, %q and %q", first, sameness("v2"), sameness(""))
	}
}
