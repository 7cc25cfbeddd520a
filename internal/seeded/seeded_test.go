package seeded_test

import (
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/internal/seeded"
)

// Stored readouts are keyed by orders that these draws decide.
func TestTheDrawsNeverChange(t *testing.T) {
	items := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	seeded.Shuffle(seeded.New("order", "7"), items)
	if want := []int{8, 4, 6, 3, 5, 7, 0, 1, 2, 9}; !slices.Equal(items, want) {
		t.Errorf("the order is %v, want %v", items, want)
	}
}

func TestEachListOfPartsNamesItsOwnStream(t *testing.T) {
	first := func(parts ...string) int { return seeded.New(parts...).Below(1 << 30) }
	if drawn := first("ab", "c"); drawn != first("ab", "c") || drawn == first("a", "bc") {
		t.Error("the stream does not follow from the parts")
	}
}

func TestEveryOrderIsAsLikely(t *testing.T) {
	source, counts := seeded.New("fair"), map[string]int{}
	for range 24000 {
		items := []byte("abc")
		seeded.Shuffle(source, items)
		counts[string(items)]++
	}
	for order, n := range counts {
		if n < 3750 || n > 4250 { // four standard deviations, where a naive shuffle is off by 444
			t.Errorf("%s came %d times, want about 4000", order, n)
		}
	}
}
