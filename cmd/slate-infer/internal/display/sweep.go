package display

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/results"
)

// Sweep prints what a sweep did, or would do.
func Sweep(w io.Writer, r *sweep.Report) {
	rows := [][]string{{"Name", "Suite", "Profile", "Cached", "Inferred", "Left", "Model"}}
	for _, run := range r.Runs {
		left := human.Number(run.Left)
		if run.Error != "" {
			left = "failed"
		}
		rows = append(rows, []string{named(run.Name, run.Selector), run.Suite, run.Profile, human.Number(run.Cached),
			human.Number(run.Inferred), left, run.Model})
	}
	table(w, "", rows)
	runWarnings(w, r.Runs)
	for _, run := range r.Runs {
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
	if r.Race != nil {
		race(w, r)
	}
	if r.Leaderboard != nil {
		fmt.Fprintln(w)
		Leaderboard(w, r.Leaderboard)
	}
	fmt.Fprintln(w)
	if s := r.Seconds; s != nil {
		fmt.Fprintf(w, "Time: %s. Preparing took %s, starting %s and asking %s, partly at once.\n",
			duration(s.Total), duration(s.Preparing), duration(s.Starting), duration(s.Asking))
	}
	fmt.Fprintf(w, "Runs and leaderboard: %s\n", r.Folder)
}

func named(name, selector string) string {
	return results.Model{Name: name, Selector: selector}.Title()
}

// runWarnings prints each warning once, with all the models that have it.
func runWarnings(w io.Writer, runs []*sweep.Run) {
	var warnings []string
	names := map[string][]string{}
	for _, run := range runs {
		for _, warning := range run.Warnings {
			if names[warning] == nil {
				warnings = append(warnings, warning)
			}
			names[warning] = append(names[warning], run.Name)
		}
	}
	for _, warning := range warnings {
		fmt.Fprintf(w, "Warning: %s: %s\n", strings.Join(slices.Compact(names[warning]), ", "), warning)
	}
}

func race(w io.Writer, r *sweep.Report) {
	rows := [][]string{{"Round", "Models", "Tasks", "Orders"}}
	for i, round := range r.Race.Rounds {
		rows = append(rows, []string{human.Number(i + 1), human.Number(round.Models), human.Number(round.Tasks),
			human.Number(round.Orders)})
	}
	fmt.Fprintln(w)
	table(w, "", rows)
	if r.Best == "" {
		return
	}
	fmt.Fprintf(w, "\nBest by %s: %s\n", r.Race.Metric.Words(), r.Best)
	if len(r.Race.Tied) > 0 {
		fmt.Fprintf(w, "Finalists that cannot be told from it: %s\n", strings.Join(r.Race.Tied, ", "))
	}
	if len(r.Race.Fallen) == 0 {
		return
	}
	rows = [][]string{{"Name", "Fell in round", "Against the best, on that round's tasks"}}
	for _, f := range r.Race.Fallen {
		rows = append(rows, []string{f.Name, human.Number(f.Round), f.Verdict()})
	}
	fmt.Fprintln(w)
	table(w, "", rows)
}

// Scored prints one line for a checkpoint.
func Scored(w io.Writer, s sweep.Scored) {
	var scores []string
	for _, m := range results.Measures() {
		if score := s.Of(m); score != nil {
			scores = append(scores, m.Words()+" "+m.Value(score.Value))
		}
	}
	if s.Unfit != "" {
		scores = []string{"not ranked: " + s.Unfit}
	}
	if s.Tasks < s.Suite.Tasks {
		scores[len(scores)-1] += " (on " + s.Extent() + ")"
	}
	fmt.Fprintf(w, "%s on %s: %s\n", named(s.Name, s.Model.Selector), s.Suite.Name, strings.Join(scores, ", "))
}
