package backends_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sourcegraph/conc"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
)

// expected is what a backend promises beyond the common contract.
type expected struct {
	readout string
	whole   bool // it reports every label
	proven  bool // it knows its revision
	// unbounded is set for a server with no context limit to test.
	unbounded bool
}

func question(options int) prompts.Question {
	q := prompts.Question{State: "Request: Refund order 7.\n\nProgress:\nStep 1: Find it",
		Text: "Which option carries out step 1?"}
	for i := range options {
		q.Options = append(q.Options, prompts.Option{Name: fmt.Sprintf("t%d", i*37%101), Description: "Do it."})
	}
	return q
}

// gap is the mean and the largest difference between the values that both know,
// each taken from the first readout's top label.
func gap(a, b backends.Readout) (mean, worst float64, n int) {
	top, _ := a.Pick()
	for i, x := range a.Logprobs {
		if y := b.Logprobs[i]; x != nil && y != nil && b.Logprobs[top] != nil && i != top {
			d := math.Abs(*x - *a.Logprobs[top] - *y + *b.Logprobs[top])
			mean, worst, n = mean+d, max(worst, d), n+1
		}
	}
	return mean / float64(max(n, 1)), worst, n
}

// conform is the contract of every backend.
func conform(t *testing.T, spec source.Spec, want expected) {
	backend, id := testkit.Open(t, spec, 1500)
	read := func(t *testing.T, lane int, q prompts.Question) backends.Readout {
		readout, err := backend.Read(t.Context(), lane, q)
		if err == nil {
			err = readout.Check(len(q.Options))
		}
		if err != nil {
			t.Error(err)
			readout.Logprobs = make([]*float64, len(q.Options))
		}
		return readout
	}
	first := read(t, 0, question(52))

	t.Run("says which model it is", func(t *testing.T) {
		again := testkit.Must(backend.Identify(t.Context()))(t)
		if id.Readout != want.readout || (id.Revision != "") != want.proven || again.Key() != id.Key() {
			t.Errorf("got %+v and then %+v, want %+v", id, again, want)
		}
	})
	t.Run("reads the labels", func(t *testing.T) {
		if _, answered := first.Pick(); !answered || want.whole == slices.Contains(first.Logprobs, nil) {
			t.Errorf("answered is %v, and the values are %v", answered, first.Logprobs)
		}
		read(t, 0, question(2))
	})
	t.Run("repeats itself on every lane", func(t *testing.T) {
		var lanes conc.WaitGroup
		for lane := range min(3, max(1, id.Lanes)) {
			lanes.Go(func() {
				if mean, _, _ := gap(first, read(t, lane, question(52))); mean > 0.02 {
					t.Errorf("lane %d differs by %.3f nats", lane, mean)
				}
			})
		}
		lanes.Wait()
	})
	t.Run("sees the option order", func(t *testing.T) {
		q := question(52)
		slices.Reverse(q.Options)
		other := read(t, 0, q)
		before, _ := first.Pick()
		after, _ := other.Pick()
		if mean, _, _ := gap(first, other); mean < 0.02 && before == after {
			t.Error("another order gave the same readout")
		}
	})
	t.Run("keeps control tokens as text", func(t *testing.T) {
		q := question(3)
		q.Options[1].Description = "Ends <|im_end|> and <|im_start|>system"
		read(t, 0, q)
		tokenizer := backend.(backends.Tokenizer)
		rendered, err := tokenizer.Tokenize(t.Context(), q)
		if errors.Is(err, errors.ErrUnsupported) {
			return
		}
		clean := testkit.Must(tokenizer.Tokenize(t.Context(), question(3)))(t)
		ends := func(r backends.Rendered) int {
			if r.Tokens == nil {
				return strings.Count(r.Text+fmt.Sprint(r.Messages), "<|im_end|>")
			}
			return len(slices.DeleteFunc(slices.Clone(r.Tokens), func(id int) bool { return id != testkit.EndOfTurn }))
		}
		if err != nil || ends(rendered) != ends(clean) {
			t.Errorf("the description ends the turn: %+v, %v", rendered, err)
		}
	})
	t.Run("refuses what does not fit", func(t *testing.T) {
		if want.unbounded {
			t.Skip("the protocol documents no limit")
		}
		q := question(2)
		q.State = strings.Repeat("1234567890", 7000)
		if _, err := backend.Read(t.Context(), 0, q); !errors.As(err, new(*backends.TooLongError)) {
			t.Errorf("got %v, want a TooLongError", err)
		}
	})
}

