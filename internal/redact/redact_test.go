package redact_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/internal/redact"
)

func TestAnAddressLosesItsUserAndQuery(t *testing.T) {
	for address, want := range map[string]string{
		"https://ann:pw@host:8080/v1?key=k": "https://host:8080/v1",
		"ann:p@ss/word@host/v1":             "host/v1",
		"http://host/v1?mail=a@b":           "http://host/v1",
		"http://ann:pa?ss@host/v1":          "http://",
		"http://host/v1#key":                "http://host/v1",
		"http://host/v1":                    "http://host/v1",
	} {
		if got := redact.URL(address); got != want {
			t.Errorf("%s gives %s, want %s", address, got, want)
		}
	}
}

func TestOnlyTheURLsOfACommandLineAreCleaned(t *testing.T) {
	args := []string{"--url", "http://a:b@one", "--url=http://two?k=v", "--model", "org/m@main", "--url"}
	want := []string{"--url", "http://one", "--url=http://two", "--model", "org/m@main", "--url"}
	if got := redact.Args(args); !slices.Equal(got, want) || args[1] != "http://a:b@one" {
		t.Errorf("got %q, and the original is now %q", got, args)
	}
}

func TestASecretIsHiddenInEachSpelling(t *testing.T) {
	for _, c := range []struct{ address, key, text, want string }{
		{"host", " a b/<c\n", `a b/<c, a+b%2F%3Cc, a%20b%2F%3Cc`, "[hidden], [hidden], [hidden]"},
		{"host", "a b/<c", `a b/&lt;c, a b/\u003cc, a b\/\u003cc`, "[hidden], [hidden], [hidden]"},
		{"ann:p%40ss@host", "", "ann p@ss p%40ss Basic YW5uOnBAc3M=", "ann [hidden] [hidden] Basic [hidden]="},
		{"http://tok@host", "", "bad tok", "bad [hidden]"}, // a lone name is a token
		{"http://host?v=1&sig=zz&x=abcdef", "", "v 1, zz, abcdef", "v 1, [hidden], [hidden]"},
		{"http://ann:abc@host", "abcdef", "abcdef", "[hidden]"}, // one holds the other
		{"host", "hid", "hid", "[hidden]"},
		{"host", "", "nothing", "nothing"},
	} {
		secrets := redact.Of(c.address, c.key)
		if got := secrets.Text(c.text); got != c.want || secrets.Text(got) != got {
			t.Errorf("%q gives %q and then %q, want %q", c.text, got, secrets.Text(got), c.want)
		}
	}
}

func TestWhatAModelMightWriteByChanceIsNotDistinct(t *testing.T) {
	for key, want := range map[string]bool{"x": false, "2024-05-01": false, "sk-abc": true, "123456789012": true} {
		if got := !redact.Of("host", key).Distinct().None(); got != want {
			t.Errorf("%q is distinct: %t", key, got)
		}
	}
	secrets := redact.Of("host", "refund")
	if !secrets.NotIn("a refund").None() || secrets.NotIn("an order").Text("refund") != "[hidden]" {
		t.Error("NotIn does not drop just what the text holds")
	}
}

func TestAnErrorKeepsItsCauseAndLosesItsSecret(t *testing.T) {
	secrets := redact.Of("host", "sk-abc")
	err := secrets.Error(fmt.Errorf("key sk-abc: %w", io.EOF))
	if err.Error() != "key [hidden]: EOF" || !errors.Is(err, io.EOF) || secrets.Error(nil) != nil {
		t.Errorf("got %v", err)
	}
}
