package suite_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/suite"
)

func TestOneWrongPickBlocksExactlyItsDependants(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		var task suite.Task
		n := 1 + rng.IntN(12)
		wrong := rng.IntN(n)
		blocked := make([]bool, n)
		for i := range n {
			step := suite.Step{ID: fmt.Sprint(i), Tool: "t"}
			if i > 0 && rng.IntN(6) == 0 {
				step.Tool = suite.NoTool
			}
			blocked[i] = i == wrong
			for j := range i {
				if rng.IntN(4) == 0 {
					step.Needs, blocked[i] = append(step.Needs, fmt.Sprint(j)), blocked[i] || blocked[j]
				}
			}
			task.Plan = append(task.Plan, step)
		}
		picks := task.Reference()
		if !task.Simulate(picks).Success {
			t.Fatalf("the reference fails: %+v", task)
		}
		picks[wrong] = "other"
		trace := task.Simulate(picks)
		for i, call := range trace.Calls {
			if call.Executed == blocked[i] {
				t.Fatalf("with step %d wrong, step %d executed is %v: %+v", wrong, i, call.Executed, task)
			}
		}
		if trace.Success == task.Required()[wrong] {
			t.Fatalf("with step %d wrong, success is %v: %+v", wrong, trace.Success, task)
		}
	}
}

func TestOutcomes(t *testing.T) {
	task := suite.Task{Plan: []suite.Step{
		{ID: "a", Tool: "t", Also: []string{"u"}},
		{ID: "b", Tool: suite.NoTool, Needs: []string{"a"}},
		{ID: "c", Tool: "t", Needs: []string{"b"}},
		{ID: "d", Tool: "t"},
		{ID: "e", Tool: suite.NoTool, Needs: []string{"d"}},
	}}
	if goals := task.Goals(); !slices.Equal(goals, []int{2, 3}) {
		t.Errorf("the default outcomes are %v", goals)
	}
	if !task.Simulate([]string{"u", suite.NoTool, "t", "t", "t"}).Success {
		t.Error("a tool under also, or a miss that no outcome needs, failed the task")
	}
	task.Outcomes = []string{"d"}
	if trace := task.Simulate([]string{"x", "", "t", "t", ""}); !trace.Success || trace.Calls[0].Response == nil {
		t.Errorf("with d as the only outcome, got %+v", trace)
	}
}
