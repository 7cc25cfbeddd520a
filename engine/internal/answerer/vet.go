package answerer

import (
	"context"
	"slices"

	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/prompts"
)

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
