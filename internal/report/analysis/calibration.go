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

// lead is how many nats the pick is ahead of the next best.
func lead(d *results.Decision) float64 {
	all := values(d)
	slices.Sort(all)
	return all[len(all)-1] - all[len(all)-2]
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
		if lead(d) < nearTie {
			c.NearTies++
		}
		p := d.Readout().Confidence()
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
