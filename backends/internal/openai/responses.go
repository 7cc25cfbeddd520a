package openai

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A response is a reply from /responses, where some models must be sent their tools.
type response struct {
	Model, Status string
	Incomplete    struct{ Reason string } `json:"incomplete_details"`
	Error         struct{ Message string }
	Output        []json.RawMessage
	Usage         struct {
		Input   int `json:"input_tokens"`
		Output  int `json:"output_tokens"`
		Details struct {
			Cached int `json:"cached_tokens"`
		} `json:"input_tokens_details"`
	}
}

type outputItem struct {
	Type, Name, Arguments string
	CallID                string `json:"call_id"`
	Content, Summary      []struct{ Text, Refusal string }
}

// earlierOutput is the Rest of such a reply: its items, which hold the model's encrypted reasoning.
type earlierOutput struct {
	Output []json.RawMessage `json:"output"`
}

func (s *session) respond(ctx context.Context, chat prompts.Chat, d dialect) (prompts.Reply, error) {
	var tools []fields
	for _, tool := range chat.Tools {
		// By default this route makes a schema strict, and so every parameter required.
		tools = append(tools, fields{
			"type": "function", "name": tool.Name, "description": tool.Description, "parameters": tool.Parameters, "strict": false,
		})
	}
	request := fields{
		"model": s.model, "input": inputItems(chat), "max_output_tokens": max(chat.MaxTokens, roomyTokens),
		"store": false, "include": []string{"reasoning.encrypted_content"},
	}
	if tools != nil {
		request["tools"] = tools
	}
	if effort := d.thinking[effortField]; effort != nil {
		request["reasoning"] = fields{"effort": effort}
	}
	if d.takesZero(chat) {
		request["temperature"] = 0
	}
	r, err := wire.Call[response](ctx, s.wire, s.wire.API("/responses"), request)
	if err = cmp.Or(err, s.checkModel(r.Model)); err != nil {
		return prompts.Reply{}, err
	}
	s.wire.Meter.Tokens(chat.Probe, r.Usage.Input-r.Usage.Details.Cached, r.Usage.Details.Cached)
	return r.reply()
}

func inputItems(chat prompts.Chat) (items []any) {
	for _, m := range chat.Messages {
		var earlier earlierOutput
		_ = json.Unmarshal([]byte(m.Rest), &earlier) // there may be none
		for _, item := range earlier.Output {
			items = append(items, item)
		}
		if m.Role == "tool" {
			items = append(items, fields{"type": "function_call_output", "call_id": m.CallID, "output": m.Content})
		} else if earlier.Output == nil && m.Content != "" {
			items = append(items, fields{"role": m.Role, "content": m.Content})
		}
		for _, call := range m.Calls {
			item := fields{
				"type": "function_call", "call_id": call.ID, "name": call.Function.Name, "arguments": call.Function.Arguments,
			}
			for name, value := range toolcall.Rest(call.Rest) {
				item[name] = value
			}
			items = append(items, item)
		}
	}
	return items
}

func (r response) reply() (prompts.Reply, error) {
	reply := prompts.Reply{Finish: prompts.Whole, InputTokens: r.Usage.Input, OutputTokens: r.Usage.Output}
	var rest earlierOutput
	for _, text := range r.Output {
		var item outputItem
		if err := json.Unmarshal(text, &item); err != nil {
			return reply, wire.Clean(err)
		}
		said := ""
		for _, part := range append(item.Summary, item.Content...) {
			said += part.Text + part.Refusal
		}
		switch item.Type {
		case "function_call":
			reply.Calls = append(reply.Calls, prompts.Call{
				Function: prompts.Function{Name: item.Name, Arguments: toolcall.Arguments(item.Arguments)}, OwnID: item.CallID,
				Rest: toolcall.Rest(string(text)).Without("type", "call_id", "name", "arguments"),
			})
			continue
		case "reasoning":
			reply.Reasoning, reply.Thought = reply.Reasoning+said, true
		default:
			reply.Content += said
		}
		rest.Output = append(rest.Output, text)
	}
	if rest.Output != nil {
		text, _ := json.Marshal(rest) // it was just read
		reply.Rest = string(text)
	}
	switch {
	case r.Incomplete.Reason == "max_output_tokens":
		reply.Finish, reply.Calls = prompts.CutOff, nil
	case r.Status != "completed":
		return reply, retry.Garbled(fmt.Errorf("the reply is unfinished: %.200q", cmp.Or(r.Error.Message, r.Incomplete.Reason, r.Status)))
	}
	return reply, nil
}
