package doc

import (
	"fmt"
	"strings"
	"testing"
)

func TestBrokenYAMLIsRefusedByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"about: |\n  ```json\n  [1]\n  ```\nsummary: Note: a typo\n": "s.yaml:5: not valid YAML",
		"```yaml\na: 1\n```\n":            "s.yaml:1: not valid YAML",
		"a:\n\u00a0\u00a0b: 1\n":          "s.yaml:2: a no-break space",
		"a:\n- b:\u00a01\n":               "s.yaml:2: a no-break space",
		"a:\n  b:\u202f1\n":               "s.yaml:2: a no-break space",
		"a: 1\nlist:\n  -\u00a0name: x\n": "s.yaml:3: a no-break space",
	} {
		if _, err := Parse("s.yaml", []byte(text)); !strings.Contains(fmt.Sprint(err), want) {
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
