package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// unfinishedDir is the cache of an unpinned run, inside its run folder.
const unfinishedDir = "unfinished"

// canaryScope holds a model's canary records. Merging caches can leave several.
func canaryScope(cacheKey string) string { return digest.Of("canaries", cacheKey) }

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
	if id.Settings[backends.SampledSetting] != "" {
		return g, j.lookUp() // its picks differ from one request to the next, so they prove nothing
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

// useOwnStore gives an unpinned run the cache in its folder, for itself alone.
func (j *job) useOwnStore(ctx context.Context) (release func(), err error) {
	j.store = nil
	if j.placeOut(); j.Out == "" {
		return func() {}, nil
	}
	brief, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	unlock, err := filelock.Acquire(brief, filepath.Join(j.Out, ".lock"))
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, usage.Errorf("another run is using %s; wait for it, or pass another --out", j.Out)
	}
	if err != nil {
		return nil, err
	}
	if j.store, err = cache.Open(filepath.Join(j.Out, unfinishedDir)); err != nil {
		unlock()
		return nil, err
	}
	return func() { _ = j.store.Close(); unlock() }, nil
}

// storedCanaries returns nil for a model that has none, and an error if they disagree.
func (j *job) storedCanaries() (*canary.Record, error) {
	if j.store == nil {
		return nil, nil
	}
	stored, err := j.store.All(canaryScope(j.manifest.CacheKey))
	var first *canary.Record
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		var record canary.Record
		if json.Unmarshal(stored[key], &record) != nil {
			continue
		}
		if first = cmp.Or(first, &record); first.Mismatch(record.Readouts) != "" {
			return nil, usage.Errorf("the cache holds readouts of different weights as revision %q, as after a merge; give each its own --revision, or drop them with: slate-infer cache prune %.12s",
				j.manifest.Model.Revision, j.manifest.CacheKey)
		}
	}
	return first, err
}

// settle gives the guard its record: the stored one if the server matches it.
func (j *job) settle(ctx context.Context, g *guard, first pool.Reader) error {
	key := j.manifest.CacheKey
	stored, err := j.storedCanaries()
	if err != nil {
		return err
	}
	if stored != nil {
		g.record = *stored
		mismatch, err := g.mismatch(ctx, first)
		if err != nil || mismatch == "" {
			return err
		}
		if revision := j.manifest.Model.Revision; revision != "" {
			return usage.Errorf("the server does not hold the weights that were stored as revision %q: %s; load those, or give these their own --revision", revision, mismatch)
		}
		progress.Notef(ctx, "the server's weights are not those of the unfinished run (%s), so it starts again", mismatch)
		if err := j.store.Remove(key, canaryScope(key)); err != nil {
			return err
		}
	}
	if g.record, err = canary.Take(ctx, first.Read, g.labels); err != nil || j.store == nil {
		return err
	}
	value, err := json.Marshal(g.record)
	if err != nil {
		return err
	}
	return j.store.Put(canaryScope(key), digest.Of(string(value)), value)
}

func (g *guard) mismatch(ctx context.Context, replica pool.Reader) (mismatch string, err error) {
	// A hosted server's noise comes and goes, where other weights stay.
	for tries := 0; g.record.Readouts != nil && tries < 2; tries++ {
		now, err := canary.Ask(ctx, replica.Read, g.labels)
		if err != nil {
			return "", err
		}
		if mismatch = g.record.Mismatch(now); mismatch == "" {
			break
		}
	}
	return mismatch, nil
}

func (g *guard) check(ctx context.Context, replica pool.Reader) error {
	mismatch, err := g.mismatch(ctx, replica)
	if mismatch != "" {
		return usage.Errorf("server %d does not hold the weights of this run: %s; give only servers of one model as --url", replica.Number, mismatch)
	}
	return err
}
