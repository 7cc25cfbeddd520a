package analysis_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func analyse(s *suite.Suite, pick func(*suite.Step, *results.Decision)) (*analysis.Analysis, *results.Summary) {
	r := testkit.Result("m", s, testkit.Run(s, 3, pick))
	return analysis.Of(r), r.Summary
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance+1e-9) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func when(yes bool, value float64) float64 {
	if yes {
		return value
	}
	return 0
}

func isRight(step *suite.Step, d *results.Decision, place int) bool {
	return string(d.Options[place]) == step.Tool
}

func TestCompounding(t *testing.T) {
	a, _ := analyse(testkit.Suite(5, 300, 6), testkit.RightWith(0.8, 1))
	for _, s := range a.Compounding.ByStep {
		near(t, "alive", s.Alive, math.Pow(0.8, float64(s.Step)), 0.04)
		near(t, "predicted", s.Independent, s.Alive, 0.03)
	}
	a, _ = analyse(testkit.Suite(5, 2, 4), func(step *suite.Step, d *results.Decision) {
		if d.Task == "task0" || step.ID != "2" {
			d.Picked = results.Name(step.Tool)
		}
	})
	near(t, "first failures at step 2", a.Compounding.ByStep[1].FirstFail, 0.5, 0)
	near(t, "blocked", a.Compounding.Blocked, 2./8, 0)
}

func TestAPlantedPositionBiasIsFoundAndRemoved(t *testing.T) {
	a, s := analyse(testkit.Suite(7, 40, 4), testkit.WithLogits(func(step *suite.Step, d *results.Decision, place int) float64 {
		return when(isRight(step, d, place), 2) + when(place == 3, 3)
	}))
	near(t, "picks at the favoured label", a.Order.Positions[3], 1, 0)
	near(t, "flips", *a.Order.Flips, 1-1./64, 0.03)
	near(t, "official accuracy", s.StepAccuracy.Value, 1./8, 0.04)
	near(t, "debiased accuracy", a.Policies[1].StepAccuracy.Value, 1, 0)
}

func TestVotingMendsOneBadOrder(t *testing.T) {
	a, s := analyse(testkit.Suite(7, 10, 4), func(step *suite.Step, d *results.Decision) {
		if d.Order != 0 {
			d.Picked = results.Name(step.Tool)
		}
	})
	near(t, "official success", s.TaskSuccess.Value, 2./3, 0)
	near(t, "success by vote", a.Policies[0].TaskSuccess.Value, 1, 0)
}

func TestTheCostliestConfusionRanksFirst(t *testing.T) {
	s := testkit.Suite(10, 10, 5) // even tasks use t0 to t4, odd ones t5 to t9
	for i := 1; i < 10; i += 2 {
		s.Tasks[i].Outcomes = []string{"4"}
	}
	a, _ := analyse(s, func(step *suite.Step, d *results.Decision) {
		switch d.Picked = results.Name(step.Tool); {
		case step.Tool == "t9": // more frequent, but no outcome needs it
			d.Picked = "t8"
		case step.Tool == "t1" && d.Task <= "task4":
			d.Picked = "t2"
		}
	})
	if c := a.Confusions; len(c) != 2 || c[0].Reference != "t1" || c[0].Picked != "t2" || c[1].Picks != 15 || c[1].Cost != 0 {
		t.Fatalf("%+v", c)
	}
	near(t, "cost", a.Confusions[0].Cost, 3, 0)
	near(t, "sole cause", a.Confusions[0].Alone, 3, 0)
}

func TestLookAlikes(t *testing.T) {
	s := testkit.Suite(4, 6, 4)
	for i, text := range []string{"Refund the whole order.", "Preview a refund of the whole order.", "Print labels.",
		"Count stock."} {
		s.Tools[i].Description = text
	}
	a, _ := analyse(s, func(step *suite.Step, d *results.Decision) {
		if step.Tool >= "t2" {
			d.Picked = results.Name(step.Tool)
		}
	})
	bins := a.LookAlikes
	if len(bins) != 2 || bins[0].Value != 1 || bins[1].Value != 0 || bins[1].Among != "1" || bins[1].Steps != 12 {
		t.Errorf("%+v", bins)
	}
}

