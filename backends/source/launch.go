package source

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/llamacpp"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A launchable is a Spec resolved to hashed files and a kind of server.
type launchable struct {
	host.Job
	backend string
}

func prepare(ctx context.Context, spec Spec, args host.Args, store Store) (*launchable, error) {
	hasher := checkpoint.Hasher{Memory: store}
	m, err := hasher.Find(ctx, checkpoint.Names{Model: spec.Model, Base: spec.Base, LoRA: spec.LoRA, Head: spec.Head})
	if err != nil {
		return nil, err
	}
	backend := cmp.Or(spec.Backend, llamaCpp)
	if m.Base.Folder {
		backend = checkpointBackend(spec)
	}
	if err := checkServable(spec, m, backend); err != nil {
		return nil, err
	}
	if err := hasher.Hash(ctx, m); err != nil {
		return nil, err
	}
	job := host.Job{
		Model: m, Command: spec.Command, VLLM: backend == openAI, Program: spec.ServerBin, Args: args, Slots: spec.Slots,
		Conversions: checkpoint.ConversionsIn(store.Dir()),
	}
	return &launchable{job, backend}, checkRevision(spec, m.Revision)
}

// checkpointBackend is the backend for a folder of safetensors.
func checkpointBackend(spec Spec) string {
	name := filepath.Base(spec.ServerBin)
	if spec.Backend != "" || spec.Head != "" || len(spec.LoRA) > 0 || strings.Contains(name, "llama") {
		return cmp.Or(spec.Backend, llamaCpp)
	}
	_, absent := exec.LookPath("vllm")
	if absent == nil || spec.Readout != "" || strings.Contains(name, "vllm") || strings.HasPrefix(name, "python") {
		return openAI
	}
	return llamaCpp
}

func checkServable(spec Spec, m *checkpoint.Model, backend string) error {
	givenTemplate := slices.ContainsFunc(spec.ServerArgs, func(arg string) bool { return strings.HasPrefix(host.FlagName(arg), "--chat-template") })
	switch {
	case spec.Command != nil && len(m.Adapters) > 0:
		return usage.Errorf("a server command cannot be given an adapter; merge it into its base first")
	case spec.Readout != "" && backend != openAI:
		return usage.Errorf("--readout chooses among the readouts of --backend openai; drop it for a GGUF")
	case spec.Command == nil && backend == openAI && (!m.Base.Folder || len(spec.LoRA) > 0):
		return usage.Errorf("--backend openai starts vLLM, which is for safetensors; drop it to run a GGUF on llama-server")
	case spec.Head != "":
		return llamacpp.CheckPointerProfile(*spec.Profile)
	case !m.HasTemplate && spec.Profile.ChatTemplate && !givenTemplate && spec.Command == nil: // llama-server would silently make one up
		return usage.Errorf("%s has no chat template; give the server one with --server-arg, or use a --profile with chat_template: false", spec.Model)
	}
	return nil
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
		if s.prepared != nil {
			key = s.prepared.SharingKey()
		}
		if i, ok := open[key]; ok && key != "" && groups[i][0].host.Adapters() < most {
			s.host, groups[i] = groups[i][0].host, append(groups[i], s)
		} else {
			open[key], groups = len(groups), append(groups, []*Source{s})
		}
		if s.prepared != nil {
			s.host.Expect(s.prepared.Job)
		}
	}
	return groups
}

func (s *Source) launch(ctx context.Context, tokens int) ([]backends.Backend, error) {
	l := s.prepared
	service, err := s.host.Serve(ctx, l.Job, tokens)
	if err != nil {
		return nil, err
	}
	var replicas []backends.Backend
	for _, server := range service.Servers {
		endpoint := backends.Endpoint{URL: server.URL(), Model: service.Name}
		client, err := connect(s.spec, l.backend, endpoint, dial{service.Context, service.Scales, l.Model.Head.Path})
		if err != nil {
			return nil, cmp.Or(service.Snapshot.Unchanged(), err)
		}
		s.open = append(s.open, client)
		warnings := l.warnings(ctx, s.host, server)
		complete := func(id *backends.Identity) error {
			if err := service.Snapshot.Unchanged(); err != nil {
				return err
			}
			s.name(id)
			l.describe(id, server)
			id.Warnings = append(id.Warnings, warnings...)
			return s.remember(*id)
		}
		replicas = append(replicas, launched{amended{client, complete, lastWords(server, service.Snapshot)}, service.Snapshot})
	}
	return replicas, nil
}

// describe adds to an Identity what only its launcher knows.
func (l *launchable) describe(id *backends.Identity, server host.Server) {
	id.Revision, id.Device, id.ServerArgs = l.Model.Revision, cmp.Or(server.Device, id.Device), server.Argv
	if l.Model.Base.Folder && l.backend == llamaCpp && l.Command == nil {
		id.Settings["converter"] = convert.Version
	}
	for key, value := range map[string]string{"server_args": l.Args.Digest, "dtype": server.DType} {
		if value != "" {
			id.Settings[key] = value
		}
	}
}

func (l *launchable) warnings(ctx context.Context, h *host.Host, server host.Server) []string {
	var warnings []string
	if server.Device == "CPU" {
		if idle := h.IdleGPU(ctx); idle != "" {
			warnings = append(warnings, fmt.Sprintf(
				"This machine has %s, but the model runs on the CPU. Install a GPU build of the server, or name one with --server-bin.", idle))
		}
	}
	if l.Command != nil && !strings.Contains(strings.Join(server.Argv, " "), filepath.Base(l.Model.Base.Path)) {
		warnings = append(warnings, "The server's command has no {model}, so nothing shows that it loads the weights that were hashed.")
	}
	return warnings
}

// lastWords explains a launched server's error by its files having changed, or by how it died.
func lastWords(server host.Server, snapshot checkpoint.Snapshot) func(error) error {
	return func(err error) error {
		if changed := snapshot.Unchanged(); changed != nil {
			return changed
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
