package answerer

import (
	"sync"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/results"
)

// A Standing says how far a readout can be trusted.
type Standing int

// The standings.
const (
	Absent      Standing = iota
	Provisional          // it may steer what is asked next, but is not scored
	Confirmed
)

// A Book is a model's answers by the digest of their Request. It is safe for
// concurrent use.
type Book struct {
	mu       sync.RWMutex
	readouts map[string]exchange.Answer
	asked    map[string]Standing // those that servers gave since it was made
}

// NewBook takes over a map of confirmed readouts.
func NewBook(confirmed map[string]exchange.Answer) *Book {
	if confirmed == nil {
		confirmed = map[string]exchange.Answer{}
	}
	return &Book{readouts: confirmed, asked: map[string]Standing{}}
}

// Lookup returns a Request's answer and its Standing.
func (b *Book) Lookup(digest string) (exchange.Answer, Standing) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	r, known := b.readouts[digest]
	switch {
	case !known:
		return r, Absent
	case b.asked[digest] == Provisional:
		return r, Provisional
	}
	return r, Confirmed
}

// Known gives the answers that have at least this Standing.
func (b *Book) Known(least Standing) exchange.Known {
	return func(digest string) (exchange.Answer, bool) {
		answer, standing := b.Lookup(digest)
		return answer, standing >= least
	}
}

// Count sorts the answers that a run used by where they came from. Identical Requests were inferred once.
func (b *Book) Count(digests []string) (work results.Work) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	counted := map[string]bool{}
	for _, digest := range digests {
		_, known := b.readouts[digest]
		switch asked := b.asked[digest]; {
		case asked != Absent && !counted[digest]:
			counted[digest] = true
			work.Inferred++
			if asked == Provisional {
				work.Provisional++
			}
		case known && asked != Provisional:
			work.Cached++
		}
	}
	return work
}

func (b *Book) enter(r store.Readout, standing Standing) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.readouts[r.Digest], b.asked[r.Digest] = r.Answer, standing
}

// confirm also takes in the readouts of an earlier run.
func (b *Book) confirm(readouts []store.Readout) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range readouts {
		b.readouts[r.Digest] = r.Answer
		if b.asked[r.Digest] == Provisional {
			b.asked[r.Digest] = Confirmed
		}
	}
}

// takeBack drops those of the readouts that are provisional.
func (b *Book) takeBack(readouts []store.Readout) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range readouts {
		if b.asked[r.Digest] == Provisional {
			delete(b.readouts, r.Digest)
			delete(b.asked, r.Digest)
		}
	}
}
