package pool_test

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
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

var (
	question   = exchange.Request{Question: prompts.Question{Options: make([]prompts.Option, 2)}}
	errRefused = &retry.Error{Kind: retry.Unreachable, Err: errors.New("refused")}
)

type server struct {
	id      backends.Identity
	down    atomic.Bool
	garbles int // so many readouts, from the first
	chat    func(limit int) (prompts.Reply, error)
}

func (s *server) Identify(context.Context) (backends.Identity, error) {
	if s.down.Load() {
		return backends.Identity{}, errRefused
	}
	return s.id, nil
}

// Read tells its lane as the value of the first label.
func (s *server) Read(_ context.Context, lane int, _ prompts.Question) (backends.Readout, error) {
	if s.down.Load() {
		return backends.Readout{}, errRefused
	}
	if s.garbles > 0 {
		s.garbles--
		return backends.Readout{Logprobs: []*float64{new(0.0), new(0.0)}}, nil
	}
	return backends.Readout{Logprobs: []*float64{new(-float64(lane)), nil}}, nil
}

func (s *server) Chat(_ context.Context, _ int, chat prompts.Chat) (prompts.Reply, error) {
	return s.chat(chat.MaxTokens)
}

func open(t *testing.T, concurrency int, servers ...backends.Backend) *pool.Pool {
	t.Helper()
	p, err := pool.Open(t.Context(), servers, pool.Terms{Concurrency: concurrency, Meter: meter.New(0)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// seats says where each lane's question is answered, as server:lane.
func seats(t *testing.T, p *pool.Pool) string {
	t.Helper()
	var all []string
	for lane := range p.Identity.Lanes {
		reply, err := p.Read(t.Context(), lane, question)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, fmt.Sprintf("%d:%d", reply.Uptime.Replica, int(-*reply.Logprobs[0])))
	}
	return strings.Join(all, " ")
}

func TestLanesAreDealtOverTheReplicasInTurn(t *testing.T) {
	for _, c := range []struct {
		concurrency int
		laneCache   bool
		want        string
	}{
		{0, false, "1:0 2:0 2:1 2:2"},
		{2, false, "1:0 2:0"},
		{6, false, "1:0 2:0 1:0 2:1 1:0 2:2"},
		{6, true, "1:0 2:0 2:1 2:2"}, // slots are a hard limit
	} {
		p := open(t, c.concurrency, &server{id: backends.Identity{LaneCache: c.laneCache, Context: 900}},
			&server{id: backends.Identity{LaneCache: c.laneCache, Context: 500, Lanes: 3}})
		if got := seats(t, p); got != c.want || p.Identity.Context != 500 {
			t.Errorf("%+v: got %s, with a context of %d", c, got, p.Identity.Context)
		}
	}
}

func TestServersOfTwoModelsAreRefusedWithWhatDiffers(t *testing.T) {
	for want, id := range map[string]backends.Identity{
		"dtype, revision": {Revision: "v2", Settings: map[string]string{"dtype": "f16"}},
		"profile":         {Profile: new(prompts.Default())},
	} {
		_, err := pool.Open(t.Context(), []backends.Backend{&server{}, &server{id: id}}, pool.Terms{})
		if !usage.Is(err) || !strings.Contains(err.Error(), "differs in: "+want+";") {
			t.Errorf("got %v, want it to name %s", err, want)
		}
	}
}

func TestAReplicaReturnsOnlyOnceAdmittedAndInANewUptime(t *testing.T) {
	for refusal, want := range map[error]string{nil: "1:0 2:0", errors.New("other weights"): "1:0 1:0"} {
		synctest.Test(t, func(t *testing.T) {
			second := &server{}
			p := open(t, 0, &server{}, second)
			replica := p.Replicas()[1]
			before := replica.Uptime()
			for _, down := range []bool{true, false} {
				second.down.Store(down)
				time.Sleep(time.Minute)
				if got := seats(t, p); got != "1:0 1:0" {
					t.Errorf("before any admission the seats are %s", got)
				}
			}
			p.Admit(func(context.Context, *pool.Replica) error { return refusal })
			time.Sleep(time.Minute)
			if got := seats(t, p); got != want || !errors.Is(replica.Down(), refusal) || replica.Uptime() == before {
				t.Errorf("the seats are %s, want %s, in %+v: %v", got, want, replica.Uptime(), replica.Down())
			}
		})
	}
}

func TestImpossibleReadoutsAreAskedAgainAndASecondOfThemIsABreak(t *testing.T) {
	for garbles, wantBreak := range map[int]bool{2: false, 8: true} {
		synctest.Test(t, func(t *testing.T) {
			p := open(t, 0, &server{garbles: garbles})
			before := p.Replicas()[0].Uptime()
			reply, err := p.Read(t.Context(), 0, question)
			if n := p.Meter.Requests.Load(); err != nil || n != int64(garbles+1) || (reply.Uptime != before) != wantBreak {
				t.Errorf("%d bad readouts take %d requests, and end in %+v: %v", garbles, n, reply.Uptime, err)
			}
		})
	}
}

func TestAnOverflowIsTheModelsFailureOnlyIfNoMoreRoomCanBeHad(t *testing.T) {
	// Like some servers, it refuses a limit beyond the room that its context has left.
	writes := func(tokens, room int) func(int) (prompts.Reply, error) {
		return func(limit int) (prompts.Reply, error) {
			switch {
			case limit > room:
				return prompts.Reply{}, &backends.TooLongError{Detail: "too long"}
			case limit < tokens:
				return prompts.Reply{Finish: prompts.CutOff, OutputTokens: limit}, nil
			}
			return prompts.Reply{Finish: prompts.Whole, Content: "done", OutputTokens: tokens}, nil
		}
	}
	capped := func(int) (prompts.Reply, error) { return prompts.Reply{Finish: prompts.CutOff, OutputTokens: 50}, nil }
	for _, c := range []struct {
		name, role string // the role is "assistant" once an episode is under way
		growable   bool
		chat       func(int) (prompts.Reply, error)
		want       prompts.Finish
		wantErr    string
	}{
		{"our own limit", "user", false, writes(2000, 5000), prompts.CutOff, ""},
		{"a lower limit fits", "user", false, writes(300, 400), prompts.Whole, ""},
		{"no limit fits", "assistant", false, writes(500, 400), prompts.Overflow, ""},
		{"none fits the first turn", "user", false, writes(500, 400), "", "does not fit the context"},
		{"the context can grow", "assistant", true, writes(500, 400), "", "does not fit the context"},
		{"the server's own limit", "assistant", false, capped, "", "after 50 tokens, though 1000 were allowed"},
	} {
		p := open(t, 0, &server{id: backends.Identity{Growable: c.growable}, chat: c.chat})
		chat := &prompts.Chat{Messages: []prompts.ChatMessage{{Role: c.role}}, MaxTokens: 1000}
		got, err := p.Read(t.Context(), 0, exchange.Request{Chat: chat})
		if err == nil && got.Reply.Finish != c.want {
			t.Errorf("%s: got %+v", c.name, got.Reply)
		} else if err != nil && (c.wantErr == "" || !strings.Contains(err.Error(), c.wantErr)) {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func TestABackendThatIsNoAgentIsRefusedAChat(t *testing.T) {
	p := open(t, 0, struct{ backends.Backend }{&server{}})
	_, err := p.Read(t.Context(), 0, exchange.Request{Chat: &prompts.Chat{}})
	if !usage.Is(err) || !strings.Contains(err.Error(), "cannot call tools") {
		t.Errorf("got %v", err)
	}
}
