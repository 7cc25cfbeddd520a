package outline

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
)

// Sets parts runs into those that can be paired, in the order of their first runs.
func Sets(runs []*Outline) [][]*Outline { return SetsBy(runs, func(*Outline) string { return "" }) }

// SetsBy is Sets, with only runs of an equal key together.
func SetsBy(runs []*Outline, key func(*Outline) string) (sets [][]*Outline) {
	for _, r := range runs {
		i := slices.IndexFunc(sets, func(set []*Outline) bool { return key(set[0]) == key(r) && Mismatches(set[0], r) == nil })
		if i < 0 {
			i, sets = len(sets), append(sets, nil)
		}
		sets[i] = append(sets[i], r)
	}
	return sets
}

// Mismatches names what keeps two runs from being paired. It is empty when they
// answered the same Questions and were scored by the same key.
func Mismatches(a, b *Outline) []string {
	var found []string
	x, y := a.settings, b.settings
	if x.Kind() != y.Kind() {
		return []string{fmt.Sprintf("one is %s, and the other %s", x.Kind().Noun, y.Kind().Noun)}
	}
	ax, ay := cmp.Or(x.Agent, new(results.AgentSettings)), cmp.Or(y.Agent, new(results.AgentSettings))
	if ax.Grading() != ay.Grading() {
		return []string{fmt.Sprintf("one was graded by %s, and the other by %s (rescore both with one --suite)", ax.Grading(), ay.Grading())}
	}
	setting := func(flag string, one, other int64) {
		if one != other {
			found = append(found, fmt.Sprintf("%s is %d and %d", flag, one, other))
		}
	}
	setting("--orders", int64(x.Orders), int64(y.Orders))
	setting("--max-calls (0 for the default)", int64(ax.MaxCalls), int64(ay.MaxCalls))
	var posed, keyed, alone []string
	for _, t := range a.Tasks {
		ours := a.facts[t.Task.ID]
		theirs, shared := b.facts[t.Task.ID]
		orders := min(len(ours.questions), len(theirs.questions))
		switch {
		case !shared:
			alone = append(alone, t.Task.ID)
		case !slices.Equal(ours.questions[:orders], theirs.questions[:orders]):
			posed = append(posed, t.Task.ID)
		case ours.key != theirs.key:
			keyed = append(keyed, t.Task.ID)
		}
	}
	for _, t := range b.Tasks {
		if _, shared := a.facts[t.Task.ID]; !shared {
			alone = append(alone, t.Task.ID)
		}
	}
	if posed != nil {
		setting("--seed", x.Seed, y.Seed)
		setting("--candidates", int64(x.Candidates), int64(y.Candidates))
	}
	if posed != nil && (ax.Shortlist != ay.Shortlist || ax.ListsDigest != ay.ListsDigest) {
		found = append(found, fmt.Sprintf("they have different shortlists (%s and %s)", ax.Shortlist, ay.Shortlist))
	}
	if s, t := a.suite, b.suite; s.Digest != t.Digest && len(posed)+len(keyed)+len(alone) > 0 {
		found = append(found, fmt.Sprintf("the suite is %s (%.12s) and %s (%.12s)", s.Name, s.Digest, t.Name, t.Digest))
	}
	tasks := func(ids []string, what string) {
		if ids != nil {
			found = append(found, fmt.Sprintf("%s: %s, such as %q", what, human.Plural(len(ids), "task"), ids[0]))
		}
	}
	tasks(alone, "only one run has some tasks (see --limit, --sample and --task)")
	tasks(posed, "the questions differ")
	tasks(keyed, "the tools, needs, arguments, checks, outcomes or groups that score them differ (rescore both with one --suite)")
	return found
}
