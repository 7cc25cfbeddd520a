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

// confusions returns the costliest first.
func confusions(run results.Run) []Confusion {
	list, place, weight := []Confusion{}, map[[2]results.Name]int{}, 1/float64(run.Orders())
	for _, a := range allAttempts(run) {
		fatal := map[int]int{}
		for i, d := range a.decisions {
			if d.Correct || d.Status != results.Answered {
				continue
			}
			pair := [2]results.Name{d.Reference, d.Picked}
			if _, seen := place[pair]; !seen {
				place[pair], list = len(list), append(list, Confusion{Reference: d.Reference, Picked: d.Picked})
			}
			if list[place[pair]].Picks++; a.required[i] {
				fatal[place[pair]]++
			}
		}
		for i, n := range fatal {
			list[i].Cost += weight * float64(n) / float64(len(a.fatal))
			list[i].Alone += weight * count(n == len(a.fatal))
		}
	}
	slices.SortStableFunc(list, func(a, b Confusion) int {
		return cmp.Or(cmp.Compare(float32(b.Cost), float32(a.Cost)), b.Picks-a.Picks)
	})
	return list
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
