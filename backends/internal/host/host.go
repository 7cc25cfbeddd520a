// Package host starts and stops the servers of one base model, and keeps the
// snapshot of all that they loaded. It does not know the cache.
package host

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Job is a model and the way to serve it.
type Job struct {
	Model *checkpoint.Model // hashed
	// Command starts any server. Without it that is vLLM if VLLM is set, and else llama-server.
	Command []string
	VLLM    bool
	Program string // in place of the one on PATH
	Args    Args
	Slots   int // of a llama-server; 0 suits the device
	// NoBOS keeps llama-server from opening a prompt with a token that the chat template leaves out.
	NoBOS bool
	Agent bool // the server must parse tool calls

	Converter   checkpoint.Converter
	Conversions checkpoint.Conversions
}

// SharingKey is equal for Jobs that one server can do, and "" for one that needs its own.
func (j Job) SharingKey() string {
	m := j.Model
	if m.Head.Path != "" || j.Command != nil {
		return ""
	}
	parts := []string{m.Base.Revision, m.Text.Own, m.Text.Template, j.Converter.Version, j.Program, j.Args.Digest,
		fmt.Sprint(j.VLLM, j.NoBOS, j.Slots, j.Agent)}
	return digest.Of(append(parts, j.Args.List...)...)
}

// A Host is the servers of one base model, one for each GPU. Adapters of that
// base can share it. It is for use by one goroutine.
type Host struct {
	GPUs []string

	expected []checkpoint.Adapter // to load at the next start
	servers  []Server
	loaded   loaded
	context  int
}

// A Server is one running process.
type Server struct {
	*launch.Process
	Device, DType string
	Warning       string
}

// loaded is the files that servers were given. These may be another Job's
// copies of the same weights, or conversions.
type loaded struct {
	base     checkpoint.Snapshot // with the files that the arguments name
	adapters []checkpoint.Adapter
}

func place(adapters []checkpoint.Adapter, a checkpoint.Adapter) int {
	return slices.IndexFunc(adapters, func(other checkpoint.Adapter) bool { return other.Revision == a.Revision })
}

// Expect has the Host load a Job's adapters beside those of whichever starts it.
func (h *Host) Expect(j Job) { h.expected = union(h.expected, j.Model.Adapters) }

// Adapters is the number of adapters that the Host expects.
func (h *Host) Adapters() int { return len(h.expected) }

func union(adapters, more []checkpoint.Adapter) []checkpoint.Adapter {
	adapters = slices.Clone(adapters)
	for _, a := range more {
		if place(adapters, a) < 0 {
			adapters = append(adapters, a)
		}
	}
	return adapters
}

// Stop ends the servers.
func (h *Host) Stop() {
	iter.ForEach(h.servers, func(s *Server) { s.Stop() })
	h.servers = nil
}

// A Service is a Job's share of a Host.
type Service struct {
	Servers  []Server
	Name     string    // of the model on them
	Scales   []float64 // of each adapter that they have loaded
	Context  int
	Growable bool // they could be started with a larger one
	// Snapshot is unchanged for as long as they answer with the Job's weights.
	Snapshot checkpoint.Snapshot
}

// servedName is unique to the weights, so another server on the port cannot pass for ours.
func servedName(p checkpoint.Part) string { return p.Revision[:16] }

// Serve returns servers for a Job with room for a prompt of so many tokens. It
// keeps those that are running if they will do.
func (h *Host) Serve(ctx context.Context, j Job, tokens int) (Service, error) {
	const step, least = 256, 1024 // probes and canaries need room too
	size := max(least, (tokens/step+1)*step)
	size = min(size, cmp.Or(j.Model.Context(), size))
	if window := j.Model.Config.IgnoredWindow(); j.Converter.Version != "" && window > 0 && size > window {
		return Service{}, usage.Errorf("the prompts may need %d tokens, more than the model's sliding window of %d, which llama.cpp "+
			"does not apply; pass fewer --candidates, or install vLLM and pass --backend openai", size, window)
	}
	if service, ok := h.service(j); ok && h.context >= size && service.Snapshot.Unchanged() == nil {
		return service, nil
	}
	if h.loaded.base.Unchanged() != nil { // they are of no use to any Job
		h.Stop()
	}
	own := slices.Concat(j.Model.Snapshot(), j.Args.Snapshot)
	if err := own.Unchanged(); err != nil {
		return Service{}, err
	}
	// Another Job's adapter that was saved again fails that Job alone.
	h.expected = slices.DeleteFunc(h.expected, func(a checkpoint.Adapter) bool { return a.Snapshot.Unchanged() != nil })
	alone := union(nil, j.Model.Adapters)
	all := union(alone, h.expected)
	err := h.start(ctx, j, all, size)
	if err != nil && ctx.Err() == nil && len(all) > len(alone) && own.Unchanged() == nil {
		progress.Notef(ctx, "the shared server did not start, so each adapter now gets its own")
		h.expected = nil
		err = h.start(ctx, j, alone, size)
	}
	if err != nil {
		return Service{}, cmp.Or(own.Unchanged(), err)
	}
	service, _ := h.service(j)
	if err := service.Snapshot.Unchanged(); err != nil {
		h.Stop()
		return Service{}, err
	}
	return service, nil
}

// service reports false unless all servers are up and have the Job's adapters.
func (h *Host) service(j Job) (Service, bool) {
	s := Service{
		Servers: h.servers, Name: servedName(j.Model.Base), Scales: make([]float64, len(h.loaded.adapters)),
		Context: h.context, Growable: j.growable(h.context), Snapshot: slices.Concat(h.loaded.base, j.Model.Head.Snapshot),
	}
	for _, a := range j.Model.Adapters {
		i := place(h.loaded.adapters, a)
		if i < 0 {
			return s, false
		}
		s.Scales[i] += a.Scale
		s.Snapshot = append(s.Snapshot, h.loaded.adapters[i].Snapshot...)
		if j.VLLM {
			s.Name = servedName(a.Part)
		}
	}
	return s, len(h.servers) > 0 && !slices.ContainsFunc(h.servers, func(s Server) bool { return s.Failure() != nil })
}

func (h *Host) start(ctx context.Context, j Job, adapters []checkpoint.Adapter, size int) error {
	h.Stop()
	gpus := h.GPUs
	if len(gpus) == 0 {
		gpus = []string{""}
	}
	p, err := j.program(ctx, adapters, size)
	if err != nil {
		return err
	}
	progress.Notef(ctx, "starting %s with a context of %d tokens", p.name, size)
	servers, failures := make([]Server, len(gpus)), make([]error, len(gpus))
	iter.Iterator[string]{MaxGoroutines: len(gpus)}.ForEachIdx(gpus, func(i int, gpu *string) {
		servers[i], failures[i] = p.start(ctx, *gpu)
	})
	h.servers = slices.DeleteFunc(servers, func(s Server) bool { return s.Process == nil })
	h.context, h.loaded = size, loaded{slices.Concat(p.loads.base, j.Args.Snapshot), p.loads.adapters}
	if len(h.servers) == 0 {
		return failures[0]
	}
	for i, failure := range failures {
		if failure != nil {
			progress.Notef(ctx, "going on without GPU %s: %v", gpus[i], failure)
		}
	}
	return nil
}

// IdleGPU names a GPU that the Host's servers could have used, or returns "".
func (h *Host) IdleGPU(ctx context.Context) string {
	return launch.MachineGPU(ctx, serverEnv(cmp.Or(h.GPUs...)))
}
