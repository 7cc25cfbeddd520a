package engine

import (
	"context"
	"errors"
	"iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/results"
)

// A connection is a model's servers, and what the cache holds for them.
type connection struct {
	pool     *pool.Pool
	manifest results.Manifest
	shelf    store.Shelf
	stock    store.Stock
	advisers iter.Seq[map[string]backends.Readout] // other models' readouts
	counted  bool                                  // the servers have counted the prompts' tokens, and all fit
}

// guessTokens allows for the labels, the profile's words and the chat template.
func guessTokens(size, options int) int { return size/backends.BytesPerToken + 3*options + 128 }

func roomFor(plan *episode.Plan) int {
	longest := episode.Longest(plan.Items)
	return guessTokens(longest.Size, longest.Options())
}

func openPool(ctx context.Context, model backends.Source, tokens int, limits pool.Limits) (*pool.Pool, error) {
	servers, err := model.Open(ctx, tokens)
	if err != nil {
		return nil, err
	}
	return pool.Open(ctx, servers, limits)
}

// connect opens the model's servers and makes sure that the prompts fit: those
// that the cache lacks, or with all, every one. The caller closes the pool.
func connect(ctx context.Context, cfg Config, plan *episode.Plan, model backends.Source, all bool) (*connection, error) {
	tokens := roomFor(plan)
	for grown := false; ; grown = true {
		p, err := openPool(ctx, model, tokens, pool.Limits{Concurrency: cfg.Concurrency, Rate: cfg.Rate, Timeout: cfg.Timeout})
		if err != nil {
			return nil, err
		}
		c := &connection{pool: p, manifest: describe(cfg, p.Identity)}
		c.shelf = sharedShelf(cfg.Cache, c.manifest)
		c.advisers = store.Advisers(shelfIn(cfg.Cache, c.manifest), plan.Options)
		c.stock, err = c.shelf.Load(plan.Options)
		if err == nil {
			toFit := plan.Items
			if !all {
				toFit = c.pending(plan)
			}
			c.counted, err = checkFit(ctx, p, toFit)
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

func (c *connection) pending(plan *episode.Plan) []*episode.Item {
	return plan.Pending(answersOf(c.stock))
}

func answersOf(stock store.Stock) episode.Answers {
	return func(it *episode.Item) (backends.Readout, bool) {
		readout, ok := stock.Readouts[it.Digest]
		return readout, ok
	}
}

// open checks the servers' weights, ahead of about so many Questions.
func (c *connection) open(ctx context.Context, expected int) (*answerer.Answerer, error) {
	return answerer.Open(ctx, answerer.Model{Pool: c.pool, Shelf: c.shelf, Stock: c.stock, Expected: expected})
}
