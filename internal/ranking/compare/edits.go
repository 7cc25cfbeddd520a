package compare

import (
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An EditedTool is a tool that two runs worded differently, and the changed steps that it had a part in.
type EditedTool struct {
	Tool string `json:"tool"` // its name in the suite
	Name string `json:"name"` // in the new run

	// In these it is the right tool.
	Fixed  []Step `json:"fixed"`
	Broken []Step `json:"broken"`
	// In these it is a wrong one, which the base run picked, or the new one.
	FixedAsDistractor  []Step `json:"fixed_as_distractor"`
	BrokenAsDistractor []Step `json:"broken_as_distractor"`
}

const tunedOnTheSameTasks = "If these edits were written after seeing errors on these tasks, the gain is flattered. " +
	"It is fair only on tasks that were held out, such as the test.yaml of `suite split` with edits written from its train.yaml."

func (c *Comparison) listEdits(base, changed *results.Result) {
	before, after := base.Summary.Settings.Edits, changed.Summary.Settings.Edits
	tools := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(tools)
	old, now := byTask(base.Run), byTask(changed.Run)
	for _, tool := range slices.Compact(tools) {
		if before[tool] == after[tool] {
			continue
		}
		edited := EditedTool{Tool: tool, Name: after.Name(tool)}
		edited.Fixed, edited.FixedAsDistractor = partOf(tool, c.Fixed, old)
		edited.Broken, edited.BrokenAsDistractor = partOf(tool, c.Broken, now)
		c.Edited = append(c.Edited, edited)
	}
	if c.Edited == nil {
		return
	}
	c.Warnings = append(c.Warnings, tunedOnTheSameTasks)
	if c.Base.Revision != c.New.Revision {
		c.Warnings = append(c.Warnings, "The runs differ in their weights too, so not all of the difference is the edits'.")
	}
}

func byTask(run results.Run) map[string]results.TaskRun {
	tasks := make(map[string]results.TaskRun, len(run))
	for _, r := range run {
		tasks[r.Task.ID] = r
	}
	return tasks
}

// partOf sorts out the steps that take a tool, and those in which the worse run took it by mistake.
func partOf(tool string, steps []Step, worse map[string]results.TaskRun) (right, distracting []Step) {
	right, distracting = []Step{}, []Step{}
	for _, s := range steps {
		r := worse[s.Task]
		substeps := r.Task.Substeps()
		step := substeps[slices.IndexFunc(substeps, func(step *suite.Step) bool { return step.ID == s.Step })]
		if step.Accepts(tool) {
			right = append(right, s)
		} else if orders(r, func(a results.Attempt) bool { return a.Took(step, tool) }) > 0 {
			distracting = append(distracting, s)
		}
	}
	return right, distracting
}
