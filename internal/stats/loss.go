package stats

import "math"

// Unbounded stands for the bound of a loss that one cluster cannot give, in nats. JSON has no infinity.
const Unbounded = 99

// MeanLoss is Student's interval for a loss per unit, with the cluster-robust variance.
func MeanLoss(clusters []Cluster) Interval {
	mean := Mean(clusters)
	if len(clusters) < 2 {
		return Interval{mean, 0, max(mean, Unbounded)}
	}
	half := tQuantile(1-Alpha/2, len(clusters)) * math.Sqrt(variance(clusters))
	return Interval{mean, max(0, mean-half), mean + half}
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
