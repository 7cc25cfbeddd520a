package answerer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A checker finds out whether a replica holds the named weights now. The more
// readouts are at stake, the more often it asks, since one address may hide
// several servers.
type checker interface {
	check(ctx context.Context, r *pool.Replica, stake int) finding
}

// A finding is the outcome of a check. The zero value passes nothing.
type finding struct {
	canary.Verdict              // its Mismatch is set if the weights are others
	passed         []pool.Stint // those in which the weights were the named ones
	silence        error        // why the check got no answer
}

func (f finding) passes(stint pool.Stint) bool { return slices.Contains(f.passed, stint) }

// An identityChecker is for servers that name their own weights.
type identityChecker struct{ pool *pool.Pool }

func (c identityChecker) check(ctx context.Context, r *pool.Replica, stake int) finding {
	stint := r.Stint()
	for range min(2+stake/12, 8) {
		id, err := r.Identify(ctx)
		if err != nil {
			return finding{silence: err}
		}
		if id.Revision != c.pool.Identity.Revision {
			return finding{Verdict: canary.Verdict{Mismatch: "its revision is now " + id.Revision}}
		}
		if differences := c.pool.Differences(id); differences != "" {
			return finding{Verdict: canary.Verdict{Mismatch: "it now differs in: " + differences}}
		}
	}
	if r.Stint() != stint {
		return finding{}
	}
	return finding{passed: []pool.Stint{stint}}
}

// A canaryChecker is for servers that cannot.
type canaryChecker struct {
	record canary.Record
	pool   *pool.Pool
}

// Each canary is read from 2 to 16 times in a check, once for every 9 readouts at stake.
func timesFor(stake int) int { return min(max(2, stake/9), 16) }

func (c canaryChecker) check(ctx context.Context, r *pool.Replica, stake int) finding {
	f := c.once(ctx, r, timesFor(stake))
	if f.Mismatch == "" || f.Clear {
		return f
	}
	// A busy server's noise comes and goes, where other weights stay.
	again := c.once(ctx, r, 2*timesFor(stake))
	if again.silence != nil {
		return f
	}
	return again
}

func (c canaryChecker) once(ctx context.Context, r *pool.Replica, times int) finding {
	began := r.Stint()
	samples, err := askCanaries(ctx, c.pool, r, times, r.Width())
	f := finding{Verdict: c.record.Judge(samples[began]), silence: err}
	if f.Mismatch != "" {
		return f
	}
	for stint, sample := range samples {
		// That says nothing of its earlier Stint, and its admission will keep it out.
		if mismatch := c.record.Judge(sample).Mismatch; mismatch != "" {
			f.silence = retry.Garbled(fmt.Errorf("after a break, %s", mismatch))
			r.Suspend(ctx, f.silence)
		}
		if len(slices.Concat(sample[:]...)) >= canary.Count {
			f.passed = append(f.passed, stint)
		}
	}
	if f.silence != nil {
		f.passed = nil
	}
	return f
}

// askCanaries reads each canary so many times, with at most so many requests in
// flight. With an error it returns the replies that came.
func askCanaries(ctx context.Context, p *pool.Pool, r *pool.Replica, times, inFlight int) (map[pool.Stint]canary.Sample, error) {
	var mu sync.Mutex
	samples := map[pool.Stint]canary.Sample{}
	read := func(ctx context.Context, lane, i, n int) error {
		q := canary.Question(i, p.Identity.Profile)
		shiftTurn(ctx, r, q, n)
		reply, err := r.Probe(ctx, lane, q)
		if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		sample := samples[reply.Stint]
		sample[i] = append(sample[i], reply.Readout)
		samples[reply.Stint] = sample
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
func shiftTurn(ctx context.Context, r *pool.Replica, q prompts.Question, n int) {
	tokenizer, ok := r.Backend.(backends.Tokenizer)
	if !ok {
		return
	}
	if n > 1 {
		n = rand.IntN(3)
	}
	for range n {
		_, _ = retry.Timed(ctx, func(ctx context.Context) (backends.Rendered, error) { return tokenizer.Tokenize(ctx, q) })
	}
}
