package sweep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/sweep/race"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A contest does the runs that a race asks for.
type contest struct {
	*plan
	fleet    *fleet
	entrants []*unit  // all but the baselines
	drawn    []string // the tasks, in the order in which rounds take them
	steps    int      // in those
	load     float64  // the time to load a model, as a share of that to ask it everything

	mu    sync.Mutex
	heats map[heatKey]heat
}

// A heat is one unit's run in one round.
type heat struct {
	score *race.Score // nil if it failed, or is not fit to rank
	// loading is as contest.load, or negative if this heat cannot tell.
	loading float64
}

type heatKey struct {
	unit          *unit
	tasks, orders int
}

func (s *Sweep) contest(o Options) (*contest, error) {
	p, err := s.plan(o, false)
	if err != nil {
		return nil, err
	}
	c := &contest{plan: p, heats: map[heatKey]heat{}}
	c.entrants = slices.DeleteFunc(slices.Clone(p.units), func(u *unit) bool { return u.source == nil })
	switch {
	case len(p.shared) > 1:
		return nil, usage.Errorf("--find-best goes by one suite, and this sweep has %d; list only one", len(p.shared))
	case len(c.entrants) == 0:
		return nil, usage.Errorf("--find-best chooses among models, and this sweep has only baselines; add some")
	case slices.ContainsFunc(c.entrants, func(u *unit) bool { return u.Selector != c.entrants[0].Selector }):
		return nil, usage.Errorf("--find-best ranks models that are asked alike; give them all one selector, or pass --selector")
	}
	cfg := p.shared[0]
	tasks, _ := cfg.Settings.Choose(cfg.Suite) // the Config was checked
	for _, t := range suite.Draw(tasks, cfg.Settings.Seed) {
		c.drawn, c.steps = append(c.drawn, t.ID), c.steps+len(t.Substeps())
	}
	stored, _ := p.Cache.Get(raceScope, c.key()) // it is measured again if need be
	c.load, _ = strconv.ParseFloat(string(stored), 64)
	return c, nil
}

// The cache keeps the cost of loading, so that a race which is repeated has the same rounds.
const raceScope = "races"

func (c *contest) key() string {
	return digest.Of(c.Options.Out, c.shared[0].Suite.Digest(), questionsOf(c.shared[0].Settings), c.Mode)
}

func (c *contest) whole() race.Round {
	return race.Round{Models: len(c.entrants), Tasks: len(c.drawn), Orders: c.shared[0].Settings.Orders}
}

func (c *contest) rounds() []race.Round { return race.Plan(c.whole(), c.load) }

// measureLoading times the first models that have work in the first round. It takes the quickest,
// since a server's first start and the trial of a swap are not paid again.
func (c *contest) measureLoading(ctx context.Context) {
	first, wanted := c.rounds()[0], min(len(c.entrants), 3*len(c.fleet.stations))
	var loads []float64
	for next := 0; len(loads) < wanted && next < len(c.entrants); {
		var pilot []int
		for ; len(loads)+len(pilot) < wanted && next < len(c.entrants); next++ {
			pilot = append(pilot, next)
		}
		c.ask(ctx, first, pilot)
		for _, model := range pilot {
			if h := c.heats[heatKey{c.entrants[model], first.Tasks, first.Orders}]; h.score != nil && h.loading >= 0 {
				loads = append(loads, h.loading)
			}
		}
	}
	if len(loads) > 1 {
		c.load = slices.Min(loads)
		_ = c.Cache.Put(raceScope, c.key(), fmt.Append(nil, c.load)) // it only saves time
	}
}

// free reports whether the cache holds all of an entrant's run.
func (c *contest) free(model int) bool {
	u := c.entrants[model]
	return u.prepared && u.launches() && !u.hasWork()
}

func (c *contest) ask(ctx context.Context, r race.Round, models []int) (scores []*race.Score) {
	key := func(u *unit) heatKey { return heatKey{u, r.Tasks, r.Orders} }
	var due []*unit
	for _, model := range models {
		if _, done := c.heats[key(c.entrants[model])]; !done {
			due = append(due, c.entrants[model])
		}
	}
	if len(due) > 0 && ctx.Err() == nil {
		c.Progress.Notef("scoring %s on %s in %s", human.Plural(len(due), "model"), human.Plural(r.Tasks, "task"),
			human.Plural(r.Orders, "order"))
		c.fleet.execute(ctx, due, func(u *unit, model *timed) {
			h := c.hold(ctx, u, model, r)
			c.mu.Lock()
			defer c.mu.Unlock()
			c.heats[key(u)] = h
		})
	}
	for _, model := range models {
		scores = append(scores, c.heats[key(c.entrants[model])].score)
	}
	return scores
}

// hold runs one heat. Only a whole run is written down.
func (c *contest) hold(ctx context.Context, u *unit, model *timed, r race.Round) heat {
	h, run, began := heat{loading: -1}, u.runs[0], time.Now()
	whole, before := c.whole(), run.Inferred
	if r.Tasks == whole.Tasks && r.Orders == whole.Orders {
		u.run(ctx, model, func(_ *Run, result *results.Result) { h.score = race.ScoreOf(result.Run, result.Summary) })
		run.Inferred, run.Cached = run.Inferred+before, max(0, run.Cached-before)
		return h
	}
	if run.Error != "" || ctx.Err() != nil {
		return h
	}
	cfg := run.config
	cfg.Out = ""
	cfg.Settings.Tasks, cfg.Settings.Orders, cfg.Settings.Limit, cfg.Settings.Sample = c.drawn[:r.Tasks], r.Orders, 0, 0
	result, err := engine.Run(ctx, cfg, model)
	if result != nil {
		run.count(result.Summary, whole, c.steps)
	}
	if err = errors.Join(err, u.source.Release()); err != nil {
		run.fail(ctx, err)
		return h
	}
	h.score, run.Unfit = race.ScoreOf(result.Run, result.Summary), result.Summary.Unfit
	if work := result.Summary.Work; work.Inferred > work.Cached {
		share := float64(r.Tasks*r.Orders) / float64(whole.Tasks*whole.Orders)
		asked := share * float64(work.Inferred) / float64(work.Inferred+work.Cached)
		h.loading = 0
		if model.opening > quickLoad {
			h.loading = asked * model.opening.Seconds() / (time.Since(began) - model.opening).Seconds()
		}
	}
	return h
}

// A load that is quicker than this is not worth planning for.
const quickLoad = 2 * time.Second

// count adds a part of the run to its counts.
func (r *Run) count(part *results.Summary, whole race.Round, steps int) {
	known := part.Work.Cached + part.Work.Inferred
	r.Inferred, r.Warnings = r.Inferred+part.Work.Inferred, part.Warnings
	if !part.Complete || part.Model.Revision == "" { // nothing of an unpinned model is kept
		return
	}
	left := steps*whole.Orders - part.Decisions
	if part.Agent != nil {
		left = whole.Tasks*whole.Orders - part.Tasks*part.Orders
	}
	// Only a whole run can show that nothing is left.
	r.Left, r.Cached = min(r.Left, max(1, left)), max(r.Cached, known-r.Inferred)
}
