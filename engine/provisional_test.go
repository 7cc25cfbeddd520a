package engine_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// A scripted server does things after given numbers of decisions.
type scripted struct {
	*standin.Server
	gone, mute atomic.Bool // it answers 404, as its gateway would; or not at all
}

func script(t *testing.T, kind standin.Kind, at map[int64]func(*scripted)) *scripted {
	s, ready := new(scripted), make(chan struct{})
	var asked atomic.Int64
	s.Server = standin.Start(t, standin.Config{Kind: kind, Slots: 1, Adjust: func(prompt string, _ []float64) {
		<-ready
		if strings.Contains(prompt, "Request: Case") {
			if event := at[asked.Add(1)]; event != nil {
				event(s)
			}
		}
	}, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case s.gone.Load():
				http.NotFound(w, r)
			case s.mute.Load():
				standin.Breaks[1](w, drained(r), nil)
			default:
				next.ServeHTTP(w, r)
			}
		})
	}})
	close(ready)
	return s
}

// drained reads a request's body, until which a server cannot see its client leave.
func drained(r *http.Request) *http.Request {
	_, _ = io.Copy(io.Discard, r.Body)
	return r
}

func swap(s *scripted) { s.Weights.Store(1) }
func stop(s *scripted) { s.gone.Store(true) }

func sound(t *testing.T, kind standin.Kind, weights uint64) *standin.Server {
	server := standin.Start(t, standin.Config{Kind: kind})
	server.Weights.Store(weights)
	return server
}

// wantTrue holds a result to a run of its own on those weights.
func wantTrue(t *testing.T, got *results.Result, kind standin.Kind, weights uint64) {
	t.Helper()
	want := run(t, engine.Config{Suite: got.Suite, Settings: got.Manifest.Settings, Cache: testkit.Cache(t)},
		on("", sound(t, kind, weights)))
	if !cmp.Equal(decisions(want), decisions(got)) {
		t.Errorf("some decisions are not those of weights %d", weights)
	}
}

func TestAReplicaThatIsSwappedAndThenStopsIsNotBelieved(t *testing.T) {
	for _, swapped := range []bool{true, false} {
		cfg, kind := config(t), standin.LlamaCpp
		cfg.Suite = testkit.Suite(30, 12, 3)
		events := map[int64]func(*scripted){14: stop}
		if swapped {
			events[6] = swap
		}
		steady := standin.Start(t, standin.Config{Kind: kind, Slots: 1, Delay: 5 * time.Millisecond})
		result := run(t, cfg, on("r1", steady, script(t, kind, events).Server))
		wantTrue(t, result, kind, 0)
		if work := result.Summary.Work; !swapped && work.Requests > 108+2 {
			t.Errorf("the sound work of a lost replica was done again: %+v", work)
		}
	}
}

func TestAServerThatIsSwappedAndThenFallsSilentIsNotBelieved(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kind     standin.Kind
		revision string
		slow     bool // and the run is interrupted, where otherwise the server stops
	}{{standin.LlamaCpp, "r1", false}, {standin.VLLM, "", false}, {standin.Ollama, "", false}, {standin.SystemOne, "r1", true}} {
		cfg := config(t)
		cfg.Concurrency = 2
		ctx, cancel := context.WithCancel(t.Context())
		end := stop
		if c.slow {
			end = func(s *scripted) { s.mute.Store(true); cancel() }
		}
		stopped, err := runIn(ctx, cfg, on(c.revision, script(t, c.kind, map[int64]func(*scripted){10: swap, 20: end}).Server))
		cancel()
		if err == nil || stopped == nil {
			t.Fatalf("%s: got %v", c.kind, err)
		}
		for _, d := range stopped.Run.Each {
			if d.Status != results.Skipped {
				t.Fatalf("%s: a readout that no check followed is among the decisions", c.kind)
			}
		}
		wantTrue(t, run(t, cfg, on(c.revision, sound(t, c.kind, 0))), c.kind, 0)
	}
}

