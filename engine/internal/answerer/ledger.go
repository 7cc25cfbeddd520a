package answerer

import (
	"maps"
	"slices"
	"sync"

	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
)

// A ledger holds the Journals of provisional readouts.
type ledger struct {
	shelf store.Shelf
	guard *store.Guard

	mu sync.Mutex
	// open are those that the next check of their Stint can confirm.
	open map[pool.Stint]*store.Journal
	// doubtful are those that missed their check.
	doubtful []*store.Journal
	// condemned are the Stints that failed a check, whose late replies are false too.
	condemned  map[pool.Stint]bool
	distrusted map[int]bool // by the replica's number
}

func newLedger(shelf store.Shelf, guard *store.Guard) *ledger {
	return &ledger{
		shelf: shelf, guard: guard, open: map[pool.Stint]*store.Journal{}, condemned: map[pool.Stint]bool{},
		distrusted: map[int]bool{},
	}
}

func (l *ledger) add(stint pool.Stint, r store.Readout, suspect bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open[stint] == nil {
		l.open[stint] = l.shelf.NewJournal(l.guard)
		l.open[stint].Server = stint.Replica
	}
	err := l.open[stint].Add(r)
	if suspect {
		l.open[stint].Distrust()
	}
	return err
}

// distrust marks the Journals that may be of a replica which has shown other weights. Nothing says since when it had those.
func (l *ledger) distrust(replica int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.distrusted[replica] = true
	l.mark(slices.AppendSeq(slices.Clone(l.doubtful), maps.Values(l.open)))
}

func (l *ledger) mark(journals []*store.Journal) {
	for _, j := range journals {
		if l.distrusted[j.Server] || j.Server == 0 && len(l.distrusted) > 0 {
			j.Distrust()
		}
	}
}

// seal takes out a Stint's Journal, or nil, so that a check comes after all of it.
func (l *ledger) seal(stint pool.Stint) *store.Journal {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.condemned[stint] {
		return nil
	}
	j := l.open[stint]
	delete(l.open, stint)
	return j
}

func (l *ledger) doubt(journals ...*store.Journal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.mark(journals)
	l.doubtful = append(l.doubtful, journals...)
}

func (l *ledger) condemn(stint pool.Stint) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.condemned[stint] = true
}

// drain takes out every Journal, parted into those of condemned Stints and the rest.
func (l *ledger) drain() (condemned, doubtful []*store.Journal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	doubtful = l.doubtful
	for stint, j := range l.open {
		if l.condemned[stint] {
			condemned = append(condemned, j)
		} else {
			doubtful = append(doubtful, j)
		}
	}
	clear(l.open)
	l.doubtful = nil
	return condemned, doubtful
}
