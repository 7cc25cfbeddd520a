package systemone

import (
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// ask reads a question, whose options are not in sorted order, from a server with one answer.
func ask(t *testing.T, status int, answer string) (sent string, _ backends.Readout, _ error) {
	t.Helper()
	requests := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		requests <- r.Method + " " + r.URL.Path + " " + string(body)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, `{"answers": {"q": {`+answer+`}}}`)
	}))
	defer server.Close()
	b, err := New(wire.Endpoint{URL: server.URL, Model: "m"})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	readout, err := b.Read(t.Context(), 0, prompts.Question{State: "Lost.", Text: "Which?", Options: []prompts.Option{
		{Name: "track", Description: `Say "where".`}, {Name: "ask"}, {Name: "refund", Description: "Pay."},
	}})
	if len(requests) == 0 {
		t.Fatalf("nothing was sent: %v", err)
	}
	return <-requests, readout, err
}

func TestCriteriaAreSentInTheOptionsOrder(t *testing.T) {
	const want = `POST /v1/systemone {"model":"m","state":"Lost.","questions":{"q":{"type":"choice",` +
		`"instructions":"Which?","criteria":{"track":"Say \"where\".","ask":"","refund":"Pay."}}}}`
	if sent, _, _ := ask(t, 200, ""); sent != want {
		t.Errorf("got %s", sent)
	}
}

func TestProbabilitiesAreMatchedByNameAndZeroIsUnknown(t *testing.T) {
	_, got, err := ask(t, 200, `"probabilities": {"ask": 0, "refund": 0.75, "track": 0.25}`)
	want := []*float64{new(math.Log(0.25)), nil, new(math.Log(0.75))}
	if err != nil || !reflect.DeepEqual(got, backends.Readout{Logprobs: want, Renormalised: true, Rounded: true}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheServersChoiceSettlesARoundedTie(t *testing.T) {
	_, got, err := ask(t, 200, `"choice": "refund", "probabilities": {"ask": 0.33, "refund": 0.33, "track": 0.33}`)
	if pick, _ := got.Pick(); err != nil || pick != 2 {
		t.Errorf("got option %d, %v", pick, err)
	}
}

func TestAnAnswerThatCannotBeTrueIsAskedForAgain(t *testing.T) {
	for answer, want := range map[string]string{
		`"choice": "ask"`: "no probabilities",
		`"probabilities": {"ask": 1, "track": null}`:   `"track" is null`,
		`"probabilities": {"A": 1}`:                    "not an option",
		`"probabilities": {"ask": 1, "track": -0.1}`:   "probability -0.1",
		`"probabilities": {"ask": 0.5, "track": 0.4}`:  "sum to 0.90",
		`"probabilities": {"ask": 1}, "choice": "pay"`: `chooses "pay"`,
		`"probabilities": [1, 0, 0]`:                   "unexpected shape",
	} {
		if _, _, err := ask(t, 200, answer); !backends.IsRetryable(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", answer, err, want)
		}
	}
}

func TestARefusalSuggestsTheLimitOnOptionsAndOverloadDoesNot(t *testing.T) {
	for status, final := range map[int]bool{400: true, 422: true, 429: false, 529: false} {
		_, _, err := ask(t, status, "")
		if err == nil || usage.Is(err) != final || backends.IsRetryable(err) == final ||
			strings.Contains(err.Error(), "takes 3 options") != final {
			t.Errorf("%d: got %v", status, err)
		}
	}
}
