package source

import (
	"io"
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/internal/llamacpp"
	"github.com/slate-infer/slate-infer/backends/internal/ollama"
	"github.com/slate-infer/slate-infer/backends/internal/openai"
	"github.com/slate-infer/slate-infer/backends/internal/systemone"
	"github.com/slate-infer/slate-infer/backends/internal/transformers"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

const (
	llamaCpp  = "llamacpp"
	ollamaAPI = "ollama"
	openAI    = "openai"
	systemOne = "systemone"
	pyTorch   = transformers.Name
)

// kinds has a row for each protocol that Spec.Backend can name.
var kinds = map[string]func(Spec, dial) (client, error){
	llamaCpp: func(_ Spec, d dial) (client, error) {
		if d.head != "" {
			return llamacpp.NewPointer(d.Endpoint, d.head)
		}
		return llamacpp.New(d.Endpoint, d.scales...)
	},
	ollamaAPI: func(_ Spec, d dial) (client, error) {
		if d.Agent { // its context grows if need be
			return ollama.New(d.Endpoint, d.tokens)
		}
		// Ollama cannot count tokens, so it gets room for one to a byte.
		return ollama.New(d.Endpoint, backends.BytesPerToken*d.tokens)
	},
	openAI:    func(s Spec, d dial) (client, error) { return openai.New(d.Endpoint, s.Readout) },
	systemOne: func(_ Spec, d dial) (client, error) { return systemone.New(d.Endpoint) },
	pyTorch:   func(s Spec, d dial) (client, error) { return transformers.New(d.Endpoint, s.Slots) },
}

// engines says what we start for a kind. Any other needs a running server, or a command that starts one.
var engines = map[string]host.Engine{openAI: host.VLLM, pyTorch: host.Transformers, llamaCpp: host.LlamaServer}

// Backends returns the names that Spec.Backend takes.
func Backends() []string { return slices.Sorted(maps.Keys(kinds)) }

// A client is a Backend with connections to drop.
type client interface {
	backends.Backend
	io.Closer
}

// A dial is a server's address, and what some kinds of client need beside it.
type dial struct {
	wire.Endpoint
	tokens int       // of the longest prompt
	scales []float64 // of the server's adapters
	head   string    // the local path of a pointer head
}

// connect returns a client that Release will close.
func (s *Source) connect(kind string, d dial) (client, error) {
	c, err := kinds[kind](s.spec, d)
	if err == nil {
		s.open = append(s.open, c)
	}
	return c, err
}
