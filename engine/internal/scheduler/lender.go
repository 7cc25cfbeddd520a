package scheduler

import (
	"context"
	"slices"
	"strings"
	"sync"
)

// A Lender hands out lanes for turns that come one by one, each where its prefix is likeliest to be cached.
type Lender struct {
	turns chan struct{} // holds one for each lane that is out
	mu    sync.Mutex
	idle  []idleLane // the longest idle first
}

type idleLane struct {
	number int
	prefix string // of its last turn
}

// NewLender returns one of so many lanes.
func NewLender(lanes int) *Lender {
	l := &Lender{turns: make(chan struct{}, lanes)}
	for number := range lanes {
		l.idle = append(l.idle, idleLane{number: number})
	}
	return l
}

// Borrow waits for a lane. It takes the one whose last prefix is the longest start of this one, or else the longest idle.
func (l *Lender) Borrow(ctx context.Context, prefix string) (lane int, giveBack func(), err error) {
	select {
	case l.turns <- struct{}{}:
	case <-ctx.Done():
		return 0, nil, context.Cause(ctx)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	best, shared := 0, 0
	for i, idle := range l.idle {
		if len(idle.prefix) > shared && strings.HasPrefix(prefix, idle.prefix) {
			best, shared = i, len(idle.prefix)
		}
	}
	lane = l.idle[best].number
	l.idle = slices.Delete(l.idle, best, best+1)
	return lane, func() {
		l.mu.Lock()
		l.idle = append(l.idle, idleLane{lane, prefix})
		l.mu.Unlock()
		<-l.turns
	}, nil
}
