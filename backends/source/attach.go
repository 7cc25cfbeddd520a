package source

import (
	"cmp"
	"context"
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/ollama/ollama/envconfig"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const openAIURL = "https://api.openai.com/v1"

func (s *Source) attach(ctx context.Context, tokens int) ([]backends.Backend, error) {
	spec := s.spec
	urls, err := serverURLs(spec)
	if err != nil {
		return nil, err
	}
	endpoints := make([]wire.Endpoint, len(urls))
	for i, url := range urls {
		endpoints[i] = s.endpoint(url, spec.Model)
		endpoints[i].Key, endpoints[i].Revision = keyFor(spec, url), spec.Revision
	}
	kind, err := serverKind(ctx, spec, endpoints)
	if err != nil {
		return nil, err
	}
	d := dial{tokens: tokens}
	if spec.Head != "" {
		if d.head, err = s.hasher().Locate(ctx, spec.Head); err != nil {
			return nil, err
		}
	}
	var replicas []backends.Backend
	for _, endpoint := range endpoints {
		d.Endpoint = endpoint
		client, err := s.connect(kind, d)
		if err != nil {
			return nil, err
		}
		secrets := redact.Of(endpoint.URL, endpoint.Key)
		replicas = append(replicas, amended{Backend: client, explain: secrets.Error, complete: func(id *backends.Identity) error {
			id.Server = secrets.Text(id.Server)
			return claim(spec, id)
		}})
	}
	return replicas, nil
}

func serverURLs(spec Spec) ([]string, error) {
	switch {
	case len(spec.URLs) > 0:
		return spec.URLs, nil
	case spec.Backend == ollamaAPI:
		return []string{envconfig.ConnectableHost().String()}, nil
	case os.Getenv("OPENAI_BASE_URL") != "":
		return []string{os.Getenv("OPENAI_BASE_URL")}, nil
	case os.Getenv("OPENAI_API_KEY") != "":
		return []string{openAIURL}, nil
	}
	return nil, usage.Errorf("%q is not a file or folder, and no server is named; pass --url, "+
		"set OPENAI_BASE_URL or OPENAI_API_KEY, or write hf:%s", spec.Model, spec.Model)
}

// keyFor returns the key that is meant for a server. SLATE_API_KEY is meant for
// those that the user gave as URLs.
func keyFor(spec Spec, url string) string {
	own := ""
	if len(spec.URLs) > 0 {
		own = os.Getenv("SLATE_API_KEY")
	}
	if own != "" || spec.Backend != openAI {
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
	if err == nil && home.Root.Scheme == target.Root.Scheme && home.Root.Host == target.Root.Host ||
		local && os.Getenv("OPENAI_BASE_URL") == "" {
		return os.Getenv("OPENAI_API_KEY")
	}
	return ""
}

// serverKind asks the first server that answers which kind it is.
func serverKind(ctx context.Context, spec Spec, endpoints []wire.Endpoint) (kind string, err error) {
	switch {
	case spec.Backend != "":
		return spec.Backend, nil
	case spec.Head != "":
		return llamaCpp, nil
	case spec.Readout != "":
		return openAI, nil
	}
	for _, endpoint := range endpoints {
		kind, err = detect(ctx, endpoint)
		if _, passing := retry.KindOf(err); !passing {
			break
		}
	}
	return kind, err
}

func detect(ctx context.Context, endpoint wire.Endpoint) (string, error) {
	client, err := endpoint.Client()
	if err != nil {
		return "", err
	}
	defer client.Close()
	defer endpoint.Retry.Tell.While("finding out which kind of server it is")()
	for _, sign := range []struct{ route, kind string }{{"/props", llamaCpp}, {"/api/tags", ollamaAPI}} {
		_, err := wire.Probe[struct{}](ctx, client, sign.route, nil)
		if wire.Absent(err) {
			continue
		}
		if err == nil && sign.kind == ollamaAPI {
			return ollamaOrSGLang(ctx, client)
		}
		return sign.kind, err
	}
	return openAI, nil
}

// ollamaOrSGLang tells apart two servers that both have Ollama's routes.
func ollamaOrSGLang(ctx context.Context, client *wire.Client) (string, error) {
	type card struct {
		Owner   string `json:"owned_by"`
		Context int    `json:"max_model_len"`
	}
	list, err := wire.Probe[struct{ Data []card }](ctx, client, "/v1/models", nil)
	if slices.ContainsFunc(list.Data, func(c card) bool { return c.Owner == "sglang" || c.Context > 0 }) {
		return openAI, nil
	}
	if wire.Absent(err) {
		err = nil
	}
	return ollamaAPI, err
}

// claim applies the user's word for which weights a server holds.
func claim(spec Spec, id *backends.Identity) error {
	id.Address = strings.Join(slices.Sorted(slices.Values(spec.URLs)), " ")
	if id.Revision != "" {
		return checkRevision(spec, id.Revision)
	}
	// The setting keeps a mistaken claim away from readouts of proven weights.
	id.Revision = spec.Revision
	if id.Revision != "" {
		id.Settings[backends.ClaimedSetting] = "true"
	}
	return nil
}

func checkRevision(spec Spec, proven string) error {
	if !strings.HasPrefix(proven, strings.TrimPrefix(spec.Revision, "sha256:")) {
		return usage.Errorf("%s has the revision %s, not %s; it proves its own, so drop --revision or use the other weights",
			spec.Model, proven, spec.Revision)
	}
	return nil
}
