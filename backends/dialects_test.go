package backends_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

// A quirk answers a request as some server does, and returns 0 for one that it leaves to the stand-in.
type quirk func(path string, body map[string]any) (status int, reply string)

func quirky(t *testing.T, kind standin.Kind, q quirk, rewrite func(string) string) source.Spec {
	return standInSpec(standin.Start(t, standin.Config{Kind: kind, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			var body map[string]any
			text, _ := io.ReadAll(r.Body)
			r.Body, _ = io.NopCloser(bytes.NewReader(text)), json.Unmarshal(text, &body)
			status, reply := q(r.URL.Path, body)
			if status == 0 {
				own := httptest.NewRecorder()
				next.ServeHTTP(own, r)
				status, reply = own.Code, rewrite(own.Body.String())
			}
			w.WriteHeader(status)
			fmt.Fprint(w, reply)
		})
	}}))
}

func noQuirk(string, map[string]any) (int, string) { return 0, "" }
func asItIs(reply string) string                   { return reply }
func openAIError(message string) string            { return fmt.Sprintf(`{"error": {"message": %q}}`, message) }

const chatRoute = "/v1/chat/completions"

// The replies follow public bug reports and each server's own documentation.
func TestServersOfEveryDialectAttach(t *testing.T) {
	limit := func(body map[string]any) float64 {
		old, _ := body["max_tokens"].(float64)
		current, _ := body["max_completion_tokens"].(float64)
		return old + current
	}
	for name, c := range map[string]struct {
		kind           standin.Kind
		asked, readout string
		quirk          quirk
	}{
		"SGLang": {standin.SGLang, "", "sglang-token-ids", func(path string, _ map[string]any) (int, string) {
			return map[bool]int{true: 200}[path == "/api/tags"], `{"models": [{"name": "m", "digest": "sha256:sglang"}]}`
		}},
		"LM Studio": {standin.Hosted, "", "top-20", func(path string, _ map[string]any) (int, string) {
			return map[bool]int{true: 200}[path != chatRoute], `{"error":"Unexpected endpoint or method. (GET ` + path + `)"}`
		}},
		"Together": {standin.Hosted, "", "top-20", func(path string, _ map[string]any) (int, string) {
			return map[bool]int{true: 200}[path == "/v1/models"], `[{"id": "m", "context_length": 8192}, {"id": "other"}]`
		}},
		"Anthropic": {standin.NoLogprobs, "generate", "generate", func(path string, _ map[string]any) (int, string) {
			return map[bool]int{true: 401}[path == "/v1/models"], openAIError("Invalid bearer token")
		}},
		"Mistral": {standin.NoLogprobs, "generate", "generate", func(_ string, body map[string]any) (int, string) {
			for _, field := range []string{"chat_template_kwargs", "max_completion_tokens"} {
				if body[field] != nil {
					return 422, `{"object":"error","message":{"detail":[{"type":"extra_forbidden","loc":["body","` +
						field + `"]}]}}`
				}
			}
			return 0, ""
		}},
		"GPT-5": {standin.Hosted, "", "top-20", func(path string, body map[string]any) (int, string) {
			switch {
			case path != chatRoute || body["chat_template_kwargs"] != nil:
			case body["logprobs"] != nil && body["reasoning_effort"] != "none":
				return 403, openAIError("You are not allowed to request logprobs from this model")
			case limit(body) < 2:
				return 400, openAIError("Could not finish the message because max_tokens or model output limit was reached.")
			}
			return 0, ""
		}},
		"a gateway": {standin.Hosted, "", "top-20", func(path string, body map[string]any) (int, string) {
			return map[bool]int{true: 400}[path == chatRoute && limit(body) < 16],
				openAIError("Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, " +
					"but got 1 instead.")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			spec := quirky(t, c.kind, c.quirk, asItIs)
			spec.Readout = c.asked
			backend, id := testkit.Open(t, spec, 0)
			if _, err := backend.Read(t.Context(), 0, question(52)); err != nil || id.Readout != c.readout {
				t.Errorf("the readout is %s: %v", id.Readout, err)
			}
		})
	}
}

func TestAURLMayBeThatOfARoute(t *testing.T) {
	for kind, routes := range map[standin.Kind][]string{
		standin.VLLM: {"/v1/completions", chatRoute + "/", "/v1/models"}, standin.LlamaCpp: {"/completion", chatRoute},
		standin.Ollama: {"/api/chat", "/api/generate"}, standin.SGLang: {"/generate"}, standin.SystemOne: {"/v1/systemone"},
	} {
		spec := standInSpec(standin.Start(t, standin.Config{Kind: kind}))
		_, want := testkit.Open(t, spec, 0)
		for _, route := range routes {
			pasted := spec
			pasted.URLs = []string{spec.URLs[0] + route}
			backend, id := testkit.Open(t, pasted, 0)
			if _, err := backend.Read(t.Context(), 0, question(3)); err != nil || id.Key() != want.Key() {
				t.Errorf("%s at %s is %+v: %v", kind, route, id, err)
			}
		}
	}
}

func TestAListOfSpacedLabelsIsRead(t *testing.T) {
	letter := regexp.MustCompile(`"token":"([A-Za-z])"`)
	for _, kind := range []standin.Kind{standin.Hosted, standin.Ollama} {
		bare, _ := testkit.Open(t, quirky(t, kind, noQuirk, asItIs), 0)
		spaced, id := testkit.Open(t, quirky(t, kind, noQuirk, func(reply string) string {
			return letter.ReplaceAllString(reply, `"token":" $1"`)
		}), 0)
		want, _ := testkit.Must(bare.Read(t.Context(), 0, question(52)))(t).Pick()
		if got, answered := testkit.Must(spaced.Read(t.Context(), 0, question(52)))(t).Pick(); !answered || got != want ||
			id.Settings["label_prefix"] != " " {
			t.Errorf("%s picks %d, not %d, with the settings %v", kind, got, want, id.Settings)
		}
	}
}

func TestAServerWhoseModelThinksIsRefused(t *testing.T) {
	const first = `[{"token": "<think>", "logprob": -0.001}, {"token": "A", "logprob": -9}, {"token": "Okay", "logprob": -10}]`
	replying := func(route, reply string) quirk {
		return func(path string, body map[string]any) (int, string) {
			return map[bool]int{true: 200}[path == route && body["_debug_render_only"] == nil], reply
		}
	}
	for name, spec := range map[string]source.Spec{
		"a first token": quirky(t, standin.Hosted,
			replying(chatRoute, `{"choices": [{"logprobs": {"content": [{"top_logprobs": `+first+`}]}}]}`), asItIs),
		"a reasoning field": quirky(t, standin.Hosted,
			replying(chatRoute, `{"choices": [{"message": {"reasoning_content": "Okay"}}]}`), asItIs),
		"a first token that a bias hides": quirky(t, standin.HostedBias, func(path string, body map[string]any) (int, string) {
			plain := path == chatRoute && body["logit_bias"] == nil && body["top_logprobs"] == 5.0
			return map[bool]int{true: 200}[plain], `{"choices": [{"logprobs": {"content": [{"top_logprobs": ` + first + `}]}}]}`
		}, asItIs),
		"Ollama's field": quirky(t, standin.Ollama,
			replying("/api/chat", `{"done": true, "message": {"thinking": "Okay"}}`), asItIs),
		"Ollama's template": quirky(t, standin.Ollama, noQuirk,
			strings.NewReplacer(`assistant\n"`, `assistant\n<think>\n"`).Replace),
	} {
		if err := identify(t, spec); !strings.Contains(fmt.Sprint(err), "starts to think") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
