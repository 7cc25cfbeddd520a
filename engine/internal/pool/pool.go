// Package pool makes the replicas of a model look like one steady server. It
// adds deadlines, retries, a rate limit and a check of every readout, and moves
// work off a replica while that is down.
package pool

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Terms are how a run uses its servers.
type Terms struct {
	Concurrency int // 0 is what they have room for
	// Without a Timeout, that of a readout follows the replica's speed.
	retry.Policy
	Meter    *meter.Meter
	Patience retry.Patience // of Read; by default that for a run's decisions
}

// A Pool is the replicas of one model.
type Pool struct {
	// Identity is the first live replica's, with the Lanes and the smallest
	// Context of all.
	Identity backends.Identity
	Terms

	replicas  []*Replica
	seats     []seat       // by lane
	clock     atomic.Int64 // orders the starts and ends of requests
	admit     atomic.Pointer[Admission]
	stretched sync.Once // says that a reply got more room

	life     context.Context
	close    context.CancelFunc
	revivers conc.WaitGroup
}

// An Admission returns nil if a replica that was down may serve again.
type Admission func(context.Context, *Replica) error

// A seat is one of a replica's own lanes.
type seat struct {
	replica *Replica
	lane    int
}

// Open identifies the replicas. It needs one to be up, and all that are up to
// be the same model. The caller closes the Pool.
func Open(ctx context.Context, servers []backends.Backend, terms Terms) (*Pool, error) {
	if len(servers) == 0 {
		return nil, errors.New("the model has no server")
	}
	p := &Pool{Terms: terms}
	defer p.Tell.While("finding out what the server offers")()
	ids := make([]backends.Identity, len(servers))
	for i, backend := range servers {
		p.replicas = append(p.replicas, &Replica{Backend: backend, Number: i + 1, pool: p})
	}
	iter.Iterator[*Replica]{MaxGoroutines: len(servers)}.ForEachIdx(p.replicas, func(i int, r **Replica) {
		ids[i], (*r).fault = retry.Do(ctx, retry.Probes, p.Tell, (*r).Backend.Identify)
	})
	first := slices.IndexFunc(p.replicas, func(r *Replica) bool { return r.fault == nil })
	if first < 0 {
		return nil, p.replicas[0].fault
	}
	p.Identity = ids[first]
	for i, r := range p.replicas {
		if _, passing := retry.KindOf(r.fault); r.fault != nil && !passing {
			return nil, r.fault
		}
		if r.fault != nil {
			p.Tell.Notef("server %d is down, so the others take its work: %v", r.Number, r.fault)
			ids[i] = ids[first]
		} else if err := r.sameModel(ids[i]); err != nil {
			return nil, err
		}
		r.setLanes(ids[i])
		p.Identity.Context = min(p.Identity.Context, ids[i].Context)
	}
	p.seat(terms.Concurrency)
	p.life, p.close = context.WithCancel(ctx)
	return p, nil
}

// Differences names what keeps an Identity from being the Pool's, or is "".
func (p *Pool) Differences(id backends.Identity) string {
	if id.Key() == p.Identity.Key() {
		return ""
	}
	facts := func(id backends.Identity) map[string]string {
		all := map[string]string{"revision": id.Revision, "backend": id.Backend, "readout": id.Readout}
		maps.Copy(all, id.Settings)
		return all
	}
	ours, theirs := facts(p.Identity), facts(id)
	keys := slices.Concat(slices.Collect(maps.Keys(ours)), slices.Collect(maps.Keys(theirs)))
	slices.Sort(keys)
	keys = slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return ours[key] == theirs[key] })
	return cmp.Or(strings.Join(keys, ", "), "profile")
}

func (r *Replica) sameModel(id backends.Identity) error {
	differences := r.pool.Differences(id)
	if differences == "" {
		return nil
	}
	return usage.Errorf("server %d is not a replica of the others, as it differs in: %s; "+
		"give only servers of one model as --url", r.Number, differences)
}

// seat deals the lanes out over the replicas in turn.
func (p *Pool) seat(concurrency int) {
	own := 0
	for _, r := range p.replicas {
		own += r.lanes
	}
	if p.Identity.LaneCache && concurrency > own {
		p.Tell.Notef("there are %d slots, so that many requests run at once; start the server with more to raise it", own)
		concurrency = own
	}
	concurrency = cmp.Or(concurrency, own)
	for lane := 0; len(p.seats) < concurrency; lane++ {
		for _, r := range p.replicas {
			if len(p.seats) < concurrency && (lane < r.lanes || concurrency > own) {
				p.seats = append(p.seats, seat{r, lane})
				r.seats++
			}
		}
	}
	p.Identity.Lanes = concurrency
}

// Admit sets the test of a replica that returns. Until then none does.
func (p *Pool) Admit(admit Admission) {
	p.admit.Store(&admit)
	for _, r := range p.replicas {
		r.mu.Lock()
		r.revive()
		r.mu.Unlock()
	}
}

// Close stops watching for replicas to return.
func (p *Pool) Close() {
	p.close()
	p.revivers.Wait()
}

// Replicas returns all of the replicas.
func (p *Pool) Replicas() []*Replica { return p.replicas }

// Live returns the replicas that are up.
func (p *Pool) Live() []*Replica {
	return slices.DeleteFunc(slices.Clone(p.replicas), func(r *Replica) bool { return r.Down() != nil })
}
