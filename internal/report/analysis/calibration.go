package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/results"
)

// values returns a whole readout's log-probabilities, renormalised over the labels.
func values(d *results.Decision) []float64 {
	all := make([]float64, len(d.Logprobs))
	for i, value := range d.Logprobs {
		all[i] = *value
	}
	floats.AddConst(-floats.LogSumExp(all), all)
	return all
}

// confidence is the probability of the pick, or 0 where that is unknown.
func confidence(d *results.Decision) float64 {
	if p := d.Probabilities()[slices.Index(d.Options, d.Picked)]; p != nil {
		return *p
	}
	return 0
}

// runnerUp returns the place of the best option but the pick, and how many nats behind it is.
func runnerUp(d *results.Decision) (place int, gap float64) {
	all, picked := values(d), slices.Index(d.Options, d.Picked)
	top := all[picked]
	all[picked] = math.Inf(-1)
	place = floats.MaxIdx(all)
	return place, top - all[place]
}

// Calibration is how far the model's probabilities can be believed.
type Calibration struct {
	LogLoss     float64 `json:"log_loss"` // in nats
	Brier       float64 `json:"brier"`    // summed over the options, so from 0 to 2
	Error       float64 `json:"expected_calibration_error"`
	NearTies    int     `json:"near_ties"`
	Reliability []Bin   `json:"reliability"`
}

// A Bin is the picks made with about the same confidence.
type Bin struct {
	Confidence float64 `json:"confidence"`
	Accuracy   float64 `json:"accuracy"`
	Picks      int     `json:"picks"`
}

// A pick that leads by fewer nats than this can change with the server or batch.
const nearTie = 0.1

func calibrate(run results.Run) *Calibration {
	c, bins, n := new(Calibration), make([]Bin, 10), 0.0
	for step, d := range run.Each {
		for i, value := range values(d) {
			if !step.Accepts(string(d.Options[i])) {
				c.Brier += math.Exp(2 * value)
			}
		}
		loss := d.LogLoss(step)
		c.LogLoss += loss
		c.Brier += math.Pow(1-math.Exp(-loss), 2)
		if _, gap := runnerUp(d); gap < nearTie {
			c.NearTies++
		}
		p := confidence(d)
		bin := &bins[min(int(p*float64(len(bins))), len(bins)-1)]
		*bin, n = Bin{bin.Confidence + p, bin.Accuracy + count(d.Correct), bin.Picks + 1}, n+1
	}
	c.LogLoss, c.Brier = c.LogLoss/n, c.Brier/n
	for _, bin := range bins {
		if picks := float64(bin.Picks); picks > 0 {
			c.Error += math.Abs(bin.Accuracy-bin.Confidence) / n
			c.Reliability = append(c.Reliability, Bin{bin.Confidence / picks, bin.Accuracy / picks, bin.Picks})
		}
	}
	return c
}
