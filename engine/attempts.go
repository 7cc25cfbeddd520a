package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// The run stops when nothing has succeeded for this many failures, or this long.
const (
	failuresInARow = 20
	failingTime    = 20 * time.Second
)

// attempts sees that identical Requests are asked once, and decides what a failure means.
type attempts struct {
	tell progress.Func

	mu        sync.Mutex
	taken     map[string]chan struct{} // by digest: open while in flight, and closed once given up on
	retried   map[string]bool
	failures  int // in a row
	failingAt time.Time
	lastError error
	faults    map[string]error // the last of each task
}

func newAttempts(tell progress.Func) *attempts {
	return &attempts{tell: tell, taken: map[string]chan struct{}{}, retried: map[string]bool{}, faults: map[string]error{}}
}

func (a *attempts) begin(digest string, answered func() bool) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.taken[digest] != nil || answered() {
		return false
	}
	a.taken[digest] = make(chan struct{})
	return true
}

// await returns once the Request with this digest is not in flight.
func (a *attempts) await(digest string) {
	a.mu.Lock()
	landed := a.taken[digest]
	a.mu.Unlock()
	if landed != nil {
		<-landed
	}
}

func (a *attempts) succeed(digest string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	close(a.taken[digest])
	delete(a.taken, digest)
	a.failures = 0
}

// fail lets other tasks go on where only this Request may be at fault, and
// returns a fatal error where the server is.
func (a *attempts) fail(ctx context.Context, task, digest string, began time.Time, err error) (_ scheduler.Outcome, fatal error) {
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
		a.tell.Notef("%v", err)
	}
	if !passing || a.retried[digest] {
		return scheduler.Failed, nil
	}
	a.retried[digest] = true
	delete(a.taken, digest)
	return scheduler.TryLater, nil
}

// gaveUp reports, between rounds, whether some Request has failed and will not be asked again.
func (a *attempts) gaveUp() bool { return len(a.taken) > 0 && a.lastError != nil }
