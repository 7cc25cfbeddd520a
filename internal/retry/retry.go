// Package retry gives each request a deadline and repeats it after the faults
// that can pass.
package retry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/slate-infer/slate-infer/internal/progress"
)

// A Kind is a class of passing fault. Each gets its own patience.
type Kind int

// The kinds of passing fault.
const (
	Glitch      Kind = iota // a reset, a 5xx or a garbled reply
	Unreachable             // nothing accepts the connection
	Stalled                 // the deadline passed
	Busy                    // rate-limited, or still loading the model
)

// An Error is a fault that may pass.
type Error struct {
	Kind  Kind
	After time.Duration // the wait that the server asked for
	Err   error
	// Throttled is set for a rate limit, which only a server that is up applies.
	Throttled bool
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Garbled marks a reply that cannot be right.
func Garbled(err error) error { return &Error{Kind: Glitch, Err: err} }

// Gone marks a server that will not be back, so that nobody waits for it.
func Gone(err error) error { return &Error{Kind: Unreachable, After: never, Err: err} }

const never = 24 * time.Hour

// Lasting reports whether there is no point in waiting for a fault to pass.
func Lasting(err error) bool {
	e, passing := errors.AsType[*Error](err)
	return err != nil && (!passing || e.After >= never)
}

// KindOf returns the kind of err, if it may pass.
func KindOf(err error) (Kind, bool) {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind, true
	}
	return 0, false
}

// Throttled reports whether err is a server's rate limit.
func Throttled(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Throttled
}

// DefaultTimeout leaves room for a large model on a CPU.
const DefaultTimeout = 5 * time.Minute

// A Policy is how a run makes the requests that are no decisions.
type Policy struct {
	Timeout time.Duration // of each attempt, or 0 for DefaultTimeout
	Tell    progress.Func
}

// Patience is how long a request may go on failing with each kind of fault.
type Patience [Busy + 1]time.Duration

var (
	// Decisions wait long enough for a server to restart, and still give up on
	// a lost one within a minute.
	Decisions = Patience{Glitch: 12 * time.Second, Unreachable: 35 * time.Second, Stalled: 25 * time.Second,
		Busy: 10 * time.Minute}
	// Clients are waiting for their answer, and can try again or go elsewhere.
	Clients = Patience{Glitch: 2 * time.Second, Busy: 2 * time.Second}
	// Probes come first, when an unreachable server is most likely a wrong URL.
	Probes = Patience{Glitch: 12 * time.Second, Unreachable: time.Second, Stalled: 25 * time.Second, Busy: 10 * time.Minute}
)

// Do calls attempt until it succeeds, fails for good or runs out of patience. It tells of a fault that lasts.
func Do[T any](ctx context.Context, patience Patience, tell progress.Func, attempt func(context.Context) (T, error)) (T, error) {
	pauses := backoff.ExponentialBackOff{
		InitialInterval: 25 * time.Millisecond, RandomizationFactor: 0.5, Multiplier: 2, MaxInterval: 3 * time.Second,
	}
	var spent Patience
	for told := false; ; {
		start := time.Now()
		value, err := attempt(ctx)
		fault, passing := errors.AsType[*Error](err)
		if ctx.Err() != nil && err != nil {
			return value, context.Cause(ctx)
		}
		if !passing {
			return value, err
		}
		pause := pauses.NextBackOff() + fault.After
		spent[fault.Kind] += time.Since(start) + pause
		if spent[fault.Kind] > patience[fault.Kind] {
			return value, err
		}
		if !told && spent[fault.Kind] > 3*time.Second {
			told = true
			tell.Notef("trying again, since %v", err)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return value, context.Cause(ctx)
		}
	}
}

// Timed makes one attempt, with a timeout or else the default.
func Timed[T any](ctx context.Context, timeout time.Duration, attempt func(context.Context) (T, error)) (T, error) {
	timeout = cmp.Or(timeout, DefaultTimeout)
	timed, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	value, err := attempt(timed)
	if err != nil && timed.Err() != nil && ctx.Err() == nil {
		err = &Error{Kind: Stalled, Err: fmt.Errorf("no reply within %s; if the server is only slow, raise --timeout", timeout)}
	}
	return value, err
}

// Probe makes a request that is not a decision, with a deadline and retries.
func Probe[T any](ctx context.Context, p Policy, attempt func(context.Context) (T, error)) (T, error) {
	return Do(ctx, Probes, p.Tell, func(ctx context.Context) (T, error) { return Timed(ctx, p.Timeout, attempt) })
}
