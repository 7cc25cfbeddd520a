package scheduler_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
)

// A word is an episode whose turns are its letters, each of size 40.
type word struct {
	letters string
	prefix  int
}

func (w *word) Next() (string, bool) {
	if w.letters == "" {
		return "", false
	}
	turn := w.letters[:1]
	w.letters = w.letters[1:]
	return turn, true
}

func (w *word) Left() int               { return len(w.letters) }
func (w *word) Unshared() int           { return 40 * len(w.letters) }
func (w *word) Alone(turn string) *word { return &word{turn, w.prefix} }

func (w *word) Split(n, most int) (*word, int, bool) {
	if w.prefix > most {
		return nil, 0, false
	}
	from := len(w.letters) - n
	later := &word{w.letters[from:], w.prefix}
	w.letters = w.letters[:from]
	return later, w.prefix, true
}

// run returns the turns that each lane took, in sorted order, since any lane may start first.
func run(ctx context.Context, words string, prefix int, lanes scheduler.Lanes,
	take func(turn string) scheduler.Outcome) string {
	var episodes []*word
	for letters := range strings.FieldsSeq(words) {
		episodes = append(episodes, &word{letters, prefix})
	}
	taken := make([]string, lanes.Count)
	scheduler.Run(ctx, episodes, lanes, func(lane int, turn string) scheduler.Outcome {
		taken[lane] += turn
		return take(turn)
	})
	slices.Sort(taken)
	return strings.Join(taken, "|")
}

func TestAnIdleLaneTakesAShareOnlyIfThePrefixIsCheap(t *testing.T) {
	// A capital takes two and a half seconds, and any other turn one.
	take := func(turn string) scheduler.Outcome {
		if time.Sleep(time.Second); turn < "a" {
			time.Sleep(1500 * time.Millisecond)
		}
		return scheduler.Done
	}
	for _, c := range []struct {
		name, words string
		prefix      int
		ownCaches   bool
		want        string
	}{
		{"whole episodes in turn", "ab C de", 1000, true, "C|abde"},
		// At X's end the other lane is on c, with seven to come. The last two at X's pace take as long as the five.
		{"a shared cache", "abcdefghIJ X", 1000, false, "XIJ|abcdefgh"},
		// The budget is a fortieth of the eleven turns' size.
		{"a prefix within the budget", "abcdefghIJ X", 11, true, "XIJ|abcdefgh"},
		{"a prefix beyond it", "abcdefghIJ X", 12, true, "X|abcdefghIJ"},
		{"no work", "", 0, false, "|"},
	} {
		synctest.Test(t, func(t *testing.T) {
			got := run(t.Context(), c.words, c.prefix, scheduler.Lanes{Count: 2, OwnCaches: c.ownCaches}, take)
			if got != c.want {
				t.Errorf("%s: the lanes took %s, want %s", c.name, got, c.want)
			}
		})
	}
}

func TestAFailedEpisodeGoesBehindAllOtherWork(t *testing.T) {
	for outcome, want := range map[scheduler.Outcome]string{
		scheduler.Done: "abcxy", scheduler.Failed: "abxyc", scheduler.TryLater: "abxycb",
	} {
		outcomes := map[string]scheduler.Outcome{"b": outcome}
		got := run(t.Context(), "abc xy", 0, scheduler.Lanes{Count: 1}, func(turn string) scheduler.Outcome {
			defer delete(outcomes, turn)
			return outcomes[turn]
		})
		if got != want {
			t.Errorf("outcome %d: the lane took %s, want %s", outcome, got, want)
		}
	}
}

func TestNoTurnStartsAfterTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got := run(ctx, "abc xy", 0, scheduler.Lanes{Count: 1}, func(turn string) scheduler.Outcome {
		if turn == "b" {
			cancel()
		}
		return scheduler.Done
	})
	if got != "ab" {
		t.Errorf("the lane took %s", got)
	}
}
