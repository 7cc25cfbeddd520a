// Package ollama reads a model through Ollama, which reports only its 20
// likeliest tokens.
package ollama

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/types/model"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Backend is one model on one Ollama.
type Backend struct {
	endpoint wire.Endpoint
	wire     *wire.Client
	client   *api.Client
	wanted   int
	sample   atomic.Pointer[string]         // the first that checkTemplate gave
	space    atomic.Pointer[string]         // before a label, once it is learnt
	guard    atomic.Pointer[toolcall.Guard] // only for an agent
	context  atomic.Int64                   // one size for all requests, since a change reloads the model
}

// New returns a Backend that asks for a context of so many tokens, or for all
// that the model has if that is less.
func New(endpoint wire.Endpoint, tokens int) (*Backend, error) {
	w, err := endpoint.Client()
	if err != nil {
		return nil, err
	}
	const step = 4096
	wanted := max(1, (tokens+step-1)/step) * step
	return &Backend{endpoint: endpoint, wire: w, client: api.NewClient(w.Root, &http.Client{Transport: w}), wanted: wanted}, nil
}

// Close drops the connections to the server.
func (b *Backend) Close() error { return b.wire.Close() }

func probe[T any](ctx context.Context, c *wire.Client, call func(context.Context) (T, error)) (T, error) {
	return retry.Probe(ctx, c.Retry, func(ctx context.Context) (T, error) {
		reply, err := call(ctx)
		return reply, wire.Clean(err)
	})
}

// Identify gives Ollama's digest as the revision. It loads the model.
func (b *Backend) Identify(ctx context.Context) (backends.Identity, error) {
	id := backends.Identity{Name: b.endpoint.Model, Backend: "ollama", Readout: "top-20", Profile: &b.endpoint.Profile, Lanes: 1}
	listed, err := b.find(ctx)
	if err != nil {
		return id, err
	}
	if listed.RemoteHost == "" { // a cloud model's digest names only a pointer to it
		id.Revision = listed.Digest
	}
	shown, err := probe(ctx, b.wire, func(ctx context.Context) (*api.ShowResponse, error) {
		return b.client.Show(ctx, &api.ShowRequest{Model: b.endpoint.Model})
	})
	if err != nil {
		return id, err
	}
	trained, _ := shown.ModelInfo[fmt.Sprint(shown.ModelInfo["general.architecture"], ".context_length")].(float64)
	b.context.Store(int64(min(b.wanted, cmp.Or(int(trained), b.wanted))))
	if b.endpoint.Agent {
		err = b.describeAgent(ctx, &id, int(trained))
	} else {
		err = b.describeLabels(ctx, &id)
	}
	if err != nil {
		return id, err
	}
	version, _ := probe(ctx, b.wire, b.client.Version) // only for the record
	id.Server, id.Device = strings.TrimSpace("ollama "+version), b.device(ctx, listed.Digest)
	return id, nil
}

func (b *Backend) describeLabels(ctx context.Context, id *backends.Identity) error {
	template, err := b.checkTemplate(ctx)
	if err != nil {
		return err
	}
	// A template's date turns at midnight, and the weights are still the same.
	b.sample.CompareAndSwap(nil, new(template))
	if first := *b.sample.Load(); frame.PinDate(first, time.Now()) == frame.PinDate(template, time.Now()) {
		template = first
	}
	id.Settings = map[string]string{"template": digest.Of(template)}
	space, err := b.learnSpace(ctx)
	if err != nil {
		return err
	}
	if space != "" {
		id.Settings["label_prefix"] = space
	}
	if template != frame.PinDate(template, time.Now()) {
		id.Warnings = append(id.Warnings,
			"The chat template inserts today's date, so tomorrow's prompts will differ and nothing will be reused.")
	}
	return nil
}

func (b *Backend) find(ctx context.Context) (api.ListModelResponse, error) {
	list, err := probe(ctx, b.wire, b.client.List)
	if wire.Refused(err) {
		return api.ListModelResponse{}, usage.Errorf("%s is not an Ollama server; check --url and --backend", b.wire.Root.Host)
	}
	if err != nil {
		return api.ListModelResponse{}, err
	}
	var names []string
	for _, m := range list.Models {
		if name := cmp.Or(m.Name, m.Model); model.ParseName(name).EqualFold(model.ParseName(b.endpoint.Model)) {
			return m, nil
		}
		names = append(names, strings.TrimSuffix(m.Name, ":latest"))
	}
	return api.ListModelResponse{}, usage.Errorf("Ollama at %s has no model %q; %s", b.wire.Root.Host, b.endpoint.Model,
		usage.Suggest(b.endpoint.Model, names, "get it with: ollama pull "+b.endpoint.Model))
}

// checkTemplate returns a sample prompt as the model would read it.
func (b *Backend) checkTemplate(ctx context.Context) (string, error) {
	sample, err := b.endpoint.Profile.Render(frame.Sample())
	if err != nil {
		return "", err
	}
	rendered, err := probe(ctx, b.wire, func(ctx context.Context) (backends.Rendered, error) { return b.Tokenize(ctx, frame.Sample()) })
	if err != nil || !b.endpoint.Profile.ChatTemplate {
		return rendered.Text, err
	}
	around := rendered.Text
	for _, part := range []string{sample.User, sample.System, sample.Prefill} {
		if !strings.Contains(around, part) {
			return "", usage.Errorf("the template of %s drops part of the prompt; "+
				"give its Modelfile a TEMPLATE that renders every message", b.endpoint.Model)
		}
		around = strings.Replace(around, part, "", 1)
	}
	if strings.TrimSpace(around) == "" {
		return "", usage.Errorf("%s has no chat template in Ollama; add a TEMPLATE to its Modelfile, "+
			"or pass the GGUF file itself as --model", b.endpoint.Model)
	}
	if !strings.HasSuffix(rendered.Text, sample.Prefill) {
		return "", usage.Errorf("the template of %s closes the profile's prefill; "+
			"use llama-server or vLLM for this profile", b.endpoint.Model)
	}
	if thinking.Closing(strings.TrimSuffix(rendered.Text, sample.Prefill)) != "" && !thinking.Ends(sample.Prefill) {
		return "", thinking.Err
	}
	return rendered.Text, nil
}

func (b *Backend) device(ctx context.Context, digest string) string {
	running, err := probe(ctx, b.wire, b.client.ListRunning)
	if err != nil {
		return ""
	}
	for _, m := range running.Models {
		switch {
		case m.Digest != digest || m.Size == 0:
		case m.SizeVRAM == 0:
			return "CPU"
		default:
			return fmt.Sprintf("GPU (%d%% of the model)", 100*m.SizeVRAM/m.Size)
		}
	}
	return ""
}

// Tokenize returns the text that the model would read. Ollama shows no tokens.
func (b *Backend) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	prompt, err := b.endpoint.Profile.Render(frame.Defused(q))
	out := backends.Rendered{Messages: prompt.Messages(), Text: prompt.User + prompt.Prefill}
	if err != nil || !b.endpoint.Profile.ChatTemplate {
		return out, err
	}
	reply, err := b.chat(ctx, prompt, true)
	if err != nil {
		return out, err
	}
	if reply.DebugInfo == nil {
		return out, retry.Garbled(errors.New("the reply does not show the rendered prompt; if this lasts, upgrade Ollama"))
	}
	out.Text = reply.DebugInfo.RenderedTemplate
	return out, nil
}
