package source

import (
	"context"
	"slices"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Embed returns a vector for each text from a running OpenAI-compatible or Ollama
// server. Of the Spec it takes the Model, the Backend and the first URL.
func Embed(ctx context.Context, spec Spec, texts []string) ([][]float64, error) {
	const batch = 32 // the least that a server is known to allow
	if !slices.Contains([]string{"", openAI, ollamaAPI, llamaCpp}, spec.Backend) {
		return nil, usage.Errorf("an embedding model's backend is openai or ollama, and not %q", spec.Backend)
	}
	if spec.Backend == "" && len(spec.URLs) == 0 {
		return nil, usage.Errorf("no server is named for the embedding model; give its URL, or the backend ollama")
	}
	urls, err := serverURLs(spec)
	if err != nil {
		return nil, err
	}
	key := keyFor(spec, urls[0])
	client, err := wire.Endpoint{URL: urls[0], Key: key, Retry: retry.Policy{Tell: spec.Progress}}.Client()
	if err != nil {
		return nil, err
	}
	defer client.Close()
	e, vectors := embedder{client, spec.Model, spec.Backend == ollamaAPI}, [][]float64{}
	for some := range slices.Chunk(texts, batch) {
		more, err := e.embed(ctx, some)
		if err != nil {
			return nil, redact.Of(urls[0], key).Error(err)
		}
		vectors = append(vectors, more...)
	}
	return vectors, checkVectors(vectors, texts)
}

type embedder struct {
	client *wire.Client
	model  string
	ollama bool
}

func (e *embedder) embed(ctx context.Context, texts []string) ([][]float64, error) {
	const longest = 1000 // characters. Small models read no further, and some servers refuse more.
	request := struct {
		Model string   `json:"model"`
		Input []string `json:"input"`
	}{Model: e.model}
	for _, text := range texts {
		runes := []rune(text)
		request.Input = append(request.Input, string(runes[:min(len(runes), longest)]))
	}
	type row struct {
		Index     int
		Embedding []float64
	}
	type reply struct {
		Data       []row
		Embeddings [][]float64 // Ollama's
	}
	var got reply
	var err error
	if !e.ollama {
		got, err = wire.Probe[reply](ctx, e.client, e.client.API("/embeddings"), request)
	}
	if e.ollama || wire.Absent(err) {
		theirs, failure := wire.Probe[reply](ctx, e.client, "/api/embed", request)
		if e.ollama || failure == nil {
			got, err, e.ollama = theirs, failure, true
		}
	}
	if wire.Refused(err) || wire.Absent(err) {
		return nil, usage.Errorf("the server gave no embeddings for %q (%w); check the name, "+
			"and start llama-server with --embeddings",
			e.model, err)
	}
	slices.SortStableFunc(got.Data, func(a, b row) int { return a.Index - b.Index })
	for _, r := range got.Data {
		got.Embeddings = append(got.Embeddings, r.Embedding)
	}
	if err == nil && len(got.Embeddings) != len(texts) {
		err = usage.Errorf("the server gave %d embeddings for %d texts; check that it serves an embedding model",
			len(got.Embeddings), len(texts))
	}
	return got.Embeddings, err
}

// checkVectors refuses what could only choose tools at random.
func checkVectors(vectors [][]float64, texts []string) error {
	differ := len(slices.Compact(slices.Clone(texts))) < 2
	for _, v := range vectors {
		if len(v) != len(vectors[0]) || !slices.ContainsFunc(v, func(value float64) bool { return value != 0 }) {
			return usage.Errorf("the server's embeddings are empty or differ in length; check that it serves an embedding model")
		}
		differ = differ || !slices.Equal(v, vectors[0])
	}
	if !differ {
		return usage.Errorf("the server gives every text the same embedding; check that it serves an embedding model")
	}
	return nil
}
