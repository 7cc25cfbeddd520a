package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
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

// After a run was stopped, its last check has this long. Without one, its readouts stay provisional.
const (
	afterInterrupt = 3 * time.Second
	afterFailure   = 15 * time.Second
)

// answersIn gives the readouts of a Book that have at least this standing.
func answersIn(book *answerer.Book, least answerer.Standing) episode.Answers {
	return func(it *episode.Item) (backends.Readout, bool) {
		readout, standing := book.Lookup(it.Digest)
		return readout, standing >= least
	}
}

// askAll gets confirmed readouts for all that a Plan needs, or returns why not.
func askAll(ctx context.Context, plan *episode.Plan, c *connection, model *answerer.Answerer) error {
	if err := model.Resume(ctx, plan.Question); err != nil {
		return err
	}
	tries := newAttempts()
	// Readouts that are taken back leave work for another round.
	for idle, left := 0, len(plan.Items)+1; idle < 3; idle++ {
		stopped := askRound(ctx, plan, c, model, tries)
		unanswered := len(plan.Pending(answersIn(model.Book, answerer.Provisional)))
		unconfirmed := lastCheck(ctx, plan, model, stopped != nil)
		missing := len(plan.Pending(answersIn(model.Book, answerer.Confirmed)))
		if err := cmp.Or(model.Err(), stopped, unconfirmed); err != nil || missing == 0 {
			return err
		}
		if missing == unanswered && tries.lastError != nil {
			return tries.lastError
		}
		if missing < left {
			idle, left = 0, missing
		}
	}
	return errors.New("the servers keep giving readouts that a check then takes back")
}

func lastCheck(ctx context.Context, plan *episode.Plan, model *answerer.Answerer, stopped bool) error {
	if stopped {
		limit := afterFailure
		if ctx.Err() != nil {
			ctx, limit = context.WithoutCancel(ctx), afterInterrupt
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	return model.Settle(ctx, plan.Question)
}

// askRound asks each pending Question, and returns an error if it had to stop.
func askRound(ctx context.Context, plan *episode.Plan, c *connection, model *answerer.Answerer, tries *attempts) error {
	answers := answersIn(model.Book, answerer.Provisional)
	pending := plan.Pending(answers)
	if len(pending) == 0 {
		return nil
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stopWatching := model.Watch(ctx, stop)
	defer stopWatching()
	bar := progress.Start(ctx, "asking", int64(len(pending)), progress.Questions)
	defer bar.Done()

	take := func(lane int, it *episode.Item) scheduler.Outcome {
		if !tries.begin(it.Digest, func() bool { _, ok := answers(it); return ok }) {
			bar.Add(1)
			return scheduler.Done
		}
		began := time.Now()
		err := model.Ask(ctx, lane, it.Digest, it.Question())
		if err == nil {
			tries.succeed(it.Digest)
			bar.Add(1)
			return scheduler.Done
		}
		outcome, fatal := tries.fail(ctx, it.Digest, began, explain(it, err))
		if cause := cmp.Or(model.Err(), fatal); cause != nil {
			stop(cause)
		}
		return outcome
	}
	if !c.counted { // a prompt that does not fit is then found before other work is spent
		take(0, episode.Longest(pending))
	}
	id := c.pool.Identity
	episodes := plan.Episodes(episode.Script{
		Answers: answers, WholeTasks: id.LaneCache, Advisers: c.advisers, Needless: func() { bar.Add(1) },
	})
	scheduler.Run(ctx, episodes, scheduler.Lanes{Count: id.Lanes, OwnCaches: id.LaneCache}, take)
	return context.Cause(ctx)
}

// attempts sees that identical Questions are asked once, and decides what a failure means.
type attempts struct {
	mu        sync.Mutex
	taken     map[string]bool // digests that are in flight or given up on
	retried   map[string]bool
	failures  int // in a row
	failingAt time.Time
	lastError error
}

func newAttempts() *attempts { return &attempts{taken: map[string]bool{}, retried: map[string]bool{}} }

func (a *attempts) begin(digest string, answered func() bool) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.taken[digest] || answered() {
		return false
	}
	a.taken[digest] = true
	return true
}

func (a *attempts) succeed(digest string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.taken, digest)
	a.failures = 0
}

// fail lets other tasks go on where only this Question may be at fault, and
// returns a fatal error where the server is.
func (a *attempts) fail(ctx context.Context, digest string, began time.Time, err error) (outcome scheduler.Outcome, fatal error) {
	if ctx.Err() != nil {
		return scheduler.Failed, nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.failures++; a.failures == 1 {
		a.failingAt = began
	}
	a.lastError = err
	kind, passing := retry.KindOf(err)
	hopeless := a.failures >= failuresInARow || a.failures > 1 && time.Since(a.failingAt) > failingTime
	if usage.Is(err) || errors.Is(err, ErrWeightsChanged) ||
		passing && (kind == retry.Unreachable || kind == retry.Busy) || hopeless {
		return scheduler.Failed, err
	}
	if a.failures == 1 {
		progress.Notef(ctx, "%v", err)
	}
	if !passing || a.retried[digest] {
		return scheduler.Failed, nil
	}
	a.retried[digest] = true
	delete(a.taken, digest)
	return scheduler.TryLater, nil
}
