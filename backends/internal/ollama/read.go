package ollama

import (
	"cmp"
	"context"
	"errors"

	"github.com/ollama/ollama/api"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/top"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

const mostLogprobs = 20

// options make the sampled token the likeliest one, so that an end of sequence
// is the model's answer and not chance.
func (b *Backend) options() map[string]any {
	return map[string]any{
		"num_ctx": b.context.Load(), "num_predict": 1, "temperature": 0, "stop": []string{},
		"repeat_penalty": 1, "presence_penalty": 0, "frequency_penalty": 0,
	}
}

func (b *Backend) chat(ctx context.Context, prompt prompts.Prompt, renderOnly bool) (reply api.ChatResponse, err error) {
	request := api.ChatRequest{
		Model: b.endpoint.Model, Options: b.options(), Stream: new(false), Think: &api.ThinkValue{Value: false},
		Truncate: new(false), Shift: new(false), Logprobs: true, TopLogprobs: mostLogprobs, DebugRenderOnly: renderOnly,
	}
	for _, message := range prompt.Messages() {
		request.Messages = append(request.Messages, api.Message{Role: message.Role, Content: message.Content})
	}
	err = b.client.Chat(ctx, &request, func(r api.ChatResponse) error { reply = r; return nil })
	return reply, wire.Clean(err)
}

// generate sends the text with no chat template.
func (b *Backend) generate(ctx context.Context, prompt prompts.Prompt) (reply api.ChatResponse, err error) {
	request := api.GenerateRequest{
		Model: b.endpoint.Model, Prompt: prompt.User + prompt.Prefill, Raw: true, Options: b.options(), Stream: new(false),
		Think: &api.ThinkValue{Value: false}, Truncate: new(false), Shift: new(false), Logprobs: true, TopLogprobs: mostLogprobs,
	}
	err = b.client.Generate(ctx, &request, func(r api.GenerateResponse) error {
		reply = api.ChatResponse{Done: r.Done, DoneReason: r.DoneReason, Logprobs: r.Logprobs, Metrics: r.Metrics,
			Message: api.Message{Content: r.Response}}
		return nil
	})
	return reply, wire.Clean(err)
}

// Read returns the labels among the 20 likeliest tokens. Ollama has no way to
// force a label, so a step with none there is unanswered.
func (b *Backend) Read(ctx context.Context, _ int, q prompts.Question) (backends.Readout, error) {
	profile := b.endpoint.Profile
	if space := b.space.Load(); space != nil {
		profile.LabelPrefix += *space
	}
	prompt, err := profile.Render(frame.Defused(q))
	if err != nil {
		return backends.Readout{}, err
	}
	entries, tokens, err := b.likeliest(ctx, prompt)
	if err != nil {
		return backends.Readout{}, err
	}
	readout := top.Silent(len(q.Options))
	if entries != nil {
		readout, err = top.Readout(entries, prompt.Labels)
	}
	readout.Tokens = tokens
	if err == nil && thinking.Unanswered(readout) && thinking.Opens(top.Likeliest(entries)) {
		err = thinking.Err
	}
	return readout, err
}

// learnSpace finds out, once, whether the model puts a space before its label.
func (b *Backend) learnSpace(ctx context.Context) (string, error) {
	profile := b.endpoint.Profile
	if known := b.space.Load(); known != nil {
		return *known, nil
	}
	if !frame.MayAddSpace(profile) {
		return "", nil
	}
	prompt, err := profile.Render(frame.Sample())
	if err != nil {
		return "", err
	}
	space, err := wire.Try(ctx, b.wire, func(ctx context.Context) (string, error) {
		entries, _, err := b.likeliest(ctx, prompt)
		if err == nil && entries != nil {
			_, err = top.Readout(entries, prompt.Labels)
		}
		return top.Space(entries, profile.Labels), err
	})
	if err == nil {
		b.space.Store(&space)
	}
	return space, err
}

// likeliest returns nil for a model that ends its reply at once.
func (b *Backend) likeliest(ctx context.Context, prompt prompts.Prompt) (entries []top.Entry, tokens *prompts.Tokens, err error) {
	var reply api.ChatResponse
	if b.endpoint.Profile.ChatTemplate {
		reply, err = b.chat(ctx, prompt, false)
	} else {
		reply, err = b.generate(ctx, prompt)
	}
	tokens = prompts.CountTokens(reply.PromptEvalCount, *cmp.Or(reply.PromptEvalCachedCount, new(0)))
	switch {
	case err != nil:
		return nil, nil, err
	case !reply.Done:
		return nil, nil, retry.Garbled(errors.New("the reply is unfinished"))
	case reply.Message.Thinking != "":
		return nil, nil, thinking.Err
	case len(reply.Logprobs) == 0 && reply.DoneReason == "stop" && reply.Message.Content == "":
		return nil, tokens, nil
	case len(reply.Logprobs) == 0:
		return nil, nil, retry.Garbled(errors.New("the reply has no log-probabilities; if this lasts, upgrade Ollama"))
	}
	entries = make([]top.Entry, len(reply.Logprobs[0].TopLogprobs))
	for i, token := range reply.Logprobs[0].TopLogprobs {
		entries[i].Token = token.Token
		// The library reads null as 0. Only the first, likeliest token can truly
		// be 0, and then the sum of all shows whether it is.
		if token.Logprob != 0 || i == 0 {
			entries[i].Logprob = &token.Logprob
		}
	}
	return entries, tokens, nil
}
