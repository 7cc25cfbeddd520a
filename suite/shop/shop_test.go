package shop_test

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

var load = sync.OnceValues(shop.Load)

// Any edit changes the digest. Raise the version in suite.yaml along with it.
func TestShape(t *testing.T) {
	got := testkit.Must(load())(t).Shape()
	sizes := slices.Collect(maps.Values(got.Categories))
	if len(sizes) != 11 || slices.Min(sizes) != 6 || slices.Max(sizes) != 13 {
		t.Errorf("the categories are %v", got.Categories)
	}
	want := suite.Shape{
		Name: "shop", Version: "2", Digest: "598b901181d43ddd76ba42b016590a80baec4994d28221009e328d9fb19b3dfc",
		Tools: 1000, UsedTools: 417, Distractors: 583, Tasks: 100, Categories: got.Categories, Clusters: 100, SeveralOutcomes: 54,
		Substeps: 1080, MinSubsteps: 7, MaxSubsteps: 14, RequiredSteps: 1060, NoToolSteps: 20, NamedSteps: 171, JoiningSteps: 335,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestItIsNotTrivialAndItsQuestionsAreGolden(t *testing.T) {
	result := testkit.Must(engine.RunBaseline(t.Context(), engine.Config{Suite: testkit.Must(load())(t)},
		"baseline:bm25"))(t)
	if s := result.Summary; s.StepAccuracy.Value > 0.55 || s.TaskSuccess.Value > 0.02 {
		t.Errorf("BM25 gets %.3f of steps and %.3f of tasks", s.StepAccuracy.Value, s.TaskSuccess.Value)
	}
	var questions []string
	for _, d := range result.Run.Each {
		questions = append(questions, d.Question)
	}
	if got := digest.Of(questions...); got != "cc5916d5750432f43bfccfcf3d412c10227b13690a42c2d6464eeeeb1286a645" {
		t.Errorf("the questions' digest is %s, so stored readouts would no longer be found", got)
	}
}

func TestItDoesNotLeak(t *testing.T) {
	report := audit.Run(testkit.Must(load())(t), suite.DefaultOptions)
	if len(report.Findings) > 0 || len(report.Rules) == 0 {
		t.Errorf("the findings are %+v", report.Findings)
	}
	for _, rule := range report.Rules {
		if rule.Accuracy > 0.06 {
			t.Errorf("%+v", rule)
		}
	}
}
