package display

import (
	"fmt"
	"io"
	"strings"

	"github.com/slate-infer/slate-infer/engine/sweep"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/compare"
	"github.com/slate-infer/slate-infer/results/leaderboard"
)

// Comparison prints two runs side by side.
func Comparison(w io.Writer, c *compare.Comparison) {
	table(w, "", [][]string{
		{"Base", c.Base.Title(), revision(c.Base)}, {"New", c.New.Title(), revision(c.New)},
		{"Suite", c.Suite.Name + ", " + human.Plural(c.Tasks, "task")},
	})
	fmt.Fprintln(w)
	rows := [][]string{{"", "Base", "New", "Difference", "95% interval", "Sign-flip test", "Detectable"}}
	for i, change := range []*compare.Change{c.TaskSuccess, c.StepAccuracy, c.CleanSuccess, c.StepsReached} {
		if change == nil {
			continue
		}
		detectable := "none: too few tasks"
		if change.Detectable != nil {
			detectable = fmt.Sprintf("%.1f points", 100**change.Detectable)
		}
		rows = append(rows, []string{
			[]string{"Task success", "Step accuracy", "Clean success", "Steps reached"}[i],
			human.Percent(change.Base), human.Percent(change.New), human.Points(change.Value),
			human.Points(change.Low) + " to " + human.Points(change.High), human.P(change.P) + ", " + change.Verdict(), detectable,
		})
	}
	table(w, "", rows)
	fmt.Fprintln(w, "\nDetectable is the smallest true difference that this suite finds 80% of the time.")
	if c.Agents != nil {
		fmt.Fprintln(w)
		table(w, "", [][]string{{"", "Seconds a task", "Cost a solved task"}, agentCost("Base", c.Agents.Base), agentCost("New", c.Agents.New)})
	}
	if c.StepAccuracy != nil || c.StepsReached != nil {
		changedSteps(w, "Fixed", c.Fixed)
		changedSteps(w, "Broken", c.Broken)
	}
	if c.Gate != nil && c.Gate.Passed {
		fmt.Fprintf(w, "\nThe gate passed: %s.\n", c.Gate.Reason)
	}
	Warnings(w, c.Warnings)
}

func agentCost(name string, a *results.AgentSummary) []string {
	return []string{name, fmt.Sprintf("%.1f", a.PerTask.Seconds), a.SolvedCost()}
}

func changedSteps(w io.Writer, heading string, steps []compare.Step) {
	const most = 10
	fmt.Fprintf(w, "\n%s: %s\n", heading, human.Plural(len(steps), "step"))
	var rows [][]string
	for _, s := range steps[:min(len(steps), most)] {
		rows = append(rows, []string{s.Task, s.Step, string(s.Tool), fmt.Sprintf("orders right: %d, then %d", s.Base, s.New)})
	}
	if table(w, "  ", rows); len(steps) > most {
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

// Sweep prints what a sweep did, or would do.
func Sweep(w io.Writer, r *sweep.Report) {
	rows := [][]string{{"Name", "Suite", "Profile", "Cached", "Inferred", "Left", "Model"}}
	for _, run := range r.Runs {
		left := human.Number(run.Left)
		if run.Error != "" {
			left = "failed"
		}
		rows = append(rows, []string{run.Name, run.Suite, run.Profile, human.Number(run.Cached), human.Number(run.Inferred), left, run.Model})
	}
	table(w, "", rows)
	for _, run := range r.Runs {
		for _, warning := range run.Warnings {
			fmt.Fprintf(w, "Warning: %s: %s\n", run.Name, warning)
		}
		if run.Error != "" && r.Leaderboard == nil {
			fmt.Fprintf(w, "\n%s failed: %s\n", run.Name, run.Error)
		}
	}
	for _, job := range r.Jobs {
		if job.ID == "" {
			fmt.Fprintf(w, "\n# %s\n%s", job.Path, job.Script)
		} else {
			fmt.Fprintf(w, "\nSubmitted %s as job %s.", job.Path, job.ID)
		}
	}
	if r.Leaderboard != nil {
		fmt.Fprintln(w)
		Leaderboard(w, r.Leaderboard)
	}
	fmt.Fprintf(w, "\nRuns and leaderboard: %s\n", r.Folder)
}
