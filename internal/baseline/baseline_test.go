package baseline_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// ask poses a step whose words point at the second option, and whose tool is the third.
func ask(t *testing.T, name, state string) (pick int, probability float64) {
	t.Helper()
	picker, err := baseline.New(name, &suite.Suite{Tools: []suite.Tool{{Name: "ship_parcel"}, {Name: "refund"}}})
	if err != nil {
		t.Fatal(err)
	}
	options := []prompts.Option{{Name: suite.NoTool}, {Name: "ship_parcel"}, {Name: "refund"}}
	step := &suite.Step{Text: "Ship the parcel", Tool: "refund"}
	r, sum := picker(&suite.Task{}, step, prompts.Question{State: state, Options: options}), 0.0
	for _, value := range r.Logprobs {
		sum += math.Exp(*value)
	}
	if err := r.Check(3); err != nil || !r.Renormalised || math.Abs(sum-1) > 1e-6 {
		t.Fatalf("%s gives probabilities that sum to %g: %v", name, sum, err)
	}
	pick, _ = r.Pick()
	return pick, math.Exp(*r.Logprobs[pick])
}

func TestBM25FollowsTheWordsAndTheOracleTheReference(t *testing.T) {
	if pick, _ := ask(t, "baseline:bm25", ""); pick != 1 {
		t.Errorf("BM25 picks %d", pick)
	}
	if pick, p := ask(t, "baseline:oracle", ""); pick != 2 || p < 0.999 {
		t.Errorf("the oracle picks %d at %g", pick, p)
	}
}

func TestRandomPicksAreRepeatableEvenAndUnsure(t *testing.T) {
	var counts [3]int
	for i := range 300 {
		pick, p := ask(t, "baseline:random", fmt.Sprint(i))
		if again, _ := ask(t, "baseline:random", fmt.Sprint(i)); again != pick || p > 0.34 {
			t.Fatalf("it picks %d at %g, and then %d", pick, p, again)
		}
		counts[pick]++
	}
	if min(counts[0], counts[1], counts[2]) < 70 {
		t.Errorf("the options are picked %v times", counts)
	}
}

func TestAMistypedBaselineIsRefusedWithTheKnownOnes(t *testing.T) {
	_, err := baseline.New("baseline:bm52", nil)
	if !usage.Is(err) || !strings.Contains(err.Error(), "baseline:bm25") {
		t.Errorf("got %v", err)
	}
	if !baseline.Is("baseline:bm52") || baseline.Is("baseline.gguf") {
		t.Error("the prefix does not decide what is meant as a baseline")
	}
}
