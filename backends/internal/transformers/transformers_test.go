package transformers

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program writes a shell script that prints what the survey would.
func program(t *testing.T, dir, name, says string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.WriteFile(path, []byte("#!/bin/sh\nprintf '"+says+"\\n'"), 0o777))
	return path
}

func TestASurveyIsReadPastAPythonsWarnings(t *testing.T) {
	path := program(t, t.TempDir(), "python", `Warning: no peft\n\npython torch vllm\napi_server\nversion=5.1.0\nbye`)
	want := Python{Path: path, Works: true, Torch: true, VLLM: true, APIServer: true, Transformers: "5.1.0"}
	if got := Inspect(t.Context(), nil, path); got != want {
		t.Errorf("got %+v", got)
	}
	if got := Inspect(t.Context(), nil, path+"-absent"); got != (Python{}) {
		t.Errorf("one that is not there is %+v", got)
	}
}

func TestAPythonIsToldExactlyWhatToInstall(t *testing.T) {
	for _, c := range []struct {
		says    string
		adapter bool
		want    string
	}{
		{`\npython torch\nversion=4.56.0`, false, ""},
		{`\npython torch peft\nversion=4.100.0`, true, ""},
		{`\npython torch\nversion=4.9.0`, false, "pip install 'transformers>=4.56'`"},
		{`\npython torch\nversion=5.0.0`, true, "pip install peft`"},
		{`\npython`, true, "pip install torch 'transformers>=4.56' peft`"},
		{`unknown option -c`, false, "needs a Python"},
	} {
		_, err := Find(t.Context(), nil, program(t, t.TempDir(), "python", c.says), c.adapter)
		if c.want == "" && err != nil || c.want != "" && (!usage.Is(err) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got %v, want %q", c.says, err, c.want)
		}
	}
}

func TestThePythonBesideVLLMServesWhereThatOnPATHCannot(t *testing.T) {
	bin, venv := t.TempDir(), t.TempDir()
	t.Setenv("PATH", bin)
	bare := program(t, bin, "python", `\npython`)
	if _, err := Find(t.Context(), nil, "", false); !strings.Contains(fmt.Sprint(err), bare+" lacks torch") {
		t.Errorf("got %v", err)
	}
	program(t, venv, "python", `\npython torch\nversion=5.0.0`)
	check(t, os.Symlink(program(t, venv, "vllm", ""), filepath.Join(bin, "vllm")))
	if got, err := Find(t.Context(), nil, "", false); err != nil || got.Transformers != "5.0.0" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheUnpackedWorkerHasItsScript(t *testing.T) {
	script, err := Unpack(t.TempDir())
	check(t, err)
	if code, err := os.ReadFile(script); err != nil || len(code) == 0 {
		t.Errorf("%s has %d bytes: %v", script, len(code), err)
	}
}

// A request has the fields of all the worker's routes.
type request struct {
	Model, Text, Shared string
	Messages            []prompts.Message
	Tokens, Labels      []int
	Lane                int
	Opens               bool
}

// open identifies a worker whose tokens are bytes, with 1 as BOS. sent has its last request to each route.
func open(t *testing.T, chat bool, lanes int, answer string) (_ *Backend, _ backends.Identity, sent *sync.Map) {
	t.Helper()
	sent = new(sync.Map)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var in request
		if err := json.NewDecoder(r.Body).Decode(&in); err != nil || in.Model != "m" {
			t.Errorf("%s got %+v, %v", r.URL, in, err)
		}
		sent.Store(r.URL.Path, in)
		switch r.URL.Path {
		case "/describe":
			fmt.Fprint(w, `{"dtype": "bfloat16", "device": "cuda", "device_name": "H100", "context": 99, "lanes": 3,
				"keeps_prefixes": true}`)
		case "/render":
			fmt.Fprintf(w, "%q", "["+in.Messages[0].Content+"]")
		case "/tokenize":
			if in.Opens {
				in.Text = "\x01" + in.Text
			}
			_ = json.NewEncoder(w).Encode([]rune(in.Text))
		case "/read":
			fmt.Fprint(w, answer)
		}
	}))
	t.Cleanup(server.Close)
	profile := prompts.Profile{ChatTemplate: chat, User: "{state}?", Labels: []string{"A", "B", "C"}}
	b, err := New(wire.Endpoint{URL: server.URL, Model: "m", Profile: profile}, lanes)
	check(t, err)
	id, err := b.Identify(t.Context())
	check(t, err)
	return b, id, sent
}

var question = prompts.Question{State: "s", Options: make([]prompts.Option, 2)}

func TestTheIdentityIsTheWorkersCardWithTheUsersLanes(t *testing.T) {
	for lanes, want := range map[int]int{0: 3, 8: 8} {
		_, id, _ := open(t, true, lanes, "")
		if id.Lanes != want || id.Context != 99 || !id.LaneCache || id.Device != "H100" || id.Revision != "" ||
			id.Settings["dtype"] != "bfloat16" || id.Settings["device"] != "cuda" || id.Settings["frame"] == "" {
			t.Errorf("%d lanes give %+v", lanes, id)
		}
	}
}

func TestAReadSendsTheSharedPrefixAndABOSOnlyWithoutATemplate(t *testing.T) {
	for chat, want := range map[bool]request{
		true:  {Model: "m", Lane: 2, Labels: []int{'A', 'B'}, Tokens: []int{'[', 's', '?', ']'}, Shared: "[s"},
		false: {Model: "m", Lane: 2, Labels: []int{'A', 'B'}, Tokens: []int{1, 's', '?'}, Shared: "s", Opens: true},
	} {
		b, _, sent := open(t, chat, 0, `{"logprobs": [-1, null], "computed": 1, "reused": 2}`)
		readout, err := b.Read(t.Context(), 2, question)
		if got, _ := sent.Load("/read"); !reflect.DeepEqual(got, want) {
			t.Errorf("sent %+v, want %+v", got, want)
		}
		want := backends.Readout{Logprobs: []*float64{new(-1.0), nil}, Tokens: &prompts.Tokens{Computed: 1, Reused: 2}}
		if err != nil || !reflect.DeepEqual(readout, want) {
			t.Errorf("got %+v, %v", readout, err)
		}
	}
}

func TestAModelIsStoppedOnlyIfItThinksInsteadOfAnswering(t *testing.T) {
	for answer, want := range map[string]error{
		`{"logprobs": [-8, -9], "likeliest": "<think>"}`: thinking.Err,
		`{"logprobs": [-1, -9], "likeliest": "<think>"}`: nil,
		`{"logprobs": [-8, -9], "likeliest": "The"}`:     nil,
	} {
		b, _, _ := open(t, true, 0, answer)
		if _, err := b.Read(t.Context(), 0, question); !errors.Is(err, want) {
			t.Errorf("%s: got %v", answer, err)
		}
	}
}

func TestWhatTheWorkerRefusesIsNotTriedAgain(t *testing.T) {
	for status, want := range map[int]string{400: "no head", 500: "transformers failed on this model, with no head"} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error": "no head"}`, status)
		}))
		_, err := Load(t.Context(), server.URL, "m", Files{})
		server.Close()
		if !usage.Is(err) || backends.IsRetryable(err) || err.Error() != want {
			t.Errorf("%d: got %v", status, err)
		}
	}
}
