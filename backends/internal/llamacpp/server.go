package llamacpp

import (
	"context"
	"errors"
	"fmt"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// server is the routes of llama-server that run no inference.
type server struct{ client *wire.Client }

type props struct {
	Slots    int    `json:"total_slots"`
	Template string `json:"chat_template"`
	Build    string `json:"build_info"`
	Role     string `json:"role"`
	Defaults struct {
		Context int `json:"n_ctx"`
	} `json:"default_generation_settings"`
}

func (s server) props(ctx context.Context) (props, error) {
	p, err := wire.Probe[props](ctx, s.client, "/props", nil)
	switch {
	case wire.Refused(err):
		return p, usage.Errorf("%s is not a llama-server (%v); pass --backend ollama, openai or systemone",
			s.client.Root.Host, err)
	case err == nil && p.Role == "router":
		return p, usage.Errorf("%s is a llama-server that routes to several models; start one with a single model, "+
			"or pass --backend openai", s.client.Root.Host)
	}
	return p, err
}

// weights describes the loaded tensors. That tells quantisations apart, though
// not two checkpoints of one training run.
func (s server) weights(ctx context.Context) (string, error) {
	reply, err := wire.Probe[struct {
		Data []struct {
			Meta struct {
				Parameters int64 `json:"n_params"`
				Size       int64 `json:"size"`
			}
		}
	}](ctx, s.client, "/v1/models", nil)
	if len(reply.Data) == 0 { // as after a refusal
		return "", ignoreRefusal(err)
	}
	return fmt.Sprintf("%d parameters in %d bytes", reply.Data[0].Meta.Parameters, reply.Data[0].Meta.Size), err
}

type lora struct {
	ID    int     `json:"id"`
	Scale float64 `json:"scale"`
}

func (s server) adapters(ctx context.Context) ([]lora, error) {
	list, err := wire.Probe[[]lora](ctx, s.client, "/lora-adapters", nil)
	return list, ignoreRefusal(err)
}

func ignoreRefusal(err error) error {
	if wire.Refused(err) {
		return nil
	}
	return err
}

func (s server) Render(ctx context.Context, messages []prompts.Message) (string, error) {
	reply, err := wire.Call[struct{ Prompt string }](ctx, s.client, "/apply-template",
		map[string]any{"messages": messages, "chat_template_kwargs": map[string]bool{"enable_thinking": false}})
	if err == nil && reply.Prompt == "" {
		err = retry.Garbled(errors.New("/apply-template returned no prompt"))
	}
	return reply.Prompt, err
}

type tokenizeRequest struct {
	Content      string `json:"content"`
	AddSpecial   bool   `json:"add_special"`
	ParseSpecial bool   `json:"parse_special"`
	WithPieces   bool   `json:"with_pieces,omitempty"`
}

func (s server) Tokenize(ctx context.Context, text string, opens bool) ([]int, error) {
	return tokenize[int](ctx, s, tokenizeRequest{Content: text, AddSpecial: opens, ParseSpecial: true})
}

func (s server) Plain(ctx context.Context, text string) ([]int, error) {
	return tokenize[int](ctx, s, tokenizeRequest{Content: text})
}

func tokenize[Token any](ctx context.Context, s server, request tokenizeRequest) ([]Token, error) {
	reply, err := wire.Call[struct{ Tokens []Token }](ctx, s.client, "/tokenize", request)
	if err == nil && len(reply.Tokens) == 0 && request.Content != "" {
		err = retry.Garbled(errors.New("/tokenize returned no tokens"))
	}
	return reply.Tokens, err
}

// spell returns a token's text, or "". A completion leaves out that of a control token.
func (s server) spell(ctx context.Context, token rawToken) string {
	if token.Text != "" || token.ID == nil {
		return token.Text
	}
	reply, _ := wire.Call[struct{ Content string }](ctx, s.client, "/detokenize", map[string][]int{"tokens": {*token.ID}})
	return reply.Content
}
