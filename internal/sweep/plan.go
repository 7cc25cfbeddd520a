package sweep

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// A plan is the runs that a sweep stands for.
type plan struct {
	file
	Options
	units     []*unit
	shared    []engine.Config   // by suite
	owners    map[string]string // of the run folders
	elsewhere bool              // other machines will start the servers, with programs that this one may lack
}

// A unit is one model with one profile, and its run on each suite.
type unit struct {
	model
	title   string         // its name, with its profile if the model has several
	profile string         // its digest
	place   int            // of the model in the file
	source  *source.Source // nil for a baseline
	runs    []*Run
	tell    progress.Func

	prepared bool
	// unchanged, if set, fails once the files are not those that were seen to be fully saved.
	unchanged func() error
}

func (s *Sweep) plan(o Options, elsewhere bool) (p *plan, err error) {
	o.Metric = cmp.Or(o.Metric, DefaultMetric)
	if o.Out, err = filepath.Abs(cmp.Or(o.Out, s.file.Out, filepath.Join("runs", runfolder.Slug(s.file.Name)))); err != nil {
		return nil, err
	}
	p = &plan{file: s.file, Options: o, owners: map[string]string{}, elsewhere: elsewhere}
	p.file.Out, p.file.SuccessOnly = o.Out, s.file.SuccessOnly || o.SuccessOnly
	if o.Sample != 0 {
		p.file.Sample, p.Limit = o.Sample, 0
	}
	if p.shared, err = p.configs(); err != nil {
		return nil, err
	}
	for place, m := range p.Models {
		units, err := p.unitsOf(m, place)
		if err != nil {
			return nil, err
		}
		if o.Shard.holds(place) {
			p.units = append(p.units, units...)
		}
	}
	return p, nil
}

// unitsOf returns a model's unit for each profile.
func (p *plan) unitsOf(m model, place int) (units []*unit, err error) {
	if p.Edits != "" {
		if m.Edits, err = filepath.Abs(p.Edits); err != nil {
			return nil, err
		}
	}
	way, err := selector.Parse(cmp.Or(p.Selector, m.Selector))
	if m.Selector = way.Name; err != nil {
		return nil, err
	}
	edits, err := suite.LoadEdits(m.Edits)
	if err != nil {
		return nil, err
	}
	profiles := p.Profiles
	if m.Profile != "" || baseline.Is(m.Model) {
		profiles = []string{m.Profile}
	}
	for _, path := range profiles {
		u, profile, err := p.unit(m, place, path)
		if err != nil {
			return nil, usage.Errorf("%s: %w", m.at, err)
		}
		folder := runfolder.Slug(m.Name)
		if len(profiles) > 1 {
			folder, u.title = folder+"-"+runfolder.Slug(profile), m.Name+" ["+profile+"]"
		}
		if m.Selector != "" { // so that its run does not replace the plain one
			folder, u.title = folder+"-"+runfolder.Slug(m.Selector), results.Model{Name: u.title, Selector: m.Selector}.Title()
		}
		u.tell = p.Progress.Named(u.title)
		for _, cfg := range p.shared {
			cfg.Settings.Edits, cfg.Settings.Selector, cfg.Progress = edits, m.Selector, u.tell
			if cfg, err = m.configure(cfg); err != nil {
				return nil, usage.Errorf("%s: %w", m.at, err)
			}
			cfg.Out = p.claim(filepath.Join(runfolder.Slug(cfg.Suite.Name), folder), digest.Of(m.Name, path, cfg.Suite.Digest()))
			cfg.Label, cfg.Backbone = m.Name, m.Backbone
			if u.source != nil {
				cfg.Step = u.source.Step()
			}
			u.runs = append(u.runs, &Run{
				Name: m.Name, Model: m.Model, Step: cfg.Step, Suite: cfg.Suite.Name, Profile: profile, Folder: cfg.Out,
				Selector: m.Selector, config: cfg,
			})
		}
		units = append(units, u)
	}
	return units, nil
}

// claim returns a run's folder, with a mark if another run has that name.
func (p *plan) claim(name, owner string) string {
	if first, taken := p.owners[strings.ToLower(name)]; taken && first != owner {
		name += "-" + owner[:8]
	}
	p.owners[strings.ToLower(name)] = owner
	return filepath.Join(p.Options.Out, name)
}

// configs returns a checked Config for each suite.
func (p *plan) configs() ([]engine.Config, error) {
	timeout, _ := time.ParseDuration(p.Timeout) // Load checked it
	agent, err := p.agentSettings()
	if err != nil {
		return nil, err
	}
	var configs []engine.Config
	for _, name := range p.Suites {
		s, err := shop.LoadNamed(name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(configs, func(other engine.Config) bool { return other.Suite.Digest() == s.Digest() }) {
			return nil, usage.Errorf("the sweep lists the suite %s twice; drop one", s.Name)
		}
		cfg := engine.Config{
			Suite: s, Concurrency: p.Concurrency, Rate: p.Rate, Timeout: timeout, Cache: p.Cache, Command: p.Command,
			Settings: results.Settings{
				Orders: p.Orders, Candidates: p.Candidates, Seed: int64(p.Seed), Limit: p.Limit, Sample: p.file.Sample,
				Tasks: p.Tasks, SuccessOnly: p.file.SuccessOnly, Agent: agent,
			},
		}
		if err := cfg.Check(); err != nil {
			return nil, err
		}
		if agent != nil { // an open suite is refused before any model is fetched
			tasks, _ := cfg.Settings.Choose(s) // the Config was checked
			if _, err := env.New(s, tasks, cfg.Settings); err != nil {
				return nil, err
			}
		}
		configs = append(configs, cfg)
	}
	return configs, nil
}

func (p *plan) unit(m model, place int, profilePath string) (u *unit, profileName string, err error) {
	profile, err := prompts.LoadProfile(profilePath)
	u = &unit{model: m, title: m.Name, profile: profile.Digest(), place: place}
	if err == nil && !baseline.Is(m.Model) {
		u.source, err = source.New(source.Spec{
			Model: m.Model, Backend: m.Backend, URLs: m.URLs, Revision: m.Revision, Profile: &profile,
			Readout: m.Readout, Base: m.Base, LoRA: m.LoRA,
			Head: m.Head, ServerBin: m.ServerBin, ServerArgs: m.ServerArgs, Command: m.Command, Slots: p.Concurrency,
			Converter: m.Converter, Elsewhere: p.elsewhere, Agent: p.Mode == results.Agent.Mode,
			Progress: p.Progress.Named(m.Name),
		}, p.Cache)
	}
	return u, profile.Name, err
}

func (u *unit) launches() bool { return u.source != nil && u.source.Launches() }

// hasWork reports whether a unit that was surveyed may still need its server.
func (u *unit) hasWork() bool {
	return u.source != nil && slices.ContainsFunc(u.runs, func(r *Run) bool {
		return r.Error == "" && (r.Left > 0 || !u.launches())
	})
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
