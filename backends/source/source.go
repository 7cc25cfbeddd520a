// Package source turns what a user calls a model into servers that answer for
// it. It attaches to running ones, or downloads, converts and launches.
package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Spec is a model as the flags of "slate-infer run" describe it. Only Model
// is required.
type Spec struct {
	Model    string
	Backend  string
	URLs     []string
	Revision string
	Profile  *prompts.Profile // nil is the default
	Readout  string
	// Agent opens the model for tool calls, as a run with an agent's settings needs.
	Agent bool

	Base string   // of an adapter folder
	LoRA []string // GGUF adapters, as FILE or FILE:SCALE
	Head string

	// Converter is llama.cpp's convert_hf_to_gguf.py, for checkpoints that the built-in converter does not know.
	Converter string
	// Elsewhere is set when another machine will start the server, so that no program need be on this one.
	Elsewhere bool

	ServerBin  string
	ServerArgs []string
	// Command starts any other server. {model}, {name}, {host}, {port} and
	// {context} are filled in.
	Command []string
	Slots   int // of a launched server; 0 suits the device

	// Progress, if set, is told of downloads and the like. During a run, the run's own takes its place.
	Progress progress.Func
}

// A Store keeps file hashes, converted models and what launched servers said.
// A *cache.Cache is one.
type Store interface {
	Get(scope, key string) ([]byte, error)
	All(scope string) (map[string][]byte, error)
	Put(scope, key string, value []byte) error
	Dir() string
}

// A Source is a backends.Source for one Spec, for use by one goroutine.
type Source struct {
	spec  Spec
	store Store
	hosts *host.Group
	open  []io.Closer

	// These are those of the present run.
	timeout time.Duration
	meter   *meter.Meter

	// These are found when first needed, and then never change.
	pinned   bool
	unpinned string // the hub revision as the user wrote it
	args     *host.Args
	prepared *launchable
}

// New checks the Spec. It touches no server and no network.
func New(spec Spec, store Store) (*Source, error) {
	if spec.Profile == nil {
		spec.Profile = new(prompts.Default())
	}
	if spec.Readout == "auto" {
		spec.Readout = ""
	}
	s := &Source{spec: spec, store: store, hosts: new(host.Group)}
	return s, spec.check()
}

// Follow has the Source's requests made as a run makes its own, and counted with them. The engine calls it.
func (s *Source) Follow(policy retry.Policy, m *meter.Meter) {
	s.spec.Progress, s.timeout, s.meter = policy.Tell, policy.Timeout, m
}

func (s *Source) hasher() checkpoint.Hasher {
	return checkpoint.Hasher{Memory: s.store, Tell: s.spec.Progress}
}

// Launches reports whether the Source starts its own servers.
func (s *Source) Launches() bool { return s.spec.launches() }

func (spec Spec) launches() bool {
	if len(spec.URLs) > 0 || spec.Backend == ollamaAPI && spec.Command == nil {
		return false
	}
	_, err := os.Stat(spec.Model)
	looksLikePath := strings.HasSuffix(spec.Model, ".gguf") || strings.HasPrefix(spec.Model, ".") ||
		strings.HasPrefix(spec.Model, "/")
	return err == nil || looksLikePath || spec.fromHub() || spec.Backend != openAI || spec.Command != nil
}

func (spec Spec) fromHub() bool { return strings.HasPrefix(spec.Model, hub.Prefix) }

func (spec Spec) check() error {
	_, startable := engines[cmp.Or(spec.Backend, llamaCpp)]
	switch {
	case spec.Model == "":
		return usage.Errorf("no model is named; pass --model with a GGUF file, a checkpoint folder, hf:org/repo, " +
			"or a name on --url")
	case spec.Backend != "" && !slices.Contains(Backends(), spec.Backend):
		return usage.Errorf("there is no backend %q; %s", spec.Backend,
			usage.Suggest(spec.Backend, Backends(), "use one of "+strings.Join(Backends(), ", ")))
	case spec.Readout != "" && cmp.Or(spec.Backend, openAI) != openAI:
		return usage.Errorf("--readout chooses among the readouts of --backend openai; drop one of the two")
	case spec.Head != "" && (cmp.Or(spec.Backend, llamaCpp) != llamaCpp || spec.Readout != ""):
		return usage.Errorf("--head needs the hidden states of --backend llamacpp; drop --backend and --readout")
	case spec.Agent && (spec.Head != "" || spec.Readout != "" || spec.Backend == systemOne ||
		spec.Profile.Digest() != prompts.Default().Digest()):
		return usage.Errorf("an agent calls tools through its model's own chat template; " +
			"drop the head, readout, profile or systemone backend")
	case spec.Backend == pyTorch && (!spec.workerCouldRead() || len(spec.URLs) > 0):
		return usage.Errorf("--backend transformers starts its own worker and reads labels, so it takes no agent, --url, " +
			"--lora or server command; drop --backend")
	case spec.Command != nil && (spec.Backend == "" || len(spec.URLs) > 0):
		return usage.Errorf("a server command needs a backend to say how to talk to it, and no url")
	case spec.Command != nil && !slices.ContainsFunc(slices.Concat(spec.Command, spec.ServerArgs), spec.namedIn):
		return usage.Errorf("the command has no {model}, so it might serve other weights than %s; pass it {model}, "+
			"or start the server yourself and give its url and a revision", spec.Model)
	case !startable && spec.launches() && spec.Command == nil:
		return usage.Errorf("--backend %s needs the server's --url", spec.Backend)
	case !spec.launches() && (spec.Base != "" || spec.ServerBin != "" || len(spec.LoRA)+len(spec.ServerArgs) > 0):
		return usage.Errorf("--base, --lora, --server-bin and --server-arg set up a server that slate-infer starts; " +
			"with a running one, drop them")
	}
	return host.CheckArgs(spec.ServerArgs)
}

