package digest_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/digest"
)

func TestEachPartIsHashedAfterItsLength(t *testing.T) {
	const pad = "\x00\x00\x00\x00\x00\x00" // a length has eight bytes
	long := strings.Repeat("x", 0x8001)
	for hashed, parts := range map[string][]string{
		"":                                     nil,
		pad + "\x00\x00":                       {""},
		pad + "\x00\x02ab" + pad + "\x00\x01c": {"ab", "c"},
		pad + "\x00\x01a" + pad + "\x00\x02bc": {"a", "bc"},
		pad + "\x00\x02é":                      {"é"},
		pad + "\x80\x01" + long:                {long},
	} {
		if got, want := digest.Of(parts...), fmt.Sprintf("%x", sha256.Sum256([]byte(hashed))); got != want {
			t.Errorf("%.20q gives %s, want %s", parts, got, want)
		}
	}
}

func TestAMapIsHashedInTheOrderOfItsKeys(t *testing.T) {
	got := digest.OfMap(map[string]string{"c": "1", "a": "3", "b": "2"})
	if want := digest.Of("a", "3", "b", "2", "c", "1"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyALongRevisionIsShortened(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("0123456789abcdef", 4): "0123456789ab",
		"checkpoint-1200-merged":              "checkpoint-1200-merged",
		strings.Repeat("é", 32):               strings.Repeat("é", 32),
		strings.Repeat("é", 33):               strings.Repeat("é", 12),
	} {
		if got := digest.Short(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
