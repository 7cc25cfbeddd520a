package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slate-infer/slate-infer/engine/internal/pool"
)

// errSwapped says that a running server's weights changed under the run.
var errSwapped = errors.New("the weights changed during the run")

// recheck returns errSwapped or nil. A server that does not answer proves nothing either way.
func (g *guard) recheck(ctx context.Context, p *pool.Pool) error {
	for _, replica := range p.Live() {
		change := ""
		if g != nil {
			change, _ = g.mismatch(ctx, replica)
		} else if p.Identity.ServerArgs == nil { // a tag on a running server can be moved
			if id, err := replica.Backend.Identify(ctx); err == nil && id.Revision != p.Identity.Revision {
				change = "its revision is now " + id.Revision
			}
		}
		if change != "" {
			return fmt.Errorf("%w (server %d: %s), so what it answered since the last check was discarded", errSwapped, replica.Number, change)
		}
	}
	return nil
}

// watch rechecks the servers until ctx ends, in about 1% of the time at most.
func (a *asker) watch(ctx context.Context, g *guard) {
	for pause := time.Minute; ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		began := time.Now()
		a.verify(ctx, g)
		pause = max(time.Minute, 100*time.Since(began))
	}
}

func (a *asker) verify(ctx context.Context, g *guard) {
	a.mu.Lock()
	answered := len(a.unchecked)
	a.mu.Unlock()
	err := g.recheck(ctx, a.pool)
	a.mu.Lock()
	defer a.mu.Unlock()
	if err != nil {
		a.swapped = err
		a.stop(err)
	} else if ctx.Err() == nil {
		a.unchecked = a.unchecked[answered:]
	}
}

// settleUp makes the last check, and takes back the readouts that it fails.
func (a *asker) settleUp(ctx context.Context, g *guard) error {
	if ctx.Err() != nil { // an interrupted run leaves its readouts in the cache too
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer cancel()
	}
	if a.swapped == nil && len(a.unchecked) > 0 {
		a.verify(ctx, g)
	}
	if a.swapped == nil || a.store == nil {
		return a.swapped
	}
	return errors.Join(a.swapped, a.store.Discard(a.manifest.CacheKey, a.unchecked))
}
