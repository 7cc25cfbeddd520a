// Package report writes runs and their analyses as one HTML file that needs no
// other file and no network.
package report

import (
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/results"
)

// A Report is what the page shows, and its JSON form.
type Report struct {
	Runs        []Run                    `json:"runs"`
	Leaderboard *leaderboard.Leaderboard `json:"leaderboard,omitempty"` // of several runs
	Race        *leaderboard.RaceOutcome `json:"race,omitempty"`        // that chose them
	Selectors   []Tradeoff               `json:"selectors,omitempty"`

	only    *results.Result // where there is no Leaderboard
	entries []Entry
}

// A Run is one run's scores, and what explains them if it is complete. An agent's Summary does that itself.
type Run struct {
	Summary  *results.Summary   `json:"summary"`
	Analysis *analysis.Analysis `json:"analysis"`
}

// New analyses one complete run, or several runs.
func New(runs ...*results.Result) *Report {
	r := &Report{only: runs[0]}
	if len(runs) > 1 || !runs[0].Summary.Complete {
		entries := iter.Map(runs, func(result **results.Result) Entry { return NewEntry(*result) })
		r = Ranked(entries, results.StepAccuracy)
	}
	r.Runs = iter.Map(runs, func(result **results.Result) Run { return Analyse(*result) })
	return r
}

// Ranked is the Report of several runs, less their analyses, which its page does not show.
func Ranked(entries []Entry, metric results.Measure) *Report {
	runs := make([]*outline.Outline, len(entries))
	for i, e := range entries {
		runs[i] = e.outline
	}
	return &Report{Leaderboard: leaderboard.Rank(runs, metric), Selectors: tradeoffs(runs), entries: entries}
}

// Analyse returns a run's part of a Report.
func Analyse(r *results.Result) Run {
	if !r.Summary.Complete || r.Summary.Agent != nil {
		return Run{Summary: r.Summary}
	}
	return Run{r.Summary, analysis.Of(r)}
}
