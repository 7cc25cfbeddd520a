package openai

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/prompts"
)

// A dialect is how a server wants a chat request. Its refusals teach us that.
type dialect struct {
	strict           bool // it refuses fields beyond OpenAI's own
	oldLimit         bool // and yet max_completion_tokens too
	roomy            bool // it refuses to write only one token
	fixedTemperature bool
	responses        bool   // it takes tools only at /responses
	thinking         fields // turn it on or off, on a server that lends no tokenizer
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
	d.limit(request, tokens)
	if !d.strict {
		request["chat_template_kwargs"] = thinkingSwitch(false)
	}
	maps.Copy(request, d.thinking)
}

func (d dialect) limit(request fields, tokens int) {
	if d.strict && !d.oldLimit {
		request["max_completion_tokens"] = tokens
	} else {
		request["max_tokens"] = tokens
	}
}

// applyToTurn is apply for an agent. A local server is one that lends its tokenizer.
func (d dialect) applyToTurn(request fields, chat prompts.Chat, local bool) {
	d.limit(request, chat.MaxTokens)
	if d.takesZero(chat) {
		request["temperature"] = 0
	}
	if !d.strict {
		request["chat_template_kwargs"] = thinkingSwitch(chat.Thinking)
	}
	if local { // it may take a penalty from the model's generation_config.json
		request["repetition_penalty"] = 1
	}
	maps.Copy(request, d.thinking)
}

// takesZero is false for reasoning models, which take only their default temperature.
func (d dialect) takesZero(chat prompts.Chat) bool {
	return !d.fixedTemperature && (!d.strict || !chat.Thinking)
}

// refused is wire.Refused, and also a 403 that is about log-probabilities and not about the key.
func refused(err error) bool {
	status := wire.Status(err)
	forbidden := status.Code == http.StatusForbidden
	return wire.Refused(err) || forbidden && strings.Contains(strings.ToLower(status.Message), "logprob")
}

// complains reports whether err is a refusal that holds any of the words.
func complains(err error, words ...string) bool {
	message := strings.ToLower(wire.Status(err).Message)
	return refused(err) && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(message, word) })
}

// relax drops what a refusal complains of, and reports whether it changed anything.
func (d *dialect) relax(refusal error) bool {
	switch {
	case d.relaxLimit(refusal):
	case !d.strict && complains(refusal, "chat_template_kwargs", "max_tokens", "continue_final_message",
		"unrecognized", "unknown", "extra", "temperature"):
		d.strict = true
	case d.strict && !d.oldLimit && complains(refusal, "max_completion_tokens"):
		d.oldLimit = true
	case d.strict && d.fixTemperature(refusal):
	default:
		return false
	}
	return true
}

func (d *dialect) relaxLimit(refusal error) bool {
	changed := !d.roomy && complains(refusal, "_tokens") &&
		complains(refusal, "at least", "minimum", ">=", "greater than", "limit was reached")
	d.roomy = d.roomy || changed
	return changed
}

func (d *dialect) fixTemperature(refusal error) bool {
	changed := !d.fixedTemperature && complains(refusal, "temperature")
	d.fixedTemperature = d.fixedTemperature || changed
	return changed
}

func (d *dialect) reroute(refusal error) bool {
	changed := !d.responses && complains(refusal, "v1/responses", "responses api")
	d.responses, d.strict = d.responses || changed, d.strict || changed
	return changed
}

// relaxTurn is relax for an agent. A strict server is asked not to think, unless it refuses that.
func (d *dialect) relaxTurn(refusal error) bool {
	wasStrict := d.strict
	switch {
	case d.reroute(refusal):
	case d.thinking != nil && complains(refusal, "reasoning", "thinking"):
		d.thinking = nil
	case !d.relax(refusal):
		return false
	}
	if d.strict && !wasStrict {
		d.thinking = offSwitches[0]
	}
	return true
}
