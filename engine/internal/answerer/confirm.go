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
	"github.com/slate-infer/slate-infer/prompts"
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

// Patrol looks at each live replica, for a caller that only Reads. Canaries run the model, so they are
// asked only if thorough. It halts the Answerer if a replica has other weights.
func (a *Answerer) Patrol(ctx context.Context, thorough bool) {
	for _, r := range a.pool.Live() {
		f := a.identify(ctx, r)
		if thorough && f.Mismatch == "" && f.silence == nil && a.guard != nil {
			f = a.check(ctx, r, 0)
		}
		if f.Mismatch != "" {
			a.halt(fmt.Errorf("%w (server %d: %s)", proof.ErrChanged, r.Number, f.Mismatch))
		}
	}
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

// An agent may word a reply otherwise each time, so asking again proves little. Its replies are instead
// held between two checks of their own server: one in their Uptime, and one after it.

// vet checks a replica at its first reply after a break, and reports whether that Uptime has passed a check.
// It also reads one canary after each episode, whose lane has no prefix to lose then. Other weights
// can thus end no episode unseen, even if a restart takes them away again.
func (a *Answerer) vet(ctx context.Context, lane int, uptime pool.Uptime, reply *prompts.Reply) bool {
	r := a.pool.Replicas()[uptime.Replica-1]
	odd := len(reply.Calls) == 0 && reply.Finish != prompts.CutOff && a.glance(ctx, r, lane)
	passed := <-a.vetted[uptime.Replica-1]
	if (odd || !slices.Contains(passed, uptime) && r.Uptime() == uptime) && a.Err() == nil {
		f := a.check(ctx, r, 0)
		if f.Mismatch != "" {
			a.condemn(r, f)
		}
		passed = append(passed, f.passed...)
	}
	a.vetted[uptime.Replica-1] <- passed
	return slices.Contains(passed, uptime)
}

// vouch confirms the Journals of replies whose servers pass a check now, and returns the others.
// An earlier run's may be from any of them.
func (a *Answerer) vouch(ctx context.Context, journals []*store.Journal, able []*pool.Replica) (doubtful []*store.Journal) {
	passed := map[*pool.Replica]bool{}
	fails := func(r *pool.Replica, stake int) bool {
		if _, checked := passed[r]; !checked && slices.Contains(able, r) && a.Err() == nil {
			f := a.check(ctx, r, stake)
			if f.Mismatch != "" {
				a.condemn(r, f)
			}
			passed[r] = len(f.passed) > 0
		}
		return !passed[r]
	}
	for _, j := range journals {
		servers := a.pool.Replicas()
		if j.Server > 0 {
			servers = servers[j.Server-1 : j.Server]
		}
		replies := len(j.Readouts) > 0 && j.Readouts[0].Reply != nil
		if !replies || j.Suspect || slices.ContainsFunc(servers, func(r *pool.Replica) bool { return fails(r, len(j.Readouts)) }) {
			doubtful = append(doubtful, j)
		} else {
			a.commit(j, j.Readouts)
		}
	}
	return doubtful
}
