package answerer

import (
	"context"
	"errors"
	"fmt"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A run of fewer Questions loses less to a bad server than a thorough check
// beforehand would cost. The check after it is as strict as any.
const shortRun = 48

// admitAll holds every live replica to the stored canaries, or else to those of the first.
func (a *Answerer) admitAll(ctx context.Context, m Model) error {
	if n := m.Cached.Unguarded; n > 0 {
		a.pool.Tell.Notef("the cache holds %s of this model whose canaries are lost, so they are asked again",
			human.Plural(n, "readout"))
	}
	defer a.pool.Tell.While("checking which weights the server holds")()
	stake := 0
	if m.Expected >= shortRun {
		stake = m.Expected
	}
	var first *pool.Replica
	for first == nil {
		live := a.pool.Live()
		if len(live) == 0 {
			return a.pool.Replicas()[0].Down()
		}
		err := a.admitFirst(ctx, live[0], m.Cached, stake)
		if err == nil {
			first = live[0]
		} else if len(live) == 1 || !suspend(live[0], err) {
			return err
		}
	}
	live := a.pool.Live()
	refusals := iter.Mapper[*pool.Replica, error]{MaxGoroutines: len(live)}.Map(live, func(r **pool.Replica) error {
		if *r == first {
			return nil
		}
		if err := a.admitAt(ctx, *r, stake/len(live)); !suspend(*r, err) {
			return err
		}
		return nil
	})
	return errors.Join(refusals...)
}

// suspend takes a replica out, and says so, if its fault may pass.
func suspend(r *pool.Replica, fault error) bool {
	_, passing := retry.KindOf(fault)
	if passing {
		r.Suspend(fault)
	}
	return passing
}

func (a *Answerer) admitFirst(ctx context.Context, r *pool.Replica, held store.Answers, stake int) error {
	stored := held.Guard()
	if stored == nil {
		return a.takeGuard(ctx, r, stake)
	}
	if stored.Readouts == nil { // it stands only for as long as the server stays too noisy to check
		err := a.takeGuard(ctx, r, stake)
		if err == nil && a.guard.ID != stored.ID {
			a.Book = NewBook(nil)
		}
		return err
	}
	a.guard, a.kin = stored, held.Guards
	f := a.check(ctx, r, stake)
	switch revision := a.pool.Identity.Revision; {
	case f.Mixed:
		return balances(r, f.Mismatch)
	case f.Mismatch == "":
		return f.silence
	case revision != "":
		return usage.Errorf("the server does not hold the weights that were stored as revision %q: %s; load those, "+
			"give these their own --revision, or drop the stored ones with: slate-infer cache prune %.12s",
			revision, f.Mismatch, a.stored.Key)
	}
	a.pool.Tell.Notef("the server's weights are not those of the unfinished run (%s), so it starts again", f.Mismatch)
	a.Book = NewBook(nil)
	if err := store.Prune(a.stored.Cache, a.stored.Key); err != nil {
		return err
	}
	return a.takeGuard(ctx, r, stake)
}

// takeGuard makes a replica's canaries those of the model.
func (a *Answerer) takeGuard(ctx context.Context, r *pool.Replica, stake int) error {
	record, err := canary.Take(func(times int) (canary.Sample, error) {
		samples, err := askCanaries(ctx, a.pool, r, times, 1)
		var all canary.Sample
		for _, sample := range samples {
			for i, replies := range sample {
				all[i] = append(all[i], replies...)
			}
		}
		return all, err
	})
	if errors.As(err, new(*canary.SplitError)) {
		return balances(r, err.Error())
	}
	if err != nil {
		return err
	}
	if a.guard, err = store.NewGuard(record); err != nil {
		return err
	}
	a.kin = []*store.Guard{a.guard}
	a.fresh.Store(true)
	if stake == 0 {
		return nil
	}
	f := a.check(ctx, r, stake)
	if f.Mismatch != "" {
		return balances(r, f.Mismatch)
	}
	return f.silence
}

const balancerAdvice = "it may balance over servers with different weights; give each of those as its own --url"

func balances(r *pool.Replica, how string) error {
	return usage.Errorf("server %d does not keep to one set of weights (%s): %s", r.Number, how, balancerAdvice)
}

// admit tests a replica that has returned. The Pool has compared its Identity.
func (a *Answerer) admit(ctx context.Context, r *pool.Replica) error {
	if a.guard == nil {
		return nil
	}
	err := a.admitAt(ctx, r, 0)
	if usage.Is(err) {
		a.ledger.distrust(r.Number)
	}
	return err
}

func (a *Answerer) admitAt(ctx context.Context, r *pool.Replica, stake int) error {
	f := a.check(ctx, r, stake)
	switch {
	case f.Mixed:
		return balances(r, f.Mismatch)
	case f.Mismatch != "":
		return usage.Errorf("server %d does not hold the weights of this run: %s; give only servers of one model as --url",
			r.Number, f.Mismatch)
	case f.silence != nil:
		return fmt.Errorf("checking its weights: %w", f.silence)
	}
	return nil
}
