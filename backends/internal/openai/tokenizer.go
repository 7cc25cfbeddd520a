package openai

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A tokenizer is the /tokenize and /detokenize of vLLM and SGLang.
type tokenizer struct{ *Backend }

type tokenList struct{ Tokens []int }

var noTemplate = regexp.MustCompile(`answered 400: .*chat.template`)

// thinkingSwitch has both names that templates give it.
func thinkingSwitch(on bool) map[string]bool {
	return map[string]bool{"enable_thinking": on, "thinking": on}
}

func (b *Backend) hosted() bool { return b.wire.Root.Hostname() == "api.openai.com" }

// learnFrame returns nil for a server that lends no tokenizer.
func (b *Backend) learnFrame(ctx context.Context) (*frame.Frame, error) {
	if b.hosted() {
		return nil, nil
	}
	// llama-server has this route too, and finds no text in these fields.
	reply, err := wire.Probe[tokenList](ctx, b.wire, "/tokenize", fields{"model": b.endpoint.Model, "prompt": "a"})
	if wire.Absent(err) || err == nil && len(reply.Tokens) == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	f, err := frame.Learn(ctx, tokenizer{b}, b.endpoint.Profile, b.wire.Retry)
	if wire.Refused(err) && noTemplate.MatchString(err.Error()) {
		return nil, usage.Errorf("%w; give the model a chat template, or use a --profile with chat_template: false", err)
	}
	if wire.Refused(err) || errors.Is(err, errNoRoundTrip) { // an older SGLang tokenizes no chats
		return nil, nil
	}
	return f, err
}

func (t tokenizer) tokens(ctx context.Context, request fields) ([]int, error) {
	request["model"] = t.endpoint.Model
	reply, err := wire.Call[tokenList](ctx, t.wire, "/tokenize", request)
	if err == nil && len(reply.Tokens) == 0 && request["prompt"] != "" {
		err = retry.Garbled(errors.New("/tokenize returned no tokens"))
	}
	return reply.Tokens, err
}

// render applies the chat template, with thinking off, to the messages and any tools of a request.
func (t tokenizer) render(ctx context.Context, request fields) (text string, tokens []int, err error) {
	request["add_generation_prompt"], request["chat_template_kwargs"] = true, thinkingSwitch(false)
	if tokens, err = t.tokens(ctx, request); err != nil {
		return "", nil, err
	}
	reply, err := wire.Call[struct{ Prompt, Text string }](ctx, t.wire, "/detokenize",
		fields{"model": t.endpoint.Model, "tokens": tokens, "skip_special_tokens": false})
	text = reply.Prompt + reply.Text // vLLM's name for it, and SGLang's
	if err == nil && text == "" {
		err = retry.Garbled(errors.New("/detokenize returned no text"))
	}
	return text, tokens, err
}

func (t tokenizer) Render(ctx context.Context, messages []prompts.Message) (string, error) {
	text, tokens, err := t.render(ctx, fields{"messages": messages})
	if err != nil {
		return "", err
	}
	// The frame is built from this text, so it must lead back to the same tokens.
	again, err := t.Tokenize(ctx, text, true)
	if err == nil && !slices.Equal(again, tokens) {
		err = errNoRoundTrip
	}
	return text, err
}

var errNoRoundTrip = errors.New("the tokenizer does not give back the text that it was given")

// Tokenize adds no BOS under a chat template, which writes its own.
func (t tokenizer) Tokenize(ctx context.Context, text string, opens bool) ([]int, error) {
	special := opens && !t.endpoint.Profile.ChatTemplate
	if text == "" && !special {
		return nil, nil
	}
	return t.tokens(ctx, fields{"prompt": text, "add_special_tokens": special})
}

// Plain tokenizes piece by piece, since these servers always read control tokens.
func (t tokenizer) Plain(ctx context.Context, text string) ([]int, error) {
	var tokens []int
	for _, piece := range frame.Cut(text) {
		more, err := t.Tokenize(ctx, piece, false)
		if err != nil {
			return nil, err
		}
		tokens = append(tokens, more...)
	}
	return tokens, nil
}
