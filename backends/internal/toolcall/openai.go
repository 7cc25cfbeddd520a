package toolcall

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	goopenai "github.com/sashabaranov/go-openai"

	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Request is the part of a chat completion's request that every server takes.
type Request struct {
	Messages []message       `json:"messages"`
	Tools    []goopenai.Tool `json:"tools,omitempty"`
}

// go-openai's own message leaves out a tool's empty result, and has no place for a call's extras.
type message struct {
	Role         string  `json:"role"`
	Content      *string `json:"content"`
	Reasoning    string  `json:"reasoning,omitempty"`
	OldReasoning string  `json:"reasoning_content,omitempty"`
	Calls        []call  `json:"tool_calls,omitempty"`
	CallID       string  `json:"tool_call_id,omitempty"`
}

type call struct {
	goopenai.ToolCall
	Extra json.RawMessage `json:"extra_content,omitempty"`
}

// NewRequest gives the model its reasoning back unless the server is one that refuses it.
func NewRequest(chat prompts.Chat, withReasoning bool) (r Request) {
	for _, tool := range chat.Tools {
		r.Tools = append(r.Tools, goopenai.Tool{Type: goopenai.ToolTypeFunction, Function: &goopenai.FunctionDefinition{
			Name: tool.Name, Description: tool.Description, Parameters: tool.Parameters,
		}})
	}
	for _, m := range chat.Messages {
		out := message{Role: m.Role, Content: &m.Content, CallID: m.CallID}
		if m.Calls != nil && strings.TrimSpace(m.Content) == "" { // some gateways refuse empty text
			out.Content = nil
		}
		if withReasoning {
			out.Reasoning, out.OldReasoning = m.Reasoning, m.Reasoning
		}
		for _, c := range m.Calls {
			function := goopenai.FunctionCall{Name: c.Function.Name, Arguments: c.Function.Arguments}
			out.Calls = append(out.Calls,
				call{goopenai.ToolCall{ID: c.ID, Type: goopenai.ToolTypeFunction, Function: function}, c.Extra})
		}
		r.Messages = append(r.Messages, out)
	}
	return r
}

// A Response is a chat completion.
type Response struct {
	Choices []struct {
		Message *struct {
			Content            content
			Refusal, Reasoning string
			OldReasoning       string     `json:"reasoning_content"`
			Calls              []madeCall `json:"tool_calls"`
			OldCall            function   `json:"function_call"`
		}
		Finish string `json:"finish_reason"`
	}
	Usage goopenai.Usage
}

type madeCall struct {
	Function function
	Extra    json.RawMessage `json:"extra_content"`
}

type function struct {
	Name      string
	Arguments arguments
}

var (
	// Any other reason for a reply with no call is the server's doing.
	modelStopped = regexp.MustCompile(`^(stop|eos|end|complete|finished|normal|refusal)`)
	filtered     = regexp.MustCompile(`filter|safety|sensitive|recitation|blocklist|prohibited|guardrail`)
)

// content is text, or on some servers a list of parts.
type content string

func (c *content) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(c))
	}
	var parts []goopenai.ChatMessagePart
	err := json.Unmarshal(data, &parts)
	for _, part := range parts {
		*c += content(part.Text)
	}
	return err
}

// arguments are JSON inside a string, or on some servers the JSON itself.
type arguments string

func (a *arguments) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(a))
	}
	*a = arguments(data)
	return nil
}

// Reply takes the Response and the error that came with it.
func (r Response) Reply(failure error) (prompts.Reply, error) {
	if failure != nil {
		return Failed(failure)
	}
	if len(r.Choices) != 1 {
		return prompts.Reply{}, retry.Garbled(errors.New("the reply has no choice"))
	}
	reply := prompts.Reply{Finish: prompts.Whole, InputTokens: r.Usage.PromptTokens, OutputTokens: r.Usage.CompletionTokens}
	// Some count the thinking only in the total, and charge for it as output.
	if reply.InputTokens > 0 {
		reply.OutputTokens = max(reply.OutputTokens, r.Usage.TotalTokens-reply.InputTokens)
	}
	m, finish := r.Choices[0].Message, strings.ToLower(r.Choices[0].Finish)
	if m != nil && len(m.Calls) == 0 && m.OldCall.Name != "" {
		m.Calls = []madeCall{{Function: m.OldCall}}
	}
	switch {
	case strings.Contains(finish, "malformed"): // Gemini's word for a call that it cannot read
		reply.Finish = prompts.Unparsable
		return reply, nil
	case m == nil:
		return reply, retry.Garbled(errors.New("the reply has no message"))
	case finish == "length" || finish == "model_length" || finish == "max_tokens":
		reply.Finish, m.Calls = prompts.CutOff, nil
	case filtered.MatchString(finish):
		return reply, errors.New("the API's content filter withheld the reply; relax the filter, " +
			"or leave this task out with --task")
	case finish == "abort" || finish == "error" || finish == "insufficient_system_resource",
		len(m.Calls) == 0 && !modelStopped.MatchString(finish):
		return reply, retry.Garbled(fmt.Errorf("the reply is unfinished, with the finish_reason %q", finish))
	}
	reply.Content, reply.Reasoning = cmp.Or(string(m.Content), m.Refusal), cmp.Or(m.Reasoning, m.OldReasoning)
	reply.Thought = r.Usage.CompletionTokensDetails != nil && r.Usage.CompletionTokensDetails.ReasoningTokens > 0
	for _, c := range m.Calls {
		function := prompts.Function{Name: c.Function.Name, Arguments: string(c.Function.Arguments)}
		reply.Calls = append(reply.Calls, prompts.Call{Function: function, Extra: c.Extra})
	}
	return Tidy(reply), nil
}
