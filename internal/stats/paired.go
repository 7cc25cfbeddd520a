package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Difference is a paired difference of two shares.
type Difference struct {
	Interval
	P        float64 `json:"p"` // of the exact sign-flip test, two-sided
	Clusters int     `json:"clusters"`
	// Detectable is the smallest true difference that the test would find 80% of
	// the time. It is nil where the sample is too small to find any.
	Detectable *float64 `json:"detectable"`
}

// Tested returns the Difference with its interval stretched to 0, unless a test with this p also rules 0 out.
// The interval alone then says whether the difference is clear.
func (d Difference) Tested(p float64) Difference {
	if p >= Alpha {
		d.Low, d.High = min(d.Low, 0), max(d.High, 0)
	}
	return d
}

// Clear reports whether the interval leaves out 0.
func (d Difference) Clear() bool { return d.Low > 0 || d.High < 0 }

// FewestClusters is how many must differ before the test can reach Alpha.
const FewestClusters = 6

// That many turn up 80% of the time when this many are expected.
const fewestExpected = 7.9

// Paired returns the mean of the clusters' differences, whose sums are
// multiples of 1/orders. The interval is Student's, with the cluster-robust
// variance. Few differences make that too narrow, so it is at least as wide as
// Wilson's for none among so many units. tasks is the number of tasks in each
// cluster, and grouping them lowers the units as it lowers the effective n.
func Paired(differences, tasks []Cluster, orders int) Difference {
	counts := make([]int, len(differences))
	for i, c := range differences {
		counts[i] = int(math.Round(c.Sum * float64(orders)))
	}
	g, mean := len(differences), Mean(differences)
	d := Difference{Interval: Interval{mean, -1, 1}, P: signFlip(counts), Clusters: g}
	if g < 2 {
		return d
	}
	se := math.Sqrt(variance(differences))
	t, narrowest := Margin(differences, tasks)
	half := max(t*se, narrowest)
	d.Low, d.High = max(-1, mean-half), min(1, mean+half)
	least := max((t+tQuantile(0.8, g))*se, fewestExpected/units(differences, tasks))
	if g >= FewestClusters && least <= 1 {
		d.Detectable = &least
	}
	return d
}

// PairedLoss is Paired for differences of any size. Its test rounds them to a
// few thousandths of their total.
func PairedLoss(differences []Cluster) Difference {
	g, mean, spread := len(differences), Mean(differences), 0.0
	for _, c := range differences {
		spread += math.Abs(c.Sum)
	}
	counts := make([]int, g)
	for i := 0; i < g && spread > 0; i++ {
		counts[i] = int(math.Round(differences[i].Sum / spread * float64(max(4000, 8*g))))
	}
	d := Difference{Interval: Interval{mean, min(mean, -Unbounded), max(mean, Unbounded)}, P: signFlip(counts), Clusters: g}
	if g < 2 {
		return d
	}
	se, t := math.Sqrt(variance(differences)), tQuantile(1-Alpha/2, g)
	d.Low, d.High = mean-t*se, mean+t*se
	if g >= FewestClusters {
		d.Detectable = new((t + tQuantile(0.8, g)) * se)
	}
	return d
}

// Margin returns what Paired's interval takes from the sizes of two or more clusters:
// the factor of the standard error, and the least that it reaches on each side.
func Margin(clusters, tasks []Cluster) (t, least float64) {
	return tQuantile(1-Alpha/2, len(clusters)), Wilson(0, units(clusters, tasks)).High
}

func units(clusters, tasks []Cluster) float64 {
	return Total(clusters).Size * kish(tasks) / Total(tasks).Size
}

// signFlip is the share of all ways to sign the counts whose sum is as far from
// 0 as theirs. Flipping a subset takes twice its size off the largest sum, so
// it only has to count the light subsets.
func signFlip(counts []int) float64 {
	var up, down int
	for _, n := range counts {
		up, down = up+max(n, 0), down+max(-n, 0)
	}
	chance := make([]float64, min(up, down)+1) // that the flipped subset has each weight
	chance[0] = 1
	for _, n := range counts {
		n = max(n, -n)
		for weight := len(chance) - 1; n > 0 && weight >= 0; weight-- {
			chance[weight] /= 2
			if weight >= n {
				chance[weight] += chance[weight-n] / 2
			}
		}
	}
	tail := 0.0
	for _, c := range chance {
		tail += c
	}
	return min(1, 2*tail)
}

// Holm corrects p-values that belong to a family of so many tests. The rest of
// the family counts as p = 1.
func Holm(ps []float64, family int) []float64 {
	order := make([]int, len(ps))
	floats.Argsort(slices.Clone(ps), order)
	corrected, floor := make([]float64, len(ps)), 0.0
	for rank, i := range order {
		floor = max(floor, min(1, ps[i]*float64(max(family, len(ps))-rank)))
		corrected[i] = floor
	}
	return corrected
}
