package usage_test

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/slate-infer/slate-infer/internal/usage"
)

func TestBadInputIsKnownThroughWrappingAndKeepsItsCause(t *testing.T) {
	err := fmt.Errorf("loading: %w", usage.Errorf("a.yaml: %w", fs.ErrNotExist))
	if !usage.Is(err) || !errors.Is(err, fs.ErrNotExist) || err.Error() != "loading: a.yaml: file does not exist" {
		t.Errorf("got %v", err)
	}
	if usage.Is(fs.ErrNotExist) || usage.Is(nil) {
		t.Error("what is not marked counts as bad input")
	}
}

func TestANewerFormatAsksForAnUpgrade(t *testing.T) {
	const want = "a.json has format 3, and this slate-infer reads format 2; upgrade slate-infer"
	if err := usage.NewerFormat("a.json", 3, 2); !usage.Is(err) || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestOnlyACloseWordIsSuggested(t *testing.T) {
	known := []string{"order", "orders", "seed", "success_only"}
	for word, want := range map[string]string{
		"ordes":        `did you mean "order"?`, // a tie goes to the first
		"orderss":      `did you mean "orders"?`,
		"SEED":         `did you mean "seed"?`,
		"suxcess-onli": `did you mean "success_only"?`, // a longer word may be further off
		"sxyz":         "see --help",
		"":             "see --help",
	} {
		if got := usage.Suggest(word, known, "see --help"); got != want {
			t.Errorf("%q gives %s, want %s", word, got, want)
		}
	}
}