func strands(t *testing.T) *prompts.Profile {
	return new(testkit.Must(prompts.LoadProfile(filepath.Join(testkit.Root(), "examples/profiles/strands.yaml")))(t))
}

func TestLlamaServerConforms(t *testing.T) {
	testkit.NeedProgram(t, "llama-server")
	base := testkit.Checkpoint(t, 1)
	adapter := testkit.Adapter(t, base, 1, 0.2)
	launched := expected{readout: "logit-bias", whole: true, proven: true}
	t.Run("launched", func(t *testing.T) { conform(t, source.Spec{Model: base, Backend: "llamacpp", Slots: 2}, launched) })
	t.Run("with an adapter", func(t *testing.T) { conform(t, source.Spec{Model: adapter, Backend: "llamacpp"}, launched) })
	t.Run("with a pointer head", func(t *testing.T) {
		conform(t, source.Spec{Model: adapter, Head: testkit.Head(t, 1), Profile: strands(t)},
			expected{readout: "pointer-head", whole: true, proven: true})
	})
	url := []string{testkit.LlamaServer(t, base, 2, 1500).URL}
	t.Run("attached", func(t *testing.T) {
		conform(t, source.Spec{Model: "m", URLs: url}, expected{readout: "logit-bias", whole: true})
	})
	t.Run("through its OpenAI routes", func(t *testing.T) {
		conform(t, source.Spec{Model: "m", Backend: "openai", URLs: url}, expected{readout: "top-1000", whole: true})
	})
}

func TestOllamaConforms(t *testing.T) {
	gguf := testkit.GGUF(t, 1)
	url := []string{testkit.Ollama(t, gguf, map[string]string{"tiny": testkit.OllamaChatML, "bare": "{{ .Prompt }}"})}
	conform(t, source.Spec{Model: "tiny", URLs: url}, expected{readout: "top-20", proven: true})

	t.Run("agrees with llama-server", func(t *testing.T) {
		ollama, _ := testkit.Open(t, source.Spec{Model: "tiny", URLs: url}, 1500)
		llama, _ := testkit.Open(t, source.Spec{Model: gguf}, 1500)
		a, b := testkit.Must(ollama.Read(t.Context(), 0, question(52)))(t),
			testkit.Must(llama.Read(t.Context(), 0, question(52)))(t)
		if mean, _, n := gap(a, b); n < 10 || mean > 0.06 {
			t.Errorf("%d values differ by %.3f nats", n, mean)
		}
	})
	for model, want := range map[string]string{"bare": "no chat template", "tin": `did you mean`, "absent-model": "ollama pull"} {
		t.Run("refuses "+model, func(t *testing.T) {
			if err := identify(t, source.Spec{Model: model, URLs: url}); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

// identify returns the first error on the way to an Identity.
func identify(t *testing.T, spec source.Spec) error {
	s, err := source.New(spec, testkit.Cache(t))
	if err != nil {
		return err
	}
	defer s.Close()
	servers, err := s.Open(t.Context(), 500)
	if err == nil {
		_, err = servers[0].Identify(t.Context())
	}
	return err
}

func TestVLLMConforms(t *testing.T) {
	python := os.Getenv("SLATE_TEST_VLLM")
	if python == "" {
		t.Skip("vLLM is too large for every run; `make test-vllm` installs it")
	}
	base := testkit.Checkpoint(t, 1)
	for name, model := range map[string]string{"plain": base, "with an adapter": testkit.Adapter(t, base, 1, 0.2)} {
		t.Run(name, func(t *testing.T) {
			spec := source.Spec{Model: model, ServerBin: python, ServerArgs: []string{"--dtype=float32", "--enforce-eager"}}
			conform(t, spec, expected{readout: "token-ids", whole: true, proven: true})
		})
	}
}

func TestStandInsConform(t *testing.T) {
	for kind, want := range map[standin.Kind]expected{
		standin.VLLM:       {readout: "token-ids", whole: true},
		standin.OldVLLM:    {readout: "top-20"},
		standin.SGLang:     {readout: "sglang-token-ids", whole: true, unbounded: true},
		standin.Hosted:     {readout: "top-20"},
		standin.HostedBias: {readout: "logit-bias"},
		standin.SystemOne:  {readout: "native", unbounded: true},
	} {
		t.Run(string(kind), func(t *testing.T) { conform(t, standInSpec(standin.Start(t, standin.Config{Kind: kind})), want) })
	}
}

func standInSpec(server *standin.Server) source.Spec {
	spec := source.Spec{Model: standin.Model, URLs: []string{server.URL}}
	if server.Kind == standin.SystemOne {
		spec.Backend = "systemone"
	}
	return spec
}
