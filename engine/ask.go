package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
)

// After a run was stopped, its last check has this long. Without one, its readouts stay provisional.
const (
	afterInterrupt = 3 * time.Second
	afterFailure   = 15 * time.Second
)

// askAll gets confirmed answers for all that a workload needs, or returns why not.
func askAll(ctx context.Context, work workload, c *connection, model *answerer.Answerer, tries *attempts) error {
	if err := model.Resume(ctx, work.requests, work.wanted(c.pool.Identity)); err != nil {
		return err
	}
	// Readouts that are taken back leave work for another round.
	for idle, left := 0, math.MaxInt; idle < 3; idle++ {
		stopped := askRound(ctx, work, c, model, tries)
		unanswered := work.left(model.Known(answerer.Provisional))
		unconfirmed := lastCheck(ctx, work, model, stopped != nil)
		missing := work.left(model.Known(answerer.Confirmed))
		if err := cmp.Or(model.Err(), stopped, unconfirmed); err != nil || missing == 0 {
			return err
		}
		if missing == unanswered && tries.gaveUp() {
			return tries.lastError
		}
		if missing < left {
			idle, left = 0, missing
		}
	}
	return errors.New("the servers keep giving readouts that a check then takes back")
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

// askRound asks for all that is pending, and returns an error if it had to stop.
func askRound(ctx context.Context, work workload, c *connection, model *answerer.Answerer, tries *attempts) error {
	known := model.Known(answerer.Provisional)
	if work.left(known) == 0 {
		return nil
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stopWatching := model.Watch(ctx, stop)
	defer stopWatching()
	work.ask(ctx, c, &round{tries, model, known, stop})
	return context.Cause(ctx)
}

// A round is how a workload gets its answers.
type round struct {
	*attempts
	model *answerer.Answerer
	known exchange.Known // as it stands at each moment
	stop  context.CancelCauseFunc
}

// claim reports whether the Request with this digest is the caller's to ask, which it then must.
func (r *round) claim(digest string) bool {
	return r.begin(digest, func() bool { _, ok := r.known(digest); return ok })
}

// ask stops the round if a failure is fatal. explain says where an error arose.
func (r *round) ask(ctx context.Context, lane int, task, digest string, request exchange.Request,
	explain func(error) error) scheduler.Outcome {
	began := time.Now()
	err := r.model.Ask(ctx, lane, digest, request)
	if err == nil {
		r.succeed(digest)
		return scheduler.Done
	}
	outcome, fatal := r.fail(ctx, task, digest, began, explain(err))
	if cause := cmp.Or(r.model.Err(), fatal); cause != nil {
		r.stop(cause)
	}
	return outcome
}
