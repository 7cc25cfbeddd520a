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
	stored store.Model
	guard  *store.Guard

	mu sync.Mutex
	// open are those that the next check of their Uptime can confirm.
	open map[pool.Uptime]*store.Journal
	// doubtful are those that missed their check.
	doubtful []*store.Journal
	// condemned are the Uptimes that failed a check, whose late replies are false too.
	condemned  map[pool.Uptime]bool
	distrusted map[int]bool // by the replica's number
}

func newLedger(stored store.Model, guard *store.Guard) *ledger {
	return &ledger{
		stored: stored, guard: guard, open: map[pool.Uptime]*store.Journal{}, condemned: map[pool.Uptime]bool{},
		distrusted: map[int]bool{},
	}
}

func (l *ledger) add(uptime pool.Uptime, r store.Readout, suspect bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open[uptime] == nil {
		l.open[uptime] = l.stored.NewJournal(l.guard)
		l.open[uptime].Server = uptime.Replica
	}
	err := l.open[uptime].Add(r)
	if suspect {
		l.open[uptime].Distrust()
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

// seal takes out an Uptime's Journal, or nil, so that a check comes after all of it.
func (l *ledger) seal(uptime pool.Uptime) *store.Journal {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.condemned[uptime] {
		return nil
	}
	j := l.open[uptime]
	delete(l.open, uptime)
	return j
}

func (l *ledger) doubt(journals ...*store.Journal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.mark(journals)
	l.doubtful = append(l.doubtful, journals...)
}

func (l *ledger) condemn(uptime pool.Uptime) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.condemned[uptime] = true
}

// drain takes out every Journal, parted into those of condemned Uptimes and the rest.
func (l *ledger) drain() (condemned, doubtful []*store.Journal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	doubtful = l.doubtful
	for uptime, j := range l.open {
		if l.condemned[uptime] {
			condemned = append(condemned, j)
		} else {
			doubtful = append(doubtful, j)
		}
	}
	clear(l.open)
	l.doubtful = nil
	return condemned, doubtful
}
