package race

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

var sweeps = flag.Int("sweeps", 12, "how many sweeps to simulate")

const checkpoints, orders, options = 40, 3, 6

// A curve gives a checkpoint's skill and how sure it is, by how far training has come.
type curve func(progress float64) (skill, sharpness float64)

func curves(rng *rand.Rand) []curve {
	pace, peak := 1.5+3*rng.Float64(), 0.25+0.4*rng.Float64()
	return []curve{
		func(x float64) (float64, float64) { return 2.5 + 0.6*(1-math.Exp(-pace*x)), 1 }, // rising
		func(float64) (float64, float64) { return 3, 1 },                                 // flat
		func(x float64) (float64, float64) { // overfitting: it grows less right, and more sure
			return 2.5 + 0.6*(1-math.Exp(-3*x/peak)) - 0.6*max(0, x-peak), 1 + 1.5*x
		},
	}
}

// A training is the logits of every checkpoint, step and order. The first option is right.
type training struct {
	tasks  []*suite.Task
	first  []int // the place of each task's first step
	logits [checkpoints][][orders][options]float64
}

// train makes tasks and steps hard for all checkpoints alike. Each checkpoint also strays
// by itself, overall by wobble, and on each step and order.
func train(rng *rand.Rand, tasks []*suite.Task, shape curve, wobble float64) *training {
	tr := &training{tasks: tasks}
	var shared [][orders][options]float64
	for _, task := range tasks {
		tr.first = append(tr.first, len(shared))
		ease := 0.5 * rng.NormFloat64()
		for range task.Substeps() {
			var step [orders][options]float64
			for option := range options {
				pull := 1.5 * rng.NormFloat64()
				for k := range orders {
					step[k][option] = pull + 0.5*rng.NormFloat64()
					if option == 0 {
						step[k][option] += ease
					}
				}
			}
			shared = append(shared, step)
		}
	}
	for c := range tr.logits {
		skill, sharpness := shape(float64(c+1) / checkpoints)
		skill += wobble * rng.NormFloat64()
		tr.logits[c] = slices.Clone(shared)
		for i := range shared {
			for option := range options {
				stray := 0.5 * rng.NormFloat64()
				if option == 0 {
					stray += skill
				}
				for k := range orders {
					value := &tr.logits[c][i][k][option]
					*value = sharpness * (*value + stray + rng.Float64() - 0.5)
				}
			}
		}
	}
	return tr
}

func (tr *training) accuracy(c int) float64 {
	right := 0
	for i := range tr.logits[c] {
		for k := range orders {
			if floats.MaxIdx(tr.logits[c][i][k][:]) == 0 {
				right++
			}
		}
	}
	return float64(right) / float64(orders*len(tr.logits[c]))
}

func (tr *training) score(c int, r Round) (score *Score, decisions int) {
	var run results.Run
	for t, task := range tr.tasks[:r.Tasks] {
		one := results.TaskRun{Task: task}
		for i, step := range task.Substeps() {
			names := []results.Name{results.Name(step.Tool), "a", "b", "c", "d", "e"}
			each := make([]results.Decision, r.Orders)
			for k := range each {
				values := &tr.logits[c][tr.first[t]+i][k]
				each[k] = results.Decision{
					Status: results.Answered, Options: names, Picked: names[floats.MaxIdx(values[:])],
					Logprobs: []*float64{&values[0], &values[1], &values[2], &values[3], &values[4], &values[5]},
				}
				each[k].Correct = each[k].Picked == names[0]
			}
			one.Decisions, decisions = append(one.Decisions, each), decisions+r.Orders
		}
		one.Success = make([]bool, r.Orders)
		run = append(run, one)
	}
	has := results.Scores[results.Metric]{StepAccuracy: new(results.Metric), LogLoss: new(results.Metric)}
	return ScoreOf(run, &results.Summary{Scores: has}), decisions
}

// race also returns the share of all decisions that it asked.
func (tr *training) race(rounds []Round) (Outcome, float64) {
	asked := make([]float64, checkpoints)
	o := Run(rounds, results.StepAccuracy, func(int) bool { return false }, func(r Round, models []int) (scores []*Score) {
		for _, c := range models {
			score, decisions := tr.score(c, r)
			scores, asked[c] = append(scores, score), float64(decisions)
		}
		return scores
	})
	return o, floats.Sum(asked) / float64(checkpoints*orders*len(tr.logits[0]))
}

func shopTasks(t *testing.T) (tasks []*suite.Task) {
	s := testkit.Must(shop.Load())(t)
	for i := range s.Tasks {
		tasks = append(tasks, &s.Tasks[i])
	}
	return tasks
}

func TestARaceFindsTheBestForLittle(t *testing.T) {
	tasks := shopTasks(t)
	rounds := Plan(Round{checkpoints, len(tasks), orders}, 0)
	near, dearest := map[string]int{}, 0.0
	for seed := range *sweeps {
		rng := rand.New(rand.NewPCG(uint64(seed), 15))
		tr := train(rng, suite.Draw(tasks, int64(seed)), curves(rng)[seed%3], 0.03)
		accuracies := make([]float64, checkpoints)
		for c := range accuracies {
			accuracies[c] = tr.accuracy(c)
		}
		o, asked := tr.race(rounds)
		early := map[int]*Score{}
		for c := range checkpoints {
			early[c], _ = tr.score(c, rounds[0])
		}
		dearest = max(dearest, asked)
		for way, pick := range map[string]int{
			"the race": o.Best, "the last": checkpoints - 1,
			"the best of round one": rank(early, results.StepAccuracy, len(rounds)-1)[0],
		} {
			if accuracies[pick] >= slices.Max(accuracies)-0.01 {
				near[way]++
			}
		}
	}
	t.Logf("%v; of %d picks, within a point: %v; at most %.1f%% asked", rounds, *sweeps, near, 100*dearest)
	for _, way := range []string{"the race", "the last", "the best of round one"} {
		if passes := 10*near[way] >= 9**sweeps; passes != (way == "the race") {
			t.Errorf("%s came within a point in %d of %d sweeps", way, near[way], *sweeps)
		}
	}
	if dearest > 0.15 {
		t.Errorf("a race asked %.1f%% of the decisions", 100*dearest)
	}
}

func TestEqualModelsAreSeldomCalledWorse(t *testing.T) {
	tasks, alarms := shopTasks(t), 0
	for seed := range *sweeps {
		rng := rand.New(rand.NewPCG(uint64(seed), 16))
		tr := train(rng, suite.Draw(tasks, int64(seed)), curves(rng)[1], 0)
		for c := 2; c < checkpoints && seed%2 == 1; c++ { // most are one model, as at the end of training
			tr.logits[c] = tr.logits[1]
		}
		o, _ := tr.race(Plan(Round{checkpoints, len(tasks), orders}, 0))
		if slices.ContainsFunc(o.Places, func(p Place) bool { return p.Worse }) {
			alarms++
		}
	}
	t.Logf("some model was called worse in %d of %d sweeps", alarms, *sweeps)
	if 20*alarms > *sweeps {
		t.Fail()
	}
}
