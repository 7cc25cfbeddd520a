package source

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/internal/retry"
)

// Share makes prepared Sources that differ only in their adapters use one
// server, which loads their base once. It returns the groups, each of which
// must be run by one goroutine.
func Share(sources []*Source) [][]*Source {
	const most = 32 // each adapter takes memory all the while
	var groups [][]*Source
	open := map[string]int{}
	for _, s := range sources {
		key := ""
		if s.prepared != nil {
			key = s.prepared.SharingKey()
		}
		if i, ok := open[key]; ok && key != "" && groups[i][0].hosts.Adapters() < most {
			s.hosts, groups[i] = groups[i][0].hosts, append(groups[i], s)
		} else {
			open[key], groups = len(groups), append(groups, []*Source{s})
			s.hosts = &host.Group{Hosts: s.hosts.Hosts} // without those that it shared with before
		}
		if s.prepared != nil {
			s.hosts.Expect(s.prepared.Job)
		}
	}
	return groups
}

// BaseName is equal for Sources that name the same base model, which Share is
// likely to put together. It reads only small files.
func (s *Source) BaseName(ctx context.Context) string {
	spec, _ := s.Pinned(ctx) // Prepare says what is wrong
	if settings, _ := checkpoint.Preview(ctx, spec.Progress, spec.names(), false); settings != nil {
		return filepath.Clean(settings.Dir)
	}
	return spec.Model
}

// job is the prepared one, with the present run's Progress.
func (s *Source) job() host.Job {
	j := s.prepared.Job
	j.Tell, j.Converter.Tell = s.spec.Progress, s.spec.Progress
	return j
}

func (s *Source) launch(ctx context.Context, tokens int) ([]backends.Backend, error) {
	l := s.prepared
	services, err := s.hosts.Serve(ctx, s.job(), tokens)
	if err != nil {
		return nil, err
	}
	var replicas []backends.Backend
	for _, service := range services {
		server := service.Server
		client, err := s.connect(l.backend, dial{
			Endpoint: s.endpoint(server.URL, service.Name),
			tokens:   service.Context, scales: service.Scales, head: l.Model.Head.Path,
		})
		if err != nil {
			return nil, cmp.Or(service.Snapshot.Unchanged(), err)
		}
		warnings := s.warnings(ctx, service)
		complete := func(id *backends.Identity) error {
			if err := service.Snapshot.Unchanged(); err != nil {
				return err
			}
			s.name(id)
			l.describe(id, service)
			id.Growable = id.Growable || service.Growable
			id.Warnings = append(id.Warnings, warnings...)
			return s.remember(*id)
		}
		replicas = append(replicas, launched{amended{client, complete, lastWords(server, service.Snapshot), l.composed},
			service.Snapshot})
	}
	return replicas, nil
}

// describe adds to an Identity what only its launcher knows.
func (l *launchable) describe(id *backends.Identity, service host.Service) {
	server := service.Server
	id.Swapped = service.Swapped
	if id.Settings["model"] == service.Name {
		id.Settings["model"] = service.OwnName
	}
	id.Revision, id.Device, id.ServerArgs = l.Model.Revision, cmp.Or(server.Device, id.Device), server.Argv
	settings := map[string]string{"converter": l.Converter.Version, "tokenizer": l.Model.Text.Own,
		"server_args": l.Args.Digest, "dtype": server.DType}
	if l.Engine == host.Transformers { // it reports what its arguments came to
		delete(settings, "server_args")
	}
	if l.Agent && l.Engine == host.VLLM && l.Command == nil {
		settings["tool_parser"], _ = host.ToolParser(l.Model.Text.Template, l.Args) // the server has started with it
	}
	for key, value := range settings {
		if value != "" {
			id.Settings[key] = value
		}
	}
}

func (s *Source) warnings(ctx context.Context, service host.Service) (warnings []string) {
	server := service.Server
	if server.Warning != "" {
		warnings = append(warnings, server.Warning)
	}
	if server.Device == "CPU" && s.args.Value("--device") != "cpu" {
		if idle := service.IdleGPU(ctx, s.spec.Progress); idle != "" {
			warnings = append(warnings, "This machine has "+idle+", but the model runs on the CPU. "+
				"Install a GPU build of the server or of PyTorch, or name one with --server-bin.")
		}
	}
	return warnings
}

// lastWords explains a launched server's error by its files having changed, or by how it died.
func lastWords(server host.Server, snapshot checkpoint.Snapshot) func(error) error {
	return func(err error) error {
		if err == nil {
			return nil
		}
		if changed := snapshot.Unchanged(); changed != nil {
			return changed
		}
		if kind, passing := retry.KindOf(err); passing && kind == retry.Unreachable {
			server.AwaitExit()
		}
		if failure := server.Failure(); failure != nil {
			return retry.Gone(failure)
		}
		return err
	}
}

// launched is a Backend whose weights are files that we hashed.
type launched struct {
	amended
	snapshot checkpoint.Snapshot
}

// Prove implements proof.Prover.
func (l launched) Prove() error { return l.snapshot.Unchanged() }
