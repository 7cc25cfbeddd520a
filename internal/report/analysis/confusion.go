package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A Confusion is a tool that gets picked in place of another.
type Confusion struct {
	Reference results.Name `json:"reference"`
	Picked    results.Name `json:"picked"`
	Picks     int          `json:"picks"`
	// Cost is in tasks: a failed one is shared equally among its fatal picks.
	Cost float64 `json:"tasks_cost"`
	// Alone is the tasks that would succeed if only this confusion were gone.
	Alone float64 `json:"tasks_alone"`
}

// Confusions returns those of a complete run, the costliest first. An agent's are its calls of a wrong tool.
func Confusions(run results.Run) []Confusion {
	if run[0].Episodes == nil {
		return confusions(run)
	}
	var t confusionTally
	for _, r := range run {
		for _, e := range r.Episodes {
			for i, call := range e.Calls {
				due := slices.IndexFunc(r.Task.Substeps(), func(s *suite.Step) bool { return s.ID == call.Step })
				if call.Fault() != results.WrongTool || due < 0 {
					continue
				}
				at := t.add(results.Name(r.Task.Substeps()[due].Tool), results.Name(call.Tool))
				t.list[at].Cost += count(e.FailedCall != nil && *e.FailedCall == i) / float64(len(r.Episodes))
			}
		}
	}
	return t.sorted()
}

type confusionTally struct {
	list  []Confusion
	place map[[2]results.Name]int
}

// add counts a pick, and returns its place in the list.
func (t *confusionTally) add(reference, picked results.Name) int {
	pair := [2]results.Name{reference, picked}
	if t.place == nil {
		t.place = map[[2]results.Name]int{}
	}
	if _, seen := t.place[pair]; !seen {
		t.place[pair], t.list = len(t.list), append(t.list, Confusion{Reference: reference, Picked: picked})
	}
	t.list[t.place[pair]].Picks++
	return t.place[pair]
}

func (t *confusionTally) sorted() []Confusion {
	slices.SortStableFunc(t.list, func(a, b Confusion) int {
		return cmp.Or(cmp.Compare(float32(b.Cost), float32(a.Cost)), b.Picks-a.Picks)
	})
	return t.list
}

func confusions(run results.Run) []Confusion {
	t, weight := confusionTally{list: []Confusion{}}, 1/float64(run.Orders())
	for _, a := range allAttempts(run) {
		fatal := map[int]int{}
		for i, d := range a.decisions {
			if d.Correct || d.Status != results.Answered {
				continue
			}
			at := t.add(d.Reference, d.Picked)
			if a.required[i] {
				fatal[at]++
			}
		}
		for i, n := range fatal {
			t.list[i].Cost += weight * float64(n) / float64(len(a.fatal))
			t.list[i].Alone += weight * count(n == len(a.fatal))
		}
	}
	return t.sorted()
}

// LookAlikes is the accuracy on the tool steps that offer about so many tools
// that read like the right one.
type LookAlikes struct {
	Among string `json:"look_alikes"`
	results.Share
}

// Tools look alike when this share of their words, names included, is common to both.
const alike = 0.25

func lookAlikes(s *suite.Suite, run results.Run) []LookAlikes {
	lexicon, words := bm25.Lexicon{}, map[string]bm25.Set{}
	for _, tool := range s.Tools {
		words[tool.Name] = lexicon.Set(tool.Name + " " + tool.Description)
	}
	among := map[*suite.Step]int{}
	for step, d := range run.Each {
		for _, option := range d.Options {
			if name := string(option); d.Order == 0 && !step.Accepts(name) && words[name].Jaccard(words[step.Tool]) >= alike {
				among[step]++
			}
		}
	}
	bins := []LookAlikes{}
	for _, bin := range []struct {
		name        string
		least, most int
	}{{"0", 0, 0}, {"1", 1, 1}, {"2 to 3", 2, 3}, {"4 or more", 4, math.MaxInt}} {
		if share := run.Share(func(step *suite.Step, _ *results.Decision) bool {
			return step.Tool != suite.NoTool && among[step] >= bin.least && among[step] <= bin.most
		}); share != nil {
			bins = append(bins, LookAlikes{bin.name, *share})
		}
	}
	return bins
}
