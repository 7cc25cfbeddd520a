package engine

import (
	"sync"

	"github.com/slate-infer/slate-infer/internal/progress"
)

// Progress is one report of how a run is going: a Note, or else a count.
type Progress struct {
	Note string // a line for a person, such as that a server is down

	// Stage is "asking", which counts decisions or episodes, or else names work
	// that counts bytes, such as a download.
	Stage       string
	Done, Total int64
}

// A listener passes reports to a Config's Progress, one at a time.
type listener struct {
	mu     sync.Mutex
	listen func(Progress)
}

func (l *listener) Note(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.listen(Progress{Note: text})
}

func (l *listener) Start(title string, total int64, _ progress.Unit) progress.Bar {
	s := &stage{l, Progress{Stage: title, Total: total}}
	s.Add(0)
	return s
}

type stage struct {
	listener *listener
	state    Progress
}

func (s *stage) Add(n int64) {
	s.listener.mu.Lock()
	defer s.listener.mu.Unlock()
	s.state.Done = min(s.state.Done+n, s.state.Total)
	s.listener.listen(s.state)
}

func (*stage) Done() {}
