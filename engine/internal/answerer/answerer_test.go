package answerer_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/proof"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A server's readouts follow its weights. So does its revision, unless that is only claimed.
type server struct {
	claimed bool
	weights atomic.Int64
	silent  atomic.Bool
	asked   atomic.Int64 // questions that are no canaries
}

var errSilent = errors.New("no answer")

func (s *server) Identify(context.Context) (backends.Identity, error) {
	switch {
	case s.silent.Load():
		return backends.Identity{}, errSilent
	case s.claimed:
		return backends.Identity{Revision: "v", Settings: map[string]string{backends.ClaimedSetting: "yes"}}, nil
	}
	return backends.Identity{Revision: fmt.Sprint("v", s.weights.Load())}, nil
}

func (s *server) Read(_ context.Context, _ int, q prompts.Question) (r backends.Readout, err error) {
	if s.silent.Load() {
		return r, errSilent
	}
	if q.State == "" {
		s.asked.Add(1)
	}
	for i := range q.Options {
		r.Logprobs = append(r.Logprobs, new(-1.1*float64(i+1)-float64(s.weights.Load())))
	}
	return r, nil
}

func request(digest string) (exchange.Request, bool) {
	return exchange.Request{Question: prompts.Question{Text: digest, Options: make([]prompts.Option, 2)}}, true
}

func find(exchange.Known) exchange.Requests { return request }

func all(string) func(exchange.Answer) bool { return func(exchange.Answer) bool { return true } }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newCache(t *testing.T) *cache.Cache {
	t.Helper()
	c, err := cache.Open(t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, c.Close()) })
	return c
}

func open(t *testing.T, s *server, c *cache.Cache) (*answerer.Answerer, error) {
	t.Helper()
	p, err := pool.Open(t.Context(), []backends.Backend{s}, pool.Terms{Meter: meter.New(0)})
	check(t, err)
	t.Cleanup(p.Close)
	stored := store.Model{Cache: c, Key: "model", Guarded: answerer.Guarded(p.Identity.Revision, p.Identity.Settings)}
	held, err := stored.Load(all)
	check(t, err)
	return answerer.Open(t.Context(), answerer.Model{Pool: p, Store: stored, Cached: held})
}

// run opens the model, and asks a question for each letter.
func run(t *testing.T, s *server, c *cache.Cache, letters string) *answerer.Answerer {
	t.Helper()
	a, err := open(t, s, c)
	check(t, err)
	t.Cleanup(a.Close)
	ask(t, a, letters)
	return a
}

func ask(t *testing.T, a *answerer.Answerer, letters string) {
	t.Helper()
	for digest := range strings.SplitSeq(letters, "") {
		q, _ := request(digest)
		check(t, a.Ask(t.Context(), 0, digest, q))
	}
}

func wantStanding(t *testing.T, a *answerer.Answerer, letters string, want answerer.Standing) {
	t.Helper()
	for digest := range strings.SplitSeq(letters, "") {
		if _, got := a.Lookup(digest); got != want {
			t.Errorf("%s has the standing %d, want %d", digest, got, want)
		}
	}
}

func withEitherCheck(t *testing.T, test func(*testing.T, *server)) {
	t.Run("by identity", func(t *testing.T) { test(t, &server{}) })
	t.Run("by canaries", func(t *testing.T) { test(t, &server{claimed: true}) })
}

func TestCanariesGuardOnlyUnprovenWeightsThatAnswerSteadily(t *testing.T) {
	for _, c := range []struct {
		revision, setting string
		want              bool
	}{
		{"v", "dtype", false}, {"", "dtype", true},
		{"v", backends.ClaimedSetting, true}, {"", backends.SampledSetting, false},
	} {
		if got := answerer.Guarded(c.revision, map[string]string{c.setting: "yes"}); got != c.want {
			t.Errorf("%+v gives %t", c, got)
		}
	}
}

func TestAReadoutIsProvisionalUntilACheckAnswers(t *testing.T) {
	withEitherCheck(t, func(t *testing.T, s *server) {
		a := run(t, s, nil, "ab")
		wantStanding(t, a, "ab", answerer.Provisional)
		s.silent.Store(true)
		if err := a.Settle(t.Context(), find); !errors.Is(err, errSilent) || a.Err() != nil {
			t.Errorf("a silent check gives %v, and halts with %v", err, a.Err())
		}
		if _, scored := a.Known(answerer.Confirmed)("a"); scored {
			t.Error("a silent check confirmed a readout")
		}
		s.silent.Store(false)
		check(t, a.Settle(t.Context(), find))
		wantStanding(t, a, "ab", answerer.Confirmed)
	})
}

func TestASwapHaltsTheRunAndCostsOnlyWhatFollowedTheLastCheck(t *testing.T) {
	withEitherCheck(t, func(t *testing.T, s *server) {
		synctest.Test(t, func(t *testing.T) {
			a, halted := run(t, s, nil, "ab"), make(chan error, 1)
			stop := a.Watch(t.Context(), func(err error) { halted <- err })
			defer stop()
			time.Sleep(90 * time.Second) // quick checks come a minute apart
			ask(t, a, "c")
			s.weights.Store(1)
			time.Sleep(time.Minute)
			wantStanding(t, a, "ab", answerer.Confirmed)
			wantStanding(t, a, "c", answerer.Absent)
			q, _ := request("d")
			if err := a.Ask(t.Context(), 0, "d", q); !errors.Is(err, proof.ErrChanged) || len(halted) != 1 {
				t.Errorf("it told of %d halts, and asking gives %v", len(halted), err)
			}
		})
	})
}

func TestTheLastFourQuestionsVouchForAKilledRun(t *testing.T) {
	const letters = "abcdefghij"
	for weights, want := range []answerer.Standing{answerer.Confirmed, answerer.Absent} {
		s, c := &server{claimed: true}, newCache(t)
		killed := run(t, s, c, "")
		s.weights.Store(int64(weights)) // a swap that the restart undoes
		ask(t, killed, letters)
		killed.Close()

		s = &server{claimed: true}
		a := run(t, s, c, "")
		wantStanding(t, a, letters, answerer.Absent)
		check(t, a.Resume(t.Context(), find, all))
		wantStanding(t, a, letters, want)
		if n, inferred := s.asked.Load(), a.Count([]string{"a"}).Inferred > 0; n != 4 || inferred {
			t.Errorf("%d questions were asked again, and the first counts as inferred: %t", n, inferred)
		}
		wantStanding(t, run(t, s, c, ""), letters, want)
	}
}

func TestARevisionIsBoundToItsWeightsOnceItIsOpened(t *testing.T) {
	s, c := &server{claimed: true}, newCache(t)
	if first, again := run(t, s, c, "").GuardID(), run(t, s, c, "").GuardID(); first == "" || again != first {
		t.Errorf("the canaries are %q, and then %q", first, again)
	}
	s.weights.Store(1)
	if _, err := open(t, s, c); !usage.Is(err) || !strings.Contains(err.Error(), `stored as revision "v"`) {
		t.Errorf("got %v", err)
	}
}
