package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/sourcegraph/conc"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// The run stops when nothing has succeeded for this many failures, or this long.
const (
	failuresInARow = 20
	failingTime    = 20 * time.Second
)

// An asker is the worker pool: one worker on each lane.
type asker struct {
	*job
	pool *pool.Pool
	bar  progress.Bar
	stop context.CancelCauseFunc

	mu        sync.Mutex
	queue     *queue
	taken     map[string]bool // digests in flight, answered or given up on
	retried   map[string]bool
	unchecked []string // digests answered since the weights were last checked
	swapped   error
	failures  int
	failingAt time.Time
	lastError error
}

// ask reads the pending Questions and stores each readout at once. It returns why
// any are left. With longestFirst, a prompt that does
// not fit is found before other work is spent.
func (j *job) ask(run context.Context, p *pool.Pool, g *guard, longestFirst bool) error {
	pending := j.pending()
	if len(pending) == 0 {
		return nil
	}
	ctx, stop := context.WithCancelCause(run)
	defer stop(nil)
	a := &asker{job: j, pool: p, stop: stop, taken: map[string]bool{}, retried: map[string]bool{}}
	a.queue = newQueue(j.batches(p.Identity.LaneCache), p.Identity, j.Settings.SuccessOnly)
	a.bar = progress.Start(ctx, "asking", int64(len(pending)), progress.Questions)
	defer a.bar.Done()
	if longestFirst {
		first := longest(pending)
		a.taken[first.digest] = true
		a.answer(ctx, 0, first)
	}
	var workers, watcher conc.WaitGroup
	watcher.Go(func() { a.watch(ctx, g) })
	for lane := range p.Identity.Lanes {
		workers.Go(func() {
			for it := a.next(lane); it != nil && ctx.Err() == nil; it = a.next(lane) {
				a.answer(ctx, lane, it)
			}
		})
	}
	workers.Wait()
	cause := cmp.Or(context.Cause(ctx), a.lastError)
	stop(nil)
	watcher.Wait()
	return cmp.Or(a.settleUp(run, g), cause)
}

func (a *asker) next(lane int) *item {
	a.mu.Lock()
	defer a.mu.Unlock()
	for it := a.queue.next(lane); it != nil; it = a.queue.next(lane) {
		if a.wanted(it) && !a.taken[it.digest] {
			a.taken[it.digest] = true
			return it
		}
	}
	return nil
}

func (a *asker) answer(ctx context.Context, lane int, it *item) {
	began := time.Now()
	readout, err := a.pool.Read(ctx, lane, it.question)
	if err != nil {
		a.fail(ctx, lane, it, began, it.explain(err))
		return
	}
	if err := a.keep(it, readout); err != nil {
		a.stop(err)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.unchecked, a.failures = append(a.unchecked, it.digest), 0
	for _, twin := range a.byDigest[it.digest] {
		// One answer can make many others needless.
		before := a.wantedIn(twin.task)
		a.set(twin, readout, twin != it)
		a.bar.Add(before - a.wantedIn(twin.task))
	}
}

func (j *job) wantedIn(t *task) (n int64) {
	for _, it := range t.items {
		if j.wanted(it) {
			n++
		}
	}
	return n
}

func (j *job) keep(it *item, readout backends.Readout) error {
	if j.store == nil {
		return nil
	}
	value, err := json.Marshal(readout)
	if err != nil {
		return err
	}
	return j.store.Put(j.manifest.CacheKey, it.digest, value)
}

// fail goes on with other tasks where only this Question may be at fault, and
// stops the run where the server is.
func (a *asker) fail(ctx context.Context, lane int, it *item, began time.Time, err error) {
	if ctx.Err() != nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.failures++; a.failures == 1 {
		a.failingAt = began
	}
	a.lastError = err
	kind, passing := retry.KindOf(err)
	hopeless := a.failures >= failuresInARow || a.failures > 1 && time.Since(a.failingAt) > failingTime
	if usage.Is(err) || passing && (kind == retry.Unreachable || kind == retry.Busy) || hopeless {
		a.stop(err)
		return
	}
	if a.failures == 1 {
		progress.Notef(ctx, "%v", err)
	}
	a.queue.postpone(lane)
	if passing && !a.retried[it.digest] { // once more, after all the rest
		a.retried[it.digest], a.taken[it.digest] = true, false
		a.queue.add([]*item{it})
	}
}
