package episode

import (
	"cmp"
	"iter"
	"slices"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/suite"
)

// riskiestFirst sorts each Episode's Items by how likely they are to fail.
func (p *Plan) riskiestFirst(episodes []*Episode, advisers iter.Seq[exchange.Known]) {
	var items []*Item
	for _, e := range episodes {
		items = append(items, e.left...)
	}
	risk := p.risks(items, advisers)
	for _, e := range episodes {
		slices.SortStableFunc(e.left, func(a, b *Item) int { return cmp.Compare(risk[b], risk[a]) })
	}
}

// A tally is weighted evidence of failure.
type tally struct{ wrong, weight float64 }

func (t *tally) add(wrong, weight float64) { t.wrong, t.weight = t.wrong+wrong*weight, t.weight+weight }

// risks weighs what other revisions did on the same Question most, then what
// they did on its other orders, and last a guess from word overlap.
func (p *Plan) risks(items []*Item, advisers iter.Seq[exchange.Known]) map[*Item]float64 {
	same, steps := map[*Item]*tally{}, map[*suite.Step]*tally{}
	library := suite.NewLibrary(p.Suite.Tools)
	for _, it := range items {
		same[it] = new(tally)
		if steps[it.Step] == nil {
			steps[it.Step] = new(tally)
			steps[it.Step].add(lexicalRisk(library, it), 0.1)
		}
	}
	if advisers == nil {
		advisers = func(func(exchange.Known) bool) {}
	}
	for known := range advisers {
		for _, it := range items {
			answer, ok := known(it.Digest)
			if !ok {
				continue
			}
			wrong := 1.0
			if it.right(answer.Readout) {
				wrong = 0
			}
			same[it].add(wrong, 1)
			steps[it.Step].add(wrong, 0.15)
		}
	}
	risk := map[*Item]float64{}
	for it, own := range same {
		step := steps[it.Step]
		risk[it] = (own.wrong + step.wrong) / (own.weight + step.weight)
	}
	return risk
}

// lexicalRisk grows with the share of options that match the step's words at
// least as well as its tool does.
func lexicalRisk(library *suite.Library, it *Item) float64 {
	names := make([]string, len(it.options)) // the suite's, where the Question may have others
	for i, name := range it.options {
		names[i] = string(name)
	}
	scores := library.Scores(it.Task, it.Step, names)
	own := scores[it.Right()]
	rivals := slices.DeleteFunc(scores, func(score float64) bool { return score < own })
	return 0.15 + 0.4*float64(len(rivals))/float64(len(names))
}
