package store_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func guardedModel(t *testing.T) store.Model {
	t.Helper()
	c, err := cache.Open(t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, c.Close()) })
	return store.Model{Cache: c, Key: digest.Of("m"), Model: results.Model{Name: "m"}, Suite: "s", Guarded: true}
}

func values(first float64) backends.Readout {
	return backends.Readout{Logprobs: []*float64{&first, nil}}
}

func guard(t *testing.T, value float64) *store.Guard {
	t.Helper()
	g, err := store.NewGuard(canary.Record{Readouts: slices.Repeat([]backends.Readout{values(value)}, 3), Tolerance: 0.05})
	check(t, err)
	return g
}

func readout(t *testing.T, key string) store.Readout {
	t.Helper()
	r, err := store.NewReadout(key, exchange.Answer{Readout: values(-1.5)}, 3, 4)
	check(t, err)
	return r
}

func all(string) func(exchange.Answer) bool { return func(exchange.Answer) bool { return true } }

func wantHeld(t *testing.T, m store.Model, wanted store.Wanted, keys string, unguarded int) store.Answers {
	t.Helper()
	held, err := m.Load(wanted)
	check(t, err)
	if got := strings.Join(slices.Sorted(maps.Keys(held.Readouts)), " "); got != keys || held.Unguarded != unguarded {
		t.Errorf("it holds %q and %d unguarded, want %q and %d", got, held.Unguarded, keys, unguarded)
	}
	return held
}

func TestOnlyWantedAndSoundReadoutsAreLoaded(t *testing.T) {
	m, g := guardedModel(t), guard(t, -1)
	check(t, m.Confirm(g, readout(t, "good"), readout(t, "unwanted"), readout(t, "unsound")),
		m.Cache.Put(m.Key, "garbled", []byte("{")))
	held := wantHeld(t, m, func(key string) func(exchange.Answer) bool {
		if key == "unwanted" {
			return nil
		}
		return func(exchange.Answer) bool { return key != "unsound" }
	}, "good", 0)
	if diff := cmp.Diff(values(-1.5), held.Readouts["good"].Readout); diff != "" {
		t.Error(diff)
	}
	if !held.Under(g.ID) || held.Under("") || held.Under(guard(t, -2).ID) {
		t.Error("the readouts are not under just their own guard")
	}
}

func TestAReadoutCountsOnlyWhileItsOwnCanariesAreHeld(t *testing.T) {
	m, first, near := guardedModel(t), guard(t, -1), guard(t, -1.01)
	check(t, m.Confirm(first, readout(t, "a")), m.Confirm(near, readout(t, "b")), m.Add(readout(t, "bare")))
	wantHeld(t, m, all, "a b", 1)
	check(t, m.Retract(first))
	wantHeld(t, m, all, "b", 2)

	// Canaries that any weights would pass lend their readouts to no others.
	blind, err := store.NewGuard(canary.Record{})
	check(t, err, m.Confirm(blind, readout(t, "c")))
	wantHeld(t, m, all, "b", 3)

	check(t, m.Confirm(guard(t, -2)))
	if _, err := m.Load(all); !usage.Is(err) || !strings.Contains(err.Error(), "cache prune "+m.Key[:12]) {
		t.Errorf("canaries that disagree give %v", err)
	}
}

func TestAJournalPassesToALaterRunOnlyOnceItIsClosed(t *testing.T) {
	m, guards := guardedModel(t), []*store.Guard{guard(t, -1)}
	j := m.NewJournal(guards[0])
	check(t, j.Add(readout(t, "a")), j.Add(readout(t, "b")), m.Confirm(guards[0]))
	if m.Abandoned(guards) != nil {
		t.Error("a live run's journal was taken")
	}
	j.Close()
	wantHeld(t, m, all, "", 0)
	for _, suspect := range []bool{false, true} {
		left := m.Abandoned(guards)
		if len(left) != 1 || left[0].Suspect != suspect {
			t.Fatalf("got %+v, want one whose Suspect is %t", left, suspect)
		}
		if diff := cmp.Diff(j.Readouts, left[0].Readouts, cmp.AllowUnexported(store.Readout{})); diff != "" {
			t.Error(diff)
		}
		left[0].Distrust()
		left[0].Close()
	}
	if m.Abandoned([]*store.Guard{guard(t, -2)}) != nil || m.Abandoned(guards) != nil {
		t.Error("a journal that was begun under other canaries is kept")
	}
}

func TestATornJournalKeepsItsWholeReadouts(t *testing.T) {
	m := guardedModel(t)
	m.Guarded = false
	j := m.NewJournal(nil)
	check(t, j.Add(readout(t, "a")), j.Add(readout(t, "b")))
	j.Close()
	paths, _ := filepath.Glob(filepath.Join(m.Cache.Dir(), "provisional", m.Key, "*"))
	info, err := os.Stat(paths[0])
	check(t, err)
	check(t, os.Truncate(paths[0], info.Size()-5))
	left := m.Abandoned(nil)[0]
	if len(left.Readouts) != 1 || left.Readouts[0].Digest != "a" {
		t.Errorf("it holds %+v", left.Readouts)
	}
	if left.Remove(); m.Abandoned(nil) != nil {
		t.Error("a removed journal is still there")
	}
}

func TestHoldingsCountEachModelUntilItIsPruned(t *testing.T) {
	m, g := guardedModel(t), guard(t, -1)
	unlisted, j := store.Model{Cache: m.Cache, Key: digest.Of("unlisted")}, m.NewJournal(g)
	check(t, m.Confirm(g, readout(t, "a")), j.Add(readout(t, "c")), unlisted.Add(readout(t, "a")))
	j.Close()
	m.Suite = "other"
	check(t, m.Confirm(g, readout(t, "b")), m.Confirm(g))
	want := func(rows ...string) {
		t.Helper()
		holdings, err := store.Holdings(m.Cache)
		check(t, err)
		var got []string
		for _, h := range holdings {
			got = append(got, fmt.Sprintf("%s %v %d+%d", h.Model.Name, h.Suites, h.Readouts, h.Provisional))
		}
		if !slices.Equal(got, rows) {
			t.Errorf("got %q, want %q", got, rows)
		}
	}
	want("m [s other] 2+1", "(unknown) [] 1+0")
	check(t, store.Prune(m.Cache, m.Key))
	want("(unknown) [] 1+0")
	if wantHeld(t, m, all, "", 0).Guard() != nil || m.Abandoned([]*store.Guard{g}) != nil {
		t.Error("its canaries or its journal outlived the prune")
	}
}

func TestAdvisersAreOtherModelsOfLabelsOnTheSameSuite(t *testing.T) {
	m, names := guardedModel(t), []string{"m", "peer", "elsewhere", "agent"}
	for _, name := range names {
		other := store.Model{Cache: m.Cache, Key: digest.Of(name), Suite: m.Suite}
		switch name {
		case "elsewhere":
			other.Suite = "other"
		case "agent":
			other.Model.Readout = results.AgentReadout
		}
		check(t, other.Confirm(nil, readout(t, name)))
	}
	var got []string
	for known := range store.Advisers(m, all) {
		for _, name := range names {
			if _, ok := known(name); ok {
				got = append(got, name)
			}
		}
	}
	if !slices.Equal(got, []string{"peer"}) {
		t.Errorf("the advisers are %q", got)
	}
}
