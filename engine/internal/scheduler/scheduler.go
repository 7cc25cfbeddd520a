// Package scheduler puts episodes onto lanes, so that turns which share a
// prefix follow each other on one lane. It does not know what a turn holds.
package scheduler

import (
	"context"
	"math"
	"sync"

	"github.com/sourcegraph/conc"
)

// An Episode is a series of turns that share a prefix. Self is its own type.
type Episode[Self, Turn any] interface {
	Next() (Turn, bool)
	// Left is the most turns that are still to come.
	Left() int
	// Unshared is the size of those turns beyond their prefixes.
	Unshared() int
	// Split gives up later turns, if the prefix that another lane would then
	// compute again is no larger than most.
	Split(most int) (later Self, prefix int, ok bool)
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
	q := &queue[E, Turn]{waiting: episodes, running: make([]*E, lanes.Count), budget: math.MaxInt}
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
				if outcome := take(lane, turn); outcome != Done {
					q.postpone(lane, turn, outcome)
				}
			}
		})
	}
}

// A queue hands each lane an episode. When none is left, an idle lane takes
// half of the longest one in progress.
type queue[E Episode[E, Turn], Turn any] struct {
	mu      sync.Mutex
	waiting []E
	running []*E // by lane
	budget  int  // the size of the prefixes that idle lanes may still compute again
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
		q.running[lane] = q.refill()
		if q.running[lane] == nil {
			return turn, false
		}
	}
}

func (q *queue[E, Turn]) refill() *E {
	if len(q.waiting) > 0 {
		e := q.waiting[0]
		q.waiting = q.waiting[1:]
		return &e
	}
	var busiest *E
	for _, e := range q.running {
		if e != nil && (busiest == nil || (*e).Left() > (*busiest).Left()) {
			busiest = e
		}
	}
	if busiest == nil {
		return nil
	}
	later, prefix, ok := (*busiest).Split(q.budget)
	if !ok {
		return nil
	}
	q.budget -= prefix
	return &later
}

func (q *queue[E, Turn]) postpone(lane int, turn Turn, outcome Outcome) {
	q.mu.Lock()
	defer q.mu.Unlock()
	e := *q.running[lane]
	q.waiting, q.running[lane] = append(q.waiting, e), nil
	if outcome == TryLater {
		q.waiting = append(q.waiting, e.Alone(turn))
	}
}
