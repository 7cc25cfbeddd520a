package engine

import (
	"context"
	"encoding/json"
	"math"
	"path/filepath"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const (
	canaryScope = "canaries"
	// unfinishedDir is the cache of an unpinned run, inside its run folder.
	unfinishedDir = "unfinished"
)

// A guard holds servers to the canaries of the weights that they should have.
// It is nil for servers that prove their weights.
type guard struct {
	record canary.Record
	labels int
}

// guard checks every replica against the stored canaries, or stores the first.
func (j *job) guard(ctx context.Context, p *pool.Pool) (*guard, error) {
	id := p.Identity
	if id.Revision != "" && id.Settings[backends.ClaimedSetting] == "" {
		return nil, nil
	}
	g := &guard{labels: math.MaxInt}
	if id.Profile != nil {
		g.labels = len(id.Profile.Labels)
	}
	if id.Revision == "" {
		if err := j.useOwnStore(); err != nil {
			return nil, err
		}
	}
	live := p.Live()
	if err := j.settle(ctx, g, live[0]); err != nil {
		return nil, err
	}
	for _, replica := range live[1:] {
		if err := g.check(ctx, replica); err != nil {
			return nil, err
		}
	}
	p.Admit = g.check
	return g, j.lookUp()
}

func (j *job) useOwnStore() (err error) {
	j.store = nil
	if j.placeOut(); j.Out != "" {
		j.store, err = cache.Open(filepath.Join(j.Out, unfinishedDir))
	}
	return err
}

// settle gives the guard its record: the stored one if the server matches it.
func (j *job) settle(ctx context.Context, g *guard, first pool.Reader) (err error) {
	key := j.manifest.CacheKey
	var stored []byte
	if j.store != nil {
		if stored, err = j.store.Get(canaryScope, key); err != nil {
			return err
		}
	}
	if stored != nil && json.Unmarshal(stored, &g.record) == nil {
		mismatch, err := g.mismatch(ctx, first)
		if err != nil || mismatch == "" {
			return err
		}
		if revision := j.manifest.Model.Revision; revision != "" {
			return usage.Errorf("the server does not hold the weights that were stored as revision %q: %s; load those, or give these their own --revision", revision, mismatch)
		}
		progress.Notef(ctx, "the server's weights are not those of the unfinished run (%s), so it starts again", mismatch)
		if err := j.store.Remove(key); err != nil {
			return err
		}
	}
	if g.record, err = canary.Take(ctx, first.Read, g.labels); err != nil || j.store == nil {
		return err
	}
	if stored, err = json.Marshal(g.record); err != nil {
		return err
	}
	return j.store.Put(canaryScope, key, stored)
}

func (g *guard) mismatch(ctx context.Context, replica pool.Reader) (string, error) {
	now, err := canary.Ask(ctx, replica.Read, g.labels)
	if err != nil {
		return "", err
	}
	return g.record.Mismatch(now), nil
}

func (g *guard) check(ctx context.Context, replica pool.Reader) error {
	mismatch, err := g.mismatch(ctx, replica)
	if mismatch != "" {
		return usage.Errorf("server %d does not hold the weights of this run: %s; give only servers of one model as --url", replica.Number, mismatch)
	}
	return err
}

// recheck catches weights that were swapped while the run went on. A server that
// does not answer proves nothing either way.
func (g *guard) recheck(ctx context.Context, p *pool.Pool) error {
	for _, replica := range p.Live() {
		var err error
		if g != nil {
			err = g.check(ctx, replica)
		} else if p.Identity.ServerArgs == nil { // a tag on a running server can be moved
			err = replica.Same(ctx)
		}
		if usage.Is(err) {
			return err
		}
	}
	return nil
}
