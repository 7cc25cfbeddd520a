// Package scheduler puts episodes onto lanes, so that turns which share a
// prefix follow each other on one lane. It does not know what a turn holds.
package scheduler

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	"github.com/sourcegraph/conc"
)

// An Episode is a series of turns that share a prefix. Self is its own type.
type Episode[Self, Turn any] interface {
	Next() (Turn, bool)
	// Left is the most turns that are still to come.
	Left() int
	// Unshared is the size of those turns beyond their prefixes.
	Unshared() int
	// Split gives up its last n turns, if the prefix that another lane would then
	// compute again is no larger than most.
	Split(n, most int) (later Self, prefix int, ok bool)
	// Alone returns an Episode of one of its turns.
	Alone(Turn) Self
}

// An Outcome is how a turn went.
type Outcome int

// The outcomes. After a failure, the rest of the episode goes behind all other work.
const (
	Done Outcome = iota
	Failed
	TryLater // it failed, and is to be taken once more at the end
)

// Lanes describe the servers.
type Lanes struct {
	Count int
	// OwnCaches is set when a prefix is lost on moving to another lane.
	OwnCaches bool
}

// Run takes every turn, with a goroutine to a lane, until none is left or ctx ends.
func Run[E Episode[E, Turn], Turn any](ctx context.Context, episodes []E, lanes Lanes, take func(lane int, turn Turn) Outcome) {
	q := &queue[E, Turn]{waiting: episodes, running: make([]*E, lanes.Count), paces: make([]pace, lanes.Count),
		budget: math.MaxInt}
	if lanes.OwnCaches {
		unshared := 0
		for _, e := range episodes {
			unshared += e.Unshared()
		}
		q.budget = unshared / 40
	}
	var workers conc.WaitGroup
	defer workers.Wait()
	for lane := range lanes.Count {
		workers.Go(func() {
			for ctx.Err() == nil {
				turn, ok := q.next(lane)
				if !ok {
					return
				}
				began := time.Now()
				outcome := take(lane, turn)
				q.report(lane, turn, outcome, time.Since(began))
			}
		})
	}
}

// A queue hands each lane an episode. When none is left, an idle lane takes
// a part of the one in progress that would end last.
type queue[E Episode[E, Turn], Turn any] struct {
	mu      sync.Mutex
	waiting []E
	running []*E   // by lane
	paces   []pace // by lane
	overall pace
	budget  int // the size of the prefixes that idle lanes may still compute again
}

func (q *queue[E, Turn]) next(lane int) (turn Turn, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for {
		if e := q.running[lane]; e != nil {
			if turn, ok = (*e).Next(); ok {
				return turn, true
			}
		}
		q.running[lane] = q.refill(lane)
		if q.running[lane] == nil {
			return turn, false
		}
	}
}

func (q *queue[E, Turn]) refill(lane int) *E {
	if len(q.waiting) > 0 {
		e := q.waiting[0]
		q.waiting = q.waiting[1:]
		return &e
	}
	slowest, longest := -1, 0.0
	for other, e := range q.running {
		if e != nil && float64((*e).Left())*q.perTurn(other) > longest {
			slowest, longest = other, float64((*e).Left())*q.perTurn(other)
		}
	}
	if slowest < 0 {
		return nil
	}
	// So many that both end together, as the other lane has a turn under way too.
	e, theirs := *q.running[slowest], q.perTurn(slowest)
	n := min(e.Left(), int(math.Round((longest+theirs/2)/(theirs+q.perTurn(lane)))))
	if n == 0 {
		return nil
	}
	later, prefix, ok := e.Split(n, q.budget)
	if !ok {
		return nil
	}
	q.budget -= prefix
	return &later
}

// A pace is the turns that a lane has taken.
type pace struct {
	turns int
	time  time.Duration
}

// perTurn is a lane's mean time for a turn, or until it has taken one, that of all lanes.
func (q *queue[E, Turn]) perTurn(lane int) float64 {
	p := cmp.Or(q.paces[lane], q.overall)
	return float64(p.time+1) / float64(max(p.turns, 1))
}

func (q *queue[E, Turn]) report(lane int, turn Turn, outcome Outcome, took time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if outcome == Done {
		q.paces[lane] = pace{q.paces[lane].turns + 1, q.paces[lane].time + took}
		q.overall = pace{q.overall.turns + 1, q.overall.time + took}
		return
	}
	e := *q.running[lane]
	q.waiting, q.running[lane] = append(q.waiting, e), nil
	if outcome == TryLater {
		q.waiting = append(q.waiting, e.Alone(turn))
	}
}
