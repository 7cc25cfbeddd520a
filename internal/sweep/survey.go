package sweep

import (
	"cmp"
	"context"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
)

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
		u.failIf(ctx, u.survey(ctx, how))
	})
	return context.Cause(ctx)
}

// failIf fails all of the unit's runs, if there is an error.
func (u *unit) failIf(ctx context.Context, err error) {
	if err == nil {
		return
	}
	for _, r := range u.runs {
		r.Error, r.err = err.Error(), err
	}
	if ctx.Err() == nil {
		u.tell.Notef("%v", err)
	}
}

// prepare does, once, all that can be done before the unit has a GPU.
func (u *unit) prepare(ctx context.Context) {
	if u.prepared || ctx.Err() != nil {
		return
	}
	u.prepared = true
	err := u.survey(ctx, download)
	if u.unchanged != nil {
		err = cmp.Or(u.unchanged(), err)
	}
	if err == nil && u.launches() && u.hasWork() {
		err = u.source.Convert(ctx)
	}
	u.failIf(ctx, err)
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
		r.Model = u.Model
		if err == nil {
			r.Cached, r.Left, err = engine.Left(r.config, id)
		}
	}
	return err
}
