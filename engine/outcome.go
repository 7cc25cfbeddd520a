package engine

import (
	"context"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An outcome is a run as judged by the confirmed answers that it has found, wherever from.
type outcome struct {
	manifest results.Manifest
	run      results.Run
	work     results.Work     // with only the counts of answers
	caveats  []string         // about what was asked
	cause    error            // why work stopped early
	faults   map[string]error // by task
}

func outcomeOf(work workload, book *answerer.Book, m results.Manifest) *outcome {
	o := work.judge(book)
	o.manifest = m
	return o
}

// byItem is readouts by the Index of their Item.
type byItem []*backends.Readout

func (b byItem) answer(it *episode.Item) (backends.Readout, bool) {
	if b[it.Index] == nil {
		return backends.Readout{}, false
	}
	return *b[it.Index], true
}

// outcome is that of a plan with these readouts.
func (b byItem) outcome(plan *episode.Plan, m results.Manifest) *outcome {
	return &outcome{manifest: m, run: plan.Judge(b.answer), caveats: labels{plan}.caveats()}
}

func (b byItem) count() (n int) {
	for _, readout := range b {
		if readout != nil {
			n++
		}
	}
	return n
}

func (o *outcome) score(s *suite.Suite, began time.Time) *results.Result {
	summary := results.Score(o.manifest, o.run)
	work := o.work
	for _, d := range o.run.Each {
		if d.Status == results.Skipped && !d.Missing {
			work.Skipped++
		}
	}
	work.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	summary.Work = work
	summary.Warnings = append(summary.Warnings, slices.Concat(o.manifest.Caveats, modelCaveats(o.manifest), o.caveats)...)
	result := &results.Result{Summary: summary, Manifest: o.manifest, Suite: s, Run: o.run}
	if o.cause != nil {
		faults := map[string]string{}
		for task, err := range o.faults {
			faults[task] = err.Error()
		}
		result.Explain(o.cause.Error(), faults)
	}
	return result
}

// shortfall returns nil for a complete Result, and else the error that goes with it.
func shortfall(ctx context.Context, result *results.Result, cause error) error {
	missing := 0
	for _, gap := range result.Summary.Missing {
		missing += len(gap.Orders)
	}
	switch {
	case missing == 0:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return &IncompleteError{missing, cause}
}
