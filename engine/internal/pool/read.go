package pool

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
)

// A Reply is a sound answer, and where and when it was made.
type Reply struct {
	exchange.Answer
	Stint Stint // in which its request began
	// Began and Ended order it among the Pool's other requests.
	Began, Ended int64
}

// Read answers a decision or a turn on the lane's replica, or on another while that one is down.
func (p *Pool) Read(ctx context.Context, lane int, q exchange.Request) (Reply, error) {
	return retry.Do(ctx, retry.Decisions, func(ctx context.Context) (Reply, error) {
		for tries := len(p.replicas); ; tries-- {
			s, err := p.choose(lane)
			if err != nil {
				return Reply{}, err
			}
			reply, err := s.replica.attempt(ctx, s.lane, q, &meter.From(ctx).Requests)
			if err == nil || s.replica.Down() == nil || tries == 1 {
				return reply, err
			}
		}
	})
}

func (p *Pool) choose(lane int) (seat, error) {
	home := p.seats[lane]
	fault := home.replica.Down()
	if fault == nil {
		return home, nil
	}
	live := p.Live()
	if len(live) == 0 {
		return home, fault
	}
	return seat{live[(lane+home.lane)%len(live)], home.lane}, nil
}

// Probe asks the replica a question that is not a decision.
func (r *Replica) Probe(ctx context.Context, lane int, q exchange.Request) (Reply, error) {
	probes := &meter.From(ctx).Probes
	ctx = meter.With(ctx, &meter.Meter{Probing: true})
	reply, err := retry.Do(ctx, retry.Probes, func(ctx context.Context) (Reply, error) {
		return r.attempt(ctx, lane, q, probes)
	})
	if err != nil && len(r.pool.replicas) > 1 {
		err = fmt.Errorf("server %d: %w", r.Number, err)
	}
	return reply, err
}

// Identify asks the replica again which model it is.
func (r *Replica) Identify(ctx context.Context) (backends.Identity, error) {
	return retry.Do(ctx, retry.Probes, func(ctx context.Context) (backends.Identity, error) {
		id, err := retry.Timed(ctx, r.Backend.Identify)
		r.note(ctx, err)
		return id, err
	})
}

func (r *Replica) attempt(ctx context.Context, lane int, q exchange.Request, count *atomic.Int64) (Reply, error) {
	p := r.pool
	lane, leave, err := r.enter(ctx, lane)
	if err != nil {
		return Reply{}, err
	}
	defer leave()
	if err := p.limiter.Wait(ctx); err != nil {
		return Reply{}, err
	}
	// It may have gone down while we waited, and come back with other weights.
	stint, fault := r.state()
	if fault != nil && !meter.From(ctx).Probing {
		return Reply{}, fault
	}
	count.Add(1)
	began, timed := time.Now(), retry.WithTimeout(ctx, cmp.Or(p.timeout, r.speed.deadline(q)))
	reply := Reply{Stint: stint, Began: p.clock.Add(1)}
	reply.Answer, err = retry.Timed(retry.WithPace(timed, p.limiter.Wait),
		func(ctx context.Context) (a exchange.Answer, err error) {
			if q.Chat != nil {
				a.Reply, err = r.chat(ctx, lane, *q.Chat, q.MayEnd)
			} else {
				a.Readout, err = r.Backend.Read(ctx, lane, q.Question)
			}
			return a, err
		})
	reply.Ended = p.clock.Add(1)
	if err == nil {
		r.speed.note(q, reply.Answer, time.Since(began))
		if impossible := reply.Fits(q); impossible != nil {
			err = retry.Garbled(impossible)
		}
	}
	r.note(ctx, err)
	return reply, err
}
