package wire

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const key = "sk-made-up-0123456789"

// serve returns a Client for a handler, whose host takes the place of HOST in address.
func serve(t *testing.T, address string, handler http.HandlerFunc) *Client {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	c, err := New(strings.Replace(address, "HOST", server.Listener.Addr().String(), 1), key)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func says(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/moved")
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestAnAddressIsTakenAsPeoplePasteIt(t *testing.T) {
	for address, want := range map[string][2]string{
		"gpu.test:8080":                         {"http://gpu.test:8080", "/v1/models"},
		"https://me:word@gpu.test/v1/":          {"https://gpu.test", "/v1/models"},
		"http://gpu.test/a/v1/chat/completions": {"http://gpu.test/a", "/v1/models"},
		"http://gpu.test/v1/responses":          {"http://gpu.test", "/v1/models"},
		"http://gpu.test/api/generate":          {"http://gpu.test", "/v1/models"},
		"http://gpu.test/v1beta/openai/":        {"http://gpu.test/v1beta/openai", "/models"},
	} {
		if c, err := New(address, ""); err != nil {
			t.Errorf("%s: %v", address, err)
		} else if got := [2]string{c.Root.String(), c.API("/models")}; got != want {
			t.Errorf("%s gives %q, want %q", address, got, want)
		}
	}
	for _, address := range []string{"", "http://:80", "ftp://me:hunter2@gpu.test", "http://me:hunter2@gpu.test:port"} {
		if _, err := New(address, ""); !usage.Is(err) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", address, err)
		}
	}
}

func TestARequestCarriesTheAddressesQueryAndOneCredential(t *testing.T) {
	for _, c := range []struct {
		address string
		request any
		want    string
	}{
		{"HOST/a?version=2", nil, "GET /a/props?version=2 Bearer " + key + " "},
		{"me:pw@HOST", []int{1}, "POST /props Basic bWU6cHc= [1]"},
	} {
		client := serve(t, c.address, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			fmt.Fprintf(w, `"%s %s %s %s"`, r.Method, r.URL, r.Header.Get("Authorization"), body)
		})
		if got, err := Call[string](t.Context(), client, "/props", c.request); err != nil || got != c.want {
			t.Errorf("got %q, %v, want %q", got, err, c.want)
		}
	}
}

// sortOf says what a caller would do about an error.
func sortOf(err error) string {
	kind, passing := retry.KindOf(err)
	switch {
	case err == nil:
		return "none"
	case errors.As(err, new(*backends.TooLongError)):
		return "too long"
	case retry.Throttled(err):
		return "throttled"
	case passing:
		return map[retry.Kind]string{retry.Glitch: "glitch", retry.Busy: "busy", retry.Unreachable: "unreachable"}[kind]
	case Refused(err):
		return "refused"
	}
	return "final"
}

func TestEachReplyIsSortedByWhetherItCanPass(t *testing.T) {
	for _, c := range []struct {
		status           int
		body, sort, text string
	}{
		{200, `{"error": null}`, "none", ""},
		{200, `<html>Sign in</html>`, "glitch", "not JSON"},
		{200, `[1]`, "glitch", "unexpected shape"},
		{200, `{"error": "upstream died"}`, "glitch", "reported: upstream died"},
		{200, `{"error": {"code": 429, "message": "slow down"}}`, "throttled", "429: slow down"},
		{200, `{"error": "Unexpected endpoint or method."}`, "refused", "404"},
		{307, ``, "final", "redirects are not followed"},
		{400, `{"error": {"message": "no logprobs"}}`, "refused", "400: no logprobs"},
		{400, `{"error": {"type": "exceed_context_size_error", "message": "9 > 8"}}`, "too long", "9 > 8"},
		{400, `This model's maximum context length is 8 tokens`, "too long", "8 tokens"},
		{401, `{"error": "no"}`, "final", "SLATE_API_KEY"},
		{404, " \n", "refused", "404: Not Found"},
		{408, ``, "glitch", "408"},
		{429, `tokens a minute exceed the context quota`, "throttled", "429"},
		{429, `{"error": {"code": "insufficient_quota", "message": "pay"}}`, "final", "pay"},
		{500, `deadline exceeded in the request's context`, "glitch", "500"},
		{501, ``, "refused", "501"},
		{503, `{"error": {"message": "Loading model"}}`, "busy", "Loading model"},
		{503, "no\n  upstream", "glitch", "no upstream"},
		{529, `overloaded`, "throttled", "529"},
	} {
		_, err := Call[struct{}](t.Context(), serve(t, "HOST", says(c.status, c.body)), "/x", nil)
		if got := sortOf(err); got != c.sort || !strings.Contains(fmt.Sprint(err), c.text) {
			t.Errorf("%d %s: got %s (%v), want %s (%s)", c.status, c.body, got, err, c.sort, c.text)
		}
	}
}