func TestACheckThatGetsNoAnswerLeavesNoScore(t *testing.T) {
	cfg, kind := config(t), standin.SystemOne
	cfg.Concurrency = 1
	_, err := runIn(t.Context(), cfg, on("r1", script(t, kind, map[int64]func(*scripted){36: stop}).Server))
	if !errors.As(err, new(*engine.IncompleteError)) {
		t.Fatalf("got %v", err)
	}
	if _, err := engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{CacheDir: cfg.Cache.Dir()}); !isIncomplete(err) {
		t.Errorf("rescoring gave %v", err)
	}
	// A shorter run can confirm only what its own questions vouch for.
	server, short := sound(t, kind, 0), cfg
	short.Settings.Limit = 1
	wantWork(t, run(t, short, on("r1", server)), 0, 9)
	wantWork(t, run(t, cfg, on("r1", server)), 0, 36)
	if again := strings.Count(fmt.Sprint(server.Prompts()), "Request: Case"); again != 2*4 {
		t.Errorf("%d questions were asked again", again)
	}
}

// balancer returns a server that gives some requests to another.
func balancer(t *testing.T, kind standin.Kind, other *standin.Server, toOther func(request int64) bool) *standin.Server {
	var mu sync.Mutex
	var requests int64
	return standin.Start(t, standin.Config{Kind: kind, Slots: other.Slots, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			mu.Lock()
			requests++
			elsewhere := toOther(requests)
			mu.Unlock()
			if elsewhere {
				other.Server.Config.Handler.ServeHTTP(w, r)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}})
}

func TestOneURLOverTwoCheckpointsIsRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for name, toOther := range map[string]func(int64) bool{
		"in turn":   func(n int64) bool { return n%2 == 0 },
		"1 in 5":    func(n int64) bool { return n%5 == 0 },
		"at random": func(int64) bool { return rng.IntN(2) == 0 },
	} {
		for _, kind := range []standin.Kind{standin.LlamaCpp, standin.VLLM, standin.SystemOne} {
			// The second checkpoint is far from the first, or about 0.2 nats.
			for _, adjust := range []float64{6, 0.6} {
				if kind == standin.SystemOne && adjust < 1 {
					continue // rounding hides it
				}
				other := standin.Start(t, standin.Config{Kind: kind, Slots: 1, Adjust: func(_ string, logits []float64) {
					for i, label := range []byte("ABCDEF") {
						logits[standin.Token(label)] += adjust * float64(i%3-1) / 2
					}
				}})
				cfg := config(t)
				cfg.Suite = testkit.Suite(8, 8, 3)
				_, err := runIn(t.Context(), cfg, on("r1", balancer(t, kind, other, toOther)))
				if !strings.Contains(fmt.Sprint(err), "balance") {
					t.Fatalf("%s, %s, %g: got %v", name, kind, adjust, err)
				}
				if name != "in turn" {
					continue
				}
				// It has left nothing that keeps sound weights out, or lets others in.
				wantWork(t, run(t, cfg, on("r1", sound(t, kind, 0))), 72, 0)
				_, err = runIn(t.Context(), cfg, on("r1", sound(t, kind, 2)))
				wantRefusal(t, err, `stored as revision "r1"`)
			}
		}
	}
}

// noisy returns a server that adds noise to a share of its replies.
func noisy(t *testing.T, kind standin.Kind, share, spread float64) *standin.Server {
	var mu sync.Mutex
	rng := rand.New(rand.NewPCG(2, 2))
	return standin.Start(t, standin.Config{Kind: kind, Adjust: func(_ string, logits []float64) {
		mu.Lock()
		defer mu.Unlock()
		if rng.Float64() < share {
			for i := range logits {
				logits[i] += spread * rng.NormFloat64()
			}
		}
	}})
}

func TestNoiseIsNotTakenForOtherWeights(t *testing.T) {
	for _, c := range []struct {
		readout       string
		share, spread float64
	}{{"", 1, 0.005}, {"", 1, 0.03}, {"", 1, 0.1}, {"", 0.05, 0.25}, {"generate", 0.05, 2}} {
		cfg, spec := config(t), on("r1", noisy(t, standin.VLLM, c.share, c.spread))
		cfg.Suite, spec.Readout = testkit.Suite(8, 8, 3), c.readout
		wantWork(t, run(t, cfg, spec), 72, 0)
		wantWork(t, run(t, cfg, spec), 0, 72)
	}
}

func TestAServerTooNoisyToCheckIsScoredWithAWarning(t *testing.T) {
	cfg, kind := config(t), standin.VLLM
	ran := run(t, cfg, on("r1", noisy(t, kind, 1, 1)))
	for _, result := range []*results.Result{ran, testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{}))(t)} {
		if warnings := result.Summary.Warnings; !strings.Contains(fmt.Sprint(warnings), "nothing checks") {
			t.Errorf("the warnings are %q", warnings)
		}
	}
	wantWork(t, run(t, cfg, on("r1", noisy(t, kind, 1, 1))), 0, 36)
	// A steady server takes none of those readouts, and other weights are then kept out.
	wantWork(t, run(t, cfg, on("r1", sound(t, kind, 0))), 36, 0)
	_, err := runIn(t.Context(), cfg, on("r1", sound(t, kind, 1)))
	wantRefusal(t, err, `stored as revision "r1"`)
}

