package host

import (
	"context"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
)

// A Group is the Hosts that serve one base model and its adapters, as replicas.
// With none it makes one, on any GPU. It is for use by one goroutine.
type Group struct {
	Hosts    []*Host
	expected []checkpoint.Adapter // to load at the next start
}

// Expect has the Group load a Job's adapters beside those of whichever starts it.
func (g *Group) Expect(j Job) { g.expected = union(g.expected, j.Model.Adapters) }

// Adapters is the number of adapters that the Group expects.
func (g *Group) Adapters() int { return len(g.expected) }

// Stop ends the servers, but for those that can take other weights.
func (g *Group) Stop() {
	iter.ForEach(g.Hosts, func(h **Host) {
		if !(*h).Warm() {
			(*h).Stop()
		}
	})
}

// Serve returns servers for a Job with room for a prompt of so many tokens. It
// goes on without a Host that fails, if another does not.
func (g *Group) Serve(ctx context.Context, j Job, tokens int) ([]Service, error) {
	if len(g.Hosts) == 0 {
		g.Hosts = []*Host{{}}
	}
	// Another Job's adapter that was saved again fails that Job alone.
	g.expected = slices.DeleteFunc(g.expected, func(a checkpoint.Adapter) bool { return a.Snapshot.Unchanged() != nil })
	services, failures := make([]Service, len(g.Hosts)), make([]error, len(g.Hosts))
	iter.Iterator[*Host]{MaxGoroutines: len(g.Hosts)}.ForEachIdx(g.Hosts, func(i int, h **Host) {
		services[i], failures[i] = (*h).serve(ctx, j, g.expected, tokens)
	})
	if !slices.Contains(failures, nil) {
		return nil, failures[0]
	}
	var working []*Host
	for i, h := range g.Hosts {
		if failures[i] != nil {
			j.Tell.Notef("going on without GPU %s: %v", h.GPU, failures[i])
		} else {
			working = append(working, h)
		}
	}
	g.Hosts = working
	return slices.DeleteFunc(services, func(s Service) bool { return s.Server.Process == nil }), nil
}

func place(adapters []checkpoint.Adapter, a checkpoint.Adapter) int {
	return slices.IndexFunc(adapters, func(other checkpoint.Adapter) bool { return other.Revision == a.Revision })
}

func union(adapters, more []checkpoint.Adapter) []checkpoint.Adapter {
	adapters = slices.Clone(adapters)
	for _, a := range more {
		if place(adapters, a) < 0 {
			adapters = append(adapters, a)
		}
	}
	return adapters
}
