// Package progress lets long work tell a person how it is going. Its Reporter
// travels in the context, and by default there is none.
package progress

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// A Unit is what a Bar counts.
type Unit int

// The units.
const (
	Bytes Unit = iota
	Questions
	Episodes
)

// A Reporter shows progress. Any goroutine may call it.
type Reporter interface {
	Note(text string)
	Start(title string, total int64, unit Unit) Bar
}

// A Bar is one piece of long work.
type Bar interface {
	Add(n int64)
	Done()
}

type key struct{}

// With returns a context that reports to r.
func With(ctx context.Context, r Reporter) context.Context { return context.WithValue(ctx, key{}, r) }

func from(ctx context.Context) Reporter {
	if r, ok := ctx.Value(key{}).(Reporter); ok {
		return r
	}
	return silent{}
}

// Named returns a context whose reports start with name.
func Named(ctx context.Context, name string) context.Context {
	return With(ctx, named{from(ctx), name + ": "})
}

// Notef reports one line.
func Notef(ctx context.Context, format string, args ...any) {
	from(ctx).Note(fmt.Sprintf(format, args...))
}

// While says what is going on, if stop is not called within a few seconds, and then again ever more seldom.
func While(ctx context.Context, doing string) (stop func()) {
	done := make(chan struct{})
	var telling sync.WaitGroup
	telling.Go(func() {
		for began := time.Now(); ; {
			select {
			case <-time.After(max(3*time.Second, time.Since(began)/10)):
				Notef(ctx, "%s (%s so far)", doing, time.Since(began).Round(time.Second))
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

// Start opens a Bar, which the caller ends with Done.
func Start(ctx context.Context, title string, total int64, unit Unit) Bar {
	if unit == Bytes && total < 32<<20 {
		return silent{}
	}
	return from(ctx).Start(title, total, unit)
}

// A Writer adds the bytes written to a Bar, and fails once its context ends.
type Writer struct {
	Context context.Context
	Bar     Bar
}

func (w Writer) Write(data []byte) (int, error) {
	w.Bar.Add(int64(len(data)))
	return len(data), context.Cause(w.Context)
}

type named struct {
	Reporter
	prefix string
}

func (n named) Note(text string) { n.Reporter.Note(n.prefix + text) }

func (n named) Start(title string, total int64, unit Unit) Bar {
	return n.Reporter.Start(n.prefix+title, total, unit)
}

type silent struct{}

func (silent) Note(string)                   {}
func (silent) Start(string, int64, Unit) Bar { return silent{} }
func (silent) Add(int64)                     {}
func (silent) Done()                         {}
