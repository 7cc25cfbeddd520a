package sweep

import (
	"context"
	"errors"
	"time"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// Scored is the Summary of one checkpoint's run, with the checkpoint's name and training step.
type Scored struct {
	Name string `json:"name"`
	Step *int   `json:"step"` // nil if nothing tells it
	*results.Summary
}

const (
	pollEvery  = 500 * time.Millisecond
	firstRetry = 15 * time.Second
)

// A watched is a model that has been seen.
type watched struct {
	files saving
	// done is the state of its files that needs no more work.
	done     string
	retryAt  time.Time
	failures int
	// mentioned is the state in which the user was told that it waits.
	mentioned string
}

type watcher struct {
	*plan
	expand func() ([]model, error)
	models map[string]*watched // by name
	said   map[string]bool
}

// Watch scores the models of a Sweep from LoadToWatch as they appear or change, and
// keeps the leaderboard and report current. It passes each run to tell, one at a
// time, and returns when ctx ends or tell fails.
func (s *Sweep) Watch(ctx context.Context, o Options, tell func(Scored) error) error {
	p, err := s.plan(o, false) // which refuses what is wrong with the models that are there
	if err == nil {
		err = p.checkMetric()
	}
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	w, board, f := watcher{p, s.expand, map[string]*watched{}, map[string]bool{}}, restoreBoard(ctx, p), p.fleet(true)
	defer f.close()
	w.Progress.Notef("watching for checkpoints until interrupted; the leaderboard and report.html are in %s", p.Options.Out)
	for ctx.Err() == nil {
		units := w.ready()
		f.execute(ctx, units, func(u *unit, model *timed) {
			u.run(ctx, model, func(r *Run, result *results.Result) {
				if err := board.add(r, result, tell); err != nil {
					stop(err)
				}
			})
			if u.source != nil && u.runs[0].Step > 0 { // or a long run would fill the disk
				u.source.DropConversion()
			}
		})
		w.note(ctx, units)
		board.addFailures(ctx, units)
		select {
		case <-ctx.Done():
		case <-time.After(pollEvery):
		}
	}
	return context.Cause(ctx)
}

// ready returns the units of the models that are fully saved, and not yet scored as they are.
func (w watcher) ready() (ready []*unit) {
	models, err := w.expand()
	w.complain(err)
	named := map[string]bool{}
	for place, m := range models {
		if named[m.Name] {
			continue
		}
		named[m.Name] = true
		if w.models[m.Name] == nil {
			w.models[m.Name] = new(watched)
		}
		seen := w.models[m.Name]
		state := seen.files.state
		seen.files.look(m.localPaths(), time.Now())
		if seen.files.state != state {
			seen.retryAt, seen.failures = time.Time{}, 0
		}
		if seen.done == seen.files.state || time.Now().Before(seen.retryAt) {
			continue
		}
		if !seen.files.settled(time.Now()) {
			if time.Since(seen.files.since) > 5*quietAsUsual && seen.mentioned != seen.files.state {
				seen.mentioned = seen.files.state
				w.Progress.Notef("%s does not look like a fully saved model, so it waits", m.Name)
			}
			continue
		}
		units, err := w.unitsOf(m, place)
		if err != nil {
			w.complain(err)
			continue
		}
		seen.done, ready = seen.files.state, append(ready, units...)
		for _, u := range units {
			u.unchanged = seen.files.unchanged
		}
	}
	return ready
}

// complain says each thing once. Nothing that turns up later ends a watch.
func (w watcher) complain(err error) {
	if err != nil && !w.said[err.Error()] {
		w.said[err.Error()] = true
		w.Progress.Notef("%v", err)
	}
}

// note has a model tried again later if its fault may pass, as when the trainer held the
// GPU's memory. A model whose files are at fault waits until they change.
func (w watcher) note(ctx context.Context, units []*unit) {
	for _, u := range units {
		seen := w.models[u.Name]
		for _, r := range u.runs {
			if r.err == nil || usage.Is(r.err) || seen.done == "" || ctx.Err() != nil {
				continue
			}
			seen.done = ""
			if !errors.Is(r.err, engine.ErrWeightsChanged) {
				wait := firstRetry << min(seen.failures, 7)
				seen.retryAt, seen.failures = time.Now().Add(wait), seen.failures+1
				u.tell.Notef("it is tried again in %s, if it is still there", wait)
			}
		}
	}
}
