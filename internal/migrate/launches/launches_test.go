package launches_test

import (
	"testing"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/migrate/launches"
)

// Caches of format 1 hold records under this key, so it can never be tidied.
func TestTheKeyIsThatOfFormatOne(t *testing.T) {
	got := launches.Key("rev", "llamacpp", "logits", "default", "server", "-c 8")
	if want := digest.Of("revllamacpp", "logits", "default", "1", "server", "-c 8"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnOldRecordStandsOnlyWherePromptsCannotHaveChanged(t *testing.T) {
	for _, c := range []struct {
		converter, template string
		want                bool
	}{
		{"", "", true},
		{"1", "<|im_start|>assistant\n", true},
		{"", "<|end_header_id|>\n\n", true},
		{"", "<start_of_turn>model\n", true},
		{"2", "", false},
		{"", "[/INST] ", false}, // a space may now be scored with the label
		{"", "<|im_start|>assistant\n<THINK>", false},
		{"", "<|im_start|><|channel|>", false},
	} {
		if got := launches.PromptsUnchanged(c.converter, c.template); got != c.want {
			t.Errorf("converter %q with %q gives %t", c.converter, c.template, got)
		}
	}
}
