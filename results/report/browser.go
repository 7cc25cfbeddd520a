package report

import (
	"math"
	"slices"
	"strconv"

	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// browser is the data of the task browser. To keep the page small, it holds each
// option's text once, and of each state only what it adds to the one before.
type browser struct {
	Labels  []string         `json:"labels"`
	Options []prompts.Option `json:"options"`
	Tasks   []taskTrace      `json:"tasks"`
}

type taskTrace struct {
	ID       string      `json:"id"`
	Category string      `json:"category"`
	Query    string      `json:"query"`
	Success  []bool      `json:"success"`
	Steps    []stepTrace `json:"steps"`
}

type stepTrace struct {
	ID       string       `json:"id"`
	Text     string       `json:"text"`
	Tool     string       `json:"tool"`
	Needs    []string     `json:"needs"`
	Outcome  bool         `json:"outcome"`
	State    string       `json:"state"`
	Question string       `json:"question"`
	Orders   []orderTrace `json:"orders"`
}

type orderTrace struct {
	Verdict string           `json:"verdict"`
	Picked  string           `json:"picked"`
	Partial bool             `json:"partial"`
	Options []int            `json:"options"`
	Top     []results.Ranked `json:"top"`
}

func newBrowser(r *results.Result) (b browser) {
	settings, place := r.Manifest.Settings, map[string]int{}
	builder := prompts.NewEditedBuilder(r.Suite, settings.Edits, settings.Candidates, settings.Seed)
	for _, task := range r.Run {
		trace := taskTrace{ID: task.Task.ID, Category: task.Task.Category, Query: task.Task.Query, Success: task.Success}
		questions, goals, shown := builder.Questions(task.Task, settings.Orders), task.Task.Goals(), 0
		for i, step := range settings.Edits.Task(task.Task).Substeps() {
			q := questions[i][0]
			s := stepTrace{step.ID, step.Text, step.Tool, append([]string{}, step.Needs...), slices.Contains(goals, i), q.State[shown:], q.Text, nil}
			for k, d := range task.Decisions[i] {
				o := orderTrace{
					Verdict: d.Verdict(),
					Picked:  settings.Edits.Name(string(d.Picked)),
					Partial: d.Partial(),
					Top:     []results.Ranked{},
				}
				for _, option := range questions[i][k].Options {
					if _, known := place[option.Name]; !known {
						place[option.Name], b.Options = len(b.Options), append(b.Options, option)
					}
					o.Options = append(o.Options, place[option.Name])
				}
				for _, top := range d.Top(5) {
					o.Top = append(o.Top, results.Ranked{Place: top.Place, Probability: math.Round(1e4*top.Probability) / 1e4})
				}
				s.Orders = append(s.Orders, o)
			}
			trace.Steps, shown = append(trace.Steps, s), len(q.State)
		}
		b.Tasks = append(b.Tasks, trace)
	}
	b.Labels = labels(r.Manifest.Profile, len(r.Run[0].Decisions[0][0].Options))
	return b
}

// labels numbers the options where the model's own labels are not known.
func labels(profile *prompts.Profile, n int) []string {
	if profile != nil && !profile.SkipSplitLabels && len(profile.Labels) >= n {
		return profile.Labels[:n]
	}
	numbers := make([]string, n)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}
