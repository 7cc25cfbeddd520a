package engine

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A job is one run of a model, once its Config is checked.
type job struct {
	cfg   Config
	work  workload
	model backends.Source
	terms pool.Terms
	out   *output
}

// Run scores a model, as an agent if the Settings say so. It returns a Result also
// with an IncompleteError, and when ctx ends after inference has begun.
func Run(ctx context.Context, cfg Config, model backends.Source) (*results.Result, error) {
	began := time.Now()
	work, err := cfg.workload()
	if err != nil {
		return nil, err
	}
	terms := cfg.terms(model)
	out, err := claimOutput(cfg.Out, cfg.OutRoot, terms.Tell)
	if err != nil {
		return nil, err
	}
	defer out.release()
	j := &job{cfg, work, model, terms, out}
	found, err := j.recall(ctx)
	if found == nil && err == nil {
		found, err = j.serveAndGrow(ctx)
	}
	if err != nil {
		return nil, err
	}
	found.work.Requests, found.work.Probes = int(terms.Meter.Requests.Load()), int(terms.Meter.Probes.Load())
	found.work.ComputedTokens, found.work.ReusedTokens = int(terms.Meter.Computed.Load()), int(terms.Meter.Reused.Load())
	result := found.score(cfg.Suite, began)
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
func (j *job) recall(ctx context.Context) (*outcome, error) {
	id, known, err := j.model.Recall(ctx)
	if err != nil || !known {
		return nil, err
	}
	m := describe(j.cfg, id)
	m.Caveats = id.Warnings
	held, err := sharedStore(j.cfg.Cache, m).Load(j.work.wanted(id))
	if err = cmp.Or(checkReadout(m.Model), err); err != nil || j.work.left(held.Known) > 0 {
		return nil, err
	}
	if guard := held.Guard(); guard != nil {
		m.Canaries = guard.ID
	}
	found := j.work.judge(answerer.NewBook(held.Readouts), m)
	return found, j.out.start(m, j.cfg.Suite, false)
}

// serveAndGrow opens the model's servers again with twice the context whenever a conversation outgrows theirs.
func (j *job) serveAndGrow(ctx context.Context) (*outcome, error) {
	inferred := 0 // with smaller contexts
	for tokens, before := j.work.room(), 0; ; {
		c, err := j.connect(ctx, tokens)
		if err != nil {
			return nil, err
		}
		found, err := j.serve(ctx, c)
		if err != nil {
			return nil, err
		}
		inferred = min(inferred, found.work.Cached)
		found.work.Inferred, found.work.Cached = found.work.Inferred+inferred, found.work.Cached-inferred
		id := c.pool.Identity
		if !errors.As(found.cause, new(*backends.TooLongError)) || !id.Growable || id.Context <= before || ctx.Err() != nil {
			return found, nil //nolint:nilerr // the outcome has its cause
		}
		j.terms.Tell.Notef("a conversation outgrew the context of %d tokens, so the model gets a larger one", id.Context)
		tokens, before, inferred = 2*id.Context, id.Context, found.work.Inferred
	}
}

// serve gets from the model's servers what the cache lacks, and closes the connection.
func (j *job) serve(ctx context.Context, c *connection) (_ *outcome, err error) {
	defer c.pool.Close()
	if err := j.out.place(c.manifest, c.pool.Identity.Address); err != nil {
		return nil, err
	}
	if c.manifest.Model.Revision == "" && j.out.dir != "" {
		if c.stored.Cache, err = cache.Open(filepath.Join(j.out.dir, unfinishedDir)); err != nil {
			return nil, err
		}
		defer c.stored.Cache.Close()
		if c.cached, err = c.stored.Load(j.work.wanted(c.pool.Identity)); err != nil {
			return nil, err
		}
	}
	model, err := c.open(ctx, j.work.left(c.cached.Known))
	if err != nil {
		return nil, err
	}
	defer model.Close()
	c.manifest.Canaries, c.manifest.Caveats = model.GuardID(), slices.Concat(c.pool.Identity.Warnings, model.Caveats())
	asking := j.work.left(model.Known(answerer.Confirmed)) > 0
	if err := j.out.start(c.manifest, j.cfg.Suite, asking); err != nil {
		return nil, err
	}
	for _, warning := range c.manifest.Caveats {
		j.terms.Tell.Notef("%s", warning)
	}
	faults, cause := askAll(ctx, j.work, c, model)
	if errors.Is(cause, ErrWeightsChanged) {
		return nil, cause
	}
	// A later check found more.
	if all := slices.Concat(c.pool.Identity.Warnings, model.Caveats()); len(all) > len(c.manifest.Caveats) {
		c.manifest.Caveats = all
		if err := j.out.start(c.manifest, j.cfg.Suite, true); err != nil {
			return nil, err
		}
	}
	found := j.work.judge(model.Book, c.manifest)
	found.cause, found.faults = cause, faults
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
	held, err := sharedStore(cfg.Cache, m).Load(work.wanted(id))
	if err != nil {
		return 0, 0, err
	}
	return work.judge(answerer.NewBook(held.Readouts), m).work.Cached, work.left(held.Known), nil
}

// RunBaseline scores one of the baselines, which need no server and no cache.
// Only the oracle can be an agent.
func RunBaseline(_ context.Context, cfg Config, name string) (*results.Result, error) {
	began := time.Now()
	work, err := cfg.workload()
	if err != nil {
		return nil, err
	}
	pick, err := baseline.New(name, &suite.Suite{Tools: cfg.Settings.Edits.In(cfg.Suite).Tools()})
	if err != nil {
		return nil, err
	}
	if kindOf(cfg.Settings).oracleOnly && name != baseline.Prefix+"oracle" {
		return nil, usage.Errorf("%s cannot fill in arguments; as an agent, use baseline:oracle or a model", name)
	}
	out, err := claimOutput(cfg.Out, cfg.OutRoot, cfg.Progress)
	if err != nil {
		return nil, err
	}
	defer out.release()
	m := describe(cfg, backends.Identity{
		Name: name, Revision: name, Backend: "baseline", Readout: strings.TrimPrefix(name, baseline.Prefix),
	})
	m.Model.Baseline, m.CacheKey = true, ""
	if err := out.start(m, cfg.Suite, false); err != nil {
		return nil, err
	}
	result := work.play(pick, m).score(cfg.Suite, began)
	if err := out.finish(result); err != nil {
		return nil, err
	}
	return result, nil
}
