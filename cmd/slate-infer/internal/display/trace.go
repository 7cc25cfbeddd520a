package display

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

func outcomes(successes []bool) string {
	var each []string
	for k, success := range successes {
		each = append(each, fmt.Sprintf("order %d %s", k, map[bool]string{true: "passed", false: "failed"}[success]))
	}
	return strings.Join(each, ", ")
}

// TaskResult says whether a task passed in each order.
type TaskResult struct {
	Task    string `json:"task"`
	Success []bool `json:"success"`
}

// TaskResults gives the result of each task of a run.
func TaskResults(run results.Run) []TaskResult {
	tasks := make([]TaskResult, len(run))
	for i, r := range run {
		tasks[i] = TaskResult{r.Task.ID, r.Success}
	}
	return tasks
}

// Tasks prints a line for each task.
func Tasks(w io.Writer, tasks []TaskResult) {
	rows := [][]string{{"Task", "Result"}}
	for _, t := range tasks {
		rows = append(rows, []string{t.Task, outcomes(t.Success)})
	}
	table(w, "", rows)
}

// Trace prints a task's walk in one order, and then the Question if it has options.
func Trace(w io.Writer, r results.TaskRun, order int, q prompts.Question) {
	table(w, "", [][]string{{"Task", r.Task.ID}, {"Query", r.Task.Query}, {"Result", outcomes(r.Success)},
		{"Shown", fmt.Sprintf("order %d", order)}})
	goals := r.Task.Goals()
	for i, step := range r.Task.Substeps() {
		d, facts := &r.Decisions[i][order], "reference "+step.Tool
		if step.Needs != nil {
			facts += "; needs " + strings.Join(step.Needs, ", ")
		}
		if slices.Contains(goals, i) {
			facts += "; an outcome"
		}
		if d.Status == results.Answered && d.Partial() {
			facts += "; a partial readout that picked " + string(d.Picked)
		}
		fmt.Fprintln(w)
		table(w, "", [][]string{{fmt.Sprintf("%-10s", d.Verdict()), step.ID + " " + step.Text}, {"", facts}})
		var rows [][]string
		for _, top := range d.Top(3) {
			name, tags := d.Options[top.Place], ""
			if name == d.Picked {
				tags = "picked "
			}
			if name == d.Reference {
				tags += "reference"
			}
			rows = append(rows, []string{fmt.Sprintf("%6s", human.Percent(top.Probability)), string(name),
				strings.Replace(tags, " r", ", r", 1)})
		}
		table(w, strings.Repeat(" ", 12), rows)
	}
	if q.Options != nil {
		fmt.Fprintf(w, "\n%s\n\n%s\n", q.State, q.Text)
	}
	for i, option := range q.Options {
		fmt.Fprintf(w, "%d. %s: %s\n", i+1, option.Name, option.Description)
	}
}
