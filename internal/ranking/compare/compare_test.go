package compare_test

import (
	"math"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func model(s *suite.Suite, accuracy float64, seed uint64) *results.Result {
	return testkit.Result("m", s, testkit.Run(s, 3, testkit.RightWith(accuracy, seed)))
}

func TestFixedAndBrokenAddUpToTheDifference(t *testing.T) {
	s := testkit.Suite(6, 60, 8)
	c := testkit.Must(compare.Runs(model(s, 0.7, 1), model(s, 0.8, 2)))(t)
	net := 0
	for _, step := range append(c.Fixed, c.Broken...) {
		net += step.New - step.Base
	}
	d := c.StepAccuracy
	if math.Abs(float64(net)/(60*8*3)-d.Value) > 1e-9 || math.Abs(d.New-d.Base-d.Value) > 1e-9 || d.Verdict != "better" {
		t.Errorf("%d net picks, but %+v", net, d)
	}
}

func TestOnlyARuledOutDropPassesTheGate(t *testing.T) {
	large, small := testkit.Suite(6, 100, 10), testkit.Suite(6, 4, 5)
	for name, c := range map[string]struct {
		base, changed *results.Result
		maxDrop       float64
		reason        string
	}{
		"equal models":    {model(large, 0.7, 1), model(large, 0.7, 2), 0.05, "rules out"},
		"the same run":    {model(small, 0.7, 1), model(small, 0.7, 1), 0, "rules out"},
		"a worse model":   {model(large, 0.7, 1), model(large, 0.5, 2), 0.05, "shows a drop"},
		"too few to tell": {model(small, 0.7, 1), model(small, 0.7, 2), 0.02, "inconclusive"},
	} {
		comparison := testkit.Must(compare.Runs(c.base, c.changed))(t)
		testkit.Check(t, comparison.ApplyGate(results.StepAccuracy, c.maxDrop))
		if g := comparison.Gate; !strings.Contains(g.Reason, c.reason) || g.Passed != (c.reason == "rules out") {
			t.Errorf("%s: %+v", name, g)
		}
	}
}

func TestGroupsAreTheSample(t *testing.T) {
	s := testkit.Suite(6, 60, 8)
	for i := range s.Tasks {
		s.Tasks[i].Group = string(rune('a' + i%3))
	}
	if d := testkit.Must(compare.Runs(model(s, 0.2, 1), model(s, 0.9, 2)))(t).StepAccuracy; d.Clusters != 3 || d.P != 0.25 {
		t.Errorf("three groups give %+v", d)
	}
	if d := testkit.Must(compare.Runs(model(s, 0.1, 1), model(s, 0.1, 2)))(t).TaskSuccess; d.Value != 0 || d.Low > -0.5 {
		t.Errorf("three groups with no difference give %+v", d)
	}
}

func TestOtherQuestionsAreRefusedByName(t *testing.T) {
	run := func(change func(*engine.Config)) *results.Result {
		cfg := engine.Config{Suite: testkit.Suite(30, 4, 3)}
		change(&cfg)
		return testkit.Must(engine.RunBaseline(t.Context(), cfg, "baseline:bm25"))(t)
	}
	base := run(func(*engine.Config) {})
	for want, change := range map[string]func(*engine.Config){
		"--seed is 0 and 1":               func(c *engine.Config) { c.Settings.Seed = 1 },
		"--orders is 3 and 2":             func(c *engine.Config) { c.Settings.Orders = 2 },
		"--candidates is 52 and 5":        func(c *engine.Config) { c.Settings.Candidates = 5 },
		"only one run has":                func(c *engine.Config) { c.Settings.Limit = 3 },
		`differ: 1 task, such as "task2"`: func(c *engine.Config) { c.Suite.Tasks[2].Query = "Another." },
		"that score them":                 func(c *engine.Config) { c.Suite.Tasks[2].Outcomes = []string{"1"} },
	} {
		if _, err := compare.Runs(base, run(change)); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	testkit.Must(compare.Runs(base, run(func(c *engine.Config) {
		c.Suite.Name, c.Suite.Tasks[0].Category = "renamed", "moved"
	})))(t)
}

func TestAVerdictAgreesWithItsInterval(t *testing.T) {
	stretched := 0
	for seed := range uint64(150) {
		s := testkit.Suite(6, 3+int(seed%10), 8)
		c := testkit.Must(compare.Runs(model(s, 0.5, seed), model(s, 0.5+0.1*float64(seed%5), seed+1000)))(t)
		for _, d := range []*compare.Change{c.StepAccuracy, c.TaskSuccess} {
			if (d.Verdict == "better") != (d.Low > 0) || (d.Verdict == "worse") != (d.High < 0) || d.Low > 0 && d.P >= 0.05 {
				t.Fatalf("%+v", d)
			}
			if d.Low == 0 && d.Value > 0 {
				stretched++
			}
		}
	}
	if stretched == 0 {
		t.Error("the test and the interval never differed")
	}
}
