package sweep

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/engine/baseline"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/runfolder"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// A plan is the runs that a sweep stands for.
type plan struct {
	file
	Options
	units     []*unit
	elsewhere bool // other machines will start the servers, with programs that this one may lack
}

// A unit is one model with one profile, and its run on each suite.
type unit struct {
	model
	profile string         // its digest
	place   int            // of the model in the file
	source  *source.Source // nil for a baseline
	runs    []*Run
}

func (s *Sweep) plan(o Options, elsewhere bool) (p *plan, err error) {
	p = &plan{file: s.file, Options: o, elsewhere: elsewhere}
	if p.Options.Out, err = filepath.Abs(cmp.Or(o.Out, s.file.Out, filepath.Join("runs", runfolder.Slug(s.file.Name)))); err != nil {
		return nil, err
	}
	configs, err := p.configs()
	if err != nil {
		return nil, err
	}
	taken := map[string]bool{}
	for place, m := range p.Models {
		profiles := p.Profiles
		if m.Profile != "" || baseline.Is(m.Model) {
			profiles = []string{m.Profile}
		}
		for _, path := range profiles {
			u, profile, err := p.unit(m, place, path)
			if err != nil {
				return nil, usage.Errorf("%s: %w", m.at, err)
			}
			for _, cfg := range configs {
				if cfg, err = m.configure(cfg); err != nil {
					return nil, usage.Errorf("%s: %w", m.at, err)
				}
				name := runfolder.Slug(m.Name)
				if len(profiles) > 1 {
					name += "-" + runfolder.Slug(profile)
				}
				cfg.Out, cfg.Label, cfg.Backbone = filepath.Join(p.Options.Out, runfolder.Slug(cfg.Suite.Name), name), m.Name, m.Backbone
				if taken[strings.ToLower(cfg.Out)] {
					cfg.Out += "-" + digest.Of(m.Name, path, cfg.Suite.Digest())[:8]
				}
				taken[strings.ToLower(cfg.Out)] = true
				u.runs = append(u.runs, &Run{Name: m.Name, Model: m.Model, Suite: cfg.Suite.Name, Profile: profile, Folder: cfg.Out, config: cfg})
			}
			if o.Shard.holds(place) {
				p.units = append(p.units, u)
			}
		}
	}
	return p, nil
}

// configs returns a checked Config for each suite.
func (p *plan) configs() ([]engine.Config, error) {
	timeout, _ := time.ParseDuration(p.Timeout) // Load checked it
	agent, err := p.agentSettings()
	if err != nil {
		return nil, err
	}
	var configs []engine.Config
	var suites []*suite.Suite
	for _, name := range p.Suites {
		s, err := shop.LoadNamed(name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(suites, func(other *suite.Suite) bool { return other.Digest() == s.Digest() }) {
			return nil, usage.Errorf("the sweep lists the suite %s twice; drop one", s.Name)
		}
		cfg := engine.Config{
			Suite: s, Concurrency: p.Concurrency, Rate: p.Rate, Timeout: timeout, Cache: p.Cache, Command: p.Command,
			Settings: results.Settings{
				Orders: p.Orders, Candidates: p.Candidates, Seed: int64(p.Seed), Limit: p.Limit, Tasks: p.Tasks,
				SuccessOnly: p.file.SuccessOnly || p.Options.SuccessOnly, Agent: agent,
			},
		}
		if err := cfg.Check(); err != nil {
			return nil, err
		}
		suites, configs = append(suites, s), append(configs, cfg)
	}
	return configs, nil
}

func (p *plan) unit(m model, place int, profilePath string) (u *unit, profileName string, err error) {
	profile, err := prompts.LoadProfile(profilePath)
	u = &unit{model: m, profile: profile.Digest(), place: place}
	if err == nil && !baseline.Is(m.Model) {
		u.source, err = source.New(source.Spec{
			Model: m.Model, Backend: m.Backend, URLs: m.URLs, Revision: m.Revision, Profile: &profile, Readout: m.Readout, Base: m.Base, LoRA: m.LoRA,
			Head: m.Head, ServerBin: m.ServerBin, ServerArgs: m.ServerArgs, Command: m.Command, Slots: p.Concurrency,
			Converter: m.Converter, Elsewhere: p.elsewhere, Agent: p.Mode == results.AgentMode,
		}, p.Cache)
	}
	return u, profile.Name, err
}

func (u *unit) launches() bool { return u.source != nil && u.source.Launches() }

// hasWork reports whether a unit that was surveyed may still need its server.
func (u *unit) hasWork() bool {
	return u.source != nil && slices.ContainsFunc(u.runs, func(r *Run) bool { return r.Error == "" && (r.Left > 0 || !u.launches()) })
}

func (u *unit) context(ctx context.Context) context.Context { return progress.Named(ctx, u.Name) }

// A depth is how far a survey goes for a model that is not fully cached.
type depth int

const (
	offline  depth = iota // touch no server
	ask                   // ask a running server what it holds
	download              // get the files of a model to launch
)

// survey pins each model and finds what the cache holds for it.
func (p *plan) survey(ctx context.Context, how depth) error {
	// Hashing is bound by the disk, which a few readers fill.
	iter.Iterator[*unit]{MaxGoroutines: 4}.ForEach(p.units, func(each **unit) {
		u := *each
		if err := u.survey(u.context(ctx), how); err != nil {
			for _, r := range u.runs {
				r.Error = err.Error()
			}
			progress.Notef(u.context(ctx), "%v", err)
		}
	})
	return context.Cause(ctx)
}

func (u *unit) survey(ctx context.Context, how depth) error {
	if u.source == nil {
		return nil
	}
	spec, err := u.source.Pinned(ctx)
	if err != nil {
		return err
	}
	u.Model, u.Revision = spec.Model, spec.Revision
	id, _, err := u.source.Peek(ctx)
	if how == ask && !u.launches() {
		defer u.source.Close()
		id, err = engine.Identify(ctx, u.runs[0].config, u.source)
	}
	if err == nil {
		err = u.count(id)
	}
	if err != nil || how != download || !u.launches() || !u.hasWork() {
		return err
	}
	if err := u.source.Prepare(ctx); err != nil {
		return err
	}
	// The cache may know a hub model only by the hash of its files.
	hashed, _, err := u.source.Peek(ctx)
	if err != nil || hashed.Key() == id.Key() {
		return err
	}
	return u.count(hashed)
}

func (u *unit) count(id backends.Identity) (err error) {
	for _, r := range u.runs {
		if r.Model = u.Model; err == nil {
			r.Cached, r.Left, err = engine.Left(r.config, id)
		}
	}
	return err
}

// A Shard is one part of a sweep's models. The zero Shard is all of them.
type Shard struct{ Index, Of int }

// ParseShard reads "i/n". Shards 0 and n are the same, so a scheduler may count
// from either 0 or 1.
func ParseShard(text string) (s Shard, err error) {
	_, err = fmt.Sscanf(text, "%d/%d", &s.Index, &s.Of)
	if err != nil || text != fmt.Sprintf("%d/%d", s.Index, s.Of) || s.Of < 1 || s.Index < 0 || s.Index > s.Of {
		return s, usage.Errorf("--shard %q is not a part of a whole; write i/n, such as 1/4", text)
	}
	return s, nil
}

func (s Shard) holds(place int) bool { return s.Of == 0 || (place+1)%s.Of == s.Index%s.Of }
