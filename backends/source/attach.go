package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/ollama/ollama/envconfig"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/backends/llamacpp"
	"github.com/slate-infer/slate-infer/backends/ollama"
	"github.com/slate-infer/slate-infer/backends/openai"
	"github.com/slate-infer/slate-infer/backends/systemone"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

const openAIURL = "https://api.openai.com/v1"

func (s *Source) attach(ctx context.Context, tokens int) ([]backends.Backend, error) {
	urls, err := s.urls()
	if err != nil {
		return nil, err
	}
	kind, err := s.detect(ctx, urls)
	if err != nil {
		return nil, err
	}
	if s.spec.Head != "" {
		if s.head, err = s.locate(ctx, s.spec.Head); err != nil {
			return nil, err
		}
	}
	var replicas []backends.Backend
	for _, url := range urls {
		backend, err := s.connect(kind, backends.Endpoint{URL: url, Key: s.key(url), Model: s.spec.Model}, tokens, nil)
		if err != nil {
			return nil, err
		}
		replicas = append(replicas, amended{Backend: backend, identity: s.claim})
	}
	return replicas, nil
}

func (s *Source) urls() ([]string, error) {
	switch {
	case len(s.spec.URLs) > 0:
		return s.spec.URLs, nil
	case s.spec.Backend == ollamaAPI:
		return []string{envconfig.ConnectableHost().String()}, nil
	case os.Getenv("OPENAI_BASE_URL") != "":
		return []string{os.Getenv("OPENAI_BASE_URL")}, nil
	case os.Getenv("OPENAI_API_KEY") != "":
		return []string{openAIURL}, nil
	}
	return nil, usage.Errorf("%q is not a file or folder, and no server is named; pass --url, set OPENAI_BASE_URL or OPENAI_API_KEY, or write hf:%s", s.spec.Model, s.spec.Model)
}

// key returns the key that is meant for a server. SLATE_API_KEY is meant for
// those that the user gave as URLs.
func (s *Source) key(url string) string {
	own := ""
	if len(s.spec.URLs) > 0 {
		own = os.Getenv("SLATE_API_KEY")
	}
	if own != "" || s.spec.Backend != openAI {
		return own
	}
	// OPENAI_API_KEY is meant for OPENAI_BASE_URL, or without that for OpenAI and this machine.
	target, err := wire.New(url, "")
	if err != nil {
		return ""
	}
	home, err := wire.New(cmp.Or(os.Getenv("OPENAI_BASE_URL"), openAIURL), "")
	address, _ := netip.ParseAddr(target.Root.Hostname())
	local := address.IsLoopback() || target.Root.Hostname() == "localhost"
	if err == nil && home.Root.Scheme == target.Root.Scheme && home.Root.Host == target.Root.Host || local && os.Getenv("OPENAI_BASE_URL") == "" {
		return os.Getenv("OPENAI_API_KEY")
	}
	return ""
}

// detect asks the first server that answers which kind it is.
func (s *Source) detect(ctx context.Context, urls []string) (kind string, err error) {
	switch {
	case s.spec.Backend != "":
		return s.spec.Backend, nil
	case s.spec.Head != "":
		return llamaCpp, nil
	case s.spec.Readout != "":
		return openAI, nil
	}
	for _, url := range urls {
		kind, err = detect(ctx, url, s.key(url))
		if _, passing := retry.KindOf(err); !passing {
			break
		}
	}
	return kind, err
}

func detect(ctx context.Context, url, key string) (string, error) {
	client, err := wire.New(url, key)
	if err != nil {
		return "", err
	}
	defer client.Close()
	for _, sign := range []struct{ route, kind string }{{"/props", llamaCpp}, {"/api/tags", ollamaAPI}} {
		_, err := wire.Probe[struct{}](ctx, client, sign.route, nil)
		if !wire.Absent(err) {
			return sign.kind, err
		}
	}
	return openAI, nil
}

func (s *Source) connect(kind string, endpoint backends.Endpoint, tokens int, scales []float64) (backends.Backend, error) {
	endpoint.Profile = *s.spec.Profile
	var backend interface {
		backends.Backend
		io.Closer
	}
	var err error
	switch {
	case s.head != "":
		backend, err = llamacpp.NewPointer(endpoint, s.head)
	case kind == llamaCpp:
		backend, err = llamacpp.New(endpoint, scales...)
	case kind == ollamaAPI:
		// Ollama cannot count tokens, so it gets room for one to a byte.
		backend, err = ollama.New(endpoint, backends.BytesPerToken*tokens)
	case kind == openAI:
		backend, err = openai.New(endpoint, s.spec.Readout)
	default:
		backend, err = systemone.New(endpoint)
	}
	if err != nil {
		return nil, err
	}
	s.open = append(s.open, backend)
	return backend, nil
}

// claim applies the user's word for which weights a server holds.
func (s *Source) claim(_ context.Context, id *backends.Identity) error {
	if id.Address = strings.Join(slices.Sorted(slices.Values(s.spec.URLs)), " "); id.Revision != "" {
		return s.checkRevision(id.Revision)
	}
	// The setting keeps a mistaken claim away from readouts of proven weights.
	if id.Revision = s.spec.Revision; id.Revision != "" {
		id.Settings[backends.ClaimedSetting] = "true"
	}
	return nil
}

func (s *Source) checkRevision(proven string) error {
	if !strings.HasPrefix(proven, strings.TrimPrefix(s.spec.Revision, "sha256:")) {
		return usage.Errorf("%s has the revision %s, not %s; it proves its own, so drop --revision or use the other weights", s.spec.Model, proven, s.spec.Revision)
	}
	return nil
}

// amended is a Backend with what its Source knows added.
type amended struct {
	backends.Backend
	identity func(context.Context, *backends.Identity) error
	failure  func() error // of a launched server's process
}

func (a amended) Identify(ctx context.Context) (backends.Identity, error) {
	id, err := a.Backend.Identify(ctx)
	if err != nil {
		return id, a.explain(err)
	}
	settings := map[string]string{}
	maps.Copy(settings, id.Settings)
	id.Settings = settings
	err = a.identity(ctx, &id)
	return id, err
}

func (a amended) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	readout, err := a.Backend.Read(ctx, lane, q)
	return readout, a.explain(err)
}

func (a amended) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	tokenizer, ok := a.Backend.(backends.Tokenizer)
	if !ok {
		return backends.Rendered{}, errors.ErrUnsupported
	}
	rendered, err := tokenizer.Tokenize(ctx, q)
	return rendered, a.explain(err)
}

// explain replaces the error of a server that has died with its last words.
func (a amended) explain(err error) error {
	if err == nil || a.failure == nil {
		return err
	}
	if failure := a.failure(); failure != nil {
		return retry.Gone(failure)
	}
	return err
}
