// Package thinking knows how models mark the reasoning that comes before their
// answer. The token after a prompt is a label only if no reasoning is under way.
package thinking

import (
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A block is the text that opens reasoning, and what ends it at once.
type block struct{ open, close string }

var blocks = []block{
	{"<think>", "\n\n</think>\n\n"},
	{"<thought>", "\n\n</thought>\n\n"},
	{"<thinking>", "\n\n</thinking>\n\n"},
	{"<reasoning>", "\n\n</reasoning>\n\n"},
	{"◁think▷", "◁/think▷"},
	{"<|begin_of_thought|>", "\n\n<|end_of_thought|>\n\n"},
	{"<seed:think>", "</seed:think>"},
	{"<|START_THINKING|>", "<|END_THINKING|>"},
	{"[THINK]", "[/THINK]"},
	{"<|channel>thought", "\n<channel|>"},
}

// gpt-oss names a channel next, and answers only in this one. Others end their prompts alike, and have no channels.
var channel = block{"<|start|>assistant", "<|channel|>final<|message|>"}

// Closing returns the text that must follow a prompt for the answer to come
// next, or "" if it does already.
func Closing(prompt string) string {
	trimmed := strings.TrimRight(prompt, "\n ")
	if strings.HasSuffix(trimmed, channel.open) && strings.Contains(prompt, "Valid channels") {
		return channel.close
	}
	for _, b := range blocks {
		if strings.HasSuffix(trimmed, b.open) {
			return strings.TrimPrefix(b.close, prompt[len(trimmed):])
		}
	}
	return ""
}

// Ends reports whether a profile's prefill ends the reasoning by itself.
func Ends(prefill string) bool {
	ends := func(b block) bool { return strings.Contains(prefill, strings.TrimSpace(b.close)) }
	return ends(channel) || slices.ContainsFunc(blocks, ends)
}

// Record notes in an Identity that Closing was added to its prompts.
func Record(id *backends.Identity) {
	id.Settings["thinking"] = "closed"
	id.Warnings = append(id.Warnings, "The chat template cannot turn thinking off, "+
		"so each prompt ends the thinking before it starts. "+
		"This is the score of the model without its thinking.")
}

// Opens reports whether a reply that starts so is reasoning.
func Opens(reply string) bool {
	reply = strings.TrimSpace(reply)
	return strings.HasPrefix(reply, "<|channel") || slices.ContainsFunc(blocks, func(b block) bool {
		return strings.HasPrefix(reply, b.open)
	})
}

// Split parts a reply into its reasoning and the rest. The template may have opened the reasoning.
func Split(reply string) (reasoning, rest string) {
	for _, b := range blocks {
		before, after, closed := strings.Cut(reply, strings.TrimSpace(b.close))
		if inside, opened := strings.CutPrefix(strings.TrimSpace(before), b.open); opened || closed {
			return strings.TrimSpace(inside), strings.TrimSpace(after)
		}
	}
	return "", reply
}

// Unanswered reports whether a readout leaves room for the model to be thinking instead.
func Unanswered(r backends.Readout) bool {
	mass, known := r.LabelMass()
	return r.Unanswered || known && mass < 0.1
}

// Err stops a run on a model that thinks whatever it is asked.
var Err = usage.Errorf("the model starts to think where its label should come, and its server gives no way to stop that, " +
	"so a score would mean nothing. Use a variant of it that does not think, such as an instruct one; or pass its GGUF or " +
	`checkpoint as --model, if need be with a --profile that has prefill: "<think>\n\n</think>\n\n"`)
