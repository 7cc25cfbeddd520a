package race

import (
	"cmp"
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
)

// An Ask scores some models in a Round. It gives nil for one that failed.
type Ask func(r Round, models []int) []*Score

// A Place is how one model fared.
type Place struct {
	Round int    // the last that it was scored in, from 0, or -1 if it failed
	Score *Score // in that round
	Worse bool   // clearly so than the best
}

// An Outcome is a whole race.
type Outcome struct {
	Metric results.Measure // that decided it
	Best   int             // -1 if every model failed
	Places []Place
}

// Run holds a race. Models that are free, since all their answers are at hand, are in
// the last round however they fared.
func Run(rounds []Round, metric results.Measure, free func(model int) bool, ask Ask) Outcome {
	o := Outcome{Best: -1, Places: make([]Place, rounds[0].Models)}
	var ranked []int
	for model := range o.Places {
		ranked = append(ranked, model)
	}
	last, scores := len(rounds)-1, make([]map[int]*Score, len(rounds))
	for i, r := range rounds {
		scores[i] = map[int]*Score{}
		enter := func(models []int) {
			for k, score := range ask(r, models) {
				if model := models[k]; score != nil {
					scores[i][model], o.Places[model] = score, Place{Round: i, Score: score}
				} else {
					o.Places[model] = Place{Round: -1}
				}
			}
		}
		// The next in line takes the place of a model that fails.
		for len(scores[i]) < r.Models && len(ranked) > 0 {
			n := min(r.Models-len(scores[i]), len(ranked))
			enter(slices.Sorted(slices.Values(ranked[:n])))
			ranked = ranked[n:]
		}
		if i == last {
			enter(slices.DeleteFunc(slices.Sorted(slices.Values(ranked)), func(model int) bool { return !free(model) }))
		}
		ranked = slices.Concat(rank(scores[i], metric, last-i), ranked)
	}
	if len(scores[last]) > 0 {
		o.Best, o.Metric = ranked[0], decisive(scores[last], metric)
		o.test(scores)
	}
	return o
}

func allHave(scores map[int]*Score, m results.Measure) bool {
	for _, s := range scores {
		if _, ok := s.Gains[m]; !ok {
			return false
		}
	}
	return true
}

// decisive is the metric that was asked for, or else the nearest that all have.
func decisive(scores map[int]*Score, metric results.Measure) results.Measure {
	for _, m := range []results.Measure{metric, results.StepAccuracy} {
		if allHave(scores, m) {
			return m
		}
	}
	return results.TaskSuccess
}

// rank returns the models, the best first. Only the last round goes by the metric
// alone. Before it that is too coarse, and finer measures of the same skill weigh in,
// the more so the fewer the tasks.
func rank(scores map[int]*Score, metric results.Measure, roundsLeft int) []int {
	models := slices.Sorted(maps.Keys(scores))
	metric = decisive(scores, metric)
	weights := map[results.Measure]float64{metric: 1}
	if roundsLeft > 0 && !metric.IsLoss() {
		weights[fitted], weights[results.StepAccuracy], weights[results.StepsReached] = float64(roundsLeft), 1, 1
	}
	merits := map[int]float64{}
	for _, m := range append(results.Measures(), fitted) {
		if weights[m] == 0 || !allHave(scores, m) {
			continue
		}
		gains := make([]float64, len(models))
		for i, model := range models {
			gains[i] = float64(float32(scores[model].Gains[m])) // so that the order of a sum breaks no tie
		}
		if spread := stat.StdDev(gains, nil); spread > 1e-9 {
			for i, model := range models {
				merits[model] += weights[m] * gains[i] / spread
			}
		}
	}
	slices.SortStableFunc(models, func(a, b int) int {
		order := cmp.Compare(merits[b], merits[a])
		for _, m := range results.Shares() { // as a leaderboard breaks ties
			order = cmp.Or(order, cmp.Compare(float32(scores[b].Gains[m]), float32(scores[a].Gains[m])))
		}
		return order
	})
	return models
}

// test sets each model against the best, on the tasks of its last round and among
// all that were in it. The rounds share the chance of a false alarm.
func (o *Outcome) test(scores []map[int]*Score) {
	const early = stats.Alpha / 5
	last := len(scores) - 1
	for i, round := range scores {
		alpha := early / float64(max(1, last))
		if i == last {
			alpha = stats.Alpha - early*float64(min(1, last))
		}
		if round[o.Best] == nil || !allHave(round, o.Metric) {
			continue
		}
		models, sums := []int{o.Best}, [][]float64{round[o.Best].sums[o.Metric]}
		for model := range o.Places {
			if round[model] != nil && model != o.Best {
				models, sums = append(models, model), append(sums, round[model].sums[o.Metric])
			}
		}
		for k, p := range stats.AgainstBest(sums) {
			place := &o.Places[models[k]]
			if place.Round == i {
				place.Worse = p < alpha && place.Score.Gains[o.Metric] < round[o.Best].Gains[o.Metric]
			}
		}
	}
}
