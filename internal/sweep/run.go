package sweep

import (
	"cmp"
	"context"
	"errors"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/results"
)

// DefaultMetric is what to rank by unless the user says. Runs that lack it go by task success.
const DefaultMetric = results.StepAccuracy

// Options say where and how a Sweep runs. Only Cache is required.
type Options struct {
	Cache       *cache.Cache // from cache.OpenShard when there is a Shard
	Out         string       // in place of the file's
	GPUs        []string     // from source.ParseGPUs; without any, one server runs at a time
	Shard       Shard
	SuccessOnly bool     // even if the file does not say so
	Command     []string // recorded in the manifests
	Progress    progress.Func

	Sample   int             // in place of the file's sample or limit
	Edits    string          // an edits file, in place of every model's own
	Selector string          // in place of every model's own
	Metric   results.Measure // to rank by; by default DefaultMetric
	Restart  bool            // start vLLM afresh for each model, and swap no weights
}

// A Report is what a sweep did, or would do.
type Report struct {
	Name        string                   `json:"name"`
	Folder      string                   `json:"folder"`
	Runs        []*Run                   `json:"runs"`
	Leaderboard *leaderboard.Leaderboard `json:"leaderboard,omitempty"`
	Jobs        []Job                    `json:"jobs,omitempty"`
	Seconds     *Seconds                 `json:"seconds,omitempty"`

	// Only FindBest gives these. Best is empty if no model has a score to rank.
	Best string            `json:"best,omitempty"`
	Race *leaderboard.Race `json:"race,omitempty"`
}

// A Run is one model on one suite with one profile.
type Run struct {
	Name     string `json:"name"`
	Model    string `json:"model"`          // pinned to its commit, if on the hub
	Step     int    `json:"step,omitempty"` // of training
	Suite    string `json:"suite"`
	Profile  string `json:"profile"`
	Selector string `json:"selector,omitempty"`
	Folder   string `json:"folder"`

	// Cached and Inferred count questions, or an agent's replies. Left is unfinished decisions or episodes.
	Cached   int `json:"cached"`
	Inferred int `json:"inferred"`
	Left     int `json:"left"`

	Error    string   `json:"error,omitempty"`
	Unfit    string   `json:"unfit,omitempty"` // why its scores are not ranked
	Warnings []string `json:"warnings,omitempty"`

	config engine.Config
	err    error
	// These are set once it is complete.
	entry   *report.Entry
	summary *results.Summary
}

// Failed counts the runs that have an Error.
func (r *Report) Failed() (n int) {
	for _, run := range r.Runs {
		if run.Error != "" {
			n++
		}
	}
	return n
}

func (p *plan) report() *Report {
	r := &Report{Name: p.Name, Folder: p.Options.Out, Runs: []*Run{}}
	for _, u := range p.units {
		r.Runs = append(r.Runs, u.runs...)
	}
	return r
}

// DryRun says what is cached and what is left. It downloads and starts nothing.
func (s *Sweep) DryRun(ctx context.Context, o Options) (*Report, error) {
	p, err := s.plan(o, false)
	if err == nil {
		err = p.survey(ctx, ask)
	}
	if err != nil {
		return nil, err
	}
	return p.report(), nil
}

// Run runs the sweep and, unless it is one Shard, ranks it. A model that fails
// is in the Report, and is no error.
func (s *Sweep) Run(ctx context.Context, o Options) (*Report, error) {
	p, err := s.plan(o, false)
	if err == nil {
		err = p.checkMetric()
	}
	if err != nil {
		return nil, err
	}
	f := p.fleet(len(p.units) > 1)
	f.execute(ctx, p.units, func(u *unit, model *timed) { u.run(ctx, model, nil) })
	f.close()
	report, err := p.finish(ctx)
	if report != nil {
		report.Seconds = f.seconds()
	}
	return report, err
}

// checkMetric refuses a loss where it is known beforehand that the runs will lack it.
func (p *plan) checkMetric() error {
	if !p.Metric.IsLoss() {
		return nil
	}
	err := p.shared[0].Settings.Require(p.Metric)
	for _, u := range p.units {
		err = cmp.Or(err, u.runs[0].config.Settings.Require(p.Metric))
	}
	return err
}

// run does all of a unit's runs, and passes each that is complete to done, if that is set.
func (u *unit) run(ctx context.Context, model backends.Source, done func(*Run, *results.Result)) {
	for _, r := range u.runs {
		if r.Error != "" || ctx.Err() != nil {
			continue
		}
		result, err := u.runWhole(ctx, r, model)
		r.record(ctx, result, err)
		if err == nil && done != nil {
			done(r, result)
		}
	}
}

func (u *unit) runWhole(ctx context.Context, r *Run, model backends.Source) (result *results.Result, err error) {
	switch {
	case u.source == nil:
		return engine.RunBaseline(ctx, r.config, u.Model)
	case u.launches():
		result, err = engine.Run(ctx, r.config, model)
	default:
		result, err = u.runStamped(ctx, r)
	}
	return result, errors.Join(err, u.source.Release())
}

func (r *Run) record(ctx context.Context, result *results.Result, err error) {
	if result != nil {
		s := result.Summary
		r.Cached, r.Inferred, r.Warnings = s.Work.Cached, s.Work.Inferred, s.Warnings
		r.Left = s.Lacking()
	}
	if err != nil {
		r.fail(ctx, err)
		return
	}
	r.entry, r.summary, r.Unfit = new(report.NewEntry(result)), result.Summary, result.Summary.Unfit
	progress.Func(r.config.Progress).Notef("%s done, with %s", r.Suite, headline(result.Summary))
}

// headline is the score that moves first: on few tasks or a weak model, task success stays at 0.
func headline(s *results.Summary) string {
	if s.Unfit != "" {
		return "no score to rank: " + s.Unfit
	}
	m := s.Settings.Headline()
	return m.Words() + " " + m.Value(s.Of(m).Value)
}

func (r *Run) fail(ctx context.Context, err error) {
	r.Error, r.err = err.Error(), err
	if ctx.Err() == nil {
		progress.Func(r.config.Progress).Notef("%s failed: %v", r.Suite, err)
	}
}

// finish ranks the runs, and writes the leaderboard beside them.
func (p *plan) finish(ctx context.Context) (*Report, error) {
	report := p.report()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if p.Shard.Of > 0 {
		return report, nil
	}
	page, refusal := rank(report.Runs, p.Metric)
	report.Leaderboard = page.Leaderboard
	return report, errors.Join(refusal, publish(report.Folder, page, false))
}
