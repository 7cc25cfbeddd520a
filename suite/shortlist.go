package suite

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/seeded"
)

// Search returns the names of the n tools that best match a query, the best
// first. A tool that shares no word with it is no match.
func (l *Library) Search(query string, n int) []string {
	return best(l.tools, l.index.Scores(query), n)
}

// Shortlist returns the tools to offer an agent for a whole task, sorted by
// name: all of its reference tools, and then up to n with each step's best
// distractors in turn. Those are its candidates, and then its best BM25 matches.
func (l *Library) Shortlist(t *Task, n int) []string {
	n = min(n, len(l.tools))
	var names []string
	var distractors [][]string
	for _, step := range t.Substeps() {
		if step.Tool != NoTool && !slices.Contains(names, step.Tool) {
			names = append(names, step.Tool)
		}
		distractors = append(distractors, slices.Concat(step.Candidates, l.Search(cmp.Or(step.Text, t.Query), n)))
	}
	listed := func(name string) bool { return slices.Contains(names, name) }
	for before := -1; before < len(names); {
		before = len(names)
		for i := 0; i < len(distractors) && len(names) < n; i++ {
			distractors[i] = slices.DeleteFunc(distractors[i], listed)
			if len(distractors[i]) > 0 {
				names = append(names, distractors[i][0])
			}
		}
	}
	return l.filled(names, n, seeded.New("shortlist", t.ID))
}
