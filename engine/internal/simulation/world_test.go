package simulation

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/proof"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A kind is how a model's weights are named.
type kind int

const (
	claimed  kind = iota // by the user's --revision
	unpinned             // not at all
	reported             // by the server, as Ollama does
	launched             // by the hash of a file that can be overwritten
)

// weightSets is the number of checkpoints that there are.
const weightSets = 3

// readoutOf is the truth: what some weights answer to a Question.
func readoutOf(weights int, digest string, options int) backends.Readout {
	hash := fnv.New64a()
	hash.Write([]byte(digest))
	rng := rand.New(rand.NewPCG(hash.Sum64(), uint64(weights)))
	r := backends.Readout{Logprobs: make([]*float64, options)}
	for i := range r.Logprobs {
		// No two checkpoints are closer than the tolerance.
		r.Logprobs[i] = new(-2 - rng.Float64() - 2*float64((i+weights)%weightSets))
	}
	return r
}

// A server is one address. Its world's lock guards it.
type server struct {
	lanes   int
	weights []int          // more than one is a balancer, which gives each question to them in turn
	turns   map[string]int // by question
	phase   int            // counts the changes of weights
	starts  int
	down    bool
	hung    bool
	noCheck bool // checks fail, while decisions are answered
}

func (s *server) load(weights ...int) { s.weights, s.phase = weights, s.phase+1 }

func (s *server) serve(question string) int {
	s.turns[question]++
	return s.weights[s.turns[question]%len(s.weights)]
}

// A world is the servers of one model, and all that was asked of them.
type world struct {
	kind      kind
	laneCache bool
	glitches  float64 // the share of requests that fail for a moment

	mu      sync.Mutex
	rng     *rand.Rand
	servers []*server
	links   []*link
	faults  []string // breaches of the Backend contract
}

func (w *world) do(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

// A link is one run's Backend for one server.
type link struct {
	*world
	server *server
	opened int  // the server's phase then
	named  int  // its weights then
	killed bool // the run's process is gone, so it hears nothing

	refusals int
	replies  []reply // in the order in which they were computed
}

// A reply is one thing that a server told a run.
type reply struct {
	digest    string
	check     bool // a canary or an identity
	weights   int
	phase     int
	refusals  int // that the run had seen when it asked
	delivered bool
}

func (w *world) connect() (links []*link) {
	w.do(func() {
		for _, s := range w.servers {
			links = append(links, &link{world: w, server: s, opened: s.phase, named: s.weights[0]})
		}
		w.links = append(w.links, links...)
	})
	return links
}

var (
	errRefused = &retry.Error{Kind: retry.Unreachable, Err: errors.New("connection refused")}
	errReset   = backends.Retryable(errors.New("connection reset"), 0)
)

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// request returns the weights that answered. It takes its time both before and
// after they do, so replies overtake each other.
func (l *link) request(ctx context.Context, digest string, check bool, longest time.Duration) (int, error) {
	var before, after time.Duration
	var err error
	r, place, starts := reply{digest: digest, check: check}, 0, 0
	l.do(func() {
		s := l.server
		before, after = time.Duration(l.rng.Int64N(int64(longest))), time.Duration(l.rng.Int64N(int64(longest)))
		r.refusals, starts = l.refusals, s.starts
		switch {
		case l.killed || s.hung && !s.down:
			before = 24 * time.Hour
		case s.down:
			l.refusals++
			err = errRefused
		case check && s.noCheck || l.rng.Float64() < l.glitches:
			err = errReset
		}
	})
	if err != nil {
		return 0, err
	}
	if err := sleep(ctx, before); err != nil {
		return 0, err
	}
	l.do(func() {
		if l.server.down || l.server.starts != starts {
			err = errReset
			return
		}
		r.weights, r.phase, place = l.server.serve(digest), l.server.phase, len(l.replies)
		l.replies = append(l.replies, r)
	})
	if err != nil {
		return 0, err
	}
	if err := sleep(ctx, after); err != nil {
		return 0, err
	}
	l.do(func() { l.replies[place].delivered = !l.killed })
	if !l.delivered(place) {
		<-ctx.Done()
		return 0, ctx.Err()
	}
	return r.weights, nil
}

func (l *link) delivered(place int) (yes bool) {
	l.do(func() { yes = l.replies[place].delivered })
	return yes
}

func revisionOf(weights int) string { return fmt.Sprint("weights", weights) }

func (l *link) Identify(ctx context.Context) (backends.Identity, error) {
	id := backends.Identity{Name: "m", Lanes: l.server.lanes, LaneCache: l.laneCache}
	var err error
	switch l.kind {
	case claimed:
		id.Revision, id.Settings = "r", map[string]string{backends.ClaimedSetting: "true"}
	case reported:
		var weights int
		weights, err = l.request(ctx, "identity", true, 100*time.Millisecond)
		id.Revision = revisionOf(weights)
	case launched:
		id.Revision = revisionOf(l.named)
	}
	return id, err
}

func (l *link) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	if lane < 0 || lane >= l.server.lanes {
		l.do(func() { l.faults = append(l.faults, fmt.Sprintf("lane %d of %d", lane, l.server.lanes)) })
	}
	check, longest := !strings.Contains(q.State, "Case"), 10*time.Second
	if check {
		longest = 200 * time.Millisecond
	}
	digest := q.Digest()
	weights, err := l.request(ctx, digest, check, longest)
	return readoutOf(weights, digest, len(q.Options)), err
}

// A fileLink is a link to a launched server.
type fileLink struct{ *link }

func (l fileLink) Prove() (err error) {
	l.do(func() {
		if l.server.phase != l.opened {
			err = proof.ErrChanged
		}
	})
	return err
}

// unseen reports whether no check could have caught a readout of these other
// weights. That is so only for a swap that was undone between two checks: the
// server went on to answer with the named weights, and in between it neither
// refused the run a connection nor gave it a check of the other weights.
func (w *world) unseen(digest string, other, named int) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, l := range w.links {
		for i, r := range l.replies {
			if w.kind != launched && r.digest == digest && r.weights == other && r.delivered && l.undone(i, named) {
				return true
			}
		}
	}
	return false
}

func (l *link) undone(place, named int) bool {
	wrong, undone := l.replies[place], false
	for i, r := range l.replies {
		if r.check && r.delivered && r.phase == wrong.phase && r.refusals == wrong.refusals && r.weights != named {
			return false
		}
		undone = undone || i > place && r.refusals == wrong.refusals && r.weights == named
	}
	return undone
}

// history lists each link's replies as QUESTION=WEIGHTS/PHASE/REFUSALS. A check has a star.
func (w *world) history() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	var text strings.Builder
	for i, l := range w.links {
		fmt.Fprintf(&text, "run %d, server %d:", i/len(w.servers), i%len(w.servers))
		for _, r := range l.replies {
			question := map[bool]string{true: "*", false: r.digest[:6]}[r.check]
			fmt.Fprintf(&text, " %s=%d/%d/%d%s", question, r.weights, r.phase, r.refusals,
				map[bool]string{false: "(lost)"}[r.delivered])
		}
		text.WriteString("\n")
	}
	return text.String()
}
