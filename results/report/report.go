// Package report writes runs and their analyses as one HTML file that needs no
// other file and no network.
package report

import (
	"embed"
	"html/template"
	"io"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/analysis"
	"github.com/slate-infer/slate-infer/results/compare"
	"github.com/slate-infer/slate-infer/results/leaderboard"
)

//go:embed page
var files embed.FS

// A Report is what the page shows, and its JSON form.
type Report struct {
	Runs        []Run                    `json:"runs"`
	Leaderboard *leaderboard.Leaderboard `json:"leaderboard,omitempty"` // of several runs

	first *results.Result
}

// A Run is one run's scores, and what explains them if it is complete. An agent's Summary does that itself.
type Run struct {
	Summary  *results.Summary   `json:"summary"`
	Analysis *analysis.Analysis `json:"analysis"`
}

// New analyses one complete run, or several runs.
func New(runs ...*results.Result) *Report {
	r := &Report{first: runs[0], Runs: iter.Map(runs, func(result **results.Result) Run {
		if s := (*result).Summary; !s.Complete || s.Agent != nil {
			return Run{Summary: s}
		}
		return Run{(*result).Summary, analysis.Of(*result)}
	})}
	if len(runs) > 1 || !runs[0].Summary.Complete {
		r.Leaderboard = leaderboard.Build(runs, compare.StepAccuracy)
	}
	return r
}

// WriteHTML writes the page. html/template keeps all text as text.
func (r *Report) WriteHTML(w io.Writer) error {
	style, err := files.ReadFile("page/style.css")
	if err != nil {
		return err
	}
	script, err := files.ReadFile("page/browser.js")
	if err != nil {
		return err
	}
	page, err := template.New("page.html").Funcs(template.FuncMap{
		"style":   func() template.CSS { return template.CSS(style) },
		"script":  func() template.JS { return template.JS(script) },
		"traces":  func() browser { return newBrowser(r.first) },
		"percent": human.Percent, "points": human.Points, "plural": human.Plural, "number": human.Number, "p": human.P,
		"metrics": func() []compare.Metric {
			return []compare.Metric{compare.StepAccuracy, compare.TaskSuccess, compare.CleanSuccess, compare.StepsReached}
		},
		"transcripts": func() []transcript { return transcripts(r.first.Run) },
		"rounded":     func(value float64) string { return human.Number(int(value + 0.5)) },
		"causes":      causes, "effortCharts": effortCharts, "money": human.Money,
		"short": digest.Short, "verdict": compare.Verdict,
		"deref":     func(value *float64) float64 { return *value },
		"costliest": func(all []analysis.Confusion) []analysis.Confusion { return slices.Clip(all[:min(len(all), 12)]) },

		"aliveChart": aliveChart, "failureChart": failureChart, "positionChart": positionChart, "reliabilityChart": reliabilityChart,
		"reviewChart": reviewChart, "retryChart": retryChart, "revisionChart": revisionChart, "differenceBars": differenceBars,
	}).ParseFS(files, "page/*.html")
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}
