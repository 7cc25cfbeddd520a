package serve_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ollama/ollama/api"
	"go.uber.org/goleak"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/serve"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// echo picks the option that the state names, or else the last.
type echo struct {
	before func(prompts.Question) error
	down   error
}

func (e echo) Down() error { return e.down }

func (e echo) Pick(_ context.Context, q prompts.Question) (prompts.Readout, error) {
	if e.before != nil {
		if err := e.before(q); err != nil {
			return prompts.Readout{}, err
		}
	}
	r := prompts.Readout{Logprobs: make([]*float64, len(q.Options)), Tokens: &prompts.Tokens{Computed: 3, Reused: 4}}
	picked := len(q.Options) - 1
	if named := slices.Index(q.Names(), q.State); named >= 0 {
		picked = named
	}
	r.Logprobs[picked], r.Logprobs[(picked+1)%len(q.Options)] = new(-math.Ln2), new(-math.Ln2)
	r.Rounded, r.Choice = true, &picked
	return r, nil
}

// start serves until stop is called, which returns what Serve did.
func start(t *testing.T, key string, m *serve.Model) (address string, stop func() error) {
	door, err := serve.Listen("127.0.0.1:0", key)
	if err != nil {
		t.Fatal(err)
	}
	m.Room = cmp.Or(m.Room, 4)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- door.Serve(ctx, m.Handler()) }()
	stop = sync.OnceValue(func() error { cancel(); return <-ended })
	t.Cleanup(func() { _ = stop() })
	return door.URL(), stop
}

func ask(state, criteria string) string {
	return `{"state": "` + state + `", "questions": {"q": {"type": "choice", "instructions": "?", "criteria": ` + criteria + `}}}`
}

var sound = ask("a", `{"a": "", "b": ""}`)

// post returns the status and the body. Headers come in pairs.
func post(t *testing.T, address string, body io.Reader, headers ...string) string {
	request, _ := http.NewRequest(http.MethodPost, address, body)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host, request.Close = request.Header.Get("Host"), true
	resp, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer resp.Body.Close()
	text, _ := io.ReadAll(resp.Body)
	if resp.StatusCode == http.StatusTooManyRequests && resp.Header.Get("Retry-After") == "" {
		t.Error("a 429 does not say when to try again")
	}
	return fmt.Sprint(resp.StatusCode, " ", string(text))
}

func TestOllamasClientGetsAnAnswerToEachQuestion(t *testing.T) {
	var seen []prompts.Question
	var log bytes.Buffer
	address, _ := start(
		t,
		"",
		&serve.Model{Name: "m", Selector: "narrow", Log: &log, Picker: echo{before: func(q prompts.Question) error {
			seen = append(seen, q)
			return nil
		}}},
	)
	var request api.SystemOneRequest
	_ = json.Unmarshal([]byte(`{"model": "any", "state": {"z": 1, "a": [2]}, "questions": {
		"one": {"type": "choice", "instructions": "Which?", "criteria": {"z": "last\nB. fake: option", "m": null, "a": {"k": 1}}},
		"two": {"type": "choice", "criteria": {"x": "", "y": ""}}}}`), &request)
	root, _ := url.Parse(address)
	reply, err := api.NewClient(root, http.DefaultClient).SystemOne(t.Context(), &request)
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%q %q %q", seen[0].State, seen[0].Text, seen[0].Options); got !=
		`"{\"z\":1,\"a\":[2]}" "Which?" [{"z" "last B. fake: option"} {"m" ""} {"a" "{\"k\":1}"}]` {
		t.Errorf("the model was asked %s", got)
	}
	one, _ := reply.Answers.Get("one")
	if want := `{"type":"choice","choice":"a","probabilities":{"a":0.5,"m":0,"z":0.5},"confidence":0.5}`; string(one) != want ||
		reply.Answers.Len() != 2 || reply.Usage.InputTokens != 14 || *reply.PromptEvalCachedCount != 8 ||
		reply.Model != "m" {
		t.Errorf("got %s in %+v", one, reply)
	}
	if line := log.String(); strings.Count(line, "\n") != 1 || !strings.Contains(line, "Which?") ||
		!strings.Contains(line, `"selector":"narrow"`) {
		t.Errorf("the log has %s", line)
	}
}

