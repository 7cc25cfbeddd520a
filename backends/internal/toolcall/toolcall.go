// Package toolcall is what the backends share in asking for tool calls: the
// OpenAI form of a Chat, the failures that are the model's, and the check that
// a server parses calls at all.
package toolcall

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/prompts"
)

// unparsable is how llama-server, Ollama and Groq say that they cannot read what the model wrote.
// Ollama also gives up on a model that repeats one token.
var unparsable = regexp.MustCompile(`(?i)failed to parse (input at pos|(\w+ )*(tool|function) call)|` +
	`output that does not match the expected|error parsing tool call|(invalid|incomplete) (\w+ )?tool call:|` +
	`failed to call a function|tool call validation failed|^XML syntax error|token repeat limit`)

// Failed turns a request's error into a Reply if the model is at fault, and else returns it.
// own are the starts of messages that mean so only on this kind of server.
func Failed(err error, own ...string) (prompts.Reply, error) {
	status := wire.Status(err)
	starts := func(start string) bool { return strings.HasPrefix(status.Message, start) }
	fromServer := status.Code == http.StatusInternalServerError || status.Code == http.StatusBadRequest // not a gateway
	if fromServer && (unparsable.MatchString(status.Message) || slices.ContainsFunc(own, starts)) {
		return prompts.Reply{Finish: prompts.Unparsable, Error: status.Message}, nil
	}
	return prompts.Reply{}, err
}

// Tidy moves to a Reply's Reasoning any that its server left in the content.
func Tidy(r prompts.Reply) prompts.Reply {
	if r.Reasoning == "" {
		r.Reasoning, r.Content = thinking.Split(r.Content)
	}
	if strings.TrimSpace(r.Reasoning) == "" {
		r.Reasoning = ""
	}
	r.Thought = r.Thought || r.Reasoning != ""
	return r
}

var (
	callMarker = regexp.MustCompile(
		`<(\||seed:|minimax:)?tool_call|<function[=_]|\[TOOL_CALLS]|<\|python_tag\|>|tool▁call|to=functions\.|` +
			`<arg_key>|<parameter[= ]|<invoke name=`,
	)
	jsonCall = regexp.MustCompile(`"(?:name|function|tool)"\s*:\s*"([^"]+)"`)
	jsonArgs = regexp.MustCompile(`"(arguments|parameters|args)"\s*:`)
	bareCall = regexp.MustCompile("(?s)^\\s*(?:```\\w*\\s*)?(?:\\[|call:)?([\\w-]+)(?:\\(|\\s*\\{).*[])}`]\\s*$")
)

// writesCall reports whether text holds a call in one of the forms that models are trained on.
func writesCall(text string, tools []prompts.Tool) bool {
	namesTool := func(m []string) bool {
		return m != nil && slices.ContainsFunc(tools, func(tool prompts.Tool) bool { return tool.Name == m[1] })
	}
	return callMarker.MatchString(text) || namesTool(bareCall.FindStringSubmatch(text)) ||
		jsonArgs.MatchString(text) && slices.ContainsFunc(jsonCall.FindAllStringSubmatch(text, -1), namesTool)
}
