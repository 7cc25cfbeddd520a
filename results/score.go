package results

import (
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/internal/stats"
)

// Score sums up a judged run. The caller adds Work.
func Score(m Manifest, run Run) *Summary {
	kind := m.Settings.Kind()
	s := &Summary{
		Format: Format, Mode: kind.Mode, Tasks: len(run), Orders: run.Orders(),
		Model: m.Model, Suite: m.Suite, Settings: m.Settings, Warnings: []string{},
	}
	kind.count(s, run)
	if s.Complete = len(s.Missing) == 0; s.Complete {
		measures := m.Settings.Measures()
		s.Scores, s.Categories = Collect(measures, run.Score), run.categories(slices.DeleteFunc(slices.Clone(measures), Measure.IsLoss))
		kind.explain(s, run)
	}
	s.Unfit = s.unfit()
	return s
}

// lack adds to Missing. The orders of one step, or of an agent's task, must come together.
func (s *Summary) lack(task, step string, order int) {
	if last := len(s.Missing) - 1; last < 0 || s.Missing[last].Task != task || s.Missing[last].Step != step {
		s.Missing = append(s.Missing, Gap{Task: task, Step: step})
	}
	gap := &s.Missing[len(s.Missing)-1]
	gap.Orders = append(gap.Orders, order)
}

// Lacking counts the decisions or episodes that are Missing.
func (s *Summary) Lacking() (n int) {
	for _, gap := range s.Missing {
		n += len(gap.Orders)
	}
	return n
}

// unfit is the one place that decides whether a score means enough to be set against another, or against a limit.
func (s *Summary) unfit() string {
	switch {
	case !s.Complete:
		return "its run is incomplete; repeat the command that made it"
	case s.LowLabelMass():
		return "it is not answering in this format, as almost no probability falls on the labels; try another --profile"
	case s.LowerBound:
		return "its scores are only lower bounds, as the server listed no label at some steps; " +
			"score it on llama-server, vLLM or transformers"
	}
	return ""
}

// Clusters adds up a measure of each task over the tasks that share a group,
// in the order of their first tasks. It leaves out the empty ones.
func (run Run) Clusters(measure func(TaskRun) stats.Cluster) []stats.Cluster {
	tasks := make([]stats.Cluster, len(run))
	for t, r := range run {
		tasks[t] = measure(r)
	}
	return run.cluster(tasks)
}

func (run Run) cluster(tasks []stats.Cluster) (clusters []stats.Cluster) {
	place := map[string]int{}
	for t, r := range run {
		i, seen := place[r.Task.Cluster()]
		if !seen {
			i = len(clusters)
			place[r.Task.Cluster()], clusters = i, append(clusters, stats.Cluster{})
		}
		clusters[i].Sum += tasks[t].Sum
		clusters[i].Size += tasks[t].Size
	}
	return slices.DeleteFunc(clusters, func(c stats.Cluster) bool { return c.Size == 0 })
}

func (run Run) categories(measures []Measure) []Category {
	parts := map[string]Run{}
	for _, r := range run {
		parts[r.Task.Category] = append(parts[r.Task.Category], r)
	}
	if len(parts[""]) == len(run) {
		return nil
	}
	var categories []Category
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		categories = append(categories, Category{name, len(parts[name]), Collect(measures, parts[name].Score)})
	}
	return categories
}