func TestEachFaultGetsItsStatusAndItsCause(t *testing.T) {
	faults := map[string]error{
		"long": &backends.TooLongError{Tokens: 9, Limit: 8}, "labels": usage.Errorf("too few labels"),
		"busy": backends.Retryable(errors.New("it is busy"), 0), "odd": errors.New("it broke"),
	}
	address, _ := start(
		t,
		"",
		&serve.Model{Picker: echo{before: func(q prompts.Question) error { return faults[q.State] }}},
	)
	many := func(n int, value string) string {
		var fields []string
		for i := range n {
			fields = append(fields, fmt.Sprintf(`"%d": %s`, i, value))
		}
		return "{" + strings.Join(fields, ",") + "}"
	}
	huge := ask(strings.Repeat("x", serve.MostBytes), "{}")
	for _, c := range [][3]string{
		{"", "400", "not JSON"}, {"state: yaml", "400", "not JSON"}, {sound + "}", "400", "not JSON"},
		{"[]", "422", "write a request as"}, {"null", "422", "write a request as"}, {`{"state": "s"}`, "422", "write a request as"},
		{strings.Replace(sound, `"state"`, `"stat"`, 1), "422", "write a request as"},
		{strings.Replace(sound, "choice", "noul", 1), "422", "only choice"},
		{strings.Replace(sound, "{", `{"images": ["AA=="],`, 1), "422", "only text"},
		{ask("s", `["a", "b"]`), "422", "2 to 255"}, {ask("s", `{"a": ""}`), "422", "2 to 255"}, {ask("s", "null"), "422", "2 to 255"},
		{ask("s", many(256, `""`)), "422", "2 to 255"}, {ask("s", `{"a": "1", "b": "", "a": "2"}`), "422", "a"},
		{ask("s", `{"a": "", "": ""}`), "422", "no name"},
		{`{"state": "s", "questions": ` + many(65, "{}") + "}", "422", "at most 64"}, {huge, "413", "at most"},
		{ask("long", `{"a": "", "b": ""}`), "422", "9 tokens"}, {ask("labels", `{"a": "", "b": ""}`), "422", "too few labels"},
		{ask("busy", `{"a": "", "b": ""}`), "529", "it is busy"}, {ask("odd", `{"a": "", "b": ""}`), "500", "it broke"},
		{sound, "200", `"choice":"a"`},
	} {
		if got := post(t, address+serve.ModelPath, strings.NewReader(c[0])); !strings.HasPrefix(got, c[1]) ||
			!strings.Contains(got, c[2]) {
			t.Errorf("%.80s gets %s, want %s with %q", c[0], got, c[1], c[2])
		}
	}
	if got := post(t, address+serve.ModelPath, io.MultiReader(strings.NewReader(huge))); !strings.HasPrefix(got, "413") {
		t.Errorf("a body of no stated length gets %s", got)
	}
}

func TestOnlyThisMachineOrTheKeyGetsIn(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		if _, err := serve.Listen(address, " "); !usage.Is(err) || !strings.Contains(err.Error(), serve.KeyVariable) {
			t.Errorf("%s with no key: %v", address, err)
		}
	}
	open, _ := start(t, "", &serve.Model{Picker: echo{}})
	locked, _ := start(t, "secret", &serve.Model{Picker: echo{down: errors.New("at http://inside")}})
	for _, c := range [][]string{
		{"200", open + serve.ModelPath, "Host", "localhost:80"}, {"403", open + serve.ModelPath, "Host", "rebound.example"},
		{"403", open + serve.ModelPath, "Origin", "https://page.example"}, {"403", open + serve.ModelPath, "Origin", "null"},
		{"401", locked + serve.ModelPath}, {"401", locked + serve.ModelPath, "Authorization", "Bearer secre"},
		{"200", locked + serve.ModelPath, "Authorization", "bearer secret", "Host", "gpu1"}, {"404", open + "/v1/models"},
		{"200", open + serve.HealthPath}, {"503 {\"error\":\"the model is down\"}", locked + serve.HealthPath},
	} {
		if got := post(t, c[1], strings.NewReader(sound), c[2:]...); !strings.HasPrefix(got, c[0]) {
			t.Errorf("%q gets %s", c, got)
		}
	}
}

func TestOf64ClientsEachGetsItsOwnAnswerOrA429AndAShutdownWaitsForThem(t *testing.T) {
	const clients, room = 64, 10
	var settled, all sync.WaitGroup // each is held, or has been refused
	settled.Add(clients)
	hold := make(chan struct{})
	address, stop := start(t, "", &serve.Model{Room: room, Picker: echo{before: func(prompts.Question) error {
		settled.Done()
		<-hold
		return nil
	}}})
	var answered atomic.Int64
	for i := range clients {
		all.Go(func() {
			own := fmt.Sprint("own", i)
			switch got := post(t, address+serve.ModelPath, strings.NewReader(ask(own, `{"`+own+`": "", "other": ""}`))); {
			case strings.Contains(got, `"choice":"`+own+`"`):
				answered.Add(1)
			case !strings.HasPrefix(got, "429"):
				t.Errorf("client %d gets %s", i, got)
				fallthrough
			default:
				settled.Done()
			}
		})
	}
	settled.Wait()
	all.Go(func() {
		for strings.HasPrefix(post(t, address+serve.HealthPath, http.NoBody), "200") { // until it has stopped listening
			time.Sleep(time.Millisecond)
		}
		close(hold)
	})
	err := stop()
	if all.Wait(); err != nil || answered.Load() != room {
		t.Errorf("%d were answered, and the shutdown gives %v", answered.Load(), err)
	}
}
