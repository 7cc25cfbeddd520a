// Package answerer is one open model. It answers Questions from the store or
// from the model's servers, and it is the one home of this rule:
//
// A readout is provisional until a check made after it shows that the weights
// were still the named ones. A check that gets no answer shows nothing. An
// agent's reply counts as a readout throughout.
package answerer

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/proof"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Finder returns a run's Requests. It is given all answers, even those in
// doubt, since an agent's turns follow from its earlier replies.
type Finder func(exchange.Known) exchange.Requests

// A Model is what an Answerer is made of.
type Model struct {
	Pool   *pool.Pool
	Store  store.Model
	Cached store.Answers // from the Store; the Answerer takes them over
	// Expected is about how many Questions the servers will be asked.
	Expected int
}

// An Answerer is safe for concurrent use, but for Settle and Close, which need
// every Ask to have returned.
type Answerer struct {
	*Book
	pool   *pool.Pool
	stored store.Model
	guard  *store.Guard // nil where no canaries are needed
	// kin are guard and the other records of the same weights.
	kin []*store.Guard
	// fresh is set while guard is one that we took, and has passed no readout.
	fresh   atomic.Bool
	ledger  *ledger
	wobbles atomic.Bool // set once a check has seen that
	// vetted holds, by replica, the Uptimes in which it has passed a check. It is empty while one is made.
	vetted []chan []pool.Uptime

	halted context.Context // ends, with the cause, when no more may be asked
	halt   context.CancelCauseFunc
}

// Guarded reports whether only canaries can recognise the weights of a model
// with this revision and these settings.
func Guarded(revision string, settings map[string]string) bool {
	// Picks that are drawn at random differ from one request to the next, so they prove nothing.
	return settings[backends.SampledSetting] == "" && (revision == "" || settings[backends.ClaimedSetting] != "")
}

// Open makes sure that every live server holds the model's weights. The caller
// closes the Answerer, and then the Pool.
func Open(ctx context.Context, m Model) (*Answerer, error) {
	a := &Answerer{Book: NewBook(m.Cached.Readouts), pool: m.Pool, stored: m.Store}
	a.halted, a.halt = context.WithCancelCause(context.WithoutCancel(ctx))
	for i, r := range m.Pool.Replicas() {
		var admitted []pool.Uptime
		if r.Down() == nil {
			admitted = append(admitted, r.Uptime())
		}
		a.vetted = append(a.vetted, make(chan []pool.Uptime, 1))
		a.vetted[i] <- admitted
	}
	if m.Store.Guarded {
		if err := a.admitAll(ctx, m); err != nil {
			a.distrustEarlier(err)
			return nil, err
		}
	}
	a.ledger = newLedger(m.Store, a.guard)
	m.Pool.Admit(a.admit)
	// That lists the model, and binds its revision to its canaries.
	return a, a.stored.Confirm(a.guard)
}

// distrustEarlier marks what earlier runs left, once a server has been refused for its weights.
func (a *Answerer) distrustEarlier(refusal error) {
	if !usage.Is(refusal) || a.kin == nil {
		return
	}
	for _, j := range a.stored.Abandoned(a.kin) {
		j.Distrust()
		j.Close()
	}
}

// GuardID names the canary record of the model's weights, or is "".
func (a *Answerer) GuardID() string {
	if a.guard == nil {
		return ""
	}
	return a.guard.ID
}

// Caveats says what the checks so far could not rule out, for the reader of the score.
func (a *Answerer) Caveats() []string {
	switch {
	case a.guard != nil && a.guard.Caveat() != "":
		return []string{a.guard.Caveat()}
	case a.wobbles.Load():
		return []string{"The server gives one question several fixed answers that are close together. " +
			"Batching can do that, and so can a balancer over close checkpoints; give each server as its own --url."}
	}
	return nil
}

// Ask gets a Request's answer from a server, and enters it in the Book.
func (a *Answerer) Ask(ctx context.Context, lane int, digest string, q exchange.Request) error {
	reply, err := a.Read(ctx, lane, q)
	if err != nil {
		return err
	}
	readout, err := store.NewReadout(digest, reply.Answer, reply.Began, reply.Ended)
	if err == nil {
		err = a.keep(ctx, lane, reply.Uptime, readout)
	}
	if err != nil {
		a.halt(err)
	}
	return err
}

// Read gets a Request's answer from a server, and keeps nothing of it.
func (a *Answerer) Read(ctx context.Context, lane int, q exchange.Request) (pool.Reply, error) {
	if err := a.Err(); err != nil {
		return pool.Reply{}, err
	}
	reply, err := a.pool.Read(ctx, lane, q)
	if err != nil {
		if errors.Is(err, proof.ErrChanged) { // a server may crash when its file is overwritten
			a.halt(err)
		}
		return reply, cmp.Or(a.Err(), err)
	}
	if prover, launched := a.pool.Replicas()[reply.Uptime.Replica-1].Backend.(proof.Prover); launched {
		if err = prover.Prove(); err != nil {
			a.halt(err)
		}
	}
	return reply, err
}

func (a *Answerer) keep(ctx context.Context, lane int, uptime pool.Uptime, r store.Readout) error {
	_, launched := a.pool.Replicas()[uptime.Replica-1].Backend.(proof.Prover)
	if launched || a.pool.Identity.Settings[backends.SampledSetting] != "" {
		a.enter(r, Confirmed)
		return a.stored.Add(r)
	}
	suspect := r.Reply != nil && !a.vet(ctx, lane, uptime, r.Reply)
	a.enter(r, Provisional)
	return a.ledger.add(uptime, r, suspect)
}

// Err returns why no more may be asked: the weights changed, or the cache failed.
func (a *Answerer) Err() error { return context.Cause(a.halted) }

// Close leaves the readouts that are still provisional for a later run.
func (a *Answerer) Close() {
	a.halt(errors.New("the model is closed"))
	for _, r := range a.pool.Replicas() {
		if usage.Is(r.Down()) { // it came back as another model
			a.ledger.distrust(r.Number)
		}
	}
	condemned, doubtful := a.ledger.drain()
	a.discard(condemned...)
	for _, j := range doubtful {
		j.Close()
	}
}
