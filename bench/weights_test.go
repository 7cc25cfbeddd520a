package bench

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

type object = map[string]any

// A server is a real model that stays loaded, so that loading is not timed.
type server struct {
	b *testing.B
	*source.Source
	backend backends.Backend
	id      backends.Identity
}

func serve(b *testing.B, spec source.Spec) server {
	b.Helper()
	spec.Model = cmp.Or(spec.Model, testkit.RealModel)
	s := server{b: b, Source: testkit.Must(source.New(spec, testkit.Cache(b)))(b)}
	b.Cleanup(func() { _ = s.Close() })
	s.backend = testkit.Must(s.Open(b.Context(), 3000))(b)[0]
	s.id = testkit.Must(s.backend.Identify(b.Context()))(b)
	return s
}

func (s server) flag(name string) string {
	return s.id.ServerArgs[slices.Index(s.id.ServerArgs, name)+1]
}

func (s server) url() string { return "http://127.0.0.1:" + s.flag("--port") }

func (s server) post(path string, request object) {
	resp := testkit.Must(http.Post(s.url()+path, "application/json",
		bytes.NewReader(testkit.Must(json.Marshal(request))(s.b))))(s.b)
	defer resp.Body.Close()
	if text := testkit.Must(io.ReadAll(resp.Body))(s.b); resp.StatusCode != http.StatusOK {
		s.b.Errorf("%s: %s", path, text)
	}
}

// run is a whole run with no cache, on a server that has forgotten the prompts.
func (s server) run(cfg engine.Config) *results.Summary {
	s.forget()
	return testkit.Must(engine.Run(s.b.Context(), cfg, s.Source))(s.b).Summary
}

func (s server) forget() {
	if s.id.Backend == "openai" {
		s.post("/reset_prefix_cache", nil)
		return
	}
	for slot := range s.id.Lanes {
		s.post("/completion", object{"prompt": "x", "n_predict": 1, "id_slot": slot, "cache_prompt": false})
	}
}

// sample is one task of 7 steps, in one order.
func sample(b *testing.B) (cfg engine.Config, questions []prompts.Question) {
	cfg = engine.Config{Suite: testkit.Must(shop.Load())(b), Settings: results.Settings{Orders: 1}}
	cfg.Suite.Tasks = slices.DeleteFunc(cfg.Suite.Tasks, func(t suite.Task) bool { return t.ID != "double-tap-air-fryer" })
	for _, orders := range prompts.NewBuilder(cfg.Suite, suite.DefaultOptions, 0).Questions(&cfg.Suite.Tasks[0], 1) {
		questions = append(questions, orders[0])
	}
	return cfg, questions
}

func (s server) render(questions []prompts.Question) (all []backends.Rendered) {
	for _, q := range questions {
		all = append(all, testkit.Must(s.backend.(backends.Tokenizer).Tokenize(s.b.Context(), q))(s.b))
	}
	return all
}

func BenchmarkLlamaServer(b *testing.B) {
	testkit.NeedProgram(b, "llama-server")
	cfg, questions := sample(b)
	ours := serve(b, source.Spec{Backend: "llamacpp"})
	rendered, quick := ours.render(questions), cfg
	quick.Settings.SuccessOnly = true
	floor := func() float64 {
		ours.forget()
		return seconds(func() {
			for _, r := range rendered {
				ours.post("/completion", object{"prompt": r.Tokens, "n_predict": 0, "id_slot": 0, "cache_prompt": true,
					"response_fields": []string{"timings"}})
			}
		})
	}
	plainLoop := func(atOnce int) func() float64 {
		return func() float64 {
			plain := serve(b, source.Spec{Model: ours.flag("--model"), Backend: "llamacpp",
				Command: strings.Fields("llama-server --model {model} --host {host} --port {port}")})
			defer plain.Close()
			return seconds(func() {
				iter.Iterator[backends.Rendered]{MaxGoroutines: atOnce}.ForEach(rendered, func(r *backends.Rendered) {
					plain.post("/v1/chat/completions",
						object{"messages": r.Messages, "max_tokens": 1, "logprobs": true, "top_logprobs": 20})
				})
			})
		}
	}
	var full *results.Summary
	times := alternate(3, func() float64 { return seconds(func() { full = ours.run(cfg) }) }, floor, plainLoop(1), plainLoop(4),
		func() float64 { return seconds(func() { ours.run(quick) }) })
	fmt.Printf("   %d questions on %s, %s\n", len(questions), ours.id.Server, ours.id.Device)
	row("speed of a cold run, against the server's bare prefill", times[1]/times[0], "at least 0.95")
	row("against a serial chat loop on default settings", times[2]/times[0], "at least 1")
	row("against the same, 4 at a time", times[3]/times[0], "at least 1")
	row("speed-up of --success-only", times[0]/times[4], fmt.Sprintf("at a step accuracy of %.2f", full.StepAccuracy.Value))
}

// harness times lm-evaluation-harness on the prompts, after it has loaded.
func harness(b *testing.B, python string, rendered []backends.Rendered, args ...string) float64 {
	cmd := exec.CommandContext(b.Context(), python, append([]string{"harness.py"}, args...)...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(testkit.Must(json.Marshal(rendered))(b)), &complaints
	out, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v\n%s", err, &complaints)
	}
	return testkit.Must(strconv.ParseFloat(strings.TrimSpace(string(out)), 64))(b)
}

func BenchmarkAgainstTheHarness(b *testing.B) {
	python := os.Getenv("SLATE_TEST_VLLM")
	if python == "" {
		b.Skip("it needs vLLM and lm-evaluation-harness, which `make bench` installs")
	}
	b.Setenv("VLLM_SERVER_DEV_MODE", "1") // for /reset_prefix_cache
	cfg, questions := sample(b)
	ours := serve(b, source.Spec{ServerBin: python, ServerArgs: []string{"--dtype=float32", "--enforce-eager"}})
	rendered, folder := ours.render(questions), ours.flag("--model")
	one := func() float64 {
		ours.forget()
		return seconds(func() { testkit.Must(ours.backend.Read(b.Context(), 0, questions[0]))(b) })
	}
	one() // its first request is slow
	b.Run("local-completions", func(b *testing.B) {
		times := alternate(1, one, func() float64 {
			ours.forget()
			return harness(b, python, rendered[:1], folder, ours.url(), ours.flag("--served-model-name"))
		}, one)
		row("all 52 values of 1 question on vLLM, against the harness's local-completions",
			2*times[1]/(times[0]+times[2]), "at least 50")
	})
	b.Run("hf", func(b *testing.B) {
		times := alternate(3, func() float64 { return seconds(func() { ours.run(cfg) }) }, func() float64 {
			return harness(b, python, rendered, folder)
		})
		row("speed of a cold run of 7 questions on vLLM, against the harness's hf", times[1]/times[0], "")
	})
}
