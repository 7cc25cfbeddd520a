package engine

import (
	"context"
	"slices"
	"time"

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
	missing := result.Summary.Lacking()
	switch {
	case missing == 0:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return &IncompleteError{missing, cause}
}
