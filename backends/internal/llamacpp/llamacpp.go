// Package llamacpp reads a model through llama-server's own routes.
package llamacpp

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/adapter"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Backend is one llama-server. Its lanes are the server's slots.
type Backend struct {
	endpoint wire.Endpoint
	server   server
	learnt   atomic.Pointer[learnt]
	guard    atomic.Pointer[toolcall.Guard] // only for an agent
	measured atomic.Bool                    // the label mass, at least once
	scales   []float64
	slots    sync.Map    // from each lane that we have used to its slot
	timed    atomic.Bool // the server has counted tokens, so it has a prompt cache
	misses   atomic.Int64
}

// learnt is what Identify found out.
type learnt struct {
	frame    *frame.Frame
	adapters []lora
}

// New returns a Backend for a running llama-server. Scales, one for each LoRA
// adapter that the server has loaded, replace its defaults.
func New(endpoint wire.Endpoint, scales ...float64) (*Backend, error) {
	client, err := endpoint.Client()
	if err != nil {
		return nil, err
	}
	return &Backend{endpoint: endpoint, server: server{client}, scales: scales}, nil
}

// Close drops the connections to the server.
func (b *Backend) Close() error { return b.server.client.Close() }

// Identify leaves the revision empty, since llama-server has no weight hash.
func (b *Backend) Identify(ctx context.Context) (backends.Identity, error) {
	id, adapters, err := b.identify(ctx)
	if err != nil {
		return id, err
	}
	f, err := frame.Learn(ctx, b.server, b.endpoint.Profile, b.endpoint.Retry)
	if err != nil {
		return id, err
	}
	id.Readout, id.Settings["frame"] = "logit-bias", f.Digest()
	if f.Closed && !b.endpoint.Agent {
		thinking.Record(&id)
	}
	b.learnt.Store(&learnt{f, adapters})
	if err := b.checkAdapters(ctx); err != nil || !b.endpoint.Agent {
		return id, err
	}
	guard, err := b.checkToolCalls(ctx)
	if err == nil {
		guard.Record(&id)
		b.guard.Store(guard)
	}
	return id, err
}

// identify is the part of an Identity that does not depend on the readout.
func (b *Backend) identify(ctx context.Context) (backends.Identity, []lora, error) {
	s, endpoint := b.server, b.endpoint
	p, err := s.props(ctx)
	if err != nil {
		return backends.Identity{}, nil, err
	}
	id := backends.Identity{
		Name: endpoint.Model, Backend: "llamacpp", Profile: &endpoint.Profile,
		Settings: map[string]string{"template": digest.Of(p.Template)},
		Server:   strings.TrimSpace("llama-server " + p.Build),
		Context:  max(0, p.Defaults.Context-1), Lanes: p.Slots, LaneCache: true,
	}
	if id.Settings["weights"], err = s.weights(ctx); err != nil {
		return id, nil, err
	}
	adapters, err := s.adapters(ctx)
	if err == nil && len(b.scales) > 0 && len(b.scales) != len(adapters) {
		err = fmt.Errorf("the server has %d adapters, not %d", len(adapters), len(b.scales))
	}
	if err != nil {
		return id, nil, err
	}
	for i := range adapters {
		if len(b.scales) > 0 {
			adapters[i].Scale = b.scales[i]
		}
		if adapters[i].Scale != 0 {
			id.Settings["adapter_scales"] += fmt.Sprintf("%g;", adapters[i].Scale)
		}
	}
	return id, adapters, nil
}

func (b *Backend) checkAdapters(ctx context.Context) error {
	applied := b.learnt.Load().adapters
	none := make([]lora, len(applied))
	for i, a := range applied {
		none[i].ID = a.ID
	}
	if slices.Equal(applied, none) {
		return nil
	}
	cold := func(adapters []lora) adapter.ColdRead {
		return func(ctx context.Context, q prompts.Question) (backends.Readout, error) {
			prompt, err := b.Tokenize(ctx, q)
			if err != nil {
				return backends.Readout{}, err
			}
			readout, _, err := b.read(ctx, completionRequest{Prompt: prompt.Tokens, Adapters: adapters, probe: true}, len(q.Options))
			return readout, err
		}
	}
	return adapter.Check(ctx, b.server.client, cold(applied), cold(none))
}

// Tokenize returns the text and token ids that Read would send.
func (b *Backend) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	return b.learnt.Load().frame.Encode(ctx, q)
}
