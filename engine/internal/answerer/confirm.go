package answerer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/proof"
)

// Watch checks each replica now and then until stop is called. It calls halted
// if the Answerer halts meanwhile.
func (a *Answerer) Watch(ctx context.Context, halted func(error)) (stop func()) {
	unhook := context.AfterFunc(a.halted, func() { halted(a.Err()) })
	ctx, cancel := context.WithCancel(ctx)
	var watchers conc.WaitGroup
	for _, r := range a.pool.Replicas() {
		watchers.Go(func() { a.watch(ctx, r) })
	}
	return func() {
		unhook()
		cancel()
		watchers.Wait()
	}
}

// watch spends about 1% of the time on checks, but lets no more than half an hour go unchecked.
func (a *Answerer) watch(ctx context.Context, r *pool.Replica) {
	for pause := time.Minute; ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		began := time.Now()
		_ = a.verify(ctx, r) // what it leaves in doubt is for Settle
		pause = min(max(time.Minute, 100*time.Since(began)), 30*time.Minute)
	}
}

// verify confirms or takes back what a replica has answered since its last
// check. It returns why it could do neither.
func (a *Answerer) verify(ctx context.Context, r *pool.Replica) error {
	if fault := r.Down(); fault != nil {
		return fault
	}
	uptime := r.Uptime()
	journal := a.ledger.seal(uptime)
	if journal == nil {
		return nil
	}
	f := a.check(ctx, r, len(journal.Readouts))
	switch {
	case f.Mismatch != "":
		a.discard(journal)
		a.ledger.condemn(uptime)
		a.condemn(r, f)
	case f.passes(uptime):
		a.commit(journal, journal.Readouts)
	default:
		a.ledger.doubt(journal)
	}
	return f.silence
}

// condemn halts the Answerer, since a replica holds other weights.
func (a *Answerer) condemn(r *pool.Replica, f finding) {
	a.ledger.condemn(r.Uptime())
	a.ledger.distrust(r.Number)
	err := fmt.Errorf("%w (server %d: %s), so what it answered since the last check was discarded", proof.ErrChanged,
		r.Number, f.Mismatch)
	if f.Mixed {
		err = fmt.Errorf("%w; %s", err, balancerAdvice)
	}
	if f.Partial && a.fresh.Load() { // the canaries that we took may be a mixture too
		err = errors.Join(err, a.stored.Retract(a.guard))
	}
	a.halt(err)
}

// commit confirms readouts of a Journal and ends it. Any others in it are left for a later run.
func (a *Answerer) commit(j *store.Journal, readouts []store.Readout) {
	defer j.Close()
	a.fresh.Store(false)
	if err := a.stored.Confirm(a.guard, readouts...); err != nil {
		a.halt(err)
		return
	}
	a.confirm(readouts)
	if len(readouts) == len(j.Readouts) {
		j.Remove()
	}
}

func (a *Answerer) discard(journals ...*store.Journal) {
	for _, j := range journals {
		j.Remove()
		a.takeBack(j.Readouts)
	}
}

// Resume takes up the provisional readouts that earlier runs left, and confirms
// those that still stand. It returns Err.
func (a *Answerer) Resume(ctx context.Context, find Finder, wanted store.Wanted) error {
	for _, j := range a.stored.Abandoned(a.kin) {
		j.Readouts = slices.DeleteFunc(j.Readouts, func(r store.Readout) bool {
			sound := wanted(r.Digest)
			_, standing := a.Lookup(r.Digest) // later turns may follow from other words
			return r.Reply != nil && (standing == Confirmed || sound != nil && !sound(r.Answer))
		})
		a.ledger.doubt(j)
	}
	_ = a.Settle(ctx, find) // what stays in doubt is asked again
	_, left := a.ledger.drain()
	for _, j := range left {
		j.Close()
	}
	return a.Err()
}

// Settle confirms or takes back every provisional readout. It returns Err, or
// else why some are left.
func (a *Answerer) Settle(ctx context.Context, find Finder) error {
	defer a.pool.Tell.While("checking that the weights are still the same")()
	replicas := a.pool.Replicas()
	silences := iter.Mapper[*pool.Replica, error]{MaxGoroutines: len(replicas)}.Map(replicas, func(r **pool.Replica) error {
		return a.verify(ctx, *r)
	})
	condemned, doubtful := a.ledger.drain()
	a.discard(condemned...)
	// A replica whose check failed for good would keep us waiting as long again.
	var able []*pool.Replica
	for i, r := range replicas {
		if silences[i] == nil {
			able = append(able, r)
		}
	}
	doubtful = a.vouch(ctx, doubtful, able)
	for try := 0; try < 3 && len(doubtful) > 0 && len(able) > 0 && a.Err() == nil; try++ {
		var silence error
		doubtful, silence = a.hear(ctx, able[0], doubtful, find(a.hearsay(doubtful)))
		if silence != nil {
			silences, able = append(silences, silence), able[1:]
		}
	}
	a.ledger.doubt(doubtful...)
	if a.Err() != nil || len(doubtful) == 0 {
		return a.Err()
	}
	slices.Reverse(silences)
	return fmt.Errorf("no check of the weights followed the last readouts: %w", cmp.Or(cmp.Or(silences...), errUnsteady))
}

var errUnsteady = errors.New("the server keeps breaking off")
