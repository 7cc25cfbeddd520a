package race

import (
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
)

// A Score is what a race keeps of a complete run. In all of it, more is better.
type Score struct {
	// Gains has the run's mean in each metric that it has.
	Gains map[results.Measure]float64
	sums  map[results.Measure][]float64 // by cluster
}

// fitted is the log loss at the temperature that suits the run best. It shows skill on few
// tasks, and unlike plain log loss it does not punish a model for having grown too sure.
const fitted results.Measure = "fitted_log_loss"

// ScoreOf takes the run and its Summary. It is nil for a run that is not fit to rank.
func ScoreOf(run results.Run, s *results.Summary) *Score {
	if s.Unfit != "" {
		return nil
	}
	score := &Score{map[results.Measure]float64{}, map[results.Measure][]float64{}}
	for _, m := range results.Measures() {
		if s.Of(m) == nil {
			continue
		}
		clusters := run.Clusters(m.OfTask)
		score.Gains[m] = m.Gain(stats.Mean(clusters))
		for _, c := range clusters {
			score.sums[m] = append(score.sums[m], m.Gain(c.Sum))
		}
	}
	if s.LogLoss != nil {
		score.Gains[fitted] = -fittedLoss(run)
	}
	return score
}

// A readout is a decision's values less the largest, with the best right one first.
type readout []float64

func readouts(run results.Run) (all []readout) {
	for _, task := range run {
		for i, step := range task.Task.Substeps() {
			for _, d := range task.Decisions[i] {
				r := readout{math.Inf(-1)}
				for place, value := range d.Logprobs {
					if step.Accepts(string(d.Options[place])) {
						r[0] = max(r[0], *value)
					} else {
						r = append(r, *value)
					}
				}
				top := slices.Max(r)
				for place := range r {
					r[place] -= top
				}
				all = append(all, r)
			}
		}
	}
	return all
}

// fittedLoss finds the temperature by Newton's method, in steps that at most halve or double it.
func fittedLoss(run results.Run) float64 {
	all, sharpness, least := readouts(run), 1.0, math.Inf(1)
	for range 12 {
		var loss, slope, curve float64
		for _, r := range all {
			var total, mean, square float64
			for _, value := range r {
				weight := math.Exp(sharpness * value)
				total, mean, square = total+weight, mean+weight*value, square+weight*value*value
			}
			mean, square = mean/total, square/total
			loss, slope, curve = loss+math.Log(total)-sharpness*r[0], slope+mean-r[0], curve+square-mean*mean
		}
		least = min(least, loss/float64(len(all)))
		if curve <= 0 || math.Abs(slope/curve) < 0.003*sharpness {
			break
		}
		sharpness = min(2*sharpness, max(sharpness/2, sharpness-slope/curve))
	}
	return least
}
