package source

import (
	"context"
	"errors"
	"maps"

	"golang.org/x/text/unicode/norm"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

func (s *Source) endpoint(url, model string) wire.Endpoint {
	return wire.Endpoint{
		URL: url, Model: model, Profile: *s.spec.Profile, Agent: s.spec.Agent,
		Retry: retry.Policy{Timeout: s.timeout, Tell: s.spec.Progress}, Meter: s.meter,
	}
}

// amended is a Backend with what its Source knows added.
type amended struct {
	backends.Backend
	complete func(*backends.Identity) error
	explain  func(error) error // it leaves nil as it is
	composed bool              // the model's tokenizer composes text, and its server does not
}

func (a amended) Identify(ctx context.Context) (backends.Identity, error) {
	id, err := a.Backend.Identify(ctx)
	if err != nil {
		return id, a.explain(err)
	}
	settings := map[string]string{}
	maps.Copy(settings, id.Settings)
	id.Settings = settings
	err = a.complete(&id)
	return id, err
}

func (a amended) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	readout, err := a.Backend.Read(ctx, lane, a.normal(q))
	return readout, a.explain(err)
}

func (a amended) Chat(ctx context.Context, lane int, chat prompts.Chat) (prompts.Reply, error) {
	agent, ok := a.Backend.(backends.Agent)
	if !ok {
		return prompts.Reply{}, usage.Errorf("this backend only reads labels, and calls no tools; pass another --backend")
	}
	if a.composed {
		chat = chat.Rewrite(norm.NFC.String)
	}
	reply, err := agent.Chat(ctx, lane, chat)
	return reply, a.explain(err)
}

func (a amended) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	tokenizer, ok := a.Backend.(backends.Tokenizer)
	if !ok {
		return backends.Rendered{}, errors.ErrUnsupported
	}
	rendered, err := tokenizer.Tokenize(ctx, a.normal(q))
	return rendered, a.explain(err)
}

func (a amended) normal(q prompts.Question) prompts.Question {
	if !a.composed {
		return q
	}
	options := make([]prompts.Option, len(q.Options))
	for i, option := range q.Options {
		options[i] = prompts.Option{Name: norm.NFC.String(option.Name), Description: norm.NFC.String(option.Description)}
	}
	q.State, q.Text, q.Options = norm.NFC.String(q.State), norm.NFC.String(q.Text), options
	return q
}