func TestARouteIsAbsentOnlyIfWaitingWouldNotHelp(t *testing.T) {
	for status, want := range map[int]bool{200: true, 302: true, 403: true, 404: true, 429: false, 502: false} {
		c := serve(t, "HOST", says(status, "<html>"))
		if _, err := Call[any](t.Context(), c, "/x", nil); Absent(err) != want {
			t.Errorf("%d: absent is %v for %v", status, !want, err)
		}
		if err := Post(t.Context(), c, "/x", 1); (err == nil) != (status == 200) {
			t.Errorf("%d: Post must go by the status alone, and got %v", status, err)
		}
	}
}

func TestAnErrorIsShortAndDoesNotEchoTheKey(t *testing.T) {
	for _, status := range []int{200, 401, 500} {
		c := serve(t, "HOST", says(status, `{"error": "bad key `+key+strings.Repeat(" and more", 999)+`"}`))
		_, err := Call[any](t.Context(), c, "/x", nil)
		if text := fmt.Sprint(err); !strings.Contains(text, "bad key") || strings.Contains(text, key) || len(text) > 600 {
			t.Errorf("%d: got %s", status, text)
		}
	}
}

func TestAReplyMayFillTheCapButNotPassIt(t *testing.T) {
	c := serve(t, "HOST", says(200, "12345"))
	for limit, want := range map[int64]string{5: "none", 4: "glitch"} {
		c.MaxReply = limit
		if _, err := Call[int](t.Context(), c, "/x", nil); sortOf(err) != want {
			t.Errorf("under a cap of %d, got %v", limit, err)
		}
	}
}

func TestA404FromARouteThatServedDecisionsMeansTheServerIsGone(t *testing.T) {
	for decisions, want := range []string{"refused", "unreachable"} {
		var gone atomic.Bool
		c := serve(t, "HOST", func(w http.ResponseWriter, _ *http.Request) {
			if gone.Swap(true) {
				w.WriteHeader(http.StatusNotFound)
			}
			fmt.Fprint(w, "{}")
		})
		c.Meter.Requests.Add(int64(decisions))
		first, again := Post(t.Context(), c, "/x", 1), Post(t.Context(), c, "/x", 1)
		if other := Post(t.Context(), c, "/y", 1); first != nil || sortOf(again) != want || !Refused(other) {
			t.Errorf("after %d decisions, got %v, then %v, and elsewhere %v", decisions, first, again, other)
		}
	}
}

func TestAConnectionsFailuresAreToldApart(t *testing.T) {
	nowhere, _ := New(SocketScheme+t.TempDir()+"/absent", "")
	cut := serve(t, "HOST", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") })
	for want, c := range map[string]*Client{
		"unreachable": nowhere, "glitch": cut, "final": serve(t, "https://HOST", says(200, "{}")),
	} {
		if _, err := Call[any](t.Context(), c, "/x", nil); sortOf(err) != want {
			t.Errorf("got %s (%v), want %s", sortOf(err), err, want)
		}
	}
}

func TestRetryAfterIsReadInEachFormAndCappedAtADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for value, want := range map[string]time.Duration{
			"": 0, "soon": 0, "-3": 0, "NaN": 0, "1.5": 1500 * time.Millisecond, "1e30": 24 * time.Hour,
			time.Now().Add(time.Minute).UTC().Format(http.TimeFormat):  time.Minute,
			time.Now().Add(-time.Minute).UTC().Format(http.TimeFormat): 0,
		} {
			if got := RetryAfter(http.Header{"Retry-After": {value}}); got != want {
				t.Errorf("%q gives %v, want %v", value, got, want)
			}
		}
		if got := RetryAfter(http.Header{"Retry-After": {"1"}, "Retry-After-Ms": {"250"}}); got != time.Second/4 {
			t.Errorf("the finer header gives %v", got)
		}
	})
}
