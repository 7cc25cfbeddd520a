package results

import (
	"slices"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/seeded"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// Halves parts the tasks at random into two, keeping each group together. Runs
// of the same tasks get the same halves for the same seed.
func (run Run) Halves(seed int) (first, second Run) {
	var names []string
	for _, r := range run {
		names = append(names, r.Task.Cluster())
	}
	slices.Sort(names)
	names = slices.Compact(names)
	seeded.Shuffle(seeded.New("halves", strconv.Itoa(seed)), names)
	inFirst := map[string]bool{}
	for _, name := range names[:len(names)/2] {
		inFirst[name] = true
	}
	for _, r := range run {
		if inFirst[r.Task.Cluster()] {
			first = append(first, r)
		} else {
			second = append(second, r)
		}
	}
	return first, second
}

// Repick returns the run as judged with the picks of other readouts. The run is not changed.
func (run Run) Repick(readout func(r TaskRun, step, order int) prompts.Readout) Run {
	changed := make(Run, len(run))
	for t, r := range run {
		changed[t].Task = r.Task
		for i, decisions := range r.Decisions {
			decisions = slices.Clone(decisions)
			for k := range decisions {
				decisions[k].Decide(readout(r, i, k))
			}
			changed[t].Decisions = append(changed[t].Decisions, decisions)
		}
		changed[t].Judge()
	}
	return changed
}

// Task returns the part of the run that is the task with this id.
func (run Run) Task(id string) (TaskRun, error) {
	var ids []string
	for _, r := range run {
		ids = append(ids, r.Task.ID)
		if r.Task.ID == id {
			return r, nil
		}
	}
	hint := usage.Suggest(id, ids, "its first is "+ids[0]+", and `slate-infer show` with no task lists all")
	return TaskRun{}, usage.Errorf("the run has no task %q; %s", id, hint)
}
