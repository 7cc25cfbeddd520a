package pool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Reply is a sound answer, and where and when it was made.
type Reply struct {
	exchange.Answer
	Uptime Uptime // in which its request began
	// Began and Ended order it among the Pool's other requests.
	Began, Ended int64
}

// Read answers a decision or a turn on the lane's replica, or on another while that one is down.
func (p *Pool) Read(ctx context.Context, lane int, q exchange.Request) (Reply, error) {
	return retry.Do(ctx, cmp.Or(p.Patience, retry.Decisions), nil, func(ctx context.Context) (Reply, error) {
		for tries := len(p.replicas); ; tries-- {
			s, err := p.choose(lane)
			if err != nil {
				return Reply{}, err
			}
			reply, err := s.replica.attempt(ctx, s.lane, q, &p.Meter.Requests)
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
	reply, err := retry.Do(ctx, retry.Probes, r.pool.Tell, func(ctx context.Context) (Reply, error) {
		return r.attempt(ctx, lane, q.AsProbe(), &r.pool.Meter.Probes)
	})
	if err != nil && len(r.pool.replicas) > 1 {
		err = fmt.Errorf("server %d: %w", r.Number, err)
	}
	return reply, err
}

// Tokenize is that of the first replica that is up, and errors.ErrUnsupported if it is no Tokenizer.
func (p *Pool) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	tokenizer, ok := append(p.Live(), p.replicas...)[0].Backend.(backends.Tokenizer)
	if !ok {
		return backends.Rendered{}, errors.ErrUnsupported
	}
	return retry.Probe(ctx, p.Policy, func(ctx context.Context) (backends.Rendered, error) { return tokenizer.Tokenize(ctx, q) })
}

// Identify asks the replica again which model it is.
func (r *Replica) Identify(ctx context.Context) (backends.Identity, error) {
	return retry.Do(ctx, retry.Probes, r.pool.Tell, func(ctx context.Context) (backends.Identity, error) {
		id, err := retry.Timed(ctx, r.pool.Timeout, r.Backend.Identify)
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
	if err := p.Meter.Pace(ctx); err != nil {
		return Reply{}, err
	}
	// It may have gone down while we waited, and come back with other weights.
	uptime, fault := r.state()
	if fault != nil && !q.Question.Probe {
		return Reply{}, fault
	}
	count.Add(1)
	began := time.Now()
	reply := Reply{Uptime: uptime, Began: p.clock.Add(1)}
	reply.Answer, err = retry.Timed(ctx, cmp.Or(p.Timeout, r.speed.deadline(q)),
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
	if q.Question.Probe { // a canary's record must not depend on what the server had cached
		reply.Tokens = nil
	} else if reply.Tokens != nil {
		p.Meter.Tokens(false, reply.Tokens.Computed, reply.Tokens.Reused)
	}
	r.note(ctx, err)
	return reply, err
}
