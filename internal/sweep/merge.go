package sweep

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/results"
)

var errUnfinished = errors.New("its shard did not finish; see that job's log, and run the sweep again")

// cacheOnly is a Source that starts no server.
type cacheOnly struct{ *source.Source }

func (cacheOnly) Open(context.Context, int) ([]backends.Backend, error) { return nil, errUnfinished }

// Merge folds the shards into the cache and ranks what they finished. It starts
// and asks no server.
func (s *Sweep) Merge(ctx context.Context, o Options) (*Report, error) {
	p, err := s.plan(o, false)
	if err != nil {
		return nil, err
	}
	if _, err := o.Cache.Merge(); err != nil { // unmerged shards read just as well
		o.Progress.Notef("the shards were not merged: %v", err)
	}
	if err := p.survey(ctx, download); err != nil {
		return nil, err
	}
	for _, u := range p.units {
		if u.source == nil || u.launches() {
			u.run(ctx, cacheOnly{u.source}, nil)
			continue
		}
		for _, r := range u.runs {
			result, err := u.fromFolder(ctx, r)
			r.record(ctx, result, err)
		}
	}
	return p.finish(ctx)
}

// A model on a running server can be identified only by that server. So its run
// folder gets a stamp, which says what form of the sweep last finished it.
const stampFile = ".sweep"

func (u *unit) stamp(r *Run) string {
	spec, _ := json.Marshal(u.model) // strings always encode
	s := r.config.Settings
	return digest.Of(string(spec), u.profile, r.config.Suite.Digest(), questionsOf(s)+s.Agent.Identity()+s.Edits.Digest())
}

// questionsOf is equal for Settings that choose the same tasks and options.
func questionsOf(s results.Settings) string {
	text := fmt.Sprintf("{%d %d %d %d %v %t}", s.Orders, s.Candidates, s.Seed, s.Limit, s.Tasks, s.SuccessOnly)
	if s.Sample > 0 {
		text += fmt.Sprint(" sample ", s.Sample)
	}
	return text
}

func (u *unit) runStamped(ctx context.Context, r *Run) (*results.Result, error) {
	path := filepath.Join(r.Folder, stampFile)
	if err := os.RemoveAll(path); err != nil {
		return nil, err
	}
	result, err := engine.Run(ctx, r.config, u.source)
	if err == nil {
		err = atomicfile.Write(path, []byte(u.stamp(r)))
	}
	return result, err
}

func (u *unit) fromFolder(ctx context.Context, r *Run) (*results.Result, error) {
	if stamp, _ := os.ReadFile(filepath.Join(r.Folder, stampFile)); string(stamp) != u.stamp(r) {
		return nil, errUnfinished
	}
	result, err := engine.Rescore(ctx, r.Folder, engine.RescoreConfig{})
	if err == nil {
		result.Summary.Folder = r.Folder
	}
	return result, err
}
