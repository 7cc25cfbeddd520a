package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/results"
)

// A connection is a model's servers, and what the cache holds for them.
type connection struct {
	pool       *pool.Pool
	manifest   results.Manifest
	stored     store.Model
	cached     store.Answers
	neighbours store.Model // in the user's cache even for an unpinned model, to find other models' readouts
	counted    bool        // the servers have counted the prompts' tokens, and all fit
}

func openPool(ctx context.Context, model backends.Source, tokens int, terms pool.Terms) (*pool.Pool, error) {
	servers, err := model.Open(ctx, tokens)
	if err != nil {
		return nil, err
	}
	return pool.Open(ctx, servers, terms)
}

// connect opens the model's servers with room for so many tokens, or more if the
// workload's prompts need it. The caller closes the pool.
func (j *job) connect(ctx context.Context, tokens int) (*connection, error) {
	for grown := false; ; grown = true {
		p, err := openPool(ctx, j.model, tokens, j.terms)
		if err != nil {
			return nil, err
		}
		c := &connection{pool: p, manifest: describe(j.cfg, p.Identity)}
		c.stored, c.neighbours = sharedStore(j.cfg.Cache, c.manifest), storeIn(j.cfg.Cache, c.manifest)
		c.cached, err = c.stored.Load(j.work.wanted(p.Identity))
		if err = cmp.Or(checkReadout(c.manifest.Model), err); err == nil {
			c.counted, err = j.work.fit(ctx, c)
		}
		if err == nil {
			return c, nil
		}
		p.Close()
		tooLong, ok := errors.AsType[*backends.TooLongError](err)
		if !ok || grown || tooLong.Tokens <= tokens {
			return nil, err
		}
		tokens = tooLong.Tokens + orderSlack
	}
}

// open checks the servers' weights, ahead of about so many Questions.
func (c *connection) open(ctx context.Context, expected int) (*answerer.Answerer, error) {
	return answerer.Open(ctx, answerer.Model{Pool: c.pool, Store: c.stored, Cached: c.cached, Expected: expected})
}
