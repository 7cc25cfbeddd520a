package engine

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A Picker answers Questions that are no suite's, as a run with its selector would. It stores
// none of them, and is safe for concurrent use.
type Picker struct {
	Model    results.Model
	Warnings []string

	way      selector.Named
	pool     *pool.Pool
	answerer *answerer.Answerer
	lanes    *scheduler.Lender
	used     atomic.Bool // since the last patrol
}

// OpenPicker opens a model's servers with room for so many tokens, and checks their weights as Run does.
// Of the Config's Settings only the Selector counts. The Picker works until ctx ends or it is closed.
func OpenPicker(ctx context.Context, cfg Config, model backends.Source, tokens int) (*Picker, error) {
	way, err := selector.Parse(cfg.Settings.Selector)
	if err = cmp.Or(err, cfg.checkTerms()); err != nil {
		return nil, err
	}
	cfg.Suite, cfg.Settings = new(suite.Suite), results.Settings{Selector: way.Name}
	terms := cfg.terms(model)
	terms.Patience = retry.Clients
	servers, err := openPool(ctx, model, tokens, terms)
	if err != nil {
		return nil, err
	}
	c := &connection{pool: servers, manifest: describe(cfg, servers.Identity)}
	c.stored = sharedStore(cfg.Cache, c.manifest)
	p := &Picker{Model: c.manifest.Model, way: way, pool: servers, lanes: scheduler.NewLender(servers.Identity.Lanes)}
	c.cached, err = c.stored.Load(func(string) func(exchange.Answer) bool { return nil }) // but for its canaries
	if p.Model.Generated() {
		err = usage.Errorf("the generate readout gives no probabilities to serve; use a server that has log-probabilities")
	}
	if err == nil {
		p.answerer, err = c.open(ctx, 0)
	}
	if err != nil {
		servers.Close()
		return nil, err
	}
	p.Warnings = slices.Concat(servers.Identity.Warnings, p.answerer.Caveats())
	return p, nil
}

// Lanes is how many Questions are answered at once. More wait their turn.
func (p *Picker) Lanes() int { return p.pool.Identity.Lanes }

// Pick returns the selector's verdict on a Question of two or more options, with the Tokens and Mass of all its rounds.
func (p *Picker) Pick(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	lane, giveBack, err := p.lanes.Borrow(ctx, q.State)
	if err != nil {
		return backends.Readout{}, err
	}
	defer giveBack()
	p.used.Store(true)
	var total prompts.Tokens
	played := selector.Play(p.way, len(q.Options), func(_ int, places selector.Question) (backends.Readout, bool) {
		if err != nil {
			return backends.Readout{}, false
		}
		var reply pool.Reply
		reply, err = p.answerer.Read(ctx, lane, exchange.Request{Question: q.With(places)})
		if reply.Tokens != nil {
			total.Computed, total.Reused = total.Computed+reply.Tokens.Computed, total.Reused+reply.Tokens.Reused
		}
		return reply.Readout, err == nil
	})
	played.Verdict.Tokens, played.Verdict.Mass = &total, played.LabelMass()
	return played.Verdict, err
}

// Down returns why no server can answer just now, or nil.
func (p *Picker) Down() error {
	if len(p.pool.Live()) > 0 {
		return p.answerer.Err()
	}
	return cmp.Or(p.answerer.Err(), p.pool.Replicas()[0].Down())
}

// Watch checks the servers now and then. It returns nil when ctx ends, or else why the Picker will never answer again.
func (p *Picker) Watch(ctx context.Context) error {
	const patrolEvery = 30 // seconds
	for second := 1; ; second++ {
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return nil
		}
		if second%patrolEvery == 0 {
			p.answerer.Patrol(ctx, p.used.Swap(false))
		}
		hope := slices.ContainsFunc(p.pool.Replicas(), func(r *pool.Replica) bool { return !retry.Lasting(r.Down()) })
		if ctx.Err() == nil && (!hope || p.answerer.Err() != nil) {
			return p.Down()
		}
	}
}

// Close needs every Pick to have returned.
func (p *Picker) Close() {
	p.answerer.Close()
	p.pool.Close()
}
