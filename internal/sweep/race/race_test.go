package race

import (
	"fmt"
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/results"
)

func TestDearLoadsMakeForFewerRounds(t *testing.T) {
	for load, want := range map[float64]string{
		0:    "[{40 12 1} {15 34 1} {5 100 1} {2 100 3}]",
		0.25: "[{40 34 1} {5 100 1} {2 100 3}]",
		2:    "[{40 100 1} {2 100 3}]",
		20:   "[{40 100 3}]",
	} {
		if got := fmt.Sprint(Plan(Round{40, 100, 3}, load)); got != want {
			t.Errorf("a load of %g gives %s", load, got)
		}
	}
}

func TestEveryPlanGrowsToTheWhole(t *testing.T) {
	for _, models := range []int{1, 2, 3, 7, 40, 1000} {
		for _, tasks := range []int{1, 5, 7, 100, 5000} {
			for orders := 1; orders <= 5; orders++ {
				rounds := Plan(Round{models, tasks, orders}, 0)
				last, sound := rounds[len(rounds)-1], rounds[0].Models == models
				for i, r := range rounds[1:] {
					sound = sound && r.Models <= rounds[i].Models && r.Tasks >= rounds[i].Tasks && r.Orders >= rounds[i].Orders
				}
				if !sound || last.Tasks != tasks || last.Orders != orders {
					t.Errorf("%d models, %d tasks and %d orders give %v", models, tasks, orders, rounds)
				}
			}
		}
	}
}

// steady scores each task alike.
func steady(value float64, tasks int) *Score {
	const m = results.StepAccuracy
	return &Score{map[results.Measure]float64{m: value}, map[results.Measure][]float64{m: slices.Repeat([]float64{value}, tasks)}}
}

func TestAFailedModelIsReplacedAndAFreeOneComesBack(t *testing.T) {
	const free, failing = 0, 5
	rounds := []Round{{6, 12, 1}, {2, 30, 1}}
	o := Run(rounds, results.StepAccuracy, func(model int) bool { return model == free },
		func(r Round, models []int) (scores []*Score) {
			for _, model := range models {
				switch {
				case r == rounds[1] && model == failing:
					scores = append(scores, nil)
				case r == rounds[1] && model == free:
					scores = append(scores, steady(10, r.Tasks))
				default:
					scores = append(scores, steady(float64(model), r.Tasks))
				}
			}
			return scores
		})
	var got string
	for _, p := range o.Places {
		got += fmt.Sprint(p.Round, p.Worse, ", ")
	}
	if o.Best != free || got != "1 false, 0 false, 0 false, 1 true, 1 true, -1 false, " {
		t.Errorf("the best is %d, and the places are %s", o.Best, got)
	}
}
