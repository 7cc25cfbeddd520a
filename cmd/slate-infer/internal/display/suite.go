package display

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// Shape prints what a suite holds.
func Shape(w io.Writer, s suite.Shape) {
	name := s.Name
	if s.Version != "" {
		name += ", version " + s.Version
	}
	rows := [][]string{
		{"Suite", name}, {"Digest", s.Digest},
		{"Tools", fmt.Sprintf("%s: %s used, %s", human.Number(s.Tools), human.Number(s.UsedTools),
			human.Plural(s.Distractors, "distractor"))},
		{"Tasks", fmt.Sprintf("%s in %s; %s with several outcomes", human.Number(s.Tasks),
			human.Plural(s.Clusters, "independent cluster"), human.Number(s.SeveralOutcomes))},
	}
	if s.Tasks == 0 {
		table(w, "", rows)
		return
	}
	perTask := func(n int) float64 { return float64(n) / float64(s.Tasks) }
	table(w, "", append(rows,
		[]string{"Substeps", fmt.Sprintf("%s: %d to %d a task, mean %.1f, of which %.1f must be right",
			human.Number(s.Substeps), s.MinSubsteps, s.MaxSubsteps, perTask(s.Substeps), perTask(s.RequiredSteps))},
		[]string{"No tool", human.Plural(s.NoToolSteps, "step")},
		[]string{"Name their tool", fmt.Sprintf("%s, %s of tool steps", human.Plural(s.NamedSteps, "step"),
			human.Percent(float64(s.NamedSteps)/float64(max(1, s.Substeps-s.NoToolSteps))))},
		[]string{"Join branches", human.Plural(s.JoiningSteps, "step")}))
	rows = [][]string{{"Category", "Tasks"}}
	for _, category := range slices.Sorted(maps.Keys(s.Categories)) {
		rows = append(rows, []string{cmp.Or(category, "(none)"), fmt.Sprintf("%5d", s.Categories[category])})
	}
	fmt.Fprintln(w)
	table(w, "", rows)
}

// Audit prints the first findings of each kind, the weightiest first, and then the figures.
func Audit(w io.Writer, r audit.Report) {
	fmt.Fprintf(w, "%s. The audit compares words, not meanings, so also read some prompts.\n",
		human.Plural(len(r.Findings), "finding"))
	for rest := r.Findings; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(f audit.Finding) bool { return f.Kind != rest[0].Kind })
		if end < 0 {
			end = len(rest)
		}
		findings(w, rest[:end])
		rest = rest[end:]
	}
	if n := len(r.UnusedTwins); n > 0 {
		fmt.Fprintf(w, "\nAlike, but the answer to no step: %s of tools, such as %s and %s.\n", human.Plural(n, "pair"),
			r.UnusedTwins[0][0], r.UnusedTwins[0][1])
	}
	if len(r.Rules) > 0 {
		fmt.Fprintf(w, "\nThe best of %d rules that do not understand the step, on %s (chance is %s):\n", len(r.Rules),
			human.Plural(r.ToolSteps, "tool step"), human.Percent(r.Chance))
		var rows [][]string
		for _, rule := range slices.SortedStableFunc(slices.Values(r.Rules),
			func(a, b audit.Rule) int { return cmp.Compare(b.Accuracy, a.Accuracy) })[:3] {
			rows = append(rows, []string{rule.Name, fmt.Sprintf("%6s", human.Percent(rule.Accuracy))})
		}
		table(w, "  ", rows)
	}
	arguments(w, r.Arguments)
}

// findings takes those of one kind.
func findings(w io.Writer, all []audit.Finding) {
	const most = 10
	fmt.Fprintf(w, "\n%s (%s):\n", human.Words(string(all[0].Kind)), human.Number(len(all)))
	for _, f := range all[:min(len(all), most)] {
		where := ""
		if f.Step != "" {
			where = fmt.Sprintf("task %q, step %q: ", f.Task, f.Step)
		} else if f.Task != "" {
			where = fmt.Sprintf("task %q: ", f.Task)
		}
		fmt.Fprintf(w, "  %s%s\n", where, f.Message)
	}
	if len(all) > most {
		fmt.Fprintf(w, "  and %s more; --json lists all\n", human.Number(len(all)-most))
	}
}

// arguments prints what an agent is held to, and what the suite must still say.
func arguments(w io.Writer, a audit.Arguments) {
	freed := len(slices.DeleteFunc(slices.Clone(a.Unchecked), func(u audit.Unchecked) bool { return !u.Write }))
	if a.Total > 0 {
		fmt.Fprintf(w, "\nAn agent is held to %s of %s. The suite frees %s of the writes' %s, and %s of reads are free. "+
			"--json lists them.\n", human.Number(a.Checked), human.Plural(a.Total, "argument"), human.Number(freed),
			human.Number(a.OfWrites), human.Number(len(a.Unchecked)-freed))
	}
	if advice := a.Open.Advice(); advice != "" {
		fmt.Fprintf(w, "\nOpen for `agent`, though not for `run`:\n%s\n", advice)
	}
}
