package engine

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/suite"
)

// How many other revisions to learn from, the most recent first.
const advisers = 6

// riskiestFirst sorts each task's Questions by how likely they are to fail, since
// one failure settles its order. Unless wholeTasks, each order is its own batch.
func (j *job) riskiestFirst(batches [][]*item, wholeTasks bool) [][]*item {
	risk := j.risks(slices.Concat(batches...))
	var sorted [][]*item
	for _, batch := range batches {
		slices.SortStableFunc(batch, func(a, b *item) int { return cmp.Compare(risk[b], risk[a]) })
		if wholeTasks {
			sorted = append(sorted, batch)
			continue
		}
		for k := range j.Settings.Orders {
			if order := slices.DeleteFunc(slices.Clone(batch), func(it *item) bool { return it.order != k }); len(order) > 0 {
				sorted = append(sorted, order)
			}
		}
	}
	return sorted
}

// A tally is weighted evidence of failure.
type tally struct{ wrong, weight float64 }

func (t *tally) add(wrong, weight float64) { t.wrong, t.weight = t.wrong+wrong*weight, t.weight+weight }

// risks weighs what other revisions did on the same Question most, then what
// they did on its other orders, and last a guess from word overlap.
func (j *job) risks(items []*item) map[*item]float64 {
	same, steps := map[*item]*tally{}, map[*suite.Step]*tally{}
	library := suite.NewLibrary(j.Suite.Tools)
	for _, it := range items {
		if same[it] = new(tally); steps[it.step] == nil {
			steps[it.step] = new(tally)
			steps[it.step].add(lexicalRisk(library, it), 0.1)
		}
	}
	for _, stored := range j.otherRevisions() {
		for _, it := range items {
			if readout := it.decode(stored); readout != nil {
				wrong := 1.0
				if it.step.Accepts(it.pick(*readout)) {
					wrong = 0
				}
				same[it].add(wrong, 1)
				steps[it.step].add(wrong, 0.15)
			}
		}
	}
	risk := map[*item]float64{}
	for it, own := range same {
		step := steps[it.step]
		risk[it] = (own.wrong + step.wrong) / (own.weight + step.weight)
	}
	return risk
}

// lexicalRisk grows with the share of options that match the step's words at
// least as well as its tool does.
func lexicalRisk(library *suite.Library, it *item) float64 {
	names := it.question.Names()
	scores := library.Scores(it.task.Task, it.step, names)
	own := scores[slices.Index(names, it.step.Tool)]
	rivals := slices.DeleteFunc(scores, func(score float64) bool { return score < own })
	return 0.15 + 0.4*float64(len(rivals))/float64(len(names))
}

// otherRevisions is only advice, so a cache that cannot be read gives none.
func (j *job) otherRevisions() []map[string][]byte {
	if j.Cache == nil {
		return nil
	}
	models, _ := registered(j.Cache)
	var stores []map[string][]byte
	for _, m := range models {
		if m.Key != j.manifest.CacheKey && slices.Contains(m.Suites, j.Suite.Name) && len(stores) < advisers {
			stored, _ := j.Cache.All(m.Key)
			stores = append(stores, stored)
		}
	}
	return stores
}
