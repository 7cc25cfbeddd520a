package openai

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

// A dialect is how a server wants a chat request. Its refusals teach us that.
type dialect struct {
	strict           bool // it refuses fields beyond OpenAI's own
	oldLimit         bool // and yet max_completion_tokens too
	roomy            bool // it refuses to write only one token
	fixedTemperature bool
	noReasoning      bool // it gives log-probabilities only with reasoning_effort none
}

// A server that wants more than one token takes this many.
const roomyTokens = 16

// apply sets the fields of a request for so many tokens, or 0 for only the first.
func (d dialect) apply(request fields, tokens int) {
	// Reasoning models think first, and take only their default temperature.
	if writes := tokens > 1; d.strict && writes {
		tokens = 4096
		if d.fixedTemperature {
			delete(request, "temperature")
		}
	}
	tokens = max(1, tokens)
	if d.roomy {
		tokens = max(tokens, roomyTokens)
	}
	if d.strict && !d.oldLimit {
		request["max_completion_tokens"] = tokens
	} else {
		request["max_tokens"] = tokens
	}
	if !d.strict {
		request["chat_template_kwargs"] = noThinking
	}
	if d.noReasoning {
		request["reasoning_effort"] = "none"
	}
}

// refused is wire.Refused, and also a 403 that is about log-probabilities and not about the key.
func refused(err error) bool {
	status, ok := errors.AsType[*wire.StatusError](err)
	forbidden := ok && status.Code == http.StatusForbidden
	return wire.Refused(err) || forbidden && strings.Contains(strings.ToLower(status.Message), "logprob")
}

// relax drops what a refusal complains of, and reports whether it changed anything.
func (d *dialect) relax(refusal error) bool {
	status, ok := errors.AsType[*wire.StatusError](refusal)
	if !ok || !refused(refusal) {
		return false
	}
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(status.Message), word) })
	}
	switch {
	case !d.roomy && mentions("_tokens") && mentions("at least", "minimum", ">=", "greater than", "limit was reached"):
		d.roomy = true
	case !d.strict && mentions("chat_template_kwargs", "max_tokens", "continue_final_message", "unrecognized", "unknown",
		"extra", "temperature"):
		d.strict = true
	case d.strict && !d.oldLimit && mentions("max_completion_tokens"):
		d.oldLimit = true
	case d.strict && !d.fixedTemperature && mentions("temperature"):
		d.fixedTemperature = true
	default:
		return false
	}
	return true
}
