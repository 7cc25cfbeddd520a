package frame

import (
	"regexp"
	"strings"

	"github.com/slate-infer/slate-infer/internal/lines"
	"github.com/slate-infer/slate-infer/prompts"
)

// controlLike matches the spellings of control tokens in the common
// vocabularies, such as <|im_end|>, <start_of_turn>, </s> and [INST].
var controlLike = regexp.MustCompile(`^(?:<[^<>\s]{1,40}>|\[/?[A-Za-z]?[A-Z_]{3,}\])`)

// Cut splits text inside each thing that may be a control token, so that no
// piece holds one whole. It is for tokenizers that always read them.
func Cut(text string) []string {
	var pieces []string
	from := 0
	// A search of the whole text by pattern would cost more than the rest of a request.
	for i := 0; strings.IndexByte(text[i:], '<') >= 0 || strings.IndexByte(text[i:], '[') >= 0; i++ {
		i += strings.IndexAny(text[i:], "<[")
		if controlLike.MatchString(text[i:min(i+200, len(text))]) {
			pieces, from = append(pieces, text[from:i+1]), i+1
		}
	}
	return append(pieces, text[from:])
}

// Defuse puts a zero-width space at each place that Cut would split.
func Defuse(text string) string { return strings.Join(Cut(text), "\u200b") }

// Defused returns q with Defuse applied. It is for servers that take only text.
func Defused(q prompts.Question) prompts.Question {
	safe := prompts.Question{State: Defuse(q.State), Text: Defuse(q.Text), Probe: q.Probe}
	safe.Options = make([]prompts.Option, len(q.Options))
	for i, option := range q.Options {
		safe.Options[i] = prompts.Option{Name: Defuse(lines.Escape(option.Name)), Description: Defuse(option.Description)}
	}
	return safe
}
