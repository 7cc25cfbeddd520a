package display

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// A TaskResult says how a task went in each order. Success is null in one that is unfinished.
type TaskResult struct {
	Task     string   `json:"task"`
	Success  []*bool  `json:"success"`
	Verdicts []string `json:"verdicts"`
	Selector string   `json:"selector,omitempty"`
	Error    string   `json:"error,omitempty"` // the server's words, in an order that they ended or left unfinished
}

func resultOf(r results.TaskRun, gaps ...results.Gap) TaskResult {
	t := TaskResult{Task: r.Task.ID}
	if i := slices.IndexFunc(gaps, func(gap results.Gap) bool { return gap.Task == t.Task }); i >= 0 {
		t.Error = gaps[i].Error
	}
	for k, success := range r.Success {
		known, attempt := &success, r.Attempt(k)
		if attempt.Unfinished() {
			known = nil
		}
		t.Success, t.Verdicts, t.Error = append(
			t.Success,
			known,
		), append(
			t.Verdicts,
			attempt.Verdict(),
		), cmp.Or(
			t.Error,
			attempt.Fault(),
		)
	}
	return t
}

func (t TaskResult) String() string {
	var each []string
	for k, verdict := range t.Verdicts {
		each = append(each, fmt.Sprintf("order %d %s", k, verdict))
	}
	if t.Error != "" {
		each = append(each, t.Error)
	}
	return strings.Join(each, "; ")
}

// TaskResults gives the result of each task of a run.
func TaskResults(result *results.Result) []TaskResult {
	tasks := make([]TaskResult, len(result.Run))
	for i, r := range result.Run {
		tasks[i] = resultOf(r, result.Summary.Missing...)
		tasks[i].Selector = result.Summary.Model.Selector
	}
	return tasks
}

// Tasks prints a line for each task.
func Tasks(w io.Writer, tasks []TaskResult) {
	rows := [][]string{{"Task", "Result"}}
	for _, t := range tasks {
		rows = append(rows, []string{t.Task, t.String()})
	}
	table(w, "", rows)
}

// Trace prints a task's walk in one order, and then the Question if it has options.
func Trace(w io.Writer, r results.TaskRun, order int, q prompts.Question, gaps []results.Gap) {
	table(w, "", [][]string{{"Task", r.Task.ID}, {"Query", r.Task.Query}, {"Result", resultOf(r, gaps...).String()},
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
		rounds(w, d)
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

// rounds prints a line for each question that a selector asked.
func rounds(w io.Writer, d *results.Decision) {
	var rows [][]string
	for i, round := range d.Rounds {
		for _, a := range round {
			question, likeliest := results.Decision{Options: a.Options, Reference: d.Reference}, []string{}
			question.Decide(a.Readout)
			for _, top := range question.Top(3) {
				text := fmt.Sprint(a.Options[top.Place], " ", human.Percent(top.Probability))
				if a.Options[top.Place] == d.Reference {
					text += " (reference)"
				}
				likeliest = append(likeliest, text)
			}
			rows = append(rows, []string{fmt.Sprint("round ", i+1), human.Plural(len(a.Options), "option"),
				cmp.Or(strings.Join(likeliest, ", "), string(question.Picked), "unanswered")})
		}
	}
	table(w, strings.Repeat(" ", 12), rows)
}
