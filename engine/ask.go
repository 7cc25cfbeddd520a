package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// After a run was stopped, its last check has this long. Without one, its readouts stay provisional.
const (
	afterInterrupt = 3 * time.Second
	afterFailure   = 15 * time.Second
)

// The run stops when nothing has succeeded for this many failures, or this long.
const (
	failuresInARow = 20
	failingTime    = 20 * time.Second
)

// An asker is how a workload gets its answers. It sees that identical Requests
// are asked once, and decides what a failure means.
type asker struct {
	*connection
	model *answerer.Answerer
	known exchange.Known          // as it stands at each moment
	stop  context.CancelCauseFunc // ends the round that is under way

	mu        sync.Mutex
	taken     map[string]chan struct{} // by digest: open while in flight, and closed once given up on
	retried   map[string]bool
	failures  int // in a row
	failingAt time.Time
	lastError error
	faults    map[string]error // the last of each task
}

// askAll gets confirmed answers for all that a workload needs, or returns why not, with each task's last fault.
func askAll(ctx context.Context, work workload, c *connection, model *answerer.Answerer) (map[string]error, error) {
	if err := model.Resume(ctx, work.requests, work.wanted(c.pool.Identity)); err != nil {
		return nil, err
	}
	a := &asker{
		connection: c, model: model, known: model.Known(answerer.Provisional),
		taken: map[string]chan struct{}{}, retried: map[string]bool{}, faults: map[string]error{},
	}
	// Readouts that are taken back leave work for another round.
	for idle, left := 0, math.MaxInt; idle < 3; idle++ {
		stopped := a.round(ctx, work)
		unanswered := work.left(a.known)
		unconfirmed := lastCheck(ctx, work, model, stopped != nil)
		missing := work.left(model.Known(answerer.Confirmed))
		if err := cmp.Or(model.Err(), stopped, unconfirmed); err != nil || missing == 0 {
			return a.faults, err
		}
		if gaveUp := len(a.taken) > 0 && a.lastError != nil; gaveUp && missing == unanswered {
			return a.faults, a.lastError
		}
		if missing < left {
			idle, left = 0, missing
		}
	}
	return a.faults, errors.New("the servers keep giving readouts that a check then takes back")
}

func lastCheck(ctx context.Context, work workload, model *answerer.Answerer, stopped bool) error {
	if stopped {
		limit := afterFailure
		if ctx.Err() != nil {
			ctx, limit = context.WithoutCancel(ctx), afterInterrupt
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	return model.Settle(ctx, work.requests)
}

// round asks for all that is pending, and returns an error if it had to stop.
func (a *asker) round(ctx context.Context, work workload) error {
	if work.left(a.known) == 0 {
		return nil
	}
	ctx, a.stop = context.WithCancelCause(ctx)
	defer a.stop(nil)
	stopWatching := a.model.Watch(ctx, a.stop)
	defer stopWatching()
	work.ask(ctx, a)
	return context.Cause(ctx)
}

// claim reports whether the Request with this digest is the caller's to ask, which it then must.
// If another has it in flight, claim waits for that to land, since what comes next needs its answer.
func (a *asker) claim(digest string) bool {
	a.mu.Lock()
	_, answered := a.known(digest)
	landed := a.taken[digest]
	mine := !answered && landed == nil
	if mine {
		a.taken[digest] = make(chan struct{})
	}
	a.mu.Unlock()
	if landed != nil {
		<-landed
	}
	return mine
}

// ask sends a Request unless its like was sent, and stops the round if a failure is fatal. explain says where an error arose.
func (a *asker) ask(ctx context.Context, lane int, task, digest string, request exchange.Request,
	explain func(error) error) scheduler.Outcome {
	if !a.claim(digest) {
		return scheduler.Done
	}
	began := time.Now()
	err := a.model.Ask(ctx, lane, digest, request)
	if err == nil {
		a.succeed(digest)
		return scheduler.Done
	}
	outcome, fatal := a.fail(ctx, task, digest, began, explain(err))
	if cause := cmp.Or(a.model.Err(), fatal); cause != nil {
		a.stop(cause)
	}
	return outcome
}

func (a *asker) succeed(digest string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	close(a.taken[digest])
	delete(a.taken, digest)
	a.failures = 0
}

// fail lets other tasks go on where only this Request may be at fault, and
// returns a fatal error where the server is.
func (a *asker) fail(ctx context.Context, task, digest string, began time.Time, err error) (_ scheduler.Outcome, fatal error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	close(a.taken[digest])
	if ctx.Err() != nil {
		return scheduler.Failed, nil
	}
	a.failures++
	if a.failures == 1 {
		a.failingAt = began
	}
	a.lastError, a.faults[task] = err, err
	kind, passing := retry.KindOf(err)
	hopeless := a.failures >= failuresInARow || a.failures > 1 && time.Since(a.failingAt) > failingTime
	if usage.Is(err) || errors.Is(err, ErrWeightsChanged) ||
		passing && (kind == retry.Unreachable || kind == retry.Busy) || hopeless {
		return scheduler.Failed, err
	}
	if a.failures == 1 {
		a.pool.Tell.Notef("%v", err)
	}
	if !passing || a.retried[digest] {
		return scheduler.Failed, nil
	}
	a.retried[digest] = true
	delete(a.taken, digest)
	return scheduler.TryLater, nil
}
