package stats

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// AgainstBest returns for each model the p-value of its gap to the one in first
// place, corrected for that one having been chosen among them. scores has each
// model's sum in each cluster.
//
// If the models were equal, their gaps in a cluster could as well have gone the other way. A gap
// is real if the range of the totals is seldom as wide once clusters are turned round at random.
// All models turn together, since some may be far more alike than others. Those that
// differ are then set aside, and the rest are tested again without them.
func AgainstBest(scores [][]float64) []float64 {
	const trials = 1999
	ps, gaps := make([]float64, len(scores)), make([]float64, len(scores))
	left := make([]int, len(scores))
	for i := range scores {
		left[i] = i
		for c, score := range scores[i] {
			gaps[i] += score - scores[0][c]
		}
	}
	rng := rand.NewPCG(1, 1)
	for floor, before := 0.0, 0; len(left) != before && len(left) > 1; {
		ranges := flippedRanges(scores, left, trials, rng)
		for _, i := range left {
			narrower, _ := slices.BinarySearch(ranges, math.Abs(gaps[i])-1e-9)
			ps[i] = max(floor, float64(1+trials-narrower)/(1+trials))
		}
		before = len(left)
		left = slices.DeleteFunc(left, func(i int) bool {
			if ps[i] < Alpha {
				floor = max(floor, ps[i])
			}
			return ps[i] < Alpha
		})
	}
	return ps
}

// flippedRanges returns, sorted, the range of the models' totals in each of n trials.
func flippedRanges(scores [][]float64, models []int, n int, rng *rand.PCG) []float64 {
	ranges, totals, signs := make([]float64, n), make([]float64, len(models)), make([]float64, len(scores[0]))
	for trial := range ranges {
		for c := range signs {
			signs[c] = float64(rng.Uint64()>>63)*2 - 1 // raw output, which no version of Go changes
		}
		for i, model := range models {
			totals[i] = floats.Dot(signs, scores[model])
		}
		ranges[trial] = slices.Max(totals) - slices.Min(totals)
	}
	slices.Sort(ranges)
	return ranges
}