func TestAPruneDuringARunLeavesNoReadoutUnguarded(t *testing.T) {
	for _, open := range []func(string) (*cache.Cache, error){cache.Open, cache.OpenShard} {
		cfg, kind := config(t), standin.LlamaCpp
		pruner := cfg.Cache
		cfg.Cache = testkit.Must(open(pruner.Dir()))(t)
		run(t, cfg, on("r1", script(t, kind, map[int64]func(*scripted){10: func(*scripted) {
			if models, err := engine.CachedModels(pruner); errors.Join(err, engine.Prune(pruner, models)) != nil ||
				len(models) != 1 {
				t.Errorf("the prune found %v: %v", models, err)
			}
		}}).Server))
		testkit.Check(t, cfg.Cache.Close())
		if models := testkit.Must(engine.CachedModels(pruner))(t); len(models) != 1 || models[0].Model.Revision != "r1" {
			t.Errorf("the cache lists %+v", models)
		}
		cfg.Cache = pruner
		_, err := runIn(t.Context(), cfg, on("r1", sound(t, kind, 1)))
		wantRefusal(t, err, `stored as revision "r1"`)
	}
}

func TestReadoutsWhoseCanariesAreDamagedAreAskedAgain(t *testing.T) {
	cfg, kind, dir := config(t), standin.VLLM, t.TempDir()
	cfg.Cache = testkit.Must(cache.Open(dir))(t)
	run(t, cfg, on("r1", sound(t, kind, 0)))
	testkit.Check(t, cfg.Cache.Close())
	path := filepath.Join(dir, "readouts.db")
	damaged := strings.ReplaceAll(testkit.ReadFile(t, path), `"tolerance"`, `"tolerancd"`)
	testkit.Check(t, os.WriteFile(path, []byte(damaged), 0o666))

	cfg.Cache = testkit.Must(cache.Open(dir))(t)
	defer cfg.Cache.Close()
	first, short := cfg.Out, cfg
	short.Out, short.Settings.Limit = "", 1
	wantTrue(t, run(t, short, on("r1", sound(t, kind, 1))), kind, 1)
	cfg.Out = ""
	wantTrue(t, run(t, cfg, on("r1", sound(t, kind, 1))), kind, 1)

	// The revision now names other weights than the first run's folder does.
	testkit.Check(t, os.Remove(filepath.Join(first, "decisions.jsonl")))
	if _, err := engine.Rescore(t.Context(), first, engine.RescoreConfig{CacheDir: dir}); !isIncomplete(err) {
		t.Errorf("rescoring the first run gave %v", err)
	}
}

func TestAServerThatDropsThinkingOffHasItsOwnKey(t *testing.T) {
	// The old vLLM here lends no tokenizer, so that it differs from the hosted one only in taking chat_template_kwargs.
	lenient := standin.Start(t, standin.Config{Kind: standin.OldVLLM, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/tokenize" {
				http.NotFound(w, r)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}})
	cfg := config(t)
	wantWork(t, run(t, cfg, on("r1", lenient)), 36, 0)
	wantWork(t, run(t, cfg, on("r1", sound(t, standin.Hosted, 0))), 36, 0)
}

func TestARoundedFlatReadoutIsAnAnswer(t *testing.T) {
	cfg := config(t)
	cfg.Suite, cfg.Settings.Limit = testkit.Suite(60, 1, 2), 1
	flat := standin.Start(t, standin.Config{Kind: standin.SystemOne, Adjust: func(prompt string, logits []float64) {
		for i := range logits {
			if strings.Contains(prompt, "Case") {
				logits[i] /= 100
			}
		}
	}})
	for _, d := range run(t, cfg, on("r1", flat)).Run.Each {
		if len(d.Logprobs) != 52 || *d.Logprobs[0] != *d.Logprobs[51] || d.Picked != d.Options[*d.Choice] {
			t.Errorf("got %+v", d)
		}
	}
}

func isIncomplete(err error) bool { return errors.As(err, new(*engine.IncompleteError)) }
