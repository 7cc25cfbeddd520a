package engine

import (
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
	shelf      store.Shelf
	stock      store.Stock
	neighbours store.Shelf // in the user's cache even for an unpinned model, to find other models' readouts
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
		c.shelf, c.neighbours = sharedShelf(j.cfg.Cache, c.manifest), shelfIn(j.cfg.Cache, c.manifest)
		c.stock, err = c.shelf.Load(j.work.wanted(p.Identity))
		if err == nil {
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
	return answerer.Open(ctx, answerer.Model{Pool: c.pool, Shelf: c.shelf, Stock: c.stock, Expected: expected})
}
