package source

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// A host is the servers of one base model, one for each GPU. Adapters of that
// base can share it.
type host struct {
	gpus     []string
	adapters []adapter // all that it loads
	context  int
	servers  []server
}

type server struct {
	*launch.Process
	device string
	dtype  string
}

func (h *host) stop() {
	iter.ForEach(h.servers, func(s *server) { s.Stop() })
	h.servers = nil
}

// A program says how to start one kind of server.
type program struct {
	name string
	argv func(port int) []string
	env  []string
	// describe reads the device and dtype out of a server that is up.
	describe func(ctx context.Context, s *server, env []string)
}

// Share makes prepared Sources that differ only in their adapters use one
// server, which loads their base once. It returns the groups, each of which
// must be run by one goroutine.
func Share(sources []*Source) [][]*Source {
	const most = 32 // each adapter takes memory all the while
	var groups [][]*Source
	open := map[string]int{}
	for _, s := range sources {
		key := ""
		if m, spec := s.model, s.spec; m != nil && spec.Head == "" && spec.Command == nil {
			key = digest.Of(append([]string{m.base.revision, m.backend, m.template, spec.ServerBin, strconv.Itoa(spec.Slots)}, spec.ServerArgs...)...)
		}
		if i, ok := open[key]; ok && key != "" && len(groups[i][0].host.adapters) < most {
			s.host, groups[i] = groups[i][0].host, append(groups[i], s)
		} else {
			open[key], groups = len(groups), append(groups, []*Source{s})
		}
		s.joinHost()
	}
	return groups
}

func (s *Source) joinHost() {
	if s.model == nil {
		return
	}
	for _, a := range s.model.adapters {
		if s.host.place(a) < 0 {
			s.host.adapters = append(s.host.adapters, a)
		}
	}
}

func (h *host) place(a adapter) int {
	return slices.IndexFunc(h.adapters, func(loaded adapter) bool { return loaded.revision == a.revision })
}

// servedName is unique to the weights, so another server on the port cannot pass for ours.
func (p part) servedName() string { return p.revision[:16] }

func (s *Source) launch(ctx context.Context, tokens int) ([]backends.Backend, error) {
	const step, least = 256, 1024 // probes and canaries need room too
	size := max(least, (tokens/step+1)*step)
	size = min(size, cmp.Or(s.model.context, size))
	h := s.host
	dead := slices.ContainsFunc(h.servers, func(s server) bool { return s.Failure() != nil })
	missing := slices.ContainsFunc(s.model.adapters, func(a adapter) bool { return h.place(a) < 0 })
	if len(h.servers) == 0 || h.context < size || dead || missing {
		s.joinHost()
		err := s.start(ctx, size)
		if err != nil && ctx.Err() == nil && len(h.adapters) > len(s.model.adapters) {
			progress.Notef(ctx, "the shared server did not start, so each adapter now gets its own")
			h.adapters = slices.Clone(s.model.adapters)
			err = s.start(ctx, size)
		}
		if err != nil {
			return nil, err
		}
	}
	name, scales := s.model.base.servedName(), make([]float64, len(h.adapters))
	for _, a := range s.model.adapters {
		scales[h.place(a)] += a.scale
		if s.model.backend == openAI {
			name = a.servedName()
		}
	}
	var replicas []backends.Backend
	for _, server := range h.servers {
		backend, err := s.connect(s.model.backend, backends.Endpoint{URL: server.URL(), Model: name}, size, scales)
		if err != nil {
			return nil, err
		}
		identity, err := s.prover(ctx, server)
		if err != nil {
			return nil, err
		}
		replicas = append(replicas, amended{backend, identity, server.Failure})
	}
	return replicas, nil
}

func (s *Source) start(ctx context.Context, size int) error {
	h := s.host
	h.stop()
	gpus := h.gpus
	if len(gpus) == 0 {
		gpus = []string{""}
	}
	plan := s.llamaServer
	if s.spec.Command != nil {
		plan = s.command
	} else if s.model.backend == openAI {
		plan = s.vllm
	}
	p, err := plan(ctx, size, serverEnv(gpus[0]))
	if err != nil {
		return err
	}
	progress.Notef(ctx, "starting %s with a context of %d tokens", p.name, size)
	starter := iter.Mapper[string, server]{MaxGoroutines: len(gpus)}
	failures := make([]error, len(gpus))
	servers := starter.Map(gpus, func(gpu *string) (started server) {
		started, failures[slices.Index(gpus, *gpu)] = p.start(ctx, append(serverEnv(*gpu), p.env...))
		return started
	})
	h.context, h.servers = size, slices.DeleteFunc(servers, func(s server) bool { return s.Process == nil })
	if len(h.servers) == 0 {
		return failures[0]
	}
	for i, failure := range failures {
		if failure != nil {
			progress.Notef(ctx, "going on without GPU %s: %v", gpus[i], failure)
		}
	}
	// The servers have read the files by now, so these are the weights we hashed.
	return s.hasher.Unchanged()
}

func (p program) start(ctx context.Context, env []string) (s server, err error) {
	port, err := launch.FreePort()
	if err != nil {
		return s, err
	}
	if s.Process, err = launch.Start(ctx, p.argv(port), env, port); err == nil && p.describe != nil {
		p.describe(ctx, &s, env)
	}
	return s, err
}

// prover returns what completes the Identity of a server that we launched.
func (s *Source) prover(ctx context.Context, server server) (func(context.Context, *backends.Identity) error, error) {
	args, err := s.argsDigest(ctx)
	idle := ""
	if server.device == "CPU" {
		idle = launch.MachineGPU(ctx, serverEnv(cmp.Or(s.host.gpus...)))
	}
	return func(ctx context.Context, id *backends.Identity) error {
		s.name(id)
		id.Revision, id.Device, id.ServerArgs = s.model.revision, cmp.Or(server.device, id.Device), server.Argv
		if s.model.base.folder && s.model.backend == llamaCpp && s.spec.Command == nil {
			id.Settings["converter"] = convert.Version
		}
		for key, value := range map[string]string{"server_args": args, "dtype": server.dtype} {
			if value != "" {
				id.Settings[key] = value
			}
		}
		if idle != "" {
			id.Warnings = append(id.Warnings, fmt.Sprintf("This machine has %s, but the model runs on the CPU. Install a GPU build of the server, or name one with --server-bin.", idle))
		}
		return s.remember(ctx, *id)
	}, err
}

// command fills in the user's own argument list.
func (s *Source) command(_ context.Context, size int, _ []string) (program, error) {
	return program{name: s.spec.Command[0], argv: func(port int) []string {
		fill := strings.NewReplacer("{model}", s.model.base.path, "{name}", s.model.base.servedName(),
			"{host}", launch.Host, "{port}", strconv.Itoa(port), "{context}", strconv.Itoa(size))
		argv := slices.Concat(s.spec.Command, s.spec.ServerArgs)
		for i, arg := range argv {
			argv[i] = fill.Replace(arg)
		}
		return argv
	}}, nil
}
