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
	"github.com/slate-infer/slate-infer/engine/baseline"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/runfolder"
)

// Run scores a model. It returns a Result also with an IncompleteError, and when
// ctx ends after inference has begun.
func Run(ctx context.Context, cfg Config, model backends.Source) (*results.Result, error) {
	began := time.Now()
	plan, err := cfg.plan()
	if err != nil {
		return nil, err
	}
	out, err := claimOutput(cfg.Out, cfg.OutRoot)
	if err != nil {
		return nil, err
	}
	defer out.release()
	ctx = meter.With(cfg.context(ctx), new(meter.Meter))
	found, err := recall(ctx, cfg, plan, model, out)
	if found == nil && err == nil {
		found, err = serve(ctx, cfg, plan, model, out)
	}
	if err != nil {
		return nil, err
	}
	result := found.score(ctx, plan, began)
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
func recall(ctx context.Context, cfg Config, plan *episode.Plan, model backends.Source, out *output) (*outcome, error) {
	id, known, err := model.Recall(ctx)
	if err != nil || !known {
		return nil, err
	}
	m := describe(cfg, id)
	m.Caveats = id.Warnings
	stock, err := sharedShelf(cfg.Cache, m).Load(plan.Options)
	if err != nil || len(plan.Pending(answersOf(stock))) > 0 {
		return nil, err
	}
	if guard := stock.Guard(); guard != nil {
		m.Canaries = guard.ID
	}
	found := outcomeOf(plan, answerer.NewBook(stock.Readouts), m)
	return found, out.start(ctx, m, cfg.Suite, false)
}

// serve gets from the model's servers what the cache lacks.
func serve(ctx context.Context, cfg Config, plan *episode.Plan, source backends.Source, out *output) (*outcome, error) {
	c, err := connect(ctx, cfg, plan, source, false)
	if err != nil {
		return nil, err
	}
	defer c.pool.Close()
	if err := out.place(c.manifest, c.pool.Identity.Address); err != nil {
		return nil, err
	}
	if c.manifest.Model.Revision == "" && out.dir != "" {
		if c.shelf.Cache, err = cache.Open(filepath.Join(out.dir, unfinishedDir)); err != nil {
			return nil, err
		}
		defer c.shelf.Cache.Close()
		if c.stock, err = c.shelf.Load(plan.Options); err != nil {
			return nil, err
		}
	}
	model, err := c.open(ctx, len(c.pending(plan)))
	if err != nil {
		return nil, err
	}
	defer model.Close()
	c.manifest.Canaries, c.manifest.Caveats = model.GuardID(), slices.Concat(c.pool.Identity.Warnings, model.Caveats())
	asking := len(plan.Pending(answersIn(model.Book, answerer.Confirmed))) > 0
	if err := out.start(ctx, c.manifest, cfg.Suite, asking); err != nil {
		return nil, err
	}
	for _, warning := range c.manifest.Caveats {
		progress.Notef(ctx, "%s", warning)
	}
	cause := askAll(ctx, plan, c, model)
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
	found := outcomeOf(plan, model.Book, c.manifest)
	found.cause = cause
	return found, nil
}

// RunBaseline scores one of the baselines, which need no server and no cache.
func RunBaseline(ctx context.Context, cfg Config, name string) (*results.Result, error) {
	began := time.Now()
	plan, err := cfg.plan()
	if err != nil {
		return nil, err
	}
	pick, err := baseline.New(name, cfg.Suite)
	if err != nil {
		return nil, err
	}
	out, err := claimOutput(cfg.Out, cfg.OutRoot)
	if err != nil {
		return nil, err
	}
	defer out.release()
	// It sees the step, so it can answer identical Questions differently.
	readouts := make(byItem, len(plan.Items))
	found := &outcome{answers: readouts.answer}
	found.manifest = describe(cfg, backends.Identity{Name: name, Revision: name, Backend: "baseline",
		Readout: name[len(baseline.Prefix):]})
	found.manifest.Model.Baseline, found.manifest.CacheKey = true, ""
	ctx = cfg.context(ctx)
	if err := out.start(ctx, found.manifest, cfg.Suite, false); err != nil {
		return nil, err
	}
	for _, e := range plan.Episodes(episode.Script{Answers: readouts.answer, WholeTasks: true}) {
		for it, ok := e.Next(); ok; it, ok = e.Next() {
			readouts[it.Index] = new(pick(it.Task, it.Step, it.Question()))
			found.work.Inferred++
		}
	}
	result := found.score(ctx, plan, began)
	if err := out.finish(result); err != nil {
		return nil, err
	}
	return result, nil
}

// Left returns how many of a run's decisions the cache holds for a model, and
// how many it may still have to ask.
func Left(cfg Config, id backends.Identity) (cached, left int, err error) {
	plan, err := cfg.plan()
	if err == nil && cfg.Out != "" {
		err = runfolder.Check(cfg.Out)
	}
	if err != nil {
		return 0, 0, err
	}
	m := describe(cfg, id)
	stock, err := sharedShelf(cfg.Cache, m).Load(plan.Options)
	if err != nil {
		return 0, 0, err
	}
	found := outcomeOf(plan, answerer.NewBook(stock.Readouts), m)
	return found.work.Cached, len(plan.Pending(found.answers)), nil
}
