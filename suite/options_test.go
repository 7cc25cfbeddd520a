package suite_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

func library() []suite.Tool {
	tools := []suite.Tool{
		{Name: "getOrder", Description: "Look up one order."}, {Name: "list_orders", Description: "List the orders of a buyer."},
		{Name: "cancel_order", Description: "Cancel an order."}, {Name: "refund", Description: "Send money back."},
		{Name: "天气", Description: "查询天气"},
	}
	return append(tools, testkit.Suite(20, 0, 0).Tools...)
}

// Stored runs depend on these, so a change here is a change of format.
func TestOptionsAndOrdersAreGolden(t *testing.T) {
	task := &suite.Task{ID: "kettle", Query: "今天天气"}
	step := &suite.Step{ID: "2.1", Text: "Cancel the buyer's orders", Tool: "refund", Candidates: []string{"t7"},
		Also: []string{"t9"}}
	l := suite.NewLibrary(library())
	options := l.Options(task, step, 8)
	got := fmt.Sprintln(options, l.Scores(task, step, options), l.Options(task, step, 4),
		l.Options(task, &suite.Step{Tool: suite.NoTool}, 2),
		suite.Order(options, 0, "kettle", "2.1", 0), suite.Order(options, 0, "kettle", "2.1", 1),
		suite.Order(options, -5, "kettle", "2.1", 0))
	want := "[cancel_order getOrder list_orders no tool refund t15 t3 t7] [6.363849 2.269273 4.827165 0 0 0 0 0] " +
		"[cancel_order no tool refund t7] [no tool 天气] [no tool getOrder cancel_order t15 list_orders t7 t3 refund] " +
		"[getOrder no tool t7 t15 t3 cancel_order refund list_orders] [t3 list_orders refund t15 cancel_order t7 no " +
		"tool getOrder]"
	if strings.TrimSpace(got) != want {
		t.Errorf("got\n%s", got)
	}
}

func TestOptionsHoldTheReferenceAndIgnoreToolOrder(t *testing.T) {
	rng, tools := rand.New(rand.NewPCG(1, 1)), library()
	sorted := suite.NewLibrary(tools)
	for i := range 200 {
		rng.Shuffle(len(tools), func(a, b int) { tools[a], tools[b] = tools[b], tools[a] })
		task, n := &suite.Task{ID: fmt.Sprint(i)}, 2+rng.IntN(40)
		step := &suite.Step{Tool: tools[0].Name, Text: tools[1].Description}
		options := suite.NewLibrary(tools).Options(task, step, n)
		if len(slices.Compact(slices.Clone(options))) != min(n, len(tools)+1) || !slices.Contains(options, step.Tool) ||
			!slices.Contains(options, suite.NoTool) || !slices.Equal(options, sorted.Options(task, step, n)) {
			t.Fatalf("%d options for %+v are %q", n, step, options)
		}
	}
}

func TestShufflesAreUniform(t *testing.T) {
	const draws = 24000
	counts := map[string]float64{}
	for i := range draws {
		counts[strings.Join(suite.Order([]string{"d", "b", "a", "c"}, 0, fmt.Sprint(i/3), "1", i%3), "")]++
	}
	chiSquare := 0.0
	for _, n := range counts {
		chiSquare += (n - draws/24) * (n - draws/24) / (draws / 24)
	}
	if len(counts) != 24 || chiSquare > 49.7 { // the 99.9th percentile with 23 degrees of freedom
		t.Errorf("%d permutations, with a chi-square of %.1f", len(counts), chiSquare)
	}
}

func TestASearchForNoToolsFindsNone(t *testing.T) {
	if got := suite.NewLibrary([]suite.Tool{{Name: "refund"}, {Name: "ship"}}).Search("refund", 0); got != nil {
		t.Errorf("got %q", got)
	}
}
