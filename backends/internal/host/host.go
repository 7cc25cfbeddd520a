// Package host starts and stops servers, swaps their weights, and keeps the
// snapshot of all that they loaded. It does not know the cache.
package host

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// An Engine is a kind of server that a Host can start.
type Engine int

// The engines.
const (
	LlamaServer Engine = iota
	VLLM
	Transformers
)

func (e Engine) String() string { return [...]string{"llama-server", "vLLM", "transformers"}[e] }

// A Job is a model and the way to serve it.
type Job struct {
	Model *checkpoint.Model // hashed
	// Command starts any server. Without it that is the Engine.
	Command []string
	Engine  Engine
	Program string // in place of the one on PATH
	Args    Args
	Slots   int // of a llama-server; 0 suits the device
	// NoBOS keeps llama-server from opening a prompt with a token that the chat template leaves out.
	NoBOS bool
	Agent bool // the server must parse tool calls

	Converter   checkpoint.Converter
	Conversions checkpoint.Conversions
	Tell        progress.Func

	decoy string // a folder to start from, in place of the base's
}

// SharingKey is equal for Jobs that one server can do, and "" for one that needs its own.
func (j Job) SharingKey() string {
	m := j.Model
	if m.Head.Path != "" || j.Command != nil || j.Engine == Transformers {
		return ""
	}
	parts := []string{m.Base.Revision, m.Text.Own, m.Text.Template, j.Converter.Version, j.Program, j.Args.Digest,
		fmt.Sprint(j.Engine, j.NoBOS, j.Slots, j.Agent)}
	return digest.Of(append(parts, j.Args.List...)...)
}

