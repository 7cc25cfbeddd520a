package sweep

import (
	"context"
	"errors"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/results"
)

var errUnfinished = errors.New("its shard did not finish; see that job's log, and run the sweep again")

// cacheOnly is a Source that starts no server.
type cacheOnly struct{ backends.Source }

func (cacheOnly) Open(context.Context, int) ([]backends.Backend, error) { return nil, errUnfinished }

// Merge folds the shards into the cache and ranks what they finished. It starts
// and asks no server.
func (s *Sweep) Merge(ctx context.Context, o Options) (*Report, error) {
	p, err := s.plan(o)
	if err != nil {
		return nil, err
	}
	if _, err := o.Cache.Merge(); err != nil { // unmerged shards read just as well
		progress.Notef(ctx, "the shards were not merged: %v", err)
	}
	if err := p.survey(ctx, download); err != nil {
		return nil, err
	}
	for _, u := range p.units {
		for _, r := range u.runs {
			if u.launches() && r.Error == "" && r.Left > 0 {
				r.Error = errUnfinished.Error()
			} else if u.source != nil && !u.launches() {
				result, err := u.fromFolder(ctx, r)
				r.settle(u.context(ctx), result, err)
			}
		}
		if u.source == nil || u.launches() {
			u.run(ctx, cacheOnly{u.source})
		}
	}
	return p.finish(ctx)
}

// fromFolder is for a model on a running server, which only that server could
// identify. It refuses a folder that an earlier form of the sweep left.
func (u *unit) fromFolder(ctx context.Context, r *Run) (*results.Result, error) {
	result, err := engine.Rescore(ctx, r.Folder, engine.RescoreConfig{Suite: r.config.Suite, CacheDir: r.config.Cache.Dir()})
	if err != nil {
		return nil, errUnfinished
	}
	m, got, want := result.Summary.Model, result.Summary.Settings, r.config.Settings
	if u.Revision != "" && m.Revision != u.Revision || m.Name != u.Model || !slices.Equal(got.Tasks, want.Tasks) ||
		got.Orders != want.Orders || got.Candidates != want.Candidates || got.Seed != want.Seed || got.Limit != want.Limit {
		return nil, errUnfinished
	}
	result.Summary.Folder = r.Folder
	return result, nil
}
