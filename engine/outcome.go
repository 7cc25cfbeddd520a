package engine

import (
	"context"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/results"
)

// An outcome is the confirmed readouts that a run has found, wherever from.
type outcome struct {
	manifest results.Manifest
	answers  episode.Answers
	work     results.Work // with only the counts of readouts
	cause    error        // why work stopped early
}

func outcomeOf(plan *episode.Plan, book *answerer.Book, m results.Manifest) *outcome {
	o := &outcome{manifest: m, answers: answersIn(book, answerer.Confirmed)}
	counted := map[string]bool{} // identical Questions were inferred once
	for _, it := range plan.Items {
		_, standing := book.Lookup(it.Digest)
		switch {
		case book.Inferred(it.Digest) && !counted[it.Digest]:
			counted[it.Digest] = true
			o.work.Inferred++
			if standing == answerer.Provisional {
				o.work.Provisional++
			}
		case standing == answerer.Confirmed:
			o.work.Cached++
		}
	}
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

func (o *outcome) score(ctx context.Context, plan *episode.Plan, began time.Time) *results.Result {
	run := plan.Judge(o.answers)
	summary := results.Score(o.manifest, run)
	work, counts := o.work, meter.From(ctx)
	for _, d := range run.Each {
		if d.Status == results.Skipped && !d.Missing {
			work.Skipped++
		}
	}
	work.Requests, work.Probes = int(counts.Requests.Load()), int(counts.Probes.Load())
	work.ComputedTokens, work.ReusedTokens = int(counts.Computed.Load()), int(counts.Reused.Load())
	work.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	summary.Work = work
	summary.Warnings = append(summary.Warnings, slices.Concat(o.manifest.Caveats, caveats(o.manifest, plan))...)
	return &results.Result{Summary: summary, Manifest: o.manifest, Suite: plan.Suite, Run: run}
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
