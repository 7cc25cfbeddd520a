package results_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func score(s *suite.Suite, pick func(*suite.Step, *results.Decision)) *results.Summary {
	return results.Score(results.Manifest{}, testkit.Run(s, 3, pick))
}

func TestTheOracleScoresEverything(t *testing.T) {
	s := score(testkit.Suite(9, 10, 4), testkit.RightWith(1, 1))
	if s.TaskSuccess.Value != 1 || s.StepAccuracy.Value != 1 || *s.Errors != (results.Errors{}) || s.StepAccuracy.Low > 0.9 {
		t.Errorf("got %+v and %+v", s.TaskSuccess, s.StepAccuracy)
	}
}

func TestErrorsAndAccuracySumToOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 50 {
		s := testkit.Suite(3, 1+rng.IntN(8), 2+rng.IntN(5))
		s.Tasks[0].Plan[1].Tool = suite.NoTool
		var want results.Errors
		got := score(s, func(step *suite.Step, d *results.Decision) {
			switch d.Picked = []results.Name{"t0", "t1", suite.NoTool, ""}[rng.IntN(4)]; {
			case d.Picked == "":
				d.Status = results.Unanswered
				want.Unanswered++
			case d.Picked == suite.NoTool && step.Tool != suite.NoTool:
				want.Missed++
			case d.Picked != suite.NoTool && step.Tool == suite.NoTool:
				want.Spurious++
			}
		})
		e, n := got.Errors, float64(got.Decisions)
		if !near(got.StepAccuracy.Value+e.WrongTool+e.Missed+e.Spurious+e.Unanswered, 1, 1e-12) ||
			e.Missed != want.Missed/n || e.Spurious != want.Spurious/n || e.Unanswered != want.Unanswered/n {
			t.Fatalf("got %+v and %+v, want counts of %+v", got.StepAccuracy, e, want)
		}
	}
}

func TestErrorsCompound(t *testing.T) {
	for _, k := range []int{1, 4, 10} {
		s, want := score(testkit.Suite(9, 1000, k), testkit.RightWith(0.75, 1)), math.Pow(0.75, float64(k))
		if !near(s.TaskSuccess.Value, want, 3*math.Sqrt(want*(1-want)/3000)) || !near(s.StepAccuracy.Value, 0.75, 0.025) {
			t.Errorf("%d steps give %.3f and %.3f, want %.3f", k, s.StepAccuracy.Value, s.TaskSuccess.Value, want)
		}
	}
}

func TestTheSampleIsTasksOrGroups(t *testing.T) {
	s := testkit.Suite(100, 100, 1)
	firstFive := func(step *suite.Step, d *results.Decision) {
		if len(step.Tool) == 2 && step.Tool < "t5" {
			d.Picked = results.Name(step.Tool)
		}
	}
	alone := score(s, firstFive)
	if got := alone.TaskSuccess; got.Value != 0.05 || !near(got.Low, 0.0215, 1e-4) || !near(got.High, 0.1118, 1e-4) {
		t.Errorf("5 of 100 gives %+v", got)
	}
	for i := range s.Tasks {
		s.Tasks[i].Group = s.Tasks[i/5].ID
	}
	grouped := score(s, firstFive)
	if got := grouped.TaskSuccess; !near(got.Low, 0.0089, 1e-4) || !near(got.High, 0.2361, 1e-4) ||
		grouped.StepAccuracy.High <= alone.StepAccuracy.High {
		t.Errorf("1 group of 20 gives %+v", got)
	}
}

func TestAGapGivesNoScore(t *testing.T) {
	s := score(testkit.Suite(4, 2, 2), func(_ *suite.Step, d *results.Decision) {
		if d.Task == "task1" && d.Step == "2" && d.Order > 0 {
			d.Status, d.Picked, d.Missing = results.Skipped, "", true
		}
	})
	if s.Complete || s.TaskSuccess != nil || s.StepAccuracy != nil || s.Decisions != 12 || len(s.Missing) != 1 ||
		len(s.Missing[0].Orders) != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestWarnings(t *testing.T) {
	s := testkit.Suite(9, 9, 3)
	warnings := strings.Join(score(s, func(_ *suite.Step, d *results.Decision) {
		d.Picked, d.Mass = d.Options[0], new(0.01)
	}).Warnings, "\n")
	if !strings.Contains(warnings, "Only 1.0%") || !strings.Contains(warnings, "takes 100% of the picks") {
		t.Errorf("got %q", warnings)
	}
	if fair := score(s, testkit.RightWith(0.8, 1)).Warnings; len(fair) > 0 {
		t.Errorf("got %q", fair)
	}
}

func TestNoToolIsNull(t *testing.T) {
	d := results.Decision{Options: []results.Name{"a", suite.NoTool}, Picked: suite.NoTool, Reference: suite.NoTool}
	text := testkit.Must(json.Marshal(d))(t)
	var back results.Decision
	testkit.Check(t, json.Unmarshal(text, &back))
	if !strings.Contains(string(text), `"options":["a",null],"logprobs":null,"picked":null,"reference":null`) ||
		back.Picked != suite.NoTool {
		t.Errorf("got %s and %+v", text, back)
	}
	if text := testkit.Must(json.Marshal(results.Decision{}))(t); strings.Contains(string(text), "picked") {
		t.Errorf("a decision with no pick is %s", text)
	}
}
