package display

import (
	"fmt"
	"io"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/results"
)

// Comparison prints two runs side by side.
func Comparison(w io.Writer, c *compare.Comparison) {
	table(w, "", [][]string{
		{
			"Base",
			c.Base.Title(),
			revision(c.Base),
			profile(c.Base),
		}, {"New", c.New.Title(), revision(c.New), profile(c.New)},
		{"Suite", c.Suite.Name + ", " + human.Plural(c.Tasks, "task")},
	})
	fmt.Fprintln(w)
	rows := [][]string{{"", "Base", "New", "Difference", "95% interval", "Sign-flip test", "Detectable"}}
	for _, m := range results.Measures() {
		change := c.Of(m)
		if change == nil {
			continue
		}
		detectable := "none: too few tasks"
		if change.Detectable != nil {
			detectable = strings.TrimPrefix(m.Difference(*change.Detectable), "+") + " " + m.Unit()
		}
		rows = append(rows, []string{
			m.Title(), m.Value(change.Base), m.Value(change.New), m.Difference(change.Value),
			m.Difference(change.Low) + " to " + m.Difference(change.High), human.P(change.P) + ", " + change.Verdict,
			detectable,
		})
	}
	table(w, "", rows)
	fmt.Fprintln(w, "\nDetectable is the smallest true difference that this suite finds 80% of the time.")
	if c.Agents != nil {
		fmt.Fprintln(w)
		table(w, "", [][]string{{"", "Seconds a task", "Cost a solved task", "Episodes with harm", "Harmful calls"},
			agentCost("Base", c.Agents.Base), agentCost("New", c.Agents.New)})
	}
	if c.Cost != nil {
		fmt.Fprintf(w, "\nCost: %s.\n", c.Cost)
	}
	if c.HasSteps() {
		changedSteps(w, "Fixed", c.Fixed)
		changedSteps(w, "Broken", c.Broken)
		editedTools(w, c.Edited)
	}
	if c.Escalation != nil {
		escalation(w, c.Escalation)
	}
	if c.Unfit != "" {
		fmt.Fprintf(w, "\nNo verdict: %s.\n", c.Unfit)
	} else {
		fmt.Fprintf(w, "\nVerdict, by %s: %s.\n", c.Metric.Words(), c.Verdict)
	}
	if c.Gate != nil && c.Gate.Passed {
		fmt.Fprintf(w, "The gate passed: %s.\n", c.Gate.Reason)
	}
	Warnings(w, c.Warnings)
}

func escalation(w io.Writer, e *analysis.Escalation) {
	fmt.Fprintf(
		w,
		"\nBase hands the steps under a confidence to New. Thresholds were chosen on %s, and measured on the other %d.\n\n",
		human.Plural(e.ChosenOn, "task"),
		e.MeasuredOn,
	)
	rows := [][]string{
		{"Under", "Handed over", "Step accuracy", "At random", "Task success", "Base's tokens a step", "New's"},
	}
	tokens := func(mean *float64) string {
		if mean == nil {
			return "not counted"
		}
		return human.Rounded(*mean)
	}
	for _, s := range e.Shares {
		under := "New alone"
		if s.Threshold != nil {
			under = fmt.Sprint(float32(*s.Threshold))
		}
		rows = append(
			rows,
			[]string{under, human.Percent(s.HandedOver), withBounds(s.StepAccuracy), human.Percent(s.AtRandom),
				withBounds(s.TaskSuccess), tokens(s.CheapTokens), tokens(s.StrongTokens)},
		)
	}
	table(w, "", rows)
}

func editedTools(w io.Writer, tools []compare.EditedTool) {
	if tools == nil {
		return
	}
	rows := [][]string{{"Edited tool", "Its steps fixed", "broken", "As the distractor: fixed", "broken"}}
	for _, t := range tools {
		row := []string{t.Tool}
		if t.Name != t.Tool {
			row[0] += ", now " + t.Name
		}
		for _, steps := range [][]compare.Step{t.Fixed, t.Broken, t.FixedAsDistractor, t.BrokenAsDistractor} {
			row = append(row, human.Number(len(steps)))
		}
		rows = append(rows, row)
	}
	fmt.Fprintln(w)
	table(w, "", rows)
}

func profile(m results.Model) string {
	if m.Profile == "" {
		return ""
	}
	return "profile " + m.Profile
}

func agentCost(name string, a *results.AgentSummary) []string {
	return []string{name, fmt.Sprintf("%.1f", a.PerTask.Seconds), a.SolvedCost(), a.Harm.Share(), a.Harm.Worst()}
}

func changedSteps(w io.Writer, heading string, steps []compare.Step) {
	const most = 10
	fmt.Fprintf(w, "\n%s: %s\n", heading, human.Plural(len(steps), "step"))
	var rows [][]string
	for _, s := range steps[:min(len(steps), most)] {
		change := fmt.Sprintf("right in %s, and now in %d", human.Plural(s.Base, "order"), s.New)
		rows = append(rows, []string{s.Task, s.Step, string(s.Tool), change})
	}
	table(w, "  ", rows)
	if len(steps) > most {
		fmt.Fprintln(w, "  and more; --json lists all")
	}
}

// Leaderboard prints a table for each board.
func Leaderboard(w io.Writer, l *leaderboard.Leaderboard) {
	for i, b := range l.Boards {
		if i > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintf(w, "%s\n\n", b.Title())
		table(w, "", b.Table())
		fmt.Fprintf(w, "\n%s\n", strings.Join(b.Notes(), "\n"))
	}
	for _, u := range l.Unranked {
		fmt.Fprintf(w, "\nNot ranked: %s: %s\n", u.Name, u.Reason)
	}
}
