package llamacpp

import (
	"context"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

type chatRequest struct {
	toolcall.Request
	Model       string          `json:"model"`
	Template    map[string]bool `json:"chat_template_kwargs"`
	Parallel    bool            `json:"parallel_tool_calls"`
	MaxTokens   int             `json:"max_tokens"`
	Slot        int             `json:"id_slot"`
	Adapters    []lora          `json:"lora,omitempty"`
	CachePrompt bool            `json:"cache_prompt"`

	// These are set so that an attached server's own defaults change nothing.
	Temperature float64  `json:"temperature"`
	Samplers    []string `json:"samplers"`
	TopK        int      `json:"top_k"`
	Mirostat    int      `json:"mirostat"`
	CacheReuse  int      `json:"n_cache_reuse"`
}

func (b *Backend) newChatRequest(chat prompts.Chat) chatRequest {
	return chatRequest{
		Request: toolcall.NewRequest(chat), Model: b.endpoint.Model,
		Template: map[string]bool{"enable_thinking": chat.Thinking},
		Parallel: true, MaxTokens: chat.MaxTokens, Adapters: b.learnt.Load().adapters, Samplers: []string{"top_k"}, TopK: 1,
	}
}

const templateFix = "give llama-server a template that shows tools, calls and their results, with --chat-template-file FILE " +
	"(for one that slate-infer starts, --server-arg=--chat-template-file=FILE)"

func (b *Backend) checkToolCalls(ctx context.Context) (*toolcall.Guard, error) {
	return toolcall.Check(ctx, toolcall.Server{
		Send: func(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) { return b.chat(ctx, 0, chat) },
		Render: func(ctx context.Context, chat prompts.Chat) (string, error) {
			reply, err := wire.Call[struct{ Prompt string }](ctx, b.server.client, "/apply-template", b.newChatRequest(chat))
			return reply.Prompt, err
		},
		ParserFix: "start llama-server with --jinja and without --skip-chat-parsing. It learns the form of a call from the " +
			"chat template, so if that shows none, pass the model's files as --model, or " + templateFix,
		TemplateFix: templateFix, Client: b.server.client,
	})
}

// Chat implements backends.Agent.
func (b *Backend) Chat(ctx context.Context, lane int, chat prompts.Chat) (prompts.Reply, error) {
	return b.guard.Load().Chat(ctx, chat, func(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) {
		return b.chat(ctx, lane, chat)
	})
}

func (b *Backend) chat(ctx context.Context, lane int, chat prompts.Chat) (prompts.Reply, error) {
	request, last, size := b.newChatRequest(chat), b.slot(lane), chat.Size()
	// As in Read, an unused slot may hold another adapter's cache, and the same prompt twice can abort the server.
	unused, repeats := last.state == "" && last.chatSize == 0, last.chatSize == size && len(last.tokens) == 0
	request.Slot, request.CachePrompt = lane, (!unused || len(request.Adapters) == 0) && !repeats && !chat.Probe
	b.slots.Store(lane, slot{chatSize: size})
	response, err := wire.Call[struct {
		toolcall.Response
		Timings timings
	}](ctx, b.server.client, "/v1/chat/completions", request)
	if err != nil && strings.Contains(err.Error(), "--jinja") {
		return prompts.Reply{}, usage.Errorf("llama-server takes no tools (%v); start it with --jinja", err)
	}
	b.server.client.Meter.Tokens(chat.Probe, response.Timings.Computed, response.Timings.Reused)
	return response.Reply(err)
}
