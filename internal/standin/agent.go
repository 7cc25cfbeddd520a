package standin

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
)

// A Chat is a request with tools, as a scripted agent sees it.
type Chat struct {
	System, User string
	Tools        []string
	Calls        []Call   // its own so far
	Results      []string // of those
	Fields       map[string]json.RawMessage
}

// A Call is a tool's name and arguments.
type Call struct{ Tool, Args string }

// A Move is a scripted agent's reply.
type Move struct {
	Calls           []Call
	Text, Reasoning string
	CutOff          bool
	// Error is sent in place of a reply, with status 500.
	Error string
}

type toolCall struct {
	ID       string
	Function struct {
		Name      string
		Arguments json.RawMessage // in a string, but for Ollama
	}
}

func (c toolCall) call() Call {
	return Call{c.Function.Name, cmp.Or(decode[string](c.Function.Arguments), string(c.Function.Arguments))}
}

// Chats returns the requests with a system text and tools that the agent has answered.
func (s *Server) Chats() []Chat {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.chats)
}

var functionName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`) // OpenAI's rule

// readChat holds a request to the rules of the strictest servers.
func readChat(r request) (chat Chat, fault string) {
	chat.Fields = r.all
	var open []string
	for _, tool := range r.Tools {
		chat.Tools = append(chat.Tools, tool.Function.Name)
		if tool.Function.Parameters.Type != "object" {
			return chat, "schema must be a JSON Schema of 'type: \"object\"'"
		}
	}
	names := slices.Clone(chat.Tools)
	for _, m := range r.Messages {
		if m.Role != "tool" && len(open) > 0 || m.Role == "tool" && (len(open) == 0 || open[0] != m.CallID) {
			return chat, "an assistant message with 'tool_calls' must be followed by tool messages responding to " +
				"each 'tool_call_id'"
		}
		switch m.Role {
		case "system":
			chat.System = m.Content
		case "user":
			chat.User = m.Content
		case "tool":
			chat.Results, open = append(chat.Results, m.Content), open[1:]
		}
		for _, c := range m.Calls {
			chat.Calls, open, names = append(chat.Calls, c.call()), append(open, c.ID), append(names, c.Function.Name)
			if c.ID == "" || !json.Valid([]byte(c.call().Args)) {
				return chat, "a call in the conversation has a bad id or bad JSON"
			}
		}
	}
	if slices.ContainsFunc(names, func(name string) bool { return !functionName.MatchString(name) }) {
		return chat, "invalid name: string does not match pattern"
	}
	return chat, ""
}

// play answers a chat that has tools. One with no system text gets a call to its first tool.
func (s *Server) play(r request) any {
	chat, fault := readChat(r)
	move := Move{Calls: []Call{{chat.Tools[0], `{"order_id": "1042"}`}}}
	switch {
	case fault != "":
		return refusal{http.StatusBadRequest, fault}
	case s.NoParser && s.Kind == VLLM:
		return refusal{http.StatusBadRequest,
			`"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set`}
	case s.overflows(r):
		return refusal{http.StatusBadRequest, fmt.Sprintf("This model's maximum context length is %d tokens", s.Context)}
	case s.IgnoresTools:
		move = Move{Text: "I cannot look that up."}
	case chat.System != "":
		s.mu.Lock()
		s.chats = append(s.chats, chat)
		s.mu.Unlock()
		move = s.Agent(chat)
	}
	if move.Error != "" {
		return refusal{http.StatusInternalServerError, move.Error}
	}
	return s.encode(move, len(tokenize(r.text(), true)), r.MaxTokens+r.MaxCompletion+r.Options.Predict)
}

// OutputTokens is the count that every whole reply to a chat with tools gives.
const OutputTokens = 20

func (s *Server) encode(move Move, inputTokens, limit int) object {
	outputTokens := OutputTokens
	calls, finish := []object{}, "stop"
	for _, c := range move.Calls {
		switch {
		case s.NoParser:
			move.Text += fmt.Sprintf("<tool_call>\n{\"name\": %q, \"arguments\": %s}\n</tool_call>", c.Tool, c.Args)
		case s.Kind == Ollama:
			calls = append(calls,
				object{"id": rand.Text(), "function": object{"name": c.Tool, "arguments": json.RawMessage(c.Args)}})
		default:
			finish = "tool_calls"
			calls = append(calls,
				object{"id": rand.Text(), "type": "function", "function": object{"name": c.Tool, "arguments": c.Args}})
		}
	}
	if move.CutOff {
		finish, outputTokens = "length", min(limit, s.Context-inputTokens)
	}
	message := object{"role": "assistant", "content": move.Text, "tool_calls": calls}
	if s.Kind == Ollama {
		message["thinking"] = move.Reasoning
		return object{
			"done":              true,
			"done_reason":       finish,
			"message":           message,
			"prompt_eval_count": inputTokens,
			"eval_count":        outputTokens,
		}
	}
	message["reasoning_content"] = move.Reasoning
	return object{
		"choices": []object{{"message": message, "finish_reason": finish}},
		"usage":   object{"prompt_tokens": inputTokens, "completion_tokens": outputTokens},
	}
}
