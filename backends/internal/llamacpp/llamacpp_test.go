package llamacpp

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/prompts"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// routes are a server's replies by path, where "" is a 404. That of "raw" is a completion without post_sampling_probs.
type routes map[string]string

func sampled(probs string) string {
	return `{"completion_probabilities": [{"top_probs": [` + probs + `]}], "timings": {"prompt_n": 2}}`
}

// A sent is a completion, as llama-server names its fields.
type sent struct {
	Prompt []int
	Slot   int      `json:"id_slot"`
	Bias   [][2]int `json:"logit_bias"`
	Cache  bool     `json:"cache_prompt"`
}

// serve starts a server whose tokens are bytes, with 1 as BOS, and whose labels A and B are 65 and 66.
func serve(t *testing.T, changes routes) (wire.Endpoint, chan sent) {
	replies, completions := routes{
		"/props":      `{"total_slots": 4, "default_generation_settings": {"n_ctx": 512}}`,
		"/completion": sampled(`{"id": 66, "prob": 0.75}, {"id": 65, "prob": 0.25}`),
		"raw":         fmt.Sprintf(`{"completion_probabilities": [{"id": 66, "logprob": %g}]}`, math.Log(0.3)),
	}, make(chan sent, 64)
	maps.Copy(replies, changes)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var in struct {
			sent
			Content any
			BOS     bool `json:"add_special"`
			Pieces  bool `json:"with_pieces"`
			Sampled bool `json:"post_sampling_probs"`
		}
		_ = json.NewDecoder(r.Body).Decode(&in) // a GET has no body
		reply := replies[r.URL.Path]
		switch r.URL.Path {
		case "/tokenize":
			var tokens []any
			if in.BOS {
				tokens = append(tokens, 1)
			}
			for _, c := range []byte(in.Content.(string)) {
				if tokens = append(tokens, c); in.Pieces {
					tokens[len(tokens)-1] = map[string]any{"id": c, "piece": []int{int(c)}}
				}
			}
			_ = json.NewEncoder(w).Encode(map[string]any{"tokens": tokens})
			return
		case "/completion":
			if completions <- in.sent; !in.Sampled {
				reply = replies["raw"]
			}
		}
		if reply == "" {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprint(w, reply)
	}))
	t.Cleanup(server.Close)
	profile := prompts.Profile{User: "{state}{options}?", Option: "{name}", Labels: []string{"A", "B", "C"}}
	return wire.Endpoint{URL: server.URL, Profile: profile}, completions
}

func open(t *testing.T, changes routes) (*Backend, chan sent) {
	t.Helper()
	endpoint, completions := serve(t, changes)
	b, err := New(endpoint)
	check(t, err)
	_, err = b.Identify(t.Context())
	check(t, err)
	return b, completions
}

// Its prompt is the 6 tokens of BOS and "sx\ny?".
var question = prompts.Question{State: "s", Options: []prompts.Option{{Name: "x"}, {Name: "y"}}}

func near(got *float64, want float64) bool { return got != nil && math.Abs(*got-want) < 1e-4 }

func TestTheIdentityLeavesRoomForTheAnswerAndNamesTheWeights(t *testing.T) {
	endpoint, _ := serve(t, routes{
		"/v1/models": `{"data": [{"meta": {"n_params": 7, "size": 14}}]}`, "/lora-adapters": `[{"id": 0, "scale": 0}]`,
	})
	b, err := New(endpoint)
	check(t, err)
	id, err := b.Identify(t.Context())
	if err != nil || id.Context != 511 || id.Lanes != 4 || id.Settings["weights"] != "7 parameters in 14 bytes" ||
		id.Settings["adapter_scales"] != "" {
		t.Errorf("got %+v, %v", id, err)
	}
}

