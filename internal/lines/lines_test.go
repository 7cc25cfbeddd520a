package lines_test

import (
	"testing"

	"github.com/slate-infer/slate-infer/internal/lines"
)

func TestEveryLineEndBecomesOneLineFeed(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r", "\v", "\f", "\x1c", "\x1d", "\x1e", "\u0085", "\u2028", "\u2029"} {
		if got := lines.Plain("a\t…" + end + end + "b"); got != "a\t…\n\nb" {
			t.Errorf("%q gives %q", end, got)
		}
	}
}

func TestOnlyLineEndsAreSpeltOutInAName(t *testing.T) {
	for name, want := range map[string]string{
		"a\u2028b\u2029": `a\u2028b\u2029`,
		"get_order":      "get_order",
		"wait…":          "wait…", // it starts with the same two bytes as they do
	} {
		if got := lines.Escape(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
