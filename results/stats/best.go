package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// AgainstBest returns for each model the p-value of its gap to the one in first
// place, corrected for that one having been chosen among them. scores has each
// model's sum in each cluster.
//
// If the models were alike, their scores in a cluster could be dealt out to them in any
// way. A gap is real if the range of the totals is seldom as wide after such a deal. The
// models that differ are then set aside, and the rest are tested again without them.
func AgainstBest(scores [][]float64) []float64 {
	const deals = 1999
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
		ranges := dealRanges(scores, left, deals, rng)
		for _, i := range left {
			narrower, _ := slices.BinarySearch(ranges, math.Abs(gaps[i])-1e-9)
			ps[i] = max(floor, float64(1+deals-narrower)/(1+deals))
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

// dealRanges returns, sorted, the range of the models' totals after each of n deals.
func dealRanges(scores [][]float64, models []int, n int, rng *rand.PCG) []float64 {
	ranges, totals, hand := make([]float64, n), make([]float64, len(models)), make([]float64, len(models))
	for deal := range ranges {
		clear(totals)
		for c := range scores[0] {
			for i, model := range models {
				j := rng.Uint64() % uint64(i+1) // raw output, which no version of Go changes
				hand[i] = hand[j]
				hand[j] = scores[model][c]
			}
			for i, score := range hand {
				totals[i] += score
			}
		}
		ranges[deal] = slices.Max(totals) - slices.Min(totals)
	}
	slices.Sort(ranges)
	return ranges
}
