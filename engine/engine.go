// Package engine runs a suite on a model: it poses the Questions, takes what it
// can from the cache, keeps the servers busy with the rest, and scores the picks.
// With Settings.Agent it does the same for the turns of an agent's episodes.
package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/migrate"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/proof"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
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
	Step            int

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
	case s.Limit < 0 || s.Sample < 0:
		return usage.Errorf("--limit and --sample cannot be negative")
	case s.Limit > 0 && s.Sample > 0:
		return usage.Errorf("--limit takes the first tasks and --sample draws them; drop one of the two")
	case len(c.Suite.Tasks) == 0:
		return usage.Errorf("the suite %q has only tools; add tasks to run it", c.Suite.Name)
	}
	if err := cmp.Or(c.checkTerms(), kindOf(*s).check(s)); err != nil {
		return err
	}
	edits, err := s.Edits.For(c.Suite)
	if err != nil {
		return err
	}
	s.Edits = edits
	_, err = s.Choose(c.Suite)
	return err
}

func (c *Config) checkTerms() error {
	switch {
	case c.Concurrency < 0 || c.Timeout < 0 || c.Rate < 0 || math.IsNaN(c.Rate):
		return usage.Errorf("--concurrency, --rate and --timeout cannot be negative")
	case c.Concurrency > 4096:
		return usage.Errorf("--concurrency must be at most 4096")
	}
	return nil
}

func checkLabels(s *results.Settings) error {
	way, err := selector.Parse(s.Selector)
	s.Selector = way.Name
	return err
}

// checkAgent fills in the defaults of a copy, since Configs may share the settings that they point to.
func checkAgent(s *results.Settings) error {
	a := *s.Agent
	s.Agent = &a
	migrate.Limit(&a)
	a.Shortlist, a.Protocol = cmp.Or(a.Shortlist, results.ReferenceShortlist), cmp.Or(a.Protocol, prompts.AgentProtocol)
	if a.MaxTokens == 0 {
		a.MaxTokens, a.Elastic = a.FirstLimit(), true
	}
	a.Elastic = a.Elastic && a.MaxTokens == a.FirstLimit() // a limit that was set since is the user's
	a.Rules = results.Rules
	shortlists := []string{results.ReferenceShortlist, results.SearchShortlist, results.FileShortlist}
	switch {
	case !slices.Contains(shortlists, a.Shortlist) || (a.Shortlist == results.FileShortlist) != (a.Lists != nil):
		return usage.Errorf("the shortlist must be reference, search, or file with its lists")
	case a.MaxCalls < 0 || a.MaxTokens < 0 || a.MaxCalls > 10_000 || a.MaxTokens > 1<<20:
		return usage.Errorf("--max-calls must be from 1 to 10,000, and --max-tokens from 1 to 1,048,576")
	case s.Selector != "":
		return usage.Errorf("a selector is for runs of labels, and an agent picks its tools by itself; drop it")
	case s.SuccessOnly:
		return usage.Errorf("--success-only is for runs of labels; an agent's episode ends by itself, so drop it")
	case a.Protocol != prompts.AgentProtocol:
		return usage.Errorf("the run has version %d of the agent's protocol, and this slate-infer has %d; upgrade slate-infer",
			a.Protocol, prompts.AgentProtocol)
	}
	if a.Lists != nil {
		lists := map[string]string{}
		for task, tools := range a.Lists {
			lists[task] = digest.Of(slices.Compact(slices.Sorted(slices.Values(tools)))...)
		}
		a.ListsDigest = digest.OfMap(lists)
	}
	return nil
}

func (c *Config) validate() error {
	if err := c.Check(); err != nil {
		return err
	}
	return c.Suite.Validate()
}

// plan is workload for what only a run of labels can do.
func (c *Config) plan() (*episode.Plan, error) {
	if c.Settings.Kind() != results.Labels {
		return nil, usage.Errorf("an agent is asked no question about a single step; drop the agent's settings")
	}
	if err := c.validate(); err != nil {
		return nil, err
	}
	return episode.NewPlan(c.Suite, c.Settings)
}

// Progress is one report of how a run is going: a Note, or else a count.
type Progress = progress.Event

// terms returns those of a run, and gives them to a model that makes requests of its own, as a source.Source does.
func (c *Config) terms(model backends.Source) pool.Terms {
	terms := pool.Terms{
		Concurrency: c.Concurrency, Meter: meter.New(c.Rate),
		Policy: retry.Policy{Timeout: c.Timeout, Tell: progress.Func(c.Progress).Serial()},
	}
	if follower, ok := model.(interface {
		Follow(retry.Policy, *meter.Meter)
	}); ok {
		follower.Follow(terms.Policy, terms.Meter)
	}
	return terms
}

// errors.Is finds these in the errors of this module's packages.
var (
	// ErrInput is a fault in a Config, a file or the choice of model, which
	// the same call would meet again.
	ErrInput = usage.Err
	// ErrWeightsChanged says that a model's weights changed during a run. The
	// readouts that may be false were discarded.
	ErrWeightsChanged = proof.ErrChanged
)

// An IncompleteError comes with the Result of a run that lacks some readouts.
type IncompleteError struct {
	Missing int
	Cause   error
}

func (e *IncompleteError) Error() string {
	return fmt.Sprintf("the run is incomplete, and lacks %d of its decisions or episodes: %v", e.Missing, e.Cause)
}

func (e *IncompleteError) Unwrap() error { return e.Cause }