// confident is right as often as accuracy says, for a confidence drawn at random.
func confident(accuracy func(confidence float64) float64) func(*suite.Step, *results.Decision) {
	rng := rand.New(rand.NewPCG(3, 3))
	return func(step *suite.Step, d *results.Decision) {
		p, pick := 0.3+0.7*rng.Float64(), d.Picked
		if rng.Float64() < accuracy(p) {
			pick = results.Name(step.Tool)
		}
		testkit.WithLogits(func(_ *suite.Step, d *results.Decision, place int) float64 {
			return math.Log(when(d.Options[place] == pick, p) + when(d.Options[place] != pick, (1-p)/4))
		})(step, d)
	}
}

func TestACalibratedModelPlotsOnTheDiagonal(t *testing.T) {
	s := testkit.Suite(4, 300, 6)
	a, _ := analyse(s, confident(func(p float64) float64 { return p }))
	for _, bin := range a.Calibration.Reliability {
		near(t, "a bin's accuracy", bin.Accuracy, bin.Confidence, 0.05)
	}
	a, _ = analyse(s, confident(func(p float64) float64 { return p - 0.2 }))
	near(t, "an overconfident model's error", a.Calibration.Error, 0.2, 0.02)
}

func TestLossesAndNearTies(t *testing.T) {
	a, _ := analyse(testkit.Suite(3, 2, 2), testkit.WithLogits(func(*suite.Step, *results.Decision, int) float64 { return 0 }))
	near(t, "log loss", a.Calibration.LogLoss, math.Log(4), 0)
	near(t, "Brier score", a.Calibration.Brier, 0.75, 0)
	near(t, "near ties", float64(a.Calibration.NearTies), 12, 0)
}

// hesitant is unsure at steps 1 and 3, more so at 1, and wrong at 3.
func hesitant(step *suite.Step, d *results.Decision, place int) float64 {
	right, rival := map[string]float64{"1": 5.1, "2": 20, "3": 4, "4": 20}[step.ID], 5.0
	return when(isRight(step, d, place), right) + when(d.Options[place] == suite.NoTool, rival)
}

func TestReviewsAndRetries(t *testing.T) {
	a, _ := analyse(testkit.Suite(5, 20, 4), testkit.WithLogits(hesitant))
	for _, b := range a.Retries.Budgets {
		near(t, "success with retries", b.TaskSuccess.Value, when(b.Budget >= 2, 1), 0)
	}
	for _, b := range a.Reviews.Budgets {
		if b.Budget != 0.5 && b.Budget != 1 { // there rounding picks among equal confidences
			near(t, "success with reviews", b.TaskSuccess.Value, when(b.Budget >= 2, 1), 0)
		}
		near(t, "reviews", b.Reviews, b.Budget, 1)
	}
	if r := a.Reviews; r.ChosenOn != 10 || r.MeasuredOn != 10 || !a.Retries.UpperBound {
		t.Errorf("%+v", r)
	}
}

func TestAPartialReadoutIsNeverFilledIn(t *testing.T) {
	a, _ := analyse(testkit.Suite(5, 6, 4), func(step *suite.Step, d *results.Decision) {
		testkit.WithLogits(hesitant)(step, d)
		if d.Task == "task1" && d.Options[0] != d.Picked {
			d.Logprobs[0] = nil
		}
	})
	for _, reason := range []string{a.Unavailable["calibration"], a.Unavailable["reviews"], a.Unavailable["retries"],
		a.Policies[1].Unavailable} {
		if !strings.Contains(reason, "partial") {
			t.Errorf("the reason is %q", reason)
		}
	}
	if a.Calibration != nil || a.Reviews != nil || a.Retries != nil || a.Compounding == nil || a.Policies[0].StepAccuracy == nil {
		t.Errorf("%+v", a)
	}
}
