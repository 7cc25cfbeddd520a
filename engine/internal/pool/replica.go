package pool

import (
	"context"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
)

type replica struct {
	backend backends.Backend
	number  int
	lanes   int

	mu       sync.Mutex
	fault    error // why it is down
	failures int   // in a row
	reviving bool
}

func (r *replica) down() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.fault
}

// note records how a request went, and reports whether the replica is now down.
func (p *Pool) note(ctx context.Context, r *replica, err error) bool {
	kind, passing := retry.KindOf(err)
	r.mu.Lock()
	defer r.mu.Unlock()
	if !passing || kind == retry.Busy && len(p.replicas) == 1 || ctx.Err() != nil {
		r.failures = 0
		return false
	}
	r.failures++
	// A lone server is worth retrying until it refuses connections. After that
	// it may come back with other weights.
	sick := len(p.replicas) > 1 && (r.failures >= 4 || kind == retry.Stalled && r.failures >= 2)
	if r.fault == nil && (kind == retry.Unreachable || sick) {
		r.fault = err
		progress.Notef(ctx, "server %d is down: %v", r.number, err)
	}
	return r.fault != nil
}

// revive watches a replica that is down until it proves to be our model again.
func (p *Pool) revive(r *replica) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.reviving || r.fault == nil {
		return
	}
	r.reviving = true
	p.revivers.Go(func() {
		for pause := 100 * time.Millisecond; ; pause = min(2*pause, 2*time.Second) {
			select {
			case <-time.After(pause):
			case <-p.life.Done():
				return
			}
			err := p.readmit(r)
			if _, passing := retry.KindOf(err); passing || p.life.Err() != nil {
				continue
			}
			r.mu.Lock()
			r.fault, r.failures, r.reviving = err, 0, err != nil // one that came back wrong stays out
			r.mu.Unlock()
			if err != nil {
				progress.Notef(p.life, "server %d stays out: %v", r.number, err)
			} else {
				progress.Notef(p.life, "server %d is back", r.number)
			}
			return
		}
	})
}

func (p *Pool) readmit(r *replica) error {
	reader := Reader{r.backend, r.number, p}
	err := reader.same(p.life)
	if err == nil && p.Admit != nil {
		err = p.Admit(p.life, reader)
	}
	return err
}
