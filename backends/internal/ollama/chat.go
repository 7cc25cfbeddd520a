package ollama

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/ollama/ollama/api"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

const templateFix = "give its Modelfile a TEMPLATE that renders .Tools, .ToolCalls and tool messages, " +
	"or pass the GGUF file itself as --model"

// describeAgent checks tool calls once, since Identify is called again for each check of the weights.
func (b *Backend) describeAgent(ctx context.Context, id *backends.Identity, trained int) error {
	if b.guard.Load() == nil {
		guard, err := toolcall.Check(ctx, toolcall.Server{
			Send: b.send, Render: b.render, ParserFix: templateFix, TemplateFix: templateFix, Client: b.wire,
		})
		if err != nil {
			return err
		}
		b.guard.Store(guard)
	}
	id.Settings, id.Context = map[string]string{}, int(b.context.Load())-1
	id.Growable = id.Context+1 < trained
	b.guard.Load().Record(id)
	if id.Revision == "" {
		toolcall.Unchecked(id)
	}
	return nil
}

// Chat implements backends.Agent.
func (b *Backend) Chat(ctx context.Context, _ int, chat prompts.Chat) (prompts.Reply, error) {
	return b.guard.Load().Chat(ctx, chat, b.send)
}

func (b *Backend) turn(ctx context.Context, chat prompts.Chat, renderOnly bool) (response api.ChatResponse, err error) {
	request := api.ChatRequest{
		Model: b.endpoint.Model, Options: b.options(), Stream: new(false), Think: &api.ThinkValue{Value: chat.Thinking},
		Truncate: new(false), Shift: new(false), DebugRenderOnly: renderOnly,
	}
	request.Options["num_predict"] = chat.MaxTokens
	delete(request.Options, "stop") // the model's own end its turn
	for _, tool := range chat.Tools {
		function := api.ToolFunction{Name: tool.Name, Description: tool.Description}
		if err := json.Unmarshal(flatten(tool.Parameters), &function.Parameters); err != nil {
			return response, usage.Errorf("Ollama cannot take the parameters of %s (%w); simplify them, "+
				"or use llama-server", tool.Name, err)
		}
		request.Tools = append(request.Tools, api.Tool{Type: "function", Function: function})
	}
	for _, m := range chat.Messages {
		message := api.Message{Role: m.Role, Content: m.Content, Thinking: m.Reasoning, ToolName: m.Name, ToolCallID: m.CallID}
		for i, call := range m.Calls {
			function := api.ToolCallFunction{Index: i, Name: call.Function.Name}
			if err := json.Unmarshal([]byte(call.Function.Arguments), &function.Arguments); err != nil {
				return response, err
			}
			message.ToolCalls = append(message.ToolCalls, api.ToolCall{ID: call.ID, Function: function})
		}
		request.Messages = append(request.Messages, message)
	}
	err = wire.Clean(b.client.Chat(ctx, &request, func(r api.ChatResponse) error { response = r; return nil }))
	switch {
	case !wire.Refused(err):
	case strings.Contains(err.Error(), "does not support tools"):
		err = usage.Errorf("%s takes no tools in Ollama; %s", b.endpoint.Model, templateFix)
	case strings.Contains(err.Error(), "does not support thinking"):
		err = usage.Errorf("%s cannot be asked to think; drop --thinking", b.endpoint.Model)
	}
	return response, err
}

func (b *Backend) render(ctx context.Context, chat prompts.Chat) (string, error) {
	response, err := b.turn(ctx, chat, true)
	if err != nil || response.DebugInfo == nil {
		return "", cmp.Or(err, errors.ErrUnsupported)
	}
	return response.DebugInfo.RenderedTemplate, nil
}

func (b *Backend) send(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) {
	response, err := b.turn(ctx, chat, false)
	if err != nil {
		return toolcall.Failed(err, "failed to parse JSON", "failed to parse XML")
	}
	m := response.Message
	reply := prompts.Reply{
		Finish: prompts.Whole, Content: m.Content, Reasoning: m.Thinking,
		InputTokens: response.PromptEvalCount, OutputTokens: response.EvalCount,
	}
	switch {
	case response.Done && response.DoneReason == "length":
		reply.Finish, m.ToolCalls = prompts.CutOff, nil
	case !response.Done || response.DoneReason != "stop" && len(m.ToolCalls) == 0 && m.Content == "":
		return reply, retry.Garbled(errors.New("the reply is unfinished"))
	}
	if cached := response.PromptEvalCachedCount; cached != nil {
		b.wire.Meter.Tokens(chat.Probe, reply.InputTokens-*cached, *cached)
	}
	for _, call := range m.ToolCalls {
		function := prompts.Function{Name: call.Function.Name, Arguments: call.Function.Arguments.String()}
		reply.Calls = append(reply.Calls, prompts.Call{Function: function})
	}
	return toolcall.Tidy(reply), nil
}
