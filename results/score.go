package results

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/suite"
)

// Score sums up a judged run. The caller adds Work.
func Score(m Manifest, run Run) *Summary {
	s := &Summary{
		Format: Format, Tasks: len(run), Orders: run.Orders(), Model: m.Model, Suite: m.Suite, Settings: m.Settings,
		Missing: run.gaps(), Warnings: []string{},
	}
	if m.Settings.Agent != nil {
		s.scoreAgent(run)
	} else {
		s.scoreLabels(m, run)
	}
	s.Unfit = s.unfit()
	return s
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

func (s *Summary) scoreLabels(m Manifest, run Run) {
	var mass []stats.Cluster
	for _, d := range run.Each {
		s.Decisions++
		if d.Status != Skipped && d.Partial() && !m.Model.Baseline {
			s.Partial++
		}
		if d.Mass != nil {
			mass = append(mass, stats.Cluster{Sum: *d.Mass, Size: 1})
		}
		s.LowerBound = s.LowerBound || d.Status == Unanswered && !m.Model.Generated()
	}
	if mass != nil {
		s.LabelMass = new(stats.Mean(mass))
	}
	s.Complete = len(s.Missing) == 0
	if !s.Complete {
		return
	}
	s.TaskSuccess = run.TaskSuccess()
	if !m.Settings.SuccessOnly {
		s.StepAccuracy, s.LogLoss, s.Errors = run.StepAccuracy(), run.logLoss(), run.errors()
		s.Named = run.Share(func(step *suite.Step, _ *Decision) bool { return step.NamesTool() })
		s.Unnamed = run.Share(func(step *suite.Step, _ *Decision) bool { return step.Tool != suite.NoTool && !step.NamesTool() })
	}
	s.Categories = run.categories(m.Settings.SuccessOnly)
	s.warn(run)
}

// Unfinished reports whether the task lacks an answer in one order, and so has neither passed nor failed.
func (r TaskRun) Unfinished(order int) bool {
	if r.Episodes != nil {
		return r.Episodes[order].Ended == Unfinished
	}
	return slices.ContainsFunc(r.Decisions, func(step []Decision) bool { return step[order].Missing })
}

func (run Run) gaps() []Gap {
	var gaps []Gap
	for _, d := range run.Each {
		if !d.Missing {
			continue
		}
		if last := len(gaps) - 1; last < 0 || gaps[last].Task != d.Task || gaps[last].Step != d.Step {
			gaps = append(gaps, Gap{Task: d.Task, Step: d.Step})
		}
		gaps[len(gaps)-1].Orders = append(gaps[len(gaps)-1].Orders, d.Order)
	}
	return gaps
}

// Clusters adds up a measure of each task over the tasks that share a group,
// in the order of their first tasks. It leaves out the empty ones.
func (run Run) Clusters(measure func(TaskRun) stats.Cluster) []stats.Cluster {
	var clusters []stats.Cluster
	place := map[string]int{}
	for _, r := range run {
		i, seen := place[r.Task.Cluster()]
		if !seen {
			i = len(clusters)
			place[r.Task.Cluster()], clusters = i, append(clusters, stats.Cluster{})
		}
		part := measure(r)
		clusters[i].Sum += part.Sum
		clusters[i].Size += part.Size
	}
	return slices.DeleteFunc(clusters, func(c stats.Cluster) bool { return c.Size == 0 })
}

func count(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// Succeeded measures a task as one unit, scored by its share of orders that succeed.
func Succeeded(r TaskRun) stats.Cluster {
	sum := 0.0
	for _, success := range r.Success {
		sum += count(success)
	}
	return stats.Cluster{Sum: sum / float64(len(r.Success)), Size: 1}
}

// StepsRight measures a task by its substeps, each scored by its share of right picks.
func StepsRight(r TaskRun) stats.Cluster {
	return r.stepsRight(func(*suite.Step, *Decision) bool { return true })
}

func (r TaskRun) stepsRight(keep func(*suite.Step, *Decision) bool) (c stats.Cluster) {
	for step, d := range (Run{r}).Each {
		if keep(step, d) {
			c.Sum += count(d.Correct)
			c.Size++
		}
	}
	orders := float64(len(r.Success))
	return stats.Cluster{Sum: c.Sum / orders, Size: c.Size / orders}
}

func (run Run) metric(interval stats.Interval, inOrder func(r TaskRun, k int) stats.Cluster) *Metric {
	m := &Metric{Interval: interval}
	for k := range run.Orders() {
		m.ByOrder = append(m.ByOrder, stats.Mean(run.Clusters(func(r TaskRun) stats.Cluster { return inOrder(r, k) })))
	}
	m.SD = stats.SD(m.ByOrder)
	return m
}

// TaskSuccess is the share of tasks whose outcomes all executed.
func (run Run) TaskSuccess() *Metric {
	tasks := make([]stats.Cluster, len(run))
	for i, r := range run {
		tasks[i] = Succeeded(r)
	}
	return run.metric(stats.TaskShare(tasks, run.Clusters(Succeeded)), func(r TaskRun, k int) stats.Cluster {
		return stats.Cluster{Sum: count(r.Success[k]), Size: 1}
	})
}

// StepAccuracy is the share of right picks over all substeps, executed or not.
func (run Run) StepAccuracy() *Metric {
	return run.metric(stats.StepShare(run.Clusters(StepsRight)), func(r TaskRun, k int) (c stats.Cluster) {
		for _, step := range r.Decisions {
			c.Sum += count(step[k].Correct)
			c.Size++
		}
		return c
	})
}

// Share is the accuracy on the decisions that keep chooses, or nil for none.
func (run Run) Share(keep func(*suite.Step, *Decision) bool) *Share {
	clusters := run.Clusters(func(r TaskRun) stats.Cluster { return r.stepsRight(keep) })
	if len(clusters) == 0 {
		return nil
	}
	steps := 0.0
	for _, c := range clusters {
		steps += c.Size
	}
	return &Share{int(steps + 0.5), stats.StepShare(clusters)}
}

func (run Run) errors() *Errors {
	var e Errors
	n := 0.0
	for _, d := range run.Each {
		n++
		switch {
		case d.Correct:
		case d.Status != Answered:
			e.Unanswered++
		case d.Picked == suite.NoTool:
			e.Missed++
		case d.Reference == suite.NoTool:
			e.Spurious++
		default:
			e.WrongTool++
		}
	}
	return &Errors{e.WrongTool / n, e.Missed / n, e.Spurious / n, e.Unanswered / n}
}

func (run Run) categories(successOnly bool) []Category {
	parts := map[string]Run{}
	for _, r := range run {
		parts[r.Task.Category] = append(parts[r.Task.Category], r)
	}
	if len(parts[""]) == len(run) {
		return nil
	}
	var categories []Category
	for name, part := range parts {
		c := Category{Name: name, Tasks: len(part), TaskSuccess: part.TaskSuccess()}
		if !successOnly {
			c.StepAccuracy = part.StepAccuracy()
		}
		if part[0].Episodes != nil {
			c.CleanSuccess, c.StepsReached = part.cleanSuccess(), part.stepsReached()
		}
		categories = append(categories, c)
	}
	slices.SortFunc(categories, func(a, b Category) int { return cmp.Compare(a.Name, b.Name) })
	return categories
}
