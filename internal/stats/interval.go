// Package stats has the intervals and tests behind the scores. The sample is
// always the clusters of tasks, never single decisions.
package stats

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is the error rate of every interval and test.
const Alpha = 0.05

// An Interval is a value and its 95% confidence bounds.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Bounds writes the bounds in percent.
func (i Interval) Bounds() string { return fmt.Sprintf("%.1f to %.1f", 100*i.Low, 100*i.High) }

// A Cluster is one independent part of a sample: Sum of Size units scored.
type Cluster struct{ Sum, Size float64 }

// Wilson is the score interval for a share p of n.
func Wilson(p, n float64) Interval { return wilson(p, n, distuv.UnitNormal.Quantile(1-Alpha/2)) }

func wilson(p, n, z float64) Interval {
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	half := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return Interval{p, min(p, max(0, centre-half)), max(p, min(1, centre+half))}
}

// Total adds up clusters.
func Total(clusters []Cluster) (all Cluster) {
	for _, c := range clusters {
		all.Sum += c.Sum
		all.Size += c.Size
	}
	return all
}

// Mean is the score per unit over all clusters.
func Mean(clusters []Cluster) float64 {
	all := Total(clusters)
	return all.Sum / all.Size
}

// variance is the cluster-robust variance of the Mean.
func variance(clusters []Cluster) float64 {
	g, mean, size := float64(len(clusters)), Mean(clusters), Total(clusters).Size
	if g < 2 {
		return 0
	}
	squares := 0.0
	for _, c := range clusters {
		squares += (c.Sum - mean*c.Size) * (c.Sum - mean*c.Size)
	}
	if squares < 1e-18 { // rounding
		return 0
	}
	return g / (g - 1) * squares / (size * size)
}

// kish is the effective n when the units of a cluster always agree.
func kish(clusters []Cluster) float64 {
	size, squares := Total(clusters).Size, 0.0
	for _, c := range clusters {
		squares += c.Size * c.Size
	}
	return size * size / squares
}

func tQuantile(p float64, clusters int) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: float64(clusters - 1)}.Quantile(p)
}

// TaskShare is the Wilson interval for a share of tasks, given each task alone
// and the same tasks in their clusters. Its n is the number of tasks, divided
// by how much the clustering inflates the variance.
func TaskShare(tasks, clusters []Cluster) Interval {
	n := kish(clusters)
	if clustered := variance(clusters); clustered > 0 {
		all := float64(len(tasks))
		n = min(all, max(n, all*variance(tasks)/clustered))
	}
	return Wilson(Mean(tasks), n)
}

// StepShare is the interval for a share of steps. It is Wilson's with Student's
// t, at the n that gives the cluster-robust variance, so it stays inside 0 to 1
// and does not shrink to a point when all clusters agree.
func StepShare(clusters []Cluster) Interval {
	p, n := Mean(clusters), kish(clusters)
	if len(clusters) < 2 {
		return Interval{p, 0, 1}
	}
	if v := variance(clusters); v > 0 {
		n = min(Total(clusters).Size, max(n, p*(1-p)/v))
	}
	return wilson(p, n, tQuantile(1-Alpha/2, len(clusters)))
}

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

// SD is the sample standard deviation, or 0 of a single value.
func SD(values []float64) float64 {
	clusters := make([]Cluster, len(values))
	for i, value := range values {
		clusters[i] = Cluster{value, 1}
	}
	return math.Sqrt(variance(clusters) * float64(len(values)))
}
