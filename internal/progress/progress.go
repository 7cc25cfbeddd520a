// Package progress lets long work tell a person how it is going.
package progress

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// A Unit is what a stage of work counts.
type Unit int

// The units.
const (
	Bytes Unit = iota
	Questions
	Episodes
	Decisions // of a selector, each of several questions
)

// An Event is one report: a Note, or else a count.
type Event struct {
	Note string // a line for a person, such as that a server is down

	// Stage is "asking", which counts decisions or episodes, or else names work that counts bytes, such as a download.
	Stage       string
	Unit        Unit
	Done, Total int64
	Over        bool // this is the Stage's last report, whether or not it got to its Total
}

// A Func is told of Events, from any goroutine. A nil one is told nothing.
type Func func(Event)

// Serial returns a Func whose calls of f do not overlap.
func (f Func) Serial() Func {
	var mu sync.Mutex
	return func(e Event) {
		mu.Lock()
		defer mu.Unlock()
		f.send(e)
	}
}

func (f Func) send(e Event) {
	if f != nil {
		f(e)
	}
}

// Named returns a Func whose reports start with name.
func (f Func) Named(name string) Func {
	return func(e Event) {
		if e.Note != "" {
			e.Note = name + ": " + e.Note
		} else {
			e.Stage = name + ": " + e.Stage
		}
		f.send(e)
	}
}

// Notef reports one line.
func (f Func) Notef(format string, args ...any) { f.send(Event{Note: fmt.Sprintf(format, args...)}) }

// While says what is going on, if stop is not called within a few seconds, and then again ever more seldom.
func (f Func) While(doing string) (stop func()) {
	done := make(chan struct{})
	var telling sync.WaitGroup
	telling.Go(func() {
		for began := time.Now(); ; {
			select {
			case <-time.After(max(3*time.Second, time.Since(began)/10)):
				f.Notef("%s (%s so far)", doing, time.Since(began).Round(time.Second))
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		telling.Wait()
	}
}

// A Bar counts one stage of work. Any goroutine may add to it.
type Bar struct {
	mu    sync.Mutex
	tell  Func
	state Event
}

// Start opens a Bar, which the caller ends with Done. A few bytes are not worth one.
func (f Func) Start(stage string, total int64, unit Unit) *Bar {
	if unit == Bytes && total < 32<<20 {
		f = nil
	}
	b := &Bar{tell: f, state: Event{Stage: stage, Unit: unit, Total: total}}
	b.Add(0)
	return b
}

// Add counts so much more as done.
func (b *Bar) Add(n int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Done = min(b.state.Done+n, b.state.Total)
	b.state.Over = b.state.Done == b.state.Total
	b.tell.send(b.state)
}

// Done ends the Bar. Nothing may be adding to it.
func (b *Bar) Done() {
	if !b.state.Over {
		b.state.Over = true
		b.tell.send(b.state)
	}
}

// A Writer adds the bytes written to a Bar, and fails once its context ends.
type Writer struct {
	Context context.Context
	Bar     *Bar
}

func (w Writer) Write(data []byte) (int, error) {
	w.Bar.Add(int64(len(data)))
	return len(data), context.Cause(w.Context)
}
