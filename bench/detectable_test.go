package bench

import (
	"math"
	"math/rand/v2"
	"sort"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// The shares of the variance in a decision's difficulty that come from its task and from its order. The rest is the step's.
const ofTask, ofOrder = 0.02, 0.1

// A duel is two simulated models on a suite. Each is right where a decision's difficulty, a standard normal, is under its skill.
type duel struct {
	required [][]bool // by task and step
	shared   float64  // how much of a task's and a step's difficulty is the same for both
}

// play returns the second model's gain on each task, in step accuracy and in task success.
func (d duel) play(rng *rand.Rand, skills [2]float64) (gains [2][]stats.Cluster) {
	const orders = engine.DefaultOrders
	draw := func(variance float64) [2]float64 {
		both, own := math.Sqrt(variance*d.shared)*rng.NormFloat64(), math.Sqrt(variance*(1-d.shared))
		return [2]float64{both + own*rng.NormFloat64(), both + own*rng.NormFloat64()}
	}
	for _, steps := range d.required {
		var right, failed [2]float64
		var fails [2][orders]bool
		task := draw(ofTask)
		for _, required := range steps {
			step := draw(1 - ofTask - ofOrder)
			for i := range 2 * orders {
				model, order := i%2, i/2
				if task[model]+step[model]+math.Sqrt(ofOrder)*rng.NormFloat64() < skills[model] {
					right[model]++
				} else if required && !fails[model][order] {
					fails[model][order] = true
					failed[model]++
				}
			}
		}
		gains[0] = append(gains[0], stats.Cluster{Sum: (right[1] - right[0]) / orders, Size: float64(len(steps))})
		gains[1] = append(gains[1], stats.Cluster{Sum: (failed[0] - failed[1]) / orders, Size: 1})
	}
	return gains
}

// power returns how often compare's test finds the second model better by a metric, and its true gain.
func (d duel) power(metric int, lead float64) (found, gain float64) {
	const trials, accuracy = 1000, 0.75 // of the best published models
	rng, skill := rand.New(rand.NewPCG(1, 1)), distuv.UnitNormal.Quantile(accuracy)
	for range trials {
		gains := d.play(rng, [2]float64{skill, skill + lead})
		difference := stats.Paired(gains[metric], gains[1], engine.DefaultOrders)
		if difference.Tested(difference.P).Low > 0 {
			found += 1. / trials
		}
		gain += difference.Value / trials
	}
	return found, gain
}

// BenchmarkDetectable searches for the smallest true gain that each suite finds 80% of the time.
func BenchmarkDetectable(b *testing.B) {
	_, fifth, err := testkit.Must(shop.Load())(b).Split(0.2, 0)
	testkit.Check(b, err)
	suites := []*suite.Suite{fifth}
	for _, name := range shop.Names() {
		suites = append(suites, testkit.Must(shop.LoadNamed(name))(b))
	}
	for _, s := range suites {
		b.Run(s.Name, func(b *testing.B) {
			var d duel
			for i := range s.Tasks {
				d.required = append(d.required, s.Tasks[i].Required())
			}
			for pair, shared := range map[string]float64{"close": 0.95, "unrelated": 0.5} {
				d.shared = shared
				for metric, name := range []string{"steps", "tasks"} {
					const grain = 1000
					lead := sort.Search(2*grain, func(i int) bool {
						found, _ := d.power(metric, float64(i)/grain)
						return found >= 0.8
					})
					_, gain := d.power(metric, float64(lead)/grain)
					b.ReportMetric(100*gain, "points-of-"+name+"-if-"+pair)
				}
			}
		})
	}
}
