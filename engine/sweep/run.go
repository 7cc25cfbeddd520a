package sweep

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/sourcegraph/conc"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/compare"
	"github.com/slate-infer/slate-infer/results/leaderboard"
	"github.com/slate-infer/slate-infer/results/runfolder"
)

// Options say where and how a Sweep runs. Only Cache is required.
type Options struct {
	Cache       *cache.Cache // from cache.OpenShard when there is a Shard
	Out         string       // in place of the file's
	GPUs        []string     // from source.ParseGPUs; without any, one server runs at a time
	Shard       Shard
	SuccessOnly bool     // even if the file does not say so
	Command     []string // recorded in the manifests
}

// A Report is what a sweep did, or would do.
type Report struct {
	Name        string                   `json:"name"`
	Folder      string                   `json:"folder"`
	Runs        []*Run                   `json:"runs"`
	Leaderboard *leaderboard.Leaderboard `json:"leaderboard,omitempty"`
	Jobs        []Job                    `json:"jobs,omitempty"`
}

// A Run is one model on one suite with one profile.
type Run struct {
	Name    string `json:"name"`
	Model   string `json:"model"` // pinned to its commit, if on the hub
	Suite   string `json:"suite"`
	Profile string `json:"profile"`
	Folder  string `json:"folder"`

	// Counts of decisions. For an agent they are replies, and Left is unfinished episodes.
	Cached   int `json:"cached"`
	Inferred int `json:"inferred"`
	Left     int `json:"left"`

	Error    string   `json:"error,omitempty"`
	Warnings []string `json:"warnings,omitempty"`

	config engine.Config
	entry  *leaderboard.Entry // once it is complete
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
		err = p.survey(ctx, download)
	}
	if err != nil {
		return nil, err
	}
	var direct []*unit
	var sources []*source.Source
	units := map[*source.Source]*unit{}
	for _, u := range p.units {
		if u.launches() && u.hasWork() {
			sources, units[u.source] = append(sources, u.source), u
		} else {
			direct = append(direct, u)
		}
	}
	var others conc.WaitGroup
	others.Go(func() {
		for _, u := range direct {
			u.run(ctx, u.source)
		}
	})
	spread(source.Share(sources), o.GPUs, func(group []*source.Source, gpus []string) {
		group[0].UseGPUs(gpus)
		defer group[0].Close()
		for _, member := range group {
			units[member].run(ctx, member)
		}
	})
	others.Wait()
	for _, u := range direct {
		if u.source != nil {
			_ = u.source.Close() // its results are in
		}
	}
	return p.finish(ctx)
}

// spread hands out the GPUs as they come free. With more GPUs than groups left,
// a group gets several, as replicas.
func spread[G any](groups []G, gpus []string, work func(G, []string)) {
	if len(gpus) == 0 {
		gpus = []string{""}
	}
	free := make(chan string, len(gpus))
	for _, gpu := range gpus {
		free <- gpu
	}
	var running conc.WaitGroup
	defer running.Wait()
	for i, group := range groups {
		own := []string{<-free}
		for range len(free) / (len(groups) - i) {
			own = append(own, <-free)
		}
		running.Go(func() {
			work(group, own)
			for _, gpu := range own {
				free <- gpu
			}
		})
	}
}

func (u *unit) run(ctx context.Context, model backends.Source) {
	ctx = u.context(ctx)
	for _, r := range u.runs {
		switch {
		case r.Error != "" || ctx.Err() != nil:
		case u.source == nil:
			result, err := engine.RunBaseline(ctx, r.config, u.Model)
			r.record(ctx, result, err)
		case !u.launches():
			result, err := u.runStamped(ctx, r)
			r.record(ctx, result, errors.Join(err, u.source.Release()))
		default:
			result, err := engine.Run(ctx, r.config, model)
			r.record(ctx, result, errors.Join(err, u.source.Release()))
		}
	}
}

func (r *Run) record(ctx context.Context, result *results.Result, err error) {
	if result != nil {
		s := result.Summary
		r.Cached, r.Inferred, r.Warnings = s.Work.Cached, s.Work.Inferred, s.Warnings
		r.Left = s.Decisions - s.Work.Cached - s.Work.Inferred + s.Work.Provisional - s.Work.Skipped
	}
	if err == nil {
		r.entry = new(leaderboard.NewEntry(result))
		progress.Notef(ctx, "%s done, with task success %s", r.Suite, human.Percent(result.Summary.TaskSuccess.Value))
	} else if r.Error = err.Error(); ctx.Err() == nil {
		progress.Notef(ctx, "%s failed: %v", r.Suite, err)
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
	var done []leaderboard.Entry
	failed := []leaderboard.Unranked{}
	for _, r := range report.Runs {
		if r.entry != nil {
			done = append(done, *r.entry)
		} else {
			failed = append(failed, leaderboard.Unranked{Name: fmt.Sprintf("%s on %s", r.Name, r.Suite), Reason: r.Error})
		}
	}
	board := leaderboard.Rank(done, compare.StepAccuracy)
	board.Unranked, report.Leaderboard = failed, board
	path := filepath.Join(report.Folder, "leaderboard")
	return report, errors.Join(atomicfile.Fill(path+".md", board.WriteMarkdown), atomicfile.Fill(path+".csv", board.WriteCSV),
		atomicfile.Fill(path+".json", func(w io.Writer) error { return runfolder.WriteJSON(w, board) }))
}
