// Package engine runs a suite on a model: it poses the Questions, takes what it
// can from the cache, keeps the servers busy with the rest, and scores the picks.
package engine

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/internal/progress"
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
	Timeout     time.Duration // of each request; by default it follows the servers' speed

	Cache *cache.Cache
	// Out is the run folder. Without it, a folder named after the run is made in
	// OutRoot. Without both, nothing is written.
	Out, OutRoot string
	// The manifest records these as they are.
	Command         []string
	Label, Backbone string

	// Progress, if set, is told how the run is going. Its calls do not overlap,
	// and the run waits for each.
	Progress func(Progress)
}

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
	_, err := episode.ChooseTasks(c.Suite, *s)
	return err
}

// plan checks the Config and its suite, and poses the run.
func (c *Config) plan() (*episode.Plan, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	if err := c.Suite.Validate(); err != nil {
		return nil, err
	}
	return episode.NewPlan(c.Suite, c.Settings)
}

// context hands the deadline of each request and the Progress to the backends,
// whose interface has no other place for them.
func (c *Config) context(ctx context.Context) context.Context {
	if c.Progress != nil {
		ctx = progress.With(ctx, &listener{listen: c.Progress})
	}
	return retry.WithTimeout(ctx, c.Timeout)
}
