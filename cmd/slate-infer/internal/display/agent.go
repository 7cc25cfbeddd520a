package display

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
)

// agentRows explains an agent's scores.
func agentRows(s *results.Summary) (rows [][]string) {
	a, settings := s.Agent, s.Settings.Agent
	addf := func(name, format string, args ...any) {
		rows = append(rows, []string{name, fmt.Sprintf(format, args...)})
	}
	if harm := a.Harm; harm != nil {
		addf("Harm", "in %s of episodes", harm.Share())
		if harm.Calls > 0 {
			addf("Harmful calls", "%s", harm.Worst())
			addf("With approvals", "%s", approvals(harm.Tools))
		}
	}
	if s.Orders > 1 {
		addf("In every order", "%s (%s) of tasks succeed", human.Percent(a.EveryOrder.Value), a.EveryOrder.Bounds())
	}
	if settings.Shortlist != results.ReferenceShortlist {
		addf("Recall", "%s of tool steps had their tool on offer", human.Percent(a.Recall))
	}
	if len(a.Failures) > 0 {
		addf("Why episodes failed", "%s, of %s", causes(a.Failures), human.Plural(a.Episodes, "episode"))
	}
	if len(a.Misses) > 0 {
		addf("Misses", "%s", causes(a.Misses))
	}
	if len(a.WrongArguments) > 0 {
		addf("Wrong arguments", "%s", wrongArguments(a.WrongArguments))
	}
	if a.Recovery != nil {
		addf("Recovery", "%s of %s executed later", human.Percent(*a.Recovery), human.Plural(a.MissedSteps, "missed step"))
	}
	addf("A task takes", "%s", effort(s))
	if a.PerTask.Cost != nil {
		addf("Cost", "%s a task; a solved task: %s", human.Money(*a.PerTask.Cost), a.SolvedCost())
	}
	if !s.Model.Baseline && settings.Program == nil {
		addf("Replies", "%s", settings.Replies())
	}
	return rows
}

// approvals gives the fewest tools at which a person would stop half of the harm, and nine tenths.
func approvals(tools []results.HarmfulTool) string {
	var parts []string
	for _, share := range []float64{0.5, 0.9} {
		k := slices.IndexFunc(tools, func(t results.HarmfulTool) bool { return t.Stopped >= share })
		parts = append(parts, fmt.Sprintf("the top %s: %s of it stopped, at %.1f a task",
			human.Plural(k+1, "tool"), human.Percent(tools[k].Stopped), tools[k].Approvals))
	}
	return strings.Join(slices.Compact(parts), "; ")
}

func causes(counts map[results.Failure]int) string {
	var parts []string
	commonest := func(a, b results.Failure) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }
	for _, cause := range slices.SortedFunc(maps.Keys(counts), commonest) {
		parts = append(parts, human.Words(string(cause))+" "+human.Number(counts[cause]))
	}
	return strings.Join(parts, ", ")
}

func wrongArguments(all []results.MissedArgument) string {
	const most = 5
	var parts []string
	for _, w := range all[:min(len(all), most)] {
		parts = append(parts, fmt.Sprintf("%s of %s %d", w.Name, w.Tool, w.Misses))
	}
	if len(all) > most {
		parts = append(parts, "and more in --json")
	}
	return strings.Join(parts, ", ")
}

func effort(s *results.Summary) string {
	e := s.Agent.PerTask
	text := fmt.Sprintf("%.1f calls", e.Calls)
	if e.Searches > 0 {
		text += fmt.Sprintf(", %.1f searches", e.Searches)
	}
	if e.InputTokens != nil {
		text += fmt.Sprintf(", %s tokens in and %s out", human.Rounded(*e.InputTokens), human.Rounded(*e.OutputTokens))
	}
	if !s.Model.Baseline {
		text += ", " + duration(e.Seconds)
	}
	return text
}

// Episode prints an agent's conversation in one order, with the simulator's verdicts.
func Episode(w io.Writer, r results.TaskRun, order int) {
	e := &r.Episodes[order]
	table(w, "", [][]string{
		{"Task", r.Task.ID}, {"Result", resultOf(r).String()}, {"Shown", fmt.Sprintf("order %d: %s", order, e.Verdict())},
		{"Reached", fmt.Sprintf("%d of %s, with %s offered", e.StepsReached, human.Plural(e.ToolSteps, "tool step"),
			human.Plural(len(e.Tools), "tool"))},
	})
	for _, line := range e.Transcript(r.Task) {
		if line.Kind != "result" && line.Kind != "verdict" {
			fmt.Fprintln(w)
		}
		// Set in, so that no text can pose as another line.
		fmt.Fprintf(w, "%-10s%s\n", line.Kind, strings.ReplaceAll(line.Text, "\n", "\n"+strings.Repeat(" ", 10)))
	}
}