// A Host is one server at a time, on one GPU or on several together. It is for use by one goroutine.
type Host struct {
	GPU string // a list such as "0,1", or "" for any
	// Trials, if set, has vLLM and transformers take the weights of later Jobs without a restart,
	// and keeps what trials of that have shown.
	Trials checkpoint.Memory

	server  Server // with no Process while there is none
	job     Job    // whose base it holds
	name    string // of that base on it
	loaded  loaded
	context int
	swapped bool // its weights are not those that it started with
	rank    int  // the largest of an adapter that it can take

	failedToShare string   // the SharingKey of adapters that would not start together
	failedTrials  []string // the kinds of swap whose trial broke off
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

// Stop ends the server.
func (h *Host) Stop() {
	if h.server.Process != nil {
		h.server.Stop()
	}
	h.server = Server{}
}

func (h *Host) running() bool { return h.server.Process != nil && h.server.Failure() == nil }

// A Service is a Job's share of a Host.
type Service struct {
	Server   Server
	GPU      string
	Name     string    // of the model on it
	OwnName  string    // which it would have there, had it not been Swapped in
	Scales   []float64 // of each adapter that it has loaded
	Context  int
	Growable bool // it could be started with a larger one
	Swapped  bool
	// Snapshot is unchanged for as long as it answers with the Job's weights.
	Snapshot checkpoint.Snapshot
}

// IdleGPU names a GPU that the Service's server could have used, or returns "".
func (s Service) IdleGPU(ctx context.Context, tell progress.Func) string {
	return launch.MachineGPU(ctx, tell, serverEnv(s.GPU))
}

// servedName is unique to the weights, so another server on the port cannot pass for ours.
func servedName(p checkpoint.Part) string { return p.Revision[:16] }

// contextFor returns the context that has room for a prompt of so many tokens, as far as the model allows.
func (j Job) contextFor(tokens int) int {
	const step, least = 256, 1024 // probes and canaries need room too
	size := max(least, (tokens/step+1)*step)
	return min(size, cmp.Or(j.Model.Context(), size))
}

// outgrowsWindow reports whether a context of this size is more than a sliding window that llama.cpp would ignore.
func (j Job) outgrowsWindow(size int) bool {
	window := j.Model.Config.IgnoredWindow()
	return j.Converter.Version != "" && window > 0 && size > window
}

// serve keeps the running server if it will do, or can be made to. A new one loads the other adapters too.
func (h *Host) serve(ctx context.Context, j Job, others []checkpoint.Adapter, tokens int) (Service, error) {
	size := j.contextFor(tokens)
	if j.outgrowsWindow(size) {
		return Service{}, usage.Errorf("the prompts may need %d tokens, more than the model's sliding window of %d, "+
			"which llama.cpp "+
			"does not apply; pass fewer --candidates, or install vLLM and pass --backend openai", size,
			j.Model.Config.IgnoredWindow())
	}
	if service, ok := h.service(j); ok && h.context >= size && service.Snapshot.Unchanged() == nil {
		return service, nil
	}
	own := slices.Concat(j.Model.Snapshot(), j.Args.Snapshot)
	if err := own.Unchanged(); err != nil {
		return Service{}, err
	}
	var err error
	if j.Engine == Transformers {
		err = h.loadIntoWorker(ctx, j)
	} else if !h.reload(ctx, j, size) {
		err = h.startWith(ctx, j, others, tokens)
	}
	service, _ := h.service(j)
	if err == nil {
		err = service.Snapshot.Unchanged()
	}
	if err != nil {
		h.Stop()
		return Service{}, cmp.Or(own.Unchanged(), err)
	}
	return service, nil
}

var aboutTheSocket = regexp.MustCompile(`--uds|AF_UNIX|unix_socket`)

func (h *Host) startWith(ctx context.Context, j Job, others []checkpoint.Adapter, tokens int) error {
	if h.reusable(j) { // later runs may ask longer questions
		tokens += tokens / 2
	}
	alone := union(nil, j.Model.Adapters)
	all := union(alone, others)
	if h.failedToShare != "" && h.failedToShare == j.SharingKey() {
		all = alone
	}
	err := h.start(ctx, j, all, j.contextFor(tokens))
	if err != nil && ctx.Err() == nil && h.reusable(j) && aboutTheSocket.MatchString(err.Error()) {
		j.Tell.Notef("this vLLM cannot listen on a private socket, which swaps need, so it starts again for each model")
		h.Trials = nil
		err = h.start(ctx, j, all, j.contextFor(tokens))
	}
	if err != nil && ctx.Err() == nil && len(all) > len(alone) && j.Model.Snapshot().Unchanged() == nil {
		j.Tell.Notef("the shared server did not start, so each adapter now gets its own")
		h.failedToShare = j.SharingKey()
		err = h.start(ctx, j, alone, j.contextFor(tokens))
	}
	return err
}

// holdsBase reports whether the server is up, with the Job's base and settings.
func (h *Host) holdsBase(j Job) bool {
	return h.running() && h.job.Engine == j.Engine &&
		(h.job.Model == j.Model || j.SharingKey() != "" && j.SharingKey() == h.job.SharingKey())
}

// service reports false unless the server holds the Job's base and adapters.
func (h *Host) service(j Job) (Service, bool) {
	s := Service{
		Server: h.server, GPU: h.GPU, Name: h.name, OwnName: servedName(j.Model.Base), Swapped: h.swapped,
		Scales: make([]float64, len(h.loaded.adapters)), Context: h.context, Growable: j.growable(h.context),
		Snapshot: slices.Concat(h.loaded.base, j.Model.Head.Snapshot),
	}
	for _, a := range j.Model.Adapters {
		i := place(h.loaded.adapters, a)
		if i < 0 {
			return s, false
		}
		s.Scales[i] += a.Scale
		s.Snapshot = append(s.Snapshot, h.loaded.adapters[i].Snapshot...)
		if j.Engine == VLLM {
			s.Name, s.OwnName = servedName(a.Part), servedName(a.Part)
		}
	}
	return s, h.holdsBase(j)
}

func (h *Host) start(ctx context.Context, j Job, adapters []checkpoint.Adapter, size int) error {
	h.Stop()
	p, err := j.program(ctx, adapters, size, h.reusable(j))
	if err != nil {
		return err
	}
	j.Tell.Notef("starting %s with a context of %d tokens", p.name, size)
	if h.server, err = p.start(ctx, h.GPU); err != nil {
		return err
	}
	h.job, h.name, h.context = j, servedName(j.Model.Base), size
	h.loaded = loaded{slices.Concat(p.loads.base, j.Args.Snapshot), p.loads.adapters}
	h.swapped, h.rank = false, largestRank(adapters)
	return nil
}
