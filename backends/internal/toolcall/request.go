package toolcall

import (
	"encoding/json"
	"slices"
	"strings"

	goopenai "github.com/sashabaranov/go-openai"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Request is the part of a chat completion's request that every server takes.
type Request struct {
	Messages []Object        `json:"messages"`
	Tools    []goopenai.Tool `json:"tools,omitempty"`
}

// An Object is a JSON object. go-openai's types would lose the fields that they do not know.
type Object map[string]json.RawMessage

// Rest returns the Object of a Reply's or a Call's Rest.
func Rest(text string) Object {
	o := Object{}
	_ = json.Unmarshal([]byte(text), &o) // "" has no fields
	return o
}

// Without returns the Object as a Rest, less its nulls and these fields.
func (o Object) Without(names ...string) string {
	rest := Object{}
	for name, value := range o {
		if string(value) != "null" && !slices.Contains(names, name) {
			rest[name] = value
		}
	}
	if len(rest) == 0 {
		return ""
	}
	return string(encode(rest))
}

func encode[T Object | []Object | prompts.Function](value T) json.RawMessage {
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(value) // it holds only sound JSON
	return []byte(strings.TrimSpace(text.String()))
}

// NewRequest sends each of the model's messages back with the fields that it came with.
func NewRequest(chat prompts.Chat) (r Request) {
	for _, tool := range chat.Tools {
		r.Tools = append(r.Tools, goopenai.Tool{Type: goopenai.ToolTypeFunction, Function: &goopenai.FunctionDefinition{
			Name: tool.Name, Description: tool.Description, Parameters: tool.Parameters,
		}})
	}
	for _, m := range chat.Messages {
		out := Rest(m.Rest)
		out["role"] = doc.Quote(m.Role)
		switch {
		case out["content"] != nil: // it came in parts
		case m.Calls != nil && strings.TrimSpace(m.Content) == "": // some gateways refuse empty text
			out["content"] = []byte("null")
		default:
			out["content"] = doc.Quote(m.Content)
		}
		if m.CallID != "" {
			out["tool_call_id"] = doc.Quote(m.CallID)
		}
		if m.Calls != nil {
			out["tool_calls"] = encodeCalls(m.Calls)
		}
		r.Messages = append(r.Messages, out)
	}
	return r
}

func encodeCalls(calls []prompts.Call) json.RawMessage {
	out := make([]Object, len(calls))
	for i, c := range calls {
		out[i] = Rest(c.Rest)
		out[i]["id"], out[i]["type"], out[i]["function"] = doc.Quote(c.ID), doc.Quote("function"), encode(c.Function)
		if c.Extra != nil {
			out[i]["extra_content"] = c.Extra
		}
	}
	return encode(out)
}
