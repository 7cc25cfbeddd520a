package answerer

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/sourcegraph/conc/iter"
	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A finding is the outcome of a check. The zero value passes nothing.
type finding struct {
	canary.Verdict               // its Mismatch is set if the weights are others
	passed         []pool.Uptime // those in which the weights were the named ones
	silence        error         // why the check got no answer
}

func (f finding) passes(uptime pool.Uptime) bool { return slices.Contains(f.passed, uptime) }

// check finds out whether a replica holds the named weights now. The more
// readouts are at stake, the more often it asks, since one address may hide
// several servers.
func (a *Answerer) check(ctx context.Context, r *pool.Replica, stake int) finding {
	if a.guard == nil {
		return a.checkIdentity(ctx, r, stake)
	}
	f := a.checkCanaries(ctx, r, max(2, min(stake/9, mostTimes/len(a.pool.Replicas()))))
	if f.Sure {
		return f
	}
	// A busy server's noise comes and goes, where other weights stay.
	f.Mismatch = ""
	if f.silence != nil {
		return f
	}
	again := a.checkCanaries(ctx, r, mostTimes)
	if !again.Sure && again.silence != nil {
		again.Mismatch = ""
	}
	return again
}

// Each canary is read from 2 to 16 times in a check, once for every 9 readouts at stake.
// Several replicas share the 16, since each is then likely to be one server.
const mostTimes = 16

// glance makes one request on a lane, and reports whether its answer calls for a check.
func (a *Answerer) glance(ctx context.Context, r *pool.Replica, lane int) bool {
	if a.guard == nil {
		return a.identify(ctx, r).Mismatch != ""
	}
	if a.guard.Blind() {
		return false
	}
	i := rand.IntN(canary.Count)
	reply, err := r.Probe(ctx, lane, exchange.Request{Question: canary.Question(i, a.pool.Identity.Profile)})
	if err != nil {
		return false
	}
	var sample canary.Sample
	sample[i] = append(sample[i], reply.Readout)
	verdict := a.guard.Judge(sample)
	return verdict.Mismatch != "" || !verdict.Sure
}

// checkIdentity is for servers that name their own weights.
func (a *Answerer) checkIdentity(ctx context.Context, r *pool.Replica, stake int) finding {
	uptime, width := r.Uptime(), min(r.Width(), 8)
	// At once, so that it takes the several connections that the decisions took.
	findings := make([]finding, width)
	iter.Iterator[finding]{MaxGoroutines: width}.ForEach(findings, func(f *finding) {
		for n := min(2+stake/12, 8); n > 0 && f.Mismatch == "" && f.silence == nil; n-- {
			*f = a.identify(ctx, r)
		}
	})
	var f finding
	for _, one := range findings {
		f.Mismatch, f.silence = cmp.Or(f.Mismatch, one.Mismatch), cmp.Or(f.silence, one.silence)
	}
	if f.Mismatch == "" && f.silence == nil && r.Uptime() == uptime {
		f.passed = []pool.Uptime{uptime}
	}
	return f
}

func (a *Answerer) identify(ctx context.Context, r *pool.Replica) (f finding) {
	id, err := r.Identify(ctx)
	switch differences := a.pool.Differences(id); {
	case err != nil:
		f.silence = err
	case id.Revision != a.pool.Identity.Revision:
		f.Mismatch = "its revision is now " + id.Revision
	case differences != "":
		f.Mismatch = "it now differs in: " + differences
	}
	return f
}

// checkCanaries is for servers that cannot name their weights.
func (a *Answerer) checkCanaries(ctx context.Context, r *pool.Replica, times int) finding {
	began := r.Uptime()
	samples, err := askCanaries(ctx, a.pool, r, times, r.Width())
	f := finding{Verdict: a.guard.Judge(samples[began]), silence: err}
	if f.Mismatch != "" {
		return f
	}
	if f.Wobbles {
		a.wobbles.Store(true)
	}
	for uptime, sample := range samples {
		// That says nothing of its earlier Uptime, and its admission will keep it out.
		if mismatch := a.guard.Judge(sample).Mismatch; mismatch != "" {
			f.silence = retry.Garbled(fmt.Errorf("after a break, %s", mismatch))
			r.Suspend(f.silence)
		}
		if len(slices.Concat(sample[:]...)) >= canary.Count {
			f.passed = append(f.passed, uptime)
		}
	}
	if f.silence != nil {
		f.passed = nil
	}
	return f
}

// askCanaries reads each canary so many times, with at most so many requests in
// flight. With an error it returns the replies that came.
func askCanaries(ctx context.Context, p *pool.Pool, r *pool.Replica, times, inFlight int) (map[pool.Uptime]canary.Sample, error) {
	var mu sync.Mutex
	samples := map[pool.Uptime]canary.Sample{}
	read := func(ctx context.Context, lane, i, n int) error {
		q := canary.Question(i, p.Identity.Profile)
		shiftTurn(ctx, p, r, q, n)
		reply, err := r.Probe(ctx, lane, exchange.Request{Question: q})
		if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		sample := samples[reply.Uptime]
		sample[i] = append(sample[i], reply.Readout)
		samples[reply.Uptime] = sample
		return nil
	}
	// Each lane repeats one canary, which then comes from the prefix cache. Several
	// lanes to a canary open several connections, which a balancer may spread.
	lanesEach := max(1, min(inFlight/canary.Count, times/2))
	lanes := workers.New().WithContext(ctx).WithCancelOnError().WithFirstError().WithMaxGoroutines(inFlight)
	for job := range lanesEach * canary.Count {
		lanes.Go(func(ctx context.Context) error {
			for n := range (times + job/canary.Count) / lanesEach {
				if err := read(ctx, job%r.Width(), job%canary.Count, n); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := lanes.Wait()
	return samples, err
}

// shiftTurn makes some idle requests before the nth read of a canary. A readout
// may take two, and a balancer that takes its servers in turn could then give
// every canary to the same one.
func shiftTurn(ctx context.Context, p *pool.Pool, r *pool.Replica, q prompts.Question, n int) {
	tokenizer, ok := r.Backend.(backends.Tokenizer)
	if !ok {
		return
	}
	if n > 1 {
		n = rand.IntN(3)
	}
	for range n {
		_, _ = retry.Timed(ctx, p.Timeout, func(ctx context.Context) (backends.Rendered, error) {
			return tokenizer.Tokenize(ctx, q)
		})
	}
}
