// Package engine runs a suite on a model: it poses the Questions, takes what it
// can from the cache, keeps the servers busy with the rest, and scores the picks.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/baseline"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// DefaultOrders is the number of orders that the benchmark averages over.
const DefaultOrders = 3

// A Config describes a run. Only Suite is required; zero values are defaults.
type Config struct {
	Suite    *suite.Suite
	Settings results.Settings

	Concurrency int           // requests in flight; by default what the servers have room for
	Rate        float64       // requests a second
	Timeout     time.Duration // of each request

	Cache *cache.Cache
	// Out is the run folder. Without it, a folder named after the run is made in
	// OutRoot. Without both, nothing is written.
	Out, OutRoot string
	// The manifest records these as they are.
	Command         []string
	Label, Backbone string
}

// An IncompleteError comes with the Result of a run that lacks some readouts.
type IncompleteError struct {
	Missing int
	Cause   error
}

func (e *IncompleteError) Error() string {
	return fmt.Sprintf("the run is incomplete, with %d decisions missing: %v", e.Missing, e.Cause)
}

func (e *IncompleteError) Unwrap() error { return e.Cause }

// Check fills in the defaults, and returns what keeps the Config from running.
func (c *Config) Check() error {
	s := &c.Settings
	s.Orders, s.Candidates = cmp.Or(s.Orders, DefaultOrders), cmp.Or(s.Candidates, suite.DefaultOptions)
	switch {
	case c.Suite == nil:
		return usage.Errorf("the run has no suite; load one with suite.Load or shop.Load")
	case s.Orders < 1 || s.Orders > 1000:
		return usage.Errorf("--orders must be from 1 to 1000")
	case s.Candidates < 2:
		return usage.Errorf("--candidates must be at least 2, for the reference tool and \"no tool\"")
	case s.Limit < 0 || c.Concurrency < 0 || c.Timeout < 0 || c.Rate < 0 || math.IsNaN(c.Rate):
		return usage.Errorf("--limit, --concurrency, --rate and --timeout cannot be negative")
	case c.Concurrency > 4096:
		return usage.Errorf("--concurrency must be at most 4096")
	case len(c.Suite.Tasks) == 0:
		return usage.Errorf("the suite %q has only tools; add tasks to run it", c.Suite.Name)
	}
	_, err := chooseTasks(c.Suite, *s)
	return err
}

// Run scores a model. It returns a Result also with an IncompleteError, and when
// ctx ends after inference has begun.
func Run(ctx context.Context, cfg Config, model backends.Source) (*results.Result, error) {
	j, err := newJob(cfg)
	if err != nil {
		return nil, err
	}
	ctx = meter.With(retry.WithTimeout(ctx, cfg.Timeout), &j.meter)
	done, err := j.recall(ctx, model)
	if err != nil {
		return nil, err
	}
	if !done {
		return j.serve(ctx, model)
	}
	if err := j.start(ctx); err != nil {
		return nil, err
	}
	return j.finish(ctx, nil)
}

// RunBaseline scores one of the baselines, which need no server and no cache.
func RunBaseline(ctx context.Context, cfg Config, name string) (*results.Result, error) {
	cfg.Cache = nil
	j, err := newJob(cfg)
	if err != nil {
		return nil, err
	}
	pick, err := baseline.New(name, cfg.Suite)
	if err != nil {
		return nil, err
	}
	j.describe(backends.Identity{Name: name, Revision: name, Backend: "baseline", Readout: name[len(baseline.Prefix):]})
	j.manifest.Model.Baseline, j.manifest.CacheKey = true, ""
	if err := j.start(ctx); err != nil {
		return nil, err
	}
	for _, batch := range j.batches(true) {
		for _, it := range batch {
			if j.wanted(it) {
				j.set(it, pick(it.task.Task, it.step, it.question), false)
			}
		}
	}
	return j.finish(ctx, nil)
}

// Left returns how many of a run's decisions the cache holds for a model, and
// how many it may still have to ask.
func Left(cfg Config, id backends.Identity) (cached, left int, err error) {
	j, err := newJob(cfg)
	if err == nil && id.Revision != "" {
		j.describe(id)
		err = j.lookUp()
	}
	if err != nil {
		return 0, 0, err
	}
	return j.work.Cached, len(j.pending()), nil
}
