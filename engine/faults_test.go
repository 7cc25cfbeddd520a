package engine_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func TestFaultsChangeNoDecision(t *testing.T) {
	faults := slices.Clone(standin.Breaks)
	for _, name := range slices.Sorted(maps.Keys(standin.BadValues)) {
		faults = append(faults, standin.BadValues[name])
	}
	for _, kind := range []standin.Kind{standin.LlamaCpp, standin.VLLM, standin.SGLang, standin.Hosted, standin.Ollama,
		standin.SystemOne} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			cfg := config(t)
			cfg.Suite, cfg.Timeout = testkit.Suite(30, 10, 4), 500*time.Millisecond
			clean := run(t, cfg, on("", standin.Start(t, standin.Config{Kind: kind})))
			cfg.Cache = testkit.Cache(t)
			faulty := run(t, cfg, on("", standin.Start(t, standin.Config{Kind: kind, Wrap: standin.Faulty(0.2, faults...)})))
			if diff := cmp.Diff(decisions(clean), decisions(faulty)); diff != "" || faulty.Summary.Work.Requests <= 120 {
				t.Errorf("after %+v: %s", faulty.Summary.Work, diff)
			}
		})
	}
}

// when puts special in front of the requests whose body holds text.
func when(text string, special func(http.Handler) http.Handler) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		other := special(next)
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(strings.NewReader(string(body)))
			if strings.Contains(string(body), text) {
				other.ServeHTTP(w, r)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}
}

func TestWhatCannotPassIsNotRetriedOrScored(t *testing.T) {
	var refused atomic.Int64
	refuse := func(http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			refused.Add(1)
			http.Error(w, "content policy", http.StatusBadRequest)
		})
	}
	cfg := config(t)
	result, err := runIn(t.Context(), cfg,
		on("r1", standin.Start(t, standin.Config{Kind: standin.Hosted, Wrap: when("Case 1", refuse)})))
	if !errors.As(err, new(*engine.IncompleteError)) || !strings.Contains(err.Error(), "content policy") ||
		refused.Load() != 9 || result.Summary.StepAccuracy != nil {
		t.Fatalf("after %d refusals got %v", refused.Load(), err)
	}
	wantWork(t, run(t, cfg, on("r1", standin.Start(t, standin.Config{Kind: standin.Hosted}))), 9, 27)
}

func TestRetryAfterAndTheRateLimitAreKept(t *testing.T) {
	t.Parallel()
	var limitedAt, tooSoon atomic.Int64
	limit := func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if limitedAt.CompareAndSwap(0, time.Now().UnixMilli()) {
				w.Header().Set("Retry-After", "1")
				w.WriteHeader(http.StatusTooManyRequests)
				return
			}
			if time.Now().UnixMilli() < limitedAt.Load()+1000 {
				tooSoon.Add(1)
			}
			next.ServeHTTP(w, r)
		})
	}
	cfg := config(t)
	cfg.Concurrency, cfg.Rate = 1, 30
	work := run(t, cfg, on("r1", standin.Start(t, standin.Config{Kind: standin.Hosted, Wrap: when("Case", limit)}))).Summary.Work
	if tooSoon.Load() > 0 || work.Requests != 37 || work.Seconds < 1+35.0/30 {
		t.Errorf("%d requests came too soon in %+v", tooSoon.Load(), work)
	}
}

// mortal starts a server that stops listening once it has read so many prompts.
func mortal(t *testing.T, after int) (server *standin.Server, dead chan struct{}) {
	dead, dying := make(chan struct{}), make(chan struct{})
	var read atomic.Int64
	server = standin.Start(t, standin.Config{Kind: standin.LlamaCpp, Delay: 10 * time.Millisecond,
		Adjust: func(string, []float64) {
			if read.Add(1) == int64(after) {
				close(dying)
			}
		}})
	go func() {
		<-dying
		server.CloseClientConnections()
		server.Close()
		close(dead)
	}()
	return server, dead
}

func TestALostServerLeavesAnIncompleteRunThatResumes(t *testing.T) {
	t.Parallel()
	server, _ := mortal(t, 20)
	cfg := config(t)
	result, err := runIn(t.Context(), cfg, on("r1", server))
	if !errors.As(err, new(*engine.IncompleteError)) || result.Summary.Work.Inferred < 5 {
		t.Fatalf("got %v", err)
	}
	kept := result.Summary.Work.Inferred
	wantWork(t, run(t, cfg, on("r1", standin.Start(t, standin.Config{Kind: standin.LlamaCpp}))), 36-kept, kept)
}

func TestWorkMovesOffADeadReplicaAndBack(t *testing.T) {
	t.Parallel()
	clean := config(t)
	clean.Suite = testkit.Suite(30, 20, 4)
	want := run(t, clean, on("clean", standin.Start(t, standin.Config{Kind: standin.LlamaCpp})))
	for weights := range uint64(2) {
		cfg := config(t)
		cfg.Suite = clean.Suite
		flaky, dead := mortal(t, 10)
		returned := make(chan *standin.Server, 1)
		go func() {
			<-dead
			time.Sleep(300 * time.Millisecond)
			returned <- standin.Start(t, standin.Config{Kind: standin.LlamaCpp, Address: flaky.Listener.Addr().String(),
				Adjust: func(_ string, logits []float64) {
					logits[standin.Token('B')] += 5 * float64(weights)
				}})
		}()
		steady := standin.Start(t, standin.Config{Kind: standin.LlamaCpp, Delay: 40 * time.Millisecond})
		got := run(t, cfg, on("r1", steady, flaky))
		used := strings.Contains(fmt.Sprint((<-returned).Prompts()), "Case")
		if diff := cmp.Diff(decisions(want), decisions(got)); diff != "" || used != (weights == 0) {
			t.Errorf("a replica that returned with weights %d was used: %v. %s", weights, used, diff)
		}
	}
}

func TestKeysGoOnlyWhereTheyAreMeant(t *testing.T) {
	const key = "sk-secret-123"
	var seen atomic.Int64
	watch := func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") == "Bearer "+key {
				seen.Add(1)
			}
			next.ServeHTTP(w, r)
		})
	}
	other := standin.Start(t, standin.Config{Kind: standin.Hosted, Wrap: watch})
	echo := when("Case 1", func(http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", other.URL)
			http.Error(w, "you sent "+r.Header.Get("Authorization"), http.StatusTemporaryRedirect)
		})
	})
	home, cfg := standin.Start(t, standin.Config{Kind: standin.Hosted, Wrap: echo}), config(t)
	t.Setenv("SLATE_API_KEY", "")
	t.Setenv("OPENAI_API_KEY", key)
	t.Setenv("OPENAI_BASE_URL", home.URL+"/v1")
	spec := on("r1", home)
	spec.URLs = nil
	_, err := runIn(t.Context(), cfg, spec)
	run(t, engine.Config{Suite: cfg.Suite, Cache: cfg.Cache}, on("r2", other))
	if text := fmt.Sprint(err); !strings.Contains(text, "you sent Bearer [hidden]") || seen.Load() > 0 {
		t.Errorf("another host saw the key %d times, and the error is %v", seen.Load(), err)
	}
	for _, dir := range []string{cfg.Out, cfg.Cache.Dir()} {
		for _, path := range testkit.Must(filepath.Glob(filepath.Join(dir, "*")))(t) {
			if data, _ := os.ReadFile(path); strings.Contains(string(data), key) {
				t.Errorf("%s holds the key", path)
			}
		}
	}
}