func TestAServerThatCannotGiveTheModelIsRefused(t *testing.T) {
	for want, changes := range map[string]routes{
		"is not a llama-server":    {"/props": ""},
		"routes to several models": {"/props": `{"role": "router"}`},
		"has 0 adapters, not 1":    nil,
		"adapter was not applied":  {"/lora-adapters": `[{"id": 0, "scale": 0}]`},
	} {
		endpoint, _ := serve(t, changes)
		b, err := New(endpoint, 0.5)
		check(t, err)
		if _, err := b.Identify(t.Context()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLabelsAreMatchedByIDAndTheirMassIsMeasured(t *testing.T) {
	b, completions := open(t, nil)
	got, err := b.Read(t.Context(), 3, question)
	check(t, err)
	// B has 0.75 among the labels and 0.3 in all, so the labels have 0.4.
	if !near(got.Logprobs[0], math.Log(0.25)) || !near(got.Logprobs[1], math.Log(0.75)) || !near(got.Mass, 0.4) {
		t.Errorf("got %+v", got)
	}
	prompt := []int{1, 's', 'x', '\n', 'y', '?'}
	if len(completions) != 3 {
		t.Fatalf("%d completions were sent", len(completions))
	}
	for _, want := range []sent{
		{prompt, 3, [][2]int{{65, 100}, {66, 100}}, true},
		{prompt[:5], 3, [][2]int{}, true}, // the same prompt twice in a row can abort the server
		{prompt, 3, [][2]int{{66, 100}}, true},
	} {
		if got := <-completions; !reflect.DeepEqual(got, want) {
			t.Errorf("sent %+v, want %+v", got, want)
		}
	}
}

func TestADroppedLabelAndAFailedMeasureAreLeftUnknown(t *testing.T) {
	b, _ := open(t, routes{"/completion": sampled(`{"id": 66, "prob": 1}`), "raw": ""})
	got, err := b.Read(t.Context(), 0, question)
	want := backends.Readout{Logprobs: []*float64{nil, new(0.0)}, Renormalised: true, Tokens: got.Tokens}
	if err != nil || !reflect.DeepEqual(got, want) || got.Tokens.Computed == 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestACompletionThatCannotBeTrueIsNeverAReadout(t *testing.T) {
	for _, c := range []struct {
		reply, want string
		passing     bool
	}{
		{`{}`, "no probabilities", true},
		{sampled(`{"id": 65, "prob": null}`), "null or negative", true},
		{sampled(`{"id": 65, "prob": 0.5}, {"id": 7, "prob": 0.5}`), "sum to 0.500", true},
		{`{"truncated": true, "timings": {"prompt_n": 2, "cache_n": 3}}`, "does not fit the context", false},
	} {
		b, _ := open(t, routes{"/completion": c.reply})
		_, err := b.Read(t.Context(), 0, question)
		if !strings.Contains(fmt.Sprint(err), c.want) || backends.IsRetryable(err) != c.passing {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestThinkingIsNoticedInAControlTokenThatHasNoText(t *testing.T) {
	for token, want := range map[string]error{"<think>": thinking.Err, "</s>": nil} {
		b, _ := open(t, routes{"/detokenize": `{"content": "` + token + `"}`,
			"raw": `{"completion_probabilities": [{"id": 66, "logprob": -9, "top_logprobs": [{"id": 2, "token": ""}]}]}`})
		if _, err := b.Read(t.Context(), 0, question); !errors.Is(err, want) {
			t.Errorf("%s: got %v", token, err)
		}
	}
}

func TestPrimingStartsOnceALongPrefixIsRedoneTwiceInARow(t *testing.T) {
	hit, miss := timings{Computed: 10, Reused: 290}, timings{Computed: 300}
	for name, c := range map[string]struct {
		prefix  int
		replies []timings
		want    bool
	}{
		"twice": {300, []timings{miss, miss}, true}, "and it lasts": {300, []timings{miss, miss, hit}, true},
		"not in a row": {300, []timings{miss, hit, miss}, false}, "short": {50, []timings{miss, miss}, false},
		"no counts": {300, []timings{{}, {}}, false},
	} {
		b := new(Backend)
		for _, reply := range c.replies {
			b.noteReuse(make([]int, c.prefix), make([]int, 300), reply)
		}
		if b.priming() != c.want {
			t.Errorf("%s: priming is %v", name, !c.want)
		}
	}
}
