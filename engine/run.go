package engine

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// Run scores a model, as an agent if the Settings say so. It returns a Result also
// with an IncompleteError, and when ctx ends after inference has begun.
func Run(ctx context.Context, cfg Config, model backends.Source) (*results.Result, error) {
	began := time.Now()
	work, err := cfg.workload()
	if err != nil {
		return nil, err
	}
	out, err := claimOutput(cfg.Out, cfg.OutRoot)
	if err != nil {
		return nil, err
	}
	defer out.release()
	ctx = meter.With(cfg.context(ctx), new(meter.Meter))
	found, err := recall(ctx, cfg, work, model, out)
	if found == nil && err == nil {
		found, err = serveAndGrow(ctx, cfg, work, model, out)
	}
	if err != nil {
		return nil, err
	}
	result := found.score(ctx, cfg.Suite, began)
	if err := out.finish(result); err != nil {
		return nil, errors.Join(found.cause, err)
	}
	err = shortfall(ctx, result, found.cause)
	switch {
	case err != nil && usage.Is(found.cause) && ctx.Err() == nil: // repeating the command would not help
		return nil, found.cause
	case err == nil && found.manifest.Model.Revision == "" && out.dir != "":
		err = os.RemoveAll(filepath.Join(out.dir, unfinishedDir))
	}
	return result, err
}

// recall returns nil unless the cache alone can finish the run.
func recall(ctx context.Context, cfg Config, work workload, model backends.Source, out *output) (*outcome, error) {
	id, known, err := model.Recall(ctx)
	if err != nil || !known {
		return nil, err
	}
	m := describe(cfg, id)
	m.Caveats = id.Warnings
	stock, err := sharedShelf(cfg.Cache, m).Load(work.wanted(id))
	if err != nil || work.left(stock.Known) > 0 {
		return nil, err
	}
	if guard := stock.Guard(); guard != nil {
		m.Canaries = guard.ID
	}
	found := outcomeOf(work, answerer.NewBook(stock.Readouts), m)
	return found, out.start(ctx, m, cfg.Suite, false)
}

// serveAndGrow opens the model's servers again with twice the context whenever a conversation outgrows theirs.
func serveAndGrow(ctx context.Context, cfg Config, work workload, source backends.Source, out *output) (*outcome, error) {
	inferred := 0 // with smaller contexts
	for tokens, before := work.room(), 0; ; {
		c, err := connect(ctx, cfg, work, source, tokens)
		if err != nil {
			return nil, err
		}
		found, err := serve(ctx, cfg, work, c, out)
		if err != nil {
			return nil, err
		}
		inferred = min(inferred, found.work.Cached)
		found.work.Inferred, found.work.Cached = found.work.Inferred+inferred, found.work.Cached-inferred
		id := c.pool.Identity
		if !errors.As(found.cause, new(*backends.TooLongError)) || !id.Growable || id.Context <= before || ctx.Err() != nil {
			return found, nil //nolint:nilerr // the outcome has its cause
		}
		progress.Notef(ctx, "a conversation outgrew the context of %d tokens, so the model gets a larger one", id.Context)
		tokens, before, inferred = 2*id.Context, id.Context, found.work.Inferred
	}
}

// serve gets from the model's servers what the cache lacks, and closes the connection.
func serve(ctx context.Context, cfg Config, work workload, c *connection, out *output) (_ *outcome, err error) {
	defer c.pool.Close()
	if err := out.place(c.manifest, c.pool.Identity.Address); err != nil {
		return nil, err
	}
	if c.manifest.Model.Revision == "" && out.dir != "" {
		if c.shelf.Cache, err = cache.Open(filepath.Join(out.dir, unfinishedDir)); err != nil {
			return nil, err
		}
		defer c.shelf.Cache.Close()
		if c.stock, err = c.shelf.Load(work.wanted(c.pool.Identity)); err != nil {
			return nil, err
		}
	}
	model, err := c.open(ctx, work.left(c.stock.Known))
	if err != nil {
		return nil, err
	}
	defer model.Close()
	c.manifest.Canaries, c.manifest.Caveats = model.GuardID(), slices.Concat(c.pool.Identity.Warnings, model.Caveats())
	asking := work.left(model.Known(answerer.Confirmed)) > 0
	if err := out.start(ctx, c.manifest, cfg.Suite, asking); err != nil {
		return nil, err
	}
	for _, warning := range c.manifest.Caveats {
		progress.Notef(ctx, "%s", warning)
	}
	tries := newAttempts()
	cause := askAll(ctx, work, c, model, tries)
	if errors.Is(cause, ErrWeightsChanged) {
		return nil, cause
	}
	// A later check found more.
	if all := slices.Concat(c.pool.Identity.Warnings, model.Caveats()); len(all) > len(c.manifest.Caveats) {
		c.manifest.Caveats = all
		if err := out.start(ctx, c.manifest, cfg.Suite, true); err != nil {
			return nil, err
		}
	}
	found := outcomeOf(work, model.Book, c.manifest)
	found.cause, found.faults = cause, tries.faults
	return found, nil
}

// Left returns how many of a run's decisions the cache holds for a model, and
// how many it may still have to ask. For an agent they are replies, and unfinished episodes.
func Left(cfg Config, id backends.Identity) (cached, left int, err error) {
	work, err := cfg.workload()
	if err == nil && cfg.Out != "" {
		err = runfolder.Check(cfg.Out)
	}
	if err != nil {
		return 0, 0, err
	}
	m := describe(cfg, id)
	stock, err := sharedShelf(cfg.Cache, m).Load(work.wanted(id))
	if err != nil {
		return 0, 0, err
	}
	found := outcomeOf(work, answerer.NewBook(stock.Readouts), m)
	return found.work.Cached, work.left(stock.Known), nil
}
