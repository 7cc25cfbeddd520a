package doc

import (
	"strings"
	"testing"
)

func TestAnExampleInABrokenFileIsNotTakenForTheFile(t *testing.T) {
	for _, opening := range []string{"|", ">-", "An example"} {
		text := "about: " + opening + "\n  ```json\n  [1]\n  ```\nsummary: Note: a typo\n"
		_, err := Parse("spec.yaml", []byte(text))
		if err == nil || !strings.Contains(err.Error(), "spec.yaml:5: not valid YAML") {
			t.Errorf("%s: %v", opening, err)
		}
	}
}

func TestAFenceMayFollowProse(t *testing.T) {
	for _, text := range []string{"Answer: here it is\n```yaml\na: 1\n```\n", "1. Save this\n   ```\n   a: 1\n   ```\n"} {
		root, err := Parse("s.yaml", []byte(text))
		if err != nil || root.Get("a") == nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnOddSpaceInSoundTextStays(t *testing.T) {
	for _, query := range []string{"Q:\u3000注文", "Note:\u00a0late"} {
		root, err := Parse("s.yaml", []byte("query: "+query+"\n"))
		if err != nil || root.Get("query").Text != query {
			t.Errorf("%q: %v", query, err)
		}
	}
}
