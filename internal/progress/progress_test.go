package progress_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/internal/progress"
)

type events []progress.Event

func heard(work func(progress.Func)) (got events) {
	work(func(e progress.Event) { got = append(got, e) })
	return got
}

func TestABarEndsOnceWhetherOrNotItFills(t *testing.T) {
	at := func(done int64, over bool) progress.Event {
		return progress.Event{Stage: "asking", Unit: progress.Questions, Done: done, Total: 3, Over: over}
	}
	for added, want := range map[int64]events{
		2: {at(0, false), at(2, false), at(2, true)},
		3: {at(0, false), at(3, true)},
		9: {at(0, false), at(3, true)},
	} {
		got := heard(func(tell progress.Func) {
			bar := tell.Start("asking", 3, progress.Questions)
			bar.Add(added)
			bar.Done()
		})
		if !slices.Equal(got, want) {
			t.Errorf("adding %d reports %+v, want %+v", added, got, want)
		}
	}
}

func TestANameOpensNotesAndStagesAndAFewBytesGetNoBar(t *testing.T) {
	got := heard(func(tell progress.Func) {
		tell = tell.Named("small")
		tell.Notef("server %d is down", 2)
		tell.Start("hashing", 1000, progress.Bytes).Done()
		tell.Start("downloading", 1<<30, progress.Bytes)
	})
	want := events{{Note: "small: server 2 is down"}, {Stage: "small: downloading", Total: 1 << 30}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlySlowWorkIsAnnouncedAndEverMoreSeldom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		during := func(d time.Duration) events {
			return heard(func(tell progress.Func) {
				stop := tell.While("loading")
				time.Sleep(d)
				stop()
				time.Sleep(time.Hour)
			})
		}
		if got := during(2 * time.Second); got != nil {
			t.Errorf("quick work reports %+v", got)
		}
		if got := during(4 * time.Second); !slices.Equal(got, events{{Note: "loading (3s so far)"}}) {
			t.Errorf("slow work reports %+v", got)
		}
		if n := len(during(time.Hour)); n < 10 || n > 100 { // a steady pace would make 1,200
			t.Errorf("an hour's work reports %d times", n)
		}
	})
}

func TestSerialCallsDoNotOverlap(t *testing.T) {
	got := heard(func(tell progress.Func) {
		tell = tell.Serial()
		var all sync.WaitGroup
		for range 100 {
			all.Go(func() { tell.Notef("note") })
		}
		all.Wait()
	})
	if len(got) != 100 {
		t.Errorf("%d of 100 notes arrived", len(got))
	}
}

func TestAWriterFailsOnceItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	var nobody progress.Func
	w, why := progress.Writer{Context: ctx, Bar: nobody.Start("copying", 1<<30, progress.Bytes)}, errors.New("stopped")
	if n, err := w.Write([]byte("abc")); n != 3 || err != nil {
		t.Errorf("wrote %d: %v", n, err)
	}
	cancel(why)
	if _, err := w.Write([]byte("abc")); !errors.Is(err, why) {
		t.Errorf("got %v", err)
	}
}
