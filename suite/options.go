package suite

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/internal/seeded"
)

// DefaultOptions is the number of options that the benchmark gives a step.
const DefaultOptions = 52

// A Library is a suite's tools, indexed to choose each step's options. It is
// safe for concurrent use.
type Library struct {
	tools []Tool // by name
	place map[string]int
	index *bm25.Index
}

// NewLibrary indexes the tools by name and description.
func NewLibrary(tools []Tool) *Library {
	l := &Library{tools: slices.Clone(tools), place: make(map[string]int, len(tools))}
	slices.SortFunc(l.tools, func(a, b Tool) int { return cmp.Compare(a.Name, b.Name) })
	docs := make([]string, len(tools))
	for i, tool := range l.tools {
		l.place[tool.Name] = i
		docs[i] = tool.Name + " " + tool.Description
	}
	l.index = bm25.New(docs)
	return l
}

// Description returns the description of the named tool, or "".
func (l *Library) Description(name string) string {
	if i, ok := l.place[name]; ok {
		return l.tools[i].Description
	}
	return ""
}

// Scores returns the BM25 score of each named option for a substep. NoTool
// scores 0.
func (l *Library) Scores(t *Task, s *Step, options []string) []float64 {
	all := l.index.Scores(cmp.Or(s.Text, t.Query))
	scores := make([]float64, len(options))
	for i, name := range options {
		if j, ok := l.place[name]; ok {
			scores[i] = float64(all[j]) / bm25.Unit
		}
	}
	return scores
}

// fixedOptions returns the options that a step has whatever BM25 says.
func (s *Step) fixedOptions() []string {
	return withNew([]string{NoTool}, math.MaxInt, append([]string{s.Tool}, s.Candidates...)...)
}

// Options returns a substep's n options, sorted by name: NoTool, the reference
// tool, as many of the step's candidates as fit, the best BM25 matches, and
// last a seeded draw. A small library gives fewer. n is at least 2.
func (l *Library) Options(t *Task, s *Step, n int) []string {
	n = min(n, len(l.tools)+1)
	options := s.fixedOptions()
	options = withNew(options[:min(n, len(options))], n, l.Search(cmp.Or(s.Text, t.Query), n)...)
	return l.filled(options, n, seeded.New("fill", t.ID, s.ID))
}

// withNew adds to a list the names that it lacks, while it has fewer than n.
func withNew(list []string, n int, names ...string) []string {
	for _, name := range names {
		if len(list) < n && !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}

// filled draws tools until there are n names, and sorts them.
func (l *Library) filled(names []string, n int, draw seeded.Source) []string {
	for len(names) < n {
		names = withNew(names, n, l.tools[draw.Below(len(l.tools))].Name)
	}
	slices.Sort(names)
	return names
}

// best names the tools with the n highest positive scores, the earlier first among equals.
func best(tools []Tool, scores []int64, n int) (names []string) {
	top, least := make([]int, 0, n+1), int64(0)
	for i, score := range scores {
		if score <= least || n == 0 {
			continue
		}
		at := sort.Search(len(top), func(k int) bool { return scores[top[k]] < score })
		top = slices.Insert(top, at, i)
		if len(top) >= n {
			top, least = top[:n], scores[top[n-1]]
		}
	}
	for _, i := range top {
		names = append(names, tools[i].Name)
	}
	return names
}

// Order returns order k of a substep's options: a uniform shuffle that depends
// only on their names and on the arguments.
func Order(options []string, seed int64, taskID, stepID string, k int) []string {
	order := slices.Clone(options)
	slices.Sort(order)
	seeded.Shuffle(seeded.New("order", strconv.FormatInt(seed, 10), taskID, stepID, strconv.Itoa(k)), order)
	return order
}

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
