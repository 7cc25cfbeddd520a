// Package leaderboard ranks runs, and says which of their differences are real.
package leaderboard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
)

// A Leaderboard has one Board for each set of Questions and each selector.
type Leaderboard struct {
	Boards   []*Board   `json:"boards"`
	Unranked []Unranked `json:"unranked"`
}

// An Unranked is a model with no score that is fit to rank.
type Unranked struct {
	Name         string `json:"name"`
	Reason       string `json:"reason"`
	LowLabelMass bool   `json:"low_label_mass,omitempty"`
	LowerBound   bool   `json:"lower_bound,omitempty"`
}

// A Board is the runs that answered the same Questions, the best first.
type Board struct {
	Suite    results.SuiteInfo `json:"suite"`
	Settings results.Settings  `json:"settings"`
	Tasks    int               `json:"tasks"`
	Metric   results.Measure   `json:"ranked_by"`
	Rows     []*Row            `json:"rows"`
	// Family is the number of comparisons that the p-values are corrected for.
	Family int `json:"family"`
	// Permuted is set when gaps to the best are tested by permutation, and not by Holm's method.
	Permuted bool     `json:"permuted,omitempty"`
	HeldOut  *HeldOut `json:"held_out"` // nil when there is no choice to make
	Warnings []string `json:"warnings"`
}

// A Row is one run.
type Row struct {
	Rank   int           `json:"rank"`
	Given  int           `json:"given"` // its place among the board's runs as they were given
	Name   string        `json:"name"`
	Model  results.Model `json:"model"`
	Folder string        `json:"folder,omitempty"`
	results.Scores[results.Metric]
	LabelMass *float64 `json:"label_mass"`
	Versus    *Versus  `json:"versus"` // nil for the best, unless it has a backbone

	Agent *results.AgentSummary `json:"agent,omitempty"`

	// These are false, since a run with either is Unranked. Readers of the JSON may look for them.
	LowLabelMass bool `json:"low_label_mass"`
	LowerBound   bool `json:"lower_bound"`

	run *outline.Outline
}

// A Versus is a row less its backbone, or else less the best model.
type Versus struct {
	Name                      string `json:"name"`
	Backbone                  bool   `json:"backbone"`
	results.Scores[Corrected]        // a loss only on a board that is ranked by it
}

// A Corrected is a difference with its p-value corrected, by Holm's method unless the Board is Permuted.
type Corrected struct {
	stats.Difference
	Holm float64 `json:"p_holm"`
}

// Of returns the difference in one metric, or nil.
func (v *Versus) Of(m results.Measure) *Corrected {
	if v == nil {
		return nil
	}
	return v.Scores.Of(m)
}

// Require refuses to rank a run by a loss that it lacks. A share has task success to fall back on.
func Require(m results.Measure, s *results.Summary) error {
	if !m.IsLoss() {
		return nil
	}
	return s.Require(m)
}

// Rank ranks runs by a metric, or by task success where some lack it.
func Rank(runs []*outline.Outline, metric results.Measure) *Leaderboard {
	l := &Leaderboard{Boards: []*Board{}, Unranked: []Unranked{}}
	var fit []*outline.Outline
	for _, r := range runs {
		if s := r.Summary; s.Unfit != "" {
			l.Unranked = append(l.Unranked, Unranked{s.Model.Title(), s.Unfit, s.LowLabelMass(), s.LowerBound})
		} else {
			fit = append(fit, r)
		}
	}
	for _, set := range outline.SetsBy(fit, way) {
		l.Boards = append(l.Boards, newBoard(set, metric))
	}
	return l
}

// way is equal for runs that may be ranked together, of those that can be paired.
func way(r *outline.Outline) string {
	agent := r.Summary.Settings.Agent
	return fmt.Sprint(r.Summary.Model.Selector, agent != nil && agent.NoPlan)
}

func newBoard(runs []*outline.Outline, metric results.Measure) *Board {
	first := runs[0].Summary
	b := &Board{Suite: first.Suite, Settings: first.Settings, Tasks: first.Tasks, Metric: metric}
	var summaries []*results.Summary
	for i, r := range runs {
		s := r.Summary
		summaries = append(summaries, s)
		if s.Of(metric) == nil {
			b.Metric = results.TaskSuccess
		}
		b.Rows = append(b.Rows, &Row{
			Given: i + 1, Model: s.Model, Folder: s.Folder, Scores: s.Scores, LabelMass: s.LabelMass, Agent: s.Agent, run: r,
		})
	}
	b.Warnings = compare.Caveats(summaries...)
	nameRows(b.Rows)
	slices.SortStableFunc(b.Rows, func(x, y *Row) int {
		order := cmp.Compare(y.score(b.Metric), x.score(b.Metric))
		for _, m := range results.Shares() {
			order = cmp.Or(order, cmp.Compare(y.score(m), x.score(m)))
		}
		return order
	})
	for i, row := range b.Rows {
		row.Rank = i + 1
		if i > 0 && row.score(b.Metric) == b.Rows[i-1].score(b.Metric) {
			row.Rank = b.Rows[i-1].Rank
		}
	}
	b.pair(b.contenders())
	b.HeldOut = holdOut(b.contenders(), b.Metric)
	return b
}

// contenders are the models, or the baselines if there are none.
func (b *Board) contenders() []*Row {
	models := slices.DeleteFunc(slices.Clone(b.Rows), func(row *Row) bool { return row.Model.Baseline })
	if len(models) == 0 {
		return b.Rows
	}
	return models
}

// Best is the first model, or the first baseline if there is none.
func (b *Board) Best() *Row { return b.contenders()[0] }

// Summary is that of the row's run.
func (row *Row) Summary() *results.Summary { return row.run.Summary }

// score is higher for the better row. It is rounded, so that the order of a sum cannot break a tie.
func (row *Row) score(m results.Measure) float32 {
	if score := row.Of(m); score != nil {
		return float32(m.Gain(score.Value))
	}
	return 0
}

// replies tells apart the runs of one model as an agent.
func (row *Row) replies() string {
	if a := row.Summary().Settings.Agent; a != nil {
		return a.Replies()
	}
	return ""
}

// nameRows adds to equal titles what tells their runs apart.
func nameRows(rows []*Row) {
	for _, row := range rows {
		row.Name = row.Model.Title()
	}
	for _, detail := range []func(*Row) string{
		func(row *Row) string { return row.Model.Profile },
		(*Row).replies,
		func(row *Row) string { return digest.Short(row.Model.Revision) },
		func(row *Row) string { return row.Folder },
		func(row *Row) string { return strconv.Itoa(row.Given) },
	} {
		details := map[string][]string{}
		for _, row := range rows {
			details[row.Name] = append(details[row.Name], detail(row))
		}
		for _, row := range rows {
			if detail(row) != "" && len(slices.Compact(slices.Clone(details[row.Name]))) > 1 {
				row.Name += " [" + detail(row) + "]"
			}
		}
	}
}
