package shop_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/internal/shoptrain"
	"github.com/slate-infer/slate-infer/suite/shop"
)

var (
	loadTrain = sync.OnceValues(func() (*suite.Suite, error) { return shop.LoadNamed(shop.TrainName) })
	loadAll   = sync.OnceValues(func() (*suite.Suite, error) { return shop.LoadNamed(shop.AllName) })
)

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	t.Logf("%s: %.4g", what, got)
	if got < least || got > most {
		t.Errorf("%s should be from %g to %g", what, least, most)
	}
}

func share(part, whole int) float64 { return float64(part) / float64(whole) }

// uses counts the steps that take each tool.
func uses(s *suite.Suite) map[string]int {
	counts := map[string]int{}
	for i := range s.Tasks {
		for _, tool := range s.Tasks[i].Reference() {
			counts[tool]++
		}
	}
	delete(counts, suite.NoTool)
	return counts
}

// Any edit changes the digest. Raise trainVersion along with it.
func TestShopTrainHasShopsShape(t *testing.T) {
	t.Parallel()
	small, got := testkit.Must(load())(t).Shape(), testkit.Must(loadTrain())(t).Shape()
	if got.Name != "shop-train" || got.Version != "1" || got.Digest != "cf574c97f9392da84dccdfa3216ce2d44083955aedd93e1696a852fe9f4054e3" {
		t.Errorf("%s, version %s, has the digest %s", got.Name, got.Version, got.Digest)
	}
	if !maps.EqualFunc(small.Categories, got.Categories, func(a, b int) bool { return 4*a == b }) ||
		got.Clusters != 400 || got.MinSubsteps != 7 || got.MaxSubsteps != 14 {
		t.Errorf("the shape is %+v", got)
	}
	within(t, "steps to a task", share(got.Substeps, got.Tasks), 10.3, 11.3)
	within(t, "the share of tool steps that name their tool", share(got.NamedSteps, got.Substeps-got.NoToolSteps), 0.15, 0.17)
}

func TestShop500IsBothSuites(t *testing.T) {
	t.Parallel()
	small, all := testkit.Must(load())(t), testkit.Must(loadAll())(t)
	both := suite.Suite{Tools: small.Tools, Tasks: slices.Concat(small.Tasks, testkit.Must(loadTrain())(t).Tasks)}
	if all.Name != "shop-500" || all.Digest() != both.Digest() {
		t.Errorf("%s has %d tasks", all.Name, len(all.Tasks))
	}
	if byPath := testkit.Must(suite.Load("."))(t); byPath.Digest() != small.Digest() {
		t.Errorf("shop's folder has %d tasks", len(byPath.Tasks))
	}
}

func TestOnlyTheNewTasksSayHowCallsAreRun(t *testing.T) {
	t.Parallel()
	for i, task := range testkit.Must(loadAll())(t).Tasks {
		if strings.HasSuffix(task.Context, shoptrain.Context) != (i >= 100) {
			t.Errorf("%s has the context %q", task.ID, task.Context)
		}
	}
}

func TestBaselinesOnTheNewTasks(t *testing.T) {
	t.Parallel()
	score := func(s *suite.Suite, model string, agent *results.AgentSettings) *results.Summary {
		config := engine.Config{Suite: s, Settings: results.Settings{Orders: 1, Agent: agent}}
		return testkit.Must(engine.RunBaseline(t.Context(), config, model))(t).Summary
	}
	all := testkit.Must(loadAll())(t)
	within(t, "the oracle's picks", score(all, "baseline:oracle", nil).TaskSuccess.Value, 1, 1)
	within(t, "the oracle's calls", score(all, "baseline:oracle", &results.AgentSettings{}).CleanSuccess.Value, 1, 1)
	within(t, "BM25's steps", score(testkit.Must(loadTrain())(t), "baseline:bm25", nil).StepAccuracy.Value, 0.18, 0.33)
}

func TestNoTaskRepeatsOrGivesAwayAnother(t *testing.T) {
	t.Parallel()
	all, train := testkit.Must(loadAll())(t), testkit.Must(loadTrain())(t)
	report := audit.Run(train, suite.DefaultOptions)
	if findings := append(report.Findings, audit.Against(testkit.Must(load())(t), train)...); len(findings) > 0 {
		t.Errorf("the findings are %+v", findings)
	}
	sequences, texts := map[string]bool{}, map[string]int{}
	for i := range all.Tasks {
		sequences[strings.Join(all.Tasks[i].Reference(), "\n")] = true
		for _, step := range all.Tasks[i].Substeps() {
			texts[strings.ToLower(step.Text)]++
		}
	}
	steps, unique := 0, 0
	for i := range train.Tasks {
		for _, step := range train.Tasks[i].Substeps() {
			if steps++; texts[strings.ToLower(step.Text)] == 1 {
				unique++
			}
		}
	}
	within(t, "tool sequences", float64(len(sequences)), 500, 500)
	within(t, "the share of new step texts that are unique", share(unique, steps), 0.98, 1)
	within(t, "tools in use", float64(len(uses(all))), 850, 1000)
}

func TestAToolsFrequencyInTrainingTellsLittle(t *testing.T) {
	t.Parallel()
	small, train := testkit.Must(load())(t), testkit.Must(loadTrain())(t)
	inShop, inTrain, library := uses(small), uses(train), suite.NewLibrary(small.Tools)
	commonest := slices.SortedFunc(maps.Keys(inShop), func(a, b string) int { return cmp.Compare(inShop[b], inShop[a]) })[:10]
	common, shape := 0, train.Shape()
	for _, tool := range commonest {
		common += inTrain[tool]
	}
	within(t, "the share of shop's ten commonest tools", share(common, shape.Substeps-shape.NoToolSteps), 0, 0.03)
	// The rule wins every tie. It goes by tools alone, since "no tool" would be the commonest option at every step.
	steps, right := 0, 0
	for i := range small.Tasks {
		for _, step := range small.Tasks[i].Substeps() {
			options := library.Options(&small.Tasks[i], step, suite.DefaultOptions)
			if steps++; !slices.ContainsFunc(options, func(tool string) bool { return inTrain[tool] > inTrain[step.Tool] }) {
				right++
			}
		}
	}
	within(t, "the share of shop's steps that the commonest tool gets", share(right, steps), 0, 0.08)
}

func TestSomeTasksDeclineWriteNothingOrGoInAnyOrder(t *testing.T) {
	t.Parallel()
	train := testkit.Must(loadTrain())(t)
	writes := map[string]bool{}
	for _, tool := range train.Tools {
		writes[tool.Name] = tool.Changes()
	}
	isWrite := func(tool string) bool { return writes[tool] }
	var declining, reading, loose float64
	for i := range train.Tasks {
		task := &train.Tasks[i]
		steps := task.Substeps()
		if slices.ContainsFunc(task.Goals(), func(j int) bool {
			return steps[j].Tool == suite.NoTool && slices.ContainsFunc(steps[j].Candidates, isWrite)
		}) {
			declining++
		}
		if !slices.ContainsFunc(task.Reference(), isWrite) {
			reading++
		}
		for j := 1; j < len(steps); j++ {
			if steps[j-1].Tool != suite.NoTool && steps[j].Tool != suite.NoTool && !slices.Contains(steps[j].Needs, steps[j-1].ID) {
				loose++
				break
			}
		}
	}
	within(t, "tasks with an outcome that is to decline a write", declining, 30, 400)
	within(t, "tasks with no write", reading, 30, 400)
	within(t, "tasks with two steps that can change places", loose, 100, 400)
}
