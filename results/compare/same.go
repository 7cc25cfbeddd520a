package compare

import (
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func byID(run results.Run) map[string]results.TaskRun {
	tasks := make(map[string]results.TaskRun, len(run))
	for _, r := range run {
		tasks[r.Task.ID] = r
	}
	return tasks
}

// Mismatches names what keeps two runs from being paired. It is empty when they
// answered the same Questions and were scored by the same key.
func Mismatches(a, b *results.Result) []string {
	var found []string
	x, y := a.Manifest.Settings, b.Manifest.Settings
	setting := func(flag string, one, other int64) {
		if one != other {
			found = append(found, fmt.Sprintf("%s is %d and %d", flag, one, other))
		}
	}
	setting("--orders", int64(x.Orders), int64(y.Orders))
	var posed, keyed, alone []string
	theirs := byID(b.Run)
	for _, r := range a.Run {
		other, shared := theirs[r.Task.ID]
		delete(theirs, r.Task.ID)
		switch {
		case !shared:
			alone = append(alone, r.Task.ID)
		case !slices.EqualFunc(r.Decisions, other.Decisions, sameQuestions):
			posed = append(posed, r.Task.ID)
		case !sameKey(r.Task, other.Task):
			keyed = append(keyed, r.Task.ID)
		}
	}
	for _, r := range b.Run {
		if _, only := theirs[r.Task.ID]; only {
			alone = append(alone, r.Task.ID)
		}
	}
	if posed != nil {
		setting("--seed", x.Seed, y.Seed)
		setting("--candidates", int64(x.Candidates), int64(y.Candidates))
	}
	if s, t := a.Manifest.Suite, b.Manifest.Suite; s.Digest != t.Digest && len(posed)+len(keyed)+len(alone) > 0 {
		found = append(found, fmt.Sprintf("the suite is %s (%.12s) and %s (%.12s)", s.Name, s.Digest, t.Name, t.Digest))
	}
	tasks := func(ids []string, what string) {
		if ids != nil {
			found = append(found, fmt.Sprintf("%s: %s, such as %q", what, human.Plural(len(ids), "task"), ids[0]))
		}
	}
	tasks(alone, "only one run has some tasks (see --limit and --task)")
	tasks(posed, "the questions differ")
	tasks(keyed, "the tools, needs, outcomes or groups that score them differ (rescore both with one --suite)")
	return found
}

func sameQuestions(x, y []results.Decision) bool {
	n := min(len(x), len(y))
	return slices.EqualFunc(x[:n], y[:n], func(d, e results.Decision) bool { return d.Question == e.Question })
}

func sameKey(x, y *suite.Task) bool {
	return x.Group == y.Group && slices.Equal(x.Required(), y.Required()) &&
		slices.EqualFunc(x.Substeps(), y.Substeps(), func(s, t *suite.Step) bool { return s.Tool == t.Tool && slices.Equal(s.Also, t.Also) })
}

// sameReadouts reports whether paired runs have the very same values throughout.
func sameReadouts(a, b results.Run) bool {
	theirs := byID(b)
	same := func(d, e results.Decision) bool {
		return d.Picked == e.Picked && slices.EqualFunc(d.Logprobs, e.Logprobs, func(x, y *float64) bool {
			return x == nil && y == nil || x != nil && y != nil && *x == *y
		})
	}
	return !slices.ContainsFunc(a, func(r results.TaskRun) bool {
		return !slices.EqualFunc(r.Decisions, theirs[r.Task.ID].Decisions, func(x, y []results.Decision) bool { return slices.EqualFunc(x, y, same) })
	})
}
