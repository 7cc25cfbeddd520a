// Package race finds the best of many models while asking most of them little.
// It plans rounds, drops models and tests gaps, and does no I/O.
package race

import "math"

// A Round has some models answer the first tasks of a draw, in the first orders.
// Each takes in all that the one before asked.
type Round struct {
	Models int
	Tasks  int
	Orders int
}

func (r Round) size() float64 { return float64(r.Tasks * r.Orders) }

const (
	finalists   = 2
	thinning    = 2.7 // about one model in so many goes on
	growth      = 3   // each round is about so many times the one before
	fewestTasks = 6
)

// plan returns the rounds of a race whose last is whole, for models that load at no cost.
func plan(whole Round) []Round {
	if whole.Models <= finalists {
		return []Round{whole}
	}
	field := float64(whole.Models) / finalists
	cuts := max(1, int(math.Round(math.Log(field)/math.Log(thinning))))
	var rounds []Round
	for i := range cuts + 1 {
		// More tasks tell more than more orders do, so those come last.
		size := max(fewestTasks, int(math.Ceil(whole.size()/math.Pow(growth, float64(cuts-i)))))
		r := Round{
			Models: int(math.Round(finalists * math.Pow(field, float64(cuts-i)/float64(cuts)))),
			Tasks:  min(size, whole.Tasks), Orders: min(whole.Orders, max(1, size/whole.Tasks)),
		}
		if len(rounds) == 0 || r.size() > rounds[len(rounds)-1].size() {
			rounds = append(rounds, r)
		}
	}
	return rounds
}

// Plan returns the rounds that take the least time, given the last one with all of the models. It leaves
// out the cuts that cost more in loading than they save in asking.
// load is the time to load a model, as a share of that to ask it everything.
func Plan(whole Round, load float64) []Round {
	rounds := plan(whole)
	last := len(rounds) - 1
	best, least := rounds, math.Inf(1)
	for skipped := range 1 << last {
		var kept []Round
		models, cost, asked := rounds[0].Models, 0.0, 0.0
		for i, r := range rounds {
			if skipped>>i&1 == 1 {
				continue
			}
			r.Models = models
			share := r.size() / rounds[last].size()
			kept, cost, asked = append(kept, r), cost+float64(models)*(load+share-asked), share
			models = rounds[min(i+1, last)].Models
		}
		if cost < least-1e-9 {
			best, least = kept, cost
		}
	}
	return best
}
