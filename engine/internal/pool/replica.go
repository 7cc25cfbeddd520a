package pool

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/retry"
)

// A Replica is one server of the Pool.
type Replica struct {
	Backend backends.Backend
	Number  int // its place among the servers, from 1

	pool  *Pool
	seats int
	speed speed

	mu           sync.Mutex
	lanes        int
	slots        []chan struct{} // one to each lane, where a lane takes one request at a time
	outages      int
	fault        error // why it is down
	failures     int   // in a row
	failingSince time.Time
	reviving     bool
}

// An Uptime is a time in which a replica served without a break. A server may
// restart with other weights in a break, so a check speaks only for its own Uptime.
type Uptime struct{ Replica, Number int }

// A server that fails for this long may have restarted behind a gateway.
const outage = time.Second

func (r *Replica) state() (Uptime, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Uptime{r.Number, r.outages}, r.fault
}

// Uptime returns the replica's present Uptime.
func (r *Replica) Uptime() Uptime {
	uptime, _ := r.state()
	return uptime
}

// Down returns why the replica is down, or nil.
func (r *Replica) Down() error {
	_, fault := r.state()
	return fault
}

// Width is the number of requests that the replica may be sent at once.
func (r *Replica) Width() int { return max(1, r.seats) }

// Suspend takes the replica out until it has been admitted again.
func (r *Replica) Suspend(fault error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.goDown(fault)
}

func (r *Replica) goDown(fault error) {
	r.outages++
	if r.fault == nil {
		r.fault = fault
		r.pool.Tell.Notef("server %d is down: %v", r.Number, fault)
	}
	r.revive()
}

func (r *Replica) setLanes(id backends.Identity) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lanes = max(1, id.Lanes)
	for id.LaneCache && len(r.slots) < r.lanes {
		r.slots = append(r.slots, make(chan struct{}, 1))
	}
}

// enter turns any lane into one that the replica has, and waits for it if need be.
func (r *Replica) enter(ctx context.Context, lane int) (own int, leave func(), err error) {
	r.mu.Lock()
	own, slots := lane%r.lanes, r.slots
	r.mu.Unlock()
	if own >= len(slots) {
		return own, func() {}, nil
	}
	select {
	case slots[own] <- struct{}{}:
		return own, func() { <-slots[own] }, nil
	case <-ctx.Done():
		return 0, nil, context.Cause(ctx)
	}
}

// note records how a request went.
func (r *Replica) note(ctx context.Context, err error) {
	alone := len(r.pool.replicas) == 1
	kind, passing := retry.KindOf(err)
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil || retry.Throttled(err) && alone {
		r.failures = 0
		return
	}
	r.failures++
	if r.failures == 1 {
		r.failingSince = time.Now()
	}
	// A lone server is worth retrying until it refuses connections.
	sick := !alone && ctx.Err() == nil && (r.failures >= 4 || kind == retry.Stalled && r.failures >= 2)
	switch {
	case passing && (kind == retry.Unreachable || sick):
		r.goDown(err)
	case time.Since(r.failingSince) >= outage && !retry.Throttled(err):
		r.outages++
	}
}

// revive watches a replica that is down until it proves to be our model again.
// The caller holds the lock.
func (r *Replica) revive() {
	admit := r.pool.admit.Load()
	if r.reviving || r.fault == nil || admit == nil {
		return
	}
	r.reviving = true
	life := r.pool.life
	r.pool.revivers.Go(func() {
		for pause := 100 * time.Millisecond; ; pause = min(2*pause, 2*time.Second) {
			select {
			case <-time.After(pause):
			case <-life.Done():
				return
			}
			err := r.readmit(life, *admit)
			if _, passing := retry.KindOf(err); !passing && life.Err() == nil {
				r.comeBack(err)
				return
			}
		}
	})
}

func (r *Replica) readmit(ctx context.Context, admit Admission) error {
	id, err := r.Backend.Identify(ctx)
	if err != nil {
		return err
	}
	if err := r.sameModel(id); err != nil {
		return err
	}
	r.setLanes(id)
	return admit(ctx, r)
}

// comeBack ends a replica's time out. One that came back wrong stays out.
func (r *Replica) comeBack(wrong error) {
	r.mu.Lock()
	r.fault, r.failures, r.reviving = wrong, 0, wrong != nil
	r.mu.Unlock()
	if wrong != nil {
		r.pool.Tell.Notef("server %d stays out: %v", r.Number, wrong)
	} else {
		r.pool.Tell.Notef("server %d is back", r.Number)
	}
}

// A large model on a few cores reads about 2 tokens a second at worst, of 3 bytes each.
// It writes about half as many.
const (
	slowestPerByte  = time.Second / 6
	slowestPerToken = time.Second
)

// A speed is the slowest that a replica has been seen to read. The slowest is
// that of a prompt which it had not seen before.
type speed struct {
	mu      sync.Mutex
	perByte time.Duration // 0 until it has answered
	// perToken is the least that a written token has taken, since each reply's time also holds that of reading.
	perToken time.Duration
}

func (s *speed) note(q exchange.Request, a exchange.Answer, took time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.perByte = max(s.perByte, took/time.Duration(max(q.Size(), 1)), 1)
	if a.Reply != nil && a.Reply.OutputTokens > 0 {
		s.perToken = min(cmp.Or(s.perToken, slowestPerToken), max(took/time.Duration(a.Reply.OutputTokens), 1))
	}
}

// deadline allows a Request four times as long as it should take.
func (s *speed) deadline(q exchange.Request) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	perByte := 4 * s.perByte
	if perByte == 0 {
		perByte = slowestPerByte
	}
	allowed := perByte * time.Duration(q.Size())
	if q.Chat != nil {
		allowed += cmp.Or(4*s.perToken, slowestPerToken) * time.Duration(q.Chat.MaxTokens)
	}
	return max(retry.DefaultTimeout, allowed).Round(time.Second)
}
