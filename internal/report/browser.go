package report

import (
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// browser is the data of one run's task browser. To keep the page small, it holds each
// text once, and of each state only what it adds to the one before.
type browser struct {
	Descriptions map[string]string `json:"descriptions"`
	Edits        []rewording       `json:"edits"`
	Tasks        []taskTrace       `json:"tasks"`
	Texts        []string          `json:"texts"`
	Layout       *layout           `json:"layout"` // nil for an agent
}

type taskTrace struct {
	plan
	Orders []orderTrace `json:"orders"`
	Asked  []asked      `json:"asked,omitempty"` // by step
}

type asked struct {
	State    string `json:"state"`
	Question string `json:"question"`
}

type orderTrace struct {
	Success bool            `json:"success"`
	Ending  string          `json:"ending"`
	Answers []answer        `json:"answers"` // by step
	Failure results.Failure `json:"failure,omitempty"`
	Lines   []line          `json:"lines,omitempty"`
}

type answer struct {
	attempt
	Partial bool     `json:"partial,omitempty"`
	Options []int    `json:"options,omitempty"` // in the layout's
	Top     [][2]int `json:"top,omitempty"`     // a place among Options, and its tenths of a percent
	// Rounds has the Options of each question that a selector asked.
	Rounds [][][]int `json:"rounds,omitempty"`
}

func newBrowser(r *results.Result) browser {
	b := browser{Descriptions: descriptions(r.Suite), Edits: rewordings(r.Suite, r.Manifest.Settings.Edits)}
	for _, task := range r.Run {
		trace := taskTrace{plan: planOf(task.Task)}
		for k, success := range task.Success {
			trace.Orders = append(trace.Orders, orderTrace{Success: success, Ending: task.Attempt(k).Verdict()})
		}
		b.Tasks = append(b.Tasks, trace)
	}
	if r.Summary.Agent != nil {
		b.addEpisodes(r.Run)
	} else {
		b.addDecisions(r)
	}
	return b
}

func (b *browser) addDecisions(r *results.Result) {
	settings := r.Manifest.Settings
	builder := prompts.NewEditedBuilder(r.Suite, settings.Edits, settings.Candidates, settings.Seed)
	b.Layout = newLayout(r.Manifest)
	for t, task := range r.Run {
		trace, shown := &b.Tasks[t], 0
		for i, questions := range builder.Questions(task.Task, settings.Orders) {
			trace.Asked = append(trace.Asked, asked{questions[0].State[shown:], questions[0].Text})
			shown = len(questions[0].State)
			for k, q := range questions {
				d := &task.Decisions[i][k]
				a := answerOf(d, b.Layout.add(q, d.Options))
				a.Rounds = b.Layout.addRounds(q, d)
				trace.Orders[k].Answers = append(trace.Orders[k].Answers, a)
			}
		}
	}
}

func answerOf(d *results.Decision, options []int) answer {
	a := answer{attempt: attempt{Verdict: d.Verdict(), Picked: string(d.Picked)}, Options: options}
	a.Partial = d.Status != results.Skipped && d.Partial()
	for _, top := range d.Top(5) {
		a.Top = append(a.Top, [2]int{top.Place, tenths(top.Probability)})
	}
	return a
}

// A confusionTable is the costliest of a run's confusions.
type confusionTable struct {
	Top     []analysis.Confusion
	All     int
	OfAgent bool
}

func newConfusionTable(r *results.Result) confusionTable {
	const most = 12
	all := analysis.Confusions(r.Run)
	return confusionTable{all[:min(len(all), most)], len(all), r.Summary.Agent != nil}
}
