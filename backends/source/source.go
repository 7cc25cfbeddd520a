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

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

const (
	llamaCpp  = "llamacpp"
	ollamaAPI = "ollama"
	openAI    = "openai"
	systemOne = "systemone"
)

// Backends returns the names that Spec.Backend takes.
func Backends() []string { return []string{llamaCpp, ollamaAPI, openAI, systemOne} }

// A Spec is a model as the flags of "slate-infer run" describe it. Only Model
// is required.
type Spec struct {
	Model    string
	Backend  string
	URLs     []string
	Revision string
	Profile  *prompts.Profile // nil is the default
	Readout  string

	Base string   // of an adapter folder
	LoRA []string // GGUF adapters, as FILE or FILE:SCALE
	Head string

	ServerBin  string
	ServerArgs []string
	// Command starts any other server. {model}, {name}, {host}, {port} and
	// {context} are filled in.
	Command []string
	Slots   int // of a launched llama-server; 0 suits the device
}

// A Store keeps file hashes, converted models and what launched servers said.
// A *cache.Cache is one.
type Store interface {
	Get(scope, key string) ([]byte, error)
	Put(scope, key string, value []byte) error
	Dir() string
}

// A Source is a backends.Source for one Spec, for use by one goroutine.
type Source struct {
	spec     Spec
	store    Store
	hasher   *weights.Hasher
	model    *model // once resolved
	host     *host
	pinned   bool
	unpinned string // the hub revision as the user wrote it
	head     string // the local path of the pointer head
	open     []io.Closer
}

// New checks the Spec. It touches no server and no network.
func New(spec Spec, store Store) (*Source, error) {
	if spec.Profile == nil {
		spec.Profile = new(prompts.Default())
	}
	if spec.Readout == "auto" {
		spec.Readout = ""
	}
	s := &Source{spec: spec, store: store, hasher: weights.NewHasher(store), host: new(host)}
	return s, s.check()
}

// Launches reports whether the Source starts its own servers.
func (s *Source) Launches() bool {
	if len(s.spec.URLs) > 0 || s.spec.Backend == ollamaAPI && s.spec.Command == nil {
		return false
	}
	_, err := os.Stat(s.spec.Model)
	looksLikePath := strings.HasSuffix(s.spec.Model, ".gguf") || strings.HasPrefix(s.spec.Model, ".") || strings.HasPrefix(s.spec.Model, "/")
	return err == nil || looksLikePath || s.fromHub() || s.spec.Backend != openAI || s.spec.Command != nil
}

func (s *Source) fromHub() bool { return strings.HasPrefix(s.spec.Model, hub.Prefix) }

func (s *Source) check() error {
	spec := s.spec
	switch {
	case spec.Model == "":
		return usage.Errorf("no model is named; pass --model with a GGUF file, a checkpoint folder, hf:org/repo, or a name on --url")
	case spec.Backend != "" && !slices.Contains(Backends(), spec.Backend):
		return usage.Errorf("there is no backend %q; %s", spec.Backend, usage.Suggest(spec.Backend, Backends(), "use one of "+strings.Join(Backends(), ", ")))
	case spec.Readout != "" && cmp.Or(spec.Backend, openAI) != openAI:
		return usage.Errorf("--readout chooses among the readouts of --backend openai; drop one of the two")
	case spec.Head != "" && (cmp.Or(spec.Backend, llamaCpp) != llamaCpp || spec.Readout != ""):
		return usage.Errorf("--head needs the hidden states of --backend llamacpp; drop --backend and --readout")
	case spec.Command != nil && (spec.Backend == "" || len(spec.URLs) > 0):
		return usage.Errorf("a server command needs a backend to say how to talk to it, and no url")
	case spec.Backend == systemOne && len(spec.URLs) == 0 && spec.Command == nil:
		return usage.Errorf("--backend systemone needs the server's --url")
	case !s.Launches() && (spec.Base != "" || spec.ServerBin != "" || len(spec.LoRA)+len(spec.ServerArgs) > 0):
		return usage.Errorf("--base, --lora, --server-bin and --server-arg set up a server that slate-infer starts; with a running one, drop them")
	}
	return checkServerArgs(spec.ServerArgs)
}

// UseGPUs makes the Source launch one server on each of the named GPUs.
func (s *Source) UseGPUs(gpus []string) { s.host.gpus = gpus }

// Close stops the Source's servers, which those that share them lose too.
func (s *Source) Close() error {
	s.host.stop()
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
	return s.launch(ctx, tokens)
}
