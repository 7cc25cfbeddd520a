// Package meter counts a run's work. It travels in the context, so that the
// Backend interface need not know of it.
package meter

import (
	"context"
	"sync/atomic"
)

// A Meter holds counts that any goroutine may add to.
type Meter struct {
	// Probing marks the Meter of reads that are not decisions.
	Probing bool

	Requests atomic.Int64 // attempts to read a decision
	Probes   atomic.Int64 // other requests that ran the model
	Computed atomic.Int64 // prompt tokens, by the server's count
	Reused   atomic.Int64
}

type key struct{}

// With returns a context that carries m.
func With(ctx context.Context, m *Meter) context.Context { return context.WithValue(ctx, key{}, m) }

// From returns the context's Meter, or one that nobody reads.
func From(ctx context.Context) *Meter {
	if m, ok := ctx.Value(key{}).(*Meter); ok {
		return m
	}
	return new(Meter)
}

// Probe counts one probe, and returns a context whose tokens are kept apart.
func Probe(ctx context.Context) context.Context {
	From(ctx).Probes.Add(1)
	return With(ctx, &Meter{Probing: true})
}

// Tokens adds one reply's counts of prompt tokens.
func (m *Meter) Tokens(computed, reused int) {
	m.Computed.Add(int64(computed))
	m.Reused.Add(int64(reused))
}