// Close stops the Source's servers, which those that share them lose too. It
// leaves those that a Station keeps.
func (s *Source) Close() error {
	s.hosts.Stop()
	return s.Release()
}

// Release drops the Source's connections and leaves its servers running.
func (s *Source) Release() error {
	var errs []error
	for _, backend := range s.open {
		errs = append(errs, backend.Close())
	}
	s.open = nil
	return errors.Join(errs...)
}

// Pinned returns the Spec with a hub model fixed to its commit.
func (s *Source) Pinned(ctx context.Context) (Spec, error) {
	if s.pinned || !s.Launches() || !s.spec.fromHub() {
		return s.spec, nil
	}
	ref, err := hub.ParseRef(s.spec.Model)
	if err != nil {
		return s.spec, err
	}
	spec := s.spec
	if ref.Revision == "" { // as other harnesses use --revision
		ref.Revision, spec.Revision = spec.Revision, ""
	}
	pinned, err := hub.FromEnv(s.spec.Progress).Pin(ctx, ref)
	if err != nil {
		return s.spec, err
	}
	spec.Model = pinned.String()
	s.spec, s.pinned, s.unpinned = spec, true, ref.Revision
	return spec, nil
}

// identifyArgs pins the model and hashes the server's arguments, which needs no download.
func (s *Source) identifyArgs(ctx context.Context) error {
	if _, err := s.Pinned(ctx); err != nil || s.args != nil {
		return err
	}
	args, err := host.ReadArgs(ctx, s.hasher(), s.spec.Command, s.spec.ServerArgs)
	if err == nil {
		s.args = &args
	}
	return err
}

// Prepare downloads, checks and hashes the files of a model that the Source
// launches. Open does that too. From then on the Source stands for those
// weights, and fails if it needs their files and finds them changed.
func (s *Source) Prepare(ctx context.Context) error {
	if s.prepared != nil || !s.Launches() {
		return nil
	}
	if err := s.identifyArgs(ctx); err != nil {
		return err
	}
	prepared, err := s.prepare(ctx)
	if err != nil {
		return err
	}
	if s.spec.fromHub() {
		pinned, _ := hub.ParseRef(s.spec.Model) // it was pinned, so it parses
		hub.FromEnv(s.spec.Progress).Keep(s.givenName(), pinned)
	}
	s.prepared = prepared
	return nil
}

// Convert is Prepare, and then makes the GGUF files that Open would.
func (s *Source) Convert(ctx context.Context) error {
	if err := s.Prepare(ctx); err != nil || s.prepared == nil {
		return err
	}
	err := s.job().Convert(ctx)
	if s.prepared.Model.Base.Folder {
		err = s.spec.orTransformers(s.prepared.backend, err)
	}
	return err
}

// Open implements backends.Source.
func (s *Source) Open(ctx context.Context, tokens int) ([]backends.Backend, error) {
	if err := s.Release(); err != nil {
		return nil, err
	}
	if !s.Launches() {
		return s.attach(ctx, tokens)
	}
	if err := s.Prepare(ctx); err != nil {
		return nil, err
	}
	l := s.prepared
	if l.reason != "" {
		s.spec.Progress.Notef("using %s, %s; --backend chooses another", l.Engine, l.reason)
		l.reason = ""
	}
	replicas, err := s.launch(ctx, tokens)
	// Only a start shows whether vLLM knows an architecture.
	if err != nil && l.spare != nil && ctx.Err() == nil && l.Model.Snapshot().Unchanged() == nil {
		s.spec.Progress.Notef("using %s instead, since %s did not start: %v", l.spare.Engine, l.Engine, err)
		s.prepared = l.spare
		return s.Open(ctx, tokens)
	}
	l.spare = nil // its readouts must all be of one engine
	if l.Model.Base.Folder {
		err = s.spec.orTransformers(l.backend, err)
	}
	return replicas, err
}

func (spec Spec) namedIn(arg string) bool {
	return strings.Contains(arg, "{model}") || arg == spec.Model || strings.HasSuffix(arg, "="+spec.Model)
}
