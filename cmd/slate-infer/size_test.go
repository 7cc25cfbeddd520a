//go:build !race

// The race detector makes reading a large file take half a minute.

package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func TestDecisionsMayBeOfAnySize(t *testing.T) {
	inEmptyHome(t)
	want := accuracy(t, runOn(t, 0, standin.Config{})+" --out run")
	f := testkit.Must(os.OpenFile("run/decisions.jsonl", os.O_APPEND|os.O_WRONLY, 0))(t)
	blank := append(bytes.Repeat([]byte(" "), 1<<18), '\n')
	for range 4 * 257 {
		testkit.Must(f.Write(blank))(t)
	}
	testkit.Check(t, f.Close())
	if got := accuracy(t, "rescore run"); got != want {
		t.Errorf("got %g, not %g", got, want)
	}
}
