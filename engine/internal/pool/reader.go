package pool

import (
	"context"
	"fmt"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Reader asks one replica questions that are not decisions.
type Reader struct {
	Backend backends.Backend
	Number  int // its place among the servers, from 1
	pool    *Pool
}

// Read answers q as a probe.
func (r Reader) Read(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	probes := &meter.From(ctx).Probes
	readout, err := retry.Do(meter.With(ctx, &meter.Meter{Probing: true}), retry.Probes, func(ctx context.Context) (backends.Readout, error) {
		return r.pool.attempt(ctx, seat{r.pool.replicas[r.Number-1], 0}, q, probes)
	})
	if err != nil && len(r.pool.replicas) > 1 {
		err = fmt.Errorf("server %d: %w", r.Number, err)
	}
	return readout, err
}

// same fails unless the replica still says that it is the Pool's model.
func (r Reader) same(ctx context.Context) error {
	id, err := r.Backend.Identify(ctx)
	if err != nil {
		return err
	}
	return r.pool.sameModel(r.pool.replicas[r.Number-1], id)
}
