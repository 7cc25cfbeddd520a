// Package transformers reads a checkpoint through PyTorch, in a Python worker that it carries with it.
package transformers

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// Name is the backend's.
const Name = "transformers"

// Files are what a worker loads.
type Files struct {
	Base, Adapter, Tokenizer string
	// Template replaces the tokenizer's chat template, and FallbackTemplate serves where it has none.
	Template, FallbackTemplate string
}

// A Card is what a worker says of the model that it holds.
type Card struct {
	Version, Device, DType, Method string
	DeviceName                     string `json:"device_name"`
	Context, Lanes                 int
	KeepsPrefixes                  bool `json:"keeps_prefixes"`
	Warnings                       []string
}

// fields are the arguments of a worker's method.
type fields map[string]any

// call makes one attempt. What the worker refuses, it would refuse again, as it does a model that it does not hold.
func call[R any](ctx context.Context, b *Backend, route string, request fields) (R, error) {
	request["model"] = b.model
	reply, err := wire.Call[R](ctx, b.wire, route, request)
	switch status, refused := errors.AsType[*wire.StatusError](err); {
	case refused && status.Code == http.StatusBadRequest:
		err = usage.Errorf("%s", status.Message)
	case refused:
		err = usage.Errorf("transformers failed on this model, with %s", status.Message)
	}
	return reply, err
}

// Load has the worker at an address drop its model and load another, under a name.
func Load(ctx context.Context, address, name string, files Files) (Card, error) {
	b, err := New(wire.Endpoint{URL: address, Model: name}, 0)
	if err != nil {
		return Card{}, err
	}
	defer b.Close()
	return call[Card](ctx, b, "/load", fields{"base": files.Base, "adapter": files.Adapter, "tokenizer": files.Tokenizer,
		"template": files.Template, "fallback_template": files.FallbackTemplate})
}

// A Backend is one model on one worker.
type Backend struct {
	model   string
	wire    *wire.Client
	profile prompts.Profile
	lanes   int
	frame   atomic.Pointer[frame.Frame]
}

// New returns a Backend for a model that has been loaded. 0 lanes suit the device.
func New(endpoint wire.Endpoint, lanes int) (*Backend, error) {
	client, err := endpoint.Client()
	return &Backend{model: endpoint.Model, wire: client, profile: endpoint.Profile, lanes: lanes}, err
}

// Close drops the connections to the worker.
func (b *Backend) Close() error { return b.wire.Close() }

// Identify leaves the revision to whoever hashed the files.
func (b *Backend) Identify(ctx context.Context) (backends.Identity, error) {
	card, err := call[Card](ctx, b, "/describe", fields{})
	if err != nil {
		return backends.Identity{}, err
	}
	f, err := frame.Learn(ctx, tokenizer{b}, b.profile, b.wire.Retry)
	if err != nil {
		return backends.Identity{}, err
	}
	b.frame.Store(f)
	id := backends.Identity{
		Name: b.model, Backend: Name, Readout: "logits", Profile: &b.profile,
		Settings: map[string]string{"frame": f.Digest(), "dtype": card.DType, "device": card.Device},
		Server:   card.Version + ", " + card.Method, Device: card.DeviceName, Warnings: card.Warnings,
		Context: card.Context, Lanes: cmp.Or(b.lanes, card.Lanes), LaneCache: card.KeepsPrefixes,
	}
	if f.Closed {
		thinking.Record(&id)
	}
	return id, nil
}

// Tokenize returns the text and token ids that Read would send.
func (b *Backend) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	return b.frame.Load().Encode(ctx, q)
}

// Read gets every label's raw log-probability from one forward pass.
func (b *Backend) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	prompt, err := b.Tokenize(ctx, q)
	if err != nil {
		return backends.Readout{}, err
	}
	shared := "" // with the next questions of the task
	if before, _, found := strings.Cut(prompt.Text, q.State); found {
		shared = before + q.State
	}
	answer, err := call[struct {
		Logprobs         []*float64
		Likeliest        string
		Computed, Reused int
	}](ctx, b, "/read", fields{"tokens": prompt.Tokens, "labels": b.frame.Load().Labels[:len(q.Options)],
		"lane": lane, "shared": shared, "opens": !b.profile.ChatTemplate})
	if err != nil {
		return backends.Readout{}, err
	}
	readout := backends.Readout{Logprobs: answer.Logprobs, Tokens: prompts.CountTokens(answer.Computed+answer.Reused, answer.Reused)}
	if thinking.Opens(answer.Likeliest) && thinking.Unanswered(readout) {
		return backends.Readout{}, thinking.Err
	}
	return readout, nil
}

// A tokenizer is the worker as a frame.Server.
type tokenizer struct{ *Backend }

func (t tokenizer) Render(ctx context.Context, messages []prompts.Message) (string, error) {
	return call[string](ctx, t.Backend, "/render", fields{"messages": messages})
}

// Tokenize adds no BOS under a chat template, which writes its own.
func (t tokenizer) Tokenize(ctx context.Context, text string, opens bool) ([]int, error) {
	opens = opens && !t.profile.ChatTemplate
	return call[[]int](ctx, t.Backend, "/tokenize", fields{"text": text, "plain": false, "opens": opens})
}

func (t tokenizer) Plain(ctx context.Context, text string) ([]int, error) {
	return call[[]int](ctx, t.Backend, "/tokenize", fields{"text": text, "plain": true, "opens": false})
}
