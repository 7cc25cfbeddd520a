package report

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A pairing lets the page's script compare any two runs of a board. Figures for
// every pair would grow with the square of the runs, so the script works them out.
type pairing struct {
	Title        string            `json:"title"`
	OfAgents     bool              `json:"agents"`
	Metrics      []results.Measure `json:"metrics"`
	Descriptions map[string]string `json:"descriptions"`
	Tasks        []plan            `json:"tasks"`
	Samples      []sample          `json:"samples"` // all tasks, and then each category
	Runs         []pairedRun       `json:"runs"`
	Base         string            `json:"base"` // the pair that is shown first
	New          string            `json:"new"`
}

type pairedRun struct {
	Name     string          `json:"name"`
	Facts    string          `json:"facts"`
	Revision string          `json:"revision"`
	Record   json.RawMessage `json:"record"`
}

// A sample is some tasks, and for each metric all of an interval that does not depend on the two runs.
type sample struct {
	Category string                     `json:"category"`
	Clusters [][]string                 `json:"clusters"` // of task ids
	Margins  map[results.Measure]margin `json:"margins"`
}

type margin struct {
	T     float64 `json:"t"`
	Least float64 `json:"least"`
}

func newPairing(b board, entries []Entry) *pairing {
	p := &pairing{Title: b.Title(), OfAgents: b.OfAgents(), Metrics: b.Metrics}
	var first Entry
	for i, row := range b.inOrder() {
		at := slices.IndexFunc(entries, func(e Entry) bool { return e.outline.Summary == row.Summary() })
		if at < 0 {
			return nil
		}
		if i == 0 {
			first = entries[at]
		}
		p.Runs = append(p.Runs, pairedRun{row.Name, facts(row.Model), row.Model.Revision, entries[at].record})
	}
	if len(p.Runs) < 2 {
		return nil
	}
	p.Base, p.New = firstPair(b)
	p.Descriptions = descriptions(first.suite)
	categories := map[string][]*suite.Task{}
	tasks := first.chosenTasks()
	for _, task := range tasks {
		p.Tasks = append(p.Tasks, planOf(task))
		categories[task.Category] = append(categories[task.Category], task)
	}
	p.Samples = []sample{newSample("", tasks)}
	if len(categories) > 1 {
		for _, name := range slices.Sorted(maps.Keys(categories)) {
			p.Samples = append(p.Samples, newSample(cmp.Or(name, "(none)"), categories[name]))
		}
	}
	return p
}

// firstPair sets the best against its backbone, or else against the earliest model. Two runs stay as they were given.
func firstPair(b board) (base, changed string) {
	rows, best := b.inOrder(), b.Best()
	models := slices.DeleteFunc(slices.Clone(rows), func(row *leaderboard.Row) bool { return row.Model.Baseline })
	switch {
	case best.Versus != nil:
		return best.Versus.Name, best.Name
	case len(models) == 1:
		return rows[1].Name, best.Name
	case len(models) > 1:
		rows = models
	}
	if rows[0] == best {
		return best.Name, rows[len(rows)-1].Name
	}
	return rows[0].Name, best.Name
}

func newSample(category string, tasks []*suite.Task) sample {
	s, places := sample{Category: category, Margins: map[results.Measure]margin{}}, map[string]int{}
	var run results.Run
	for _, task := range tasks {
		if _, seen := places[task.Cluster()]; !seen {
			places[task.Cluster()], s.Clusters = len(s.Clusters), append(s.Clusters, nil)
		}
		at := places[task.Cluster()]
		s.Clusters[at], run = append(s.Clusters[at], task.ID), append(run, results.TaskRun{Task: task})
	}
	sized := func(m results.Measure) []stats.Cluster {
		return run.Clusters(func(r results.TaskRun) stats.Cluster { return stats.Cluster{Size: m.Units(r.Task)} })
	}
	for _, m := range results.Measures() {
		if clusters := sized(m); len(clusters) > 1 {
			t, least := stats.Margin(clusters, sized(results.TaskSuccess))
			s.Margins[m] = margin{t, least}
		}
	}
	return s
}
