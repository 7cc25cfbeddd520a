package backends_test

import (
	"os"
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// smolLM is the chat template of testkit.RealModel in Ollama's language.
const smolLM = "<|im_start|>system\nYou are a helpful AI assistant named SmolLM, trained by Hugging Face<|im_end|>\n" +
	testkit.OllamaChatML

func realServer(t *testing.T) (testkit.Llama, *suite.Suite) {
	if os.Getenv("SLATE_TEST_REAL") == "" {
		t.Skip("real weights are too slow for every run; `make oracle` runs this")
	}
	return testkit.LlamaServer(t, testkit.RealModel, 1, 4096), testkit.Must(shop.Load())(t)
}

func TestRealPromptsFit4096Tokens(t *testing.T) {
	llama, s := realServer(t)
	server, _ := testkit.Open(t, source.Spec{Model: "m", URLs: []string{llama.URL}}, 0)
	builder, longest, sum, n := prompts.NewBuilder(s, suite.DefaultOptions, 0), 0, 0, 0
	for i := range s.Tasks {
		for _, q := range slices.Concat(builder.Questions(&s.Tasks[i], 3)...) {
			tokens := len(testkit.Must(server.(backends.Tokenizer).Tokenize(t.Context(), q))(t).Tokens)
			longest, sum, n = max(longest, tokens), sum+tokens, n+1
		}
	}
	t.Logf("%d prompts have %d tokens on average and %d at most", n, sum/n, longest)
	if longest >= 4096 {
		t.Fail()
	}
}

// A tally sums the gaps between readouts.
type tally struct {
	sum, worst float64
	n          int
}

func (y *tally) add(a, b backends.Readout) {
	if mean, worst, n := gap(a, b); n > 0 {
		*y = tally{y.sum + mean*float64(n), max(y.worst, worst), y.n + n}
	}
}

func (y *tally) agrees(t *testing.T, what string) bool {
	mean := y.sum / float64(y.n)
	t.Logf("%s: %d values differ by %.4f nats on average and %.4f at worst", what, y.n, mean, y.worst)
	return mean <= 0.06 && y.worst <= 0.25
}

func TestRealServersAgree(t *testing.T) {
	llama, s := realServer(t)
	names, servers := []string{"llama-server", "its OpenAI route", "Ollama"}, []backends.Backend{}
	for _, spec := range []source.Spec{
		{Model: "m", URLs: []string{llama.URL}}, {Model: "m", Backend: "openai", URLs: []string{llama.URL}},
		{Model: "smol", URLs: []string{testkit.Ollama(t, llama.GGUF, map[string]string{"smol": smolLM})}},
	} {
		server, _ := testkit.Open(t, spec, 4000)
		servers = append(servers, server)
	}
	builder := prompts.NewBuilder(s, 16, 0)
	var pairs [3]tally
	var control, warmth tally
	for _, orders := range slices.Concat(builder.Questions(&s.Tasks[0], 2), builder.Questions(&s.Tasks[1], 2))[:20] {
		var readouts []backends.Readout
		for _, server := range servers {
			readouts = append(readouts, testkit.Must(server.Read(t.Context(), 0, orders[0]))(t))
		}
		warmth.add(readouts[0], testkit.Must(servers[0].Read(t.Context(), 0, orders[0]))(t))
		for i := range pairs {
			pairs[i].add(readouts[i], readouts[(i+1)%3])
		}
		control.add(readouts[2], testkit.Must(servers[0].Read(t.Context(), 0, orders[1]))(t))
	}
	for i, pair := range pairs {
		if !pair.agrees(t, names[i]+" and "+names[(i+1)%3]) || pair.n < 60 {
			t.Fail()
		}
	}
	if !warmth.agrees(t, "llama-server, cold and warm") || control.agrees(t, "another order") {
		t.Fail()
	}
}
