package stats_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/internal/stats"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("%s is %.12g, want %.12g", what, got, want)
	}
}

func clusters(size float64, sums ...float64) (all []stats.Cluster) {
	for _, sum := range sums {
		all = append(all, stats.Cluster{Sum: sum, Size: size})
	}
	return all
}

func paired(differences []stats.Cluster, orders int) stats.Difference {
	return stats.Paired(differences, clusters(1, make([]float64, len(differences))...), orders)
}

// The expected values are SciPy 1.17's, from binomtest, an exhaustive
// permutation_test and ttest_1samp.
func TestAgainstSciPy(t *testing.T) {
	near(t, "Wilson low", stats.Wilson(0.05, 100).Low, 0.021543679154367973)
	near(t, "Wilson high", stats.Wilson(0.05, 100).High, 0.11175046923191914)
	near(t, "Wilson of none", stats.Wilson(0, 12).High, 0.24249400665524085)
	near(t, "SD", stats.SD([]float64{0.04, 0.05, 0.07}), 0.01527525231651947)
	for _, c := range []struct {
		sums         []float64
		p, low, high float64
	}{
		{[]float64{3, -1, 4, 1, -5, 9, 2, 6, 0, 3, -2, 5}, 0.0986328125, -0.0003316540837812235, 0.00449832075044789},
		{[]float64{-7, -2, -4, 1, -3, -6, 2, -8, -5, -1, 0, -9, 4, -3}, 0.019287109375, -0.005164355839678536,
			-0.0006927870174643224},
	} {
		d := paired(clusters(1000, c.sums...), 1)
		near(t, "p", d.P, c.p)
		near(t, "low", d.Low, c.low)
		near(t, "high", d.High, c.high)
	}
	signs := slices.Concat(slices.Repeat([]float64{1. / 3}, 35), slices.Repeat([]float64{-1. / 3}, 65))
	near(t, "p of 35 against 65", paired(clusters(1, signs...), 3).P, 0.0035176417229701587)
}

func TestHolm(t *testing.T) {
	for i, p := range stats.Holm([]float64{0.04, 0.01, 0.03, 0.6}, 4) {
		near(t, "Holm", p, []float64{0.09, 0.04, 0.09, 0.6}[i])
	}
	near(t, "Holm in a larger family", stats.Holm([]float64{0.01}, 6)[0], 0.06)
}

func TestNoDifferenceInASmallSampleProvesLittle(t *testing.T) {
	if d := paired(clusters(1, 0, 0, 0, 0, 0), 1); d.Low > -0.4 || d.P != 1 || d.Detectable != nil {
		t.Errorf("five equal tasks give %+v", d)
	}
}

// simulate pairs two models on 100 tasks whose difficulty, and whose fit to each
// model, vary.
func simulate(rng *rand.Rand, gap float64) stats.Difference {
	differences := make([]stats.Cluster, 100)
	for i := range differences {
		ease, fit := 0.5+0.3*rng.Float64(), 0.2*(rng.Float64()-0.5)
		differences[i].Size = float64(7 + i%8)
		for range 3 * (7 + i%8) {
			if rng.Float64() < ease {
				differences[i].Sum -= 1. / 3
			}
			if rng.Float64() < ease+fit+gap {
				differences[i].Sum += 1. / 3
			}
		}
	}
	return paired(differences, 3)
}

func TestErrorRateAndPower(t *testing.T) {
	const trials = 1000
	rng := rand.New(rand.NewPCG(1, 2))
	var alarms, misses, detectable, found float64
	for range trials {
		d := simulate(rng, 0)
		detectable += *d.Detectable / trials
		if d.P < stats.Alpha {
			alarms += 1. / trials
		}
		if d.Low > 0 || d.High < 0 {
			misses += 1. / trials
		}
	}
	for range trials {
		if simulate(rng, detectable).P < stats.Alpha {
			found += 1. / trials
		}
	}
	t.Logf("false alarms %.3f, intervals that miss %.3f, power %.3f at %.3f", alarms, misses, found, detectable)
	if alarms > 0.064 || misses > 0.064 || math.Abs(found-0.8) > 0.04 { // two or three standard errors
		t.Fail()
	}
}
