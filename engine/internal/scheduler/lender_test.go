package scheduler_test

import (
	"context"
	"testing"

	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
)

func TestATurnGetsTheLaneThatHoldsItsPrefixAndNoLaneIsLentTwice(t *testing.T) {
	l, lanes := scheduler.NewLender(2), map[string]int{}
	for _, prefix := range []string{"a", "b", "b1", "b12", "a1", "c"} {
		lane, giveBack, _ := l.Borrow(t.Context(), prefix)
		lanes[prefix] = lane
		giveBack()
	}
	if lanes["a"] == lanes["b"] || lanes["b12"] != lanes["b"] || lanes["a1"] != lanes["a"] || lanes["c"] != lanes["b"] {
		t.Errorf("the lanes are %v", lanes)
	}
	first, _, _ := l.Borrow(t.Context(), "c")
	second, _, _ := l.Borrow(t.Context(), "c")
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := l.Borrow(gone, "c"); err == nil || first == second {
		t.Errorf("it lent %d and %d, and then gave %v", first, second, err)
	}
}
