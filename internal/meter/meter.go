// Package meter counts a run's work, and holds its requests to a rate.
package meter

import (
	"context"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// A Meter holds counts that any goroutine may add to. The zero Meter has no limit.
type Meter struct {
	Requests atomic.Int64 // attempts to read a decision
	Probes   atomic.Int64 // other requests that ran the model
	Computed atomic.Int64 // prompt tokens of decisions, by the server's count
	Reused   atomic.Int64

	limiter *rate.Limiter
}

// New returns a Meter for so many requests a second, or with 0 for any number.
func New(perSecond float64) *Meter {
	if perSecond == 0 {
		return new(Meter)
	}
	return &Meter{limiter: rate.NewLimiter(rate.Limit(perSecond), 1)}
}

// Pace waits until the model may be run again.
func (m *Meter) Pace(ctx context.Context) error {
	if m.limiter == nil {
		return ctx.Err()
	}
	return m.limiter.Wait(ctx)
}

// Tokens adds one reply's counts of prompt tokens, unless it was to a probe.
func (m *Meter) Tokens(probe bool, computed, reused int) {
	if !probe {
		m.Computed.Add(int64(computed))
		m.Reused.Add(int64(reused))
	}
}
