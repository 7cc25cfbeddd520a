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
	"sync/atomic"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"
	"golang.org/x/time/rate"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// Limits bound the load on the servers. Zero is no limit of ours.
type Limits struct {
	Concurrency int
	Rate        float64 // requests a second
}

// A Pool is the replicas of one model.
type Pool struct {
	// Identity is the first live replica's, with the Lanes and the smallest
	// Context of all.
	Identity backends.Identity
	// Admit, if set before any Read, must pass a replica that returns.
	Admit func(context.Context, Reader) error

	replicas []*replica
	seats    []seat // by lane
	limiter  *rate.Limiter

	life     context.Context
	close    context.CancelFunc
	revivers conc.WaitGroup
}

// A seat is one of a replica's own lanes.
type seat struct {
	replica *replica
	lane    int
}

// Open identifies the replicas. It needs one to be up, and all that are up to
// be the same model. The caller closes the Pool.
func Open(ctx context.Context, servers []backends.Backend, limits Limits) (*Pool, error) {
	if len(servers) == 0 {
		return nil, errors.New("the model has no server")
	}
	p := &Pool{limiter: rate.NewLimiter(rate.Limit(cmp.Or(limits.Rate, float64(rate.Inf))), 1)}
	ids := make([]backends.Identity, len(servers))
	for i, backend := range servers {
		p.replicas = append(p.replicas, &replica{backend: backend, number: i + 1})
	}
	iter.Iterator[*replica]{MaxGoroutines: len(servers)}.ForEachIdx(p.replicas, func(i int, r **replica) {
		ids[i], (*r).fault = (*r).backend.Identify(ctx)
	})
	first := slices.IndexFunc(p.replicas, func(r *replica) bool { return r.fault == nil })
	if first < 0 {
		return nil, p.replicas[0].fault
	}
	p.Identity = ids[first]
	for i, r := range p.replicas {
		if _, passing := retry.KindOf(r.fault); r.fault != nil && !passing {
			return nil, r.fault
		}
		if r.fault != nil {
			progress.Notef(ctx, "server %d is down, so the others take its work: %v", r.number, r.fault)
			ids[i] = ids[first]
		} else if err := p.sameModel(r, ids[i]); err != nil {
			return nil, err
		}
		r.lanes = max(1, ids[i].Lanes)
		p.Identity.Context = min(p.Identity.Context, ids[i].Context)
	}
	p.seat(ctx, limits.Concurrency)
	p.life, p.close = context.WithCancel(ctx)
	return p, nil
}

func (p *Pool) sameModel(r *replica, id backends.Identity) error {
	if id.Key() == p.Identity.Key() {
		return nil
	}
	facts := func(id backends.Identity) map[string]string {
		all := map[string]string{"revision": id.Revision, "readout": id.Readout}
		maps.Copy(all, id.Settings)
		return all
	}
	ours, theirs := facts(p.Identity), facts(id)
	keys := slices.Concat(slices.Collect(maps.Keys(ours)), slices.Collect(maps.Keys(theirs)))
	slices.Sort(keys)
	keys = slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return ours[key] == theirs[key] })
	return usage.Errorf("server %d is not a replica of the others, as it differs in: %s; give only servers of one model as --url", r.number, strings.Join(keys, ", "))
}

// seat deals the lanes out over the replicas in turn.
func (p *Pool) seat(ctx context.Context, concurrency int) {
	own := 0
	for _, r := range p.replicas {
		own += r.lanes
	}
	if p.Identity.LaneCache && concurrency > own {
		progress.Notef(ctx, "there are %d slots, so that many requests run at once; start the server with more to raise it", own)
		concurrency = own
	}
	concurrency = cmp.Or(concurrency, own)
	for lane := 0; len(p.seats) < concurrency; lane++ {
		for _, r := range p.replicas {
			if len(p.seats) < concurrency && (lane < r.lanes || concurrency > own) {
				p.seats = append(p.seats, seat{r, lane})
			}
		}
	}
	p.Identity.Lanes = concurrency
}

// Close stops watching for replicas to return.
func (p *Pool) Close() {
	p.close()
	p.revivers.Wait()
}

// Live returns the replicas that are up.
func (p *Pool) Live() []Reader {
	var live []Reader
	for _, r := range p.replicas {
		if r.down() == nil {
			live = append(live, Reader{r.backend, r.number, p})
		}
	}
	return live
}

// Read answers q on the lane's replica, or on another while that one is down.
func (p *Pool) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	return retry.Do(ctx, retry.Decisions, func(ctx context.Context) (backends.Readout, error) {
		for tries := len(p.replicas); ; tries-- {
			s, err := p.choose(lane)
			if err != nil {
				return backends.Readout{}, err
			}
			readout, err := p.attempt(ctx, s, q, &meter.From(ctx).Requests)
			if !p.note(ctx, s.replica, err) || tries == 1 {
				return readout, err
			}
		}
	})
}

func (p *Pool) choose(lane int) (seat, error) {
	home := p.seats[lane]
	fault := home.replica.down()
	if fault == nil {
		return home, nil
	}
	var live []*replica
	for _, r := range p.replicas {
		if r.down() == nil {
			live = append(live, r)
		} else {
			p.revive(r)
		}
	}
	if len(live) == 0 {
		return home, fault
	}
	r := live[(lane+home.lane)%len(live)]
	return seat{r, home.lane % r.lanes}, nil
}

func (p *Pool) attempt(ctx context.Context, s seat, q prompts.Question, count *atomic.Int64) (backends.Readout, error) {
	if err := p.limiter.Wait(ctx); err != nil {
		return backends.Readout{}, err
	}
	count.Add(1)
	readout, err := retry.Timed(retry.WithPace(ctx, p.limiter.Wait), func(ctx context.Context) (backends.Readout, error) { return s.replica.backend.Read(ctx, s.lane, q) })
	if err != nil {
		return readout, err
	}
	if err := readout.Check(len(q.Options)); err != nil {
		return readout, retry.Garbled(err)
	}
	return readout, nil
}
