// Package openai reads a model through an OpenAI-compatible server. It probes
// once for the best readout that the server has, and records which it found.
package openai

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/adapter"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// Generate names the readout that takes the label a model writes. It is never
// chosen by probing, since its scores are not comparable with the others'.
const Generate = "generate"

// A Backend is one model on one server.
type Backend struct {
	endpoint   wire.Endpoint
	only       string
	wire       *wire.Client
	learnt     atomic.Pointer[session]
	answeredBy atomic.Pointer[string] // the model, as its first reply named it
}

// A session is what Identify found out, and all that a readout needs.
type session struct {
	*Backend
	model   string
	aliases []string     // its other names on this server
	frame   *frame.Frame // nil when the server lends no tokenizer
	method  method
	profile prompts.Profile // with the space before a label, if the model writes one
	dialect
	canForce bool            // a logit bias makes it write a label
	cold     bool            // read without the prefix cache
	adapter  string          // the model's name, if it is an adapter
	guard    *toolcall.Guard // only for an agent
	// on holds the dialect in which the model thinks, or nil until a chat has needed it. It is empty while one asks.
	on chan *dialect
}

// New returns a Backend that uses the named readout, or for "" the best.
func New(endpoint wire.Endpoint, readout string) (*Backend, error) {
	var names []string
	for _, m := range methods {
		names = append(names, m.name)
	}
	if readout != "" && !slices.Contains(names, readout) {
		return nil, usage.Errorf("there is no readout %q; use one of %s", readout, strings.Join(names, ", "))
	}
	w, err := endpoint.Client()
	if err != nil {
		return nil, err
	}
	if w.Path == "" {
		w.Path = "/v1"
	}
	return &Backend{endpoint: endpoint, only: readout, wire: w}, nil
}

// Close drops the connections to the server.
func (b *Backend) Close() error { return b.wire.Close() }

// Identify leaves the revision empty, since these servers name no weights.
func (b *Backend) Identify(ctx context.Context) (backends.Identity, error) {
	id := backends.Identity{Name: b.endpoint.Model, Backend: "openai", Profile: &b.endpoint.Profile,
		Settings: map[string]string{}, Lanes: 8}
	card, err := b.card(ctx)
	if err != nil {
		return id, err
	}
	s := &session{Backend: b, model: b.endpoint.Model, aliases: card.aliases, profile: b.endpoint.Profile}
	s.on = make(chan *dialect, 1)
	s.on <- nil
	if card.Parent != "" && card.Parent != card.ID {
		s.adapter = card.ID
	}
	if b.only != Generate {
		if s.frame, err = b.learnFrame(ctx); err != nil {
			return id, err
		}
	}
	if b.endpoint.Agent {
		err = s.probeAgent(ctx, card.Owner)
	} else {
		err = s.probe(ctx)
	}
	if err != nil {
		return id, err
	}
	id.Readout, id.Server, id.Context = s.method.name, card.Owner, max(0, card.Context-1)
	if s.frame != nil {
		id.Settings["frame"], id.Lanes = s.frame.Digest(), 32
	} else if id.Settings["template"], err = b.templateDigest(ctx); err != nil {
		return id, err
	}
	if b.endpoint.Agent {
		s.describeAgent(&id)
	} else {
		s.describeLabels(&id)
	}
	if card.Owner == "vllm" {
		version, _ := wire.Probe[struct{ Version string }](ctx, b.wire, "/version", nil) // only for the record
		id.Server = strings.TrimSpace("vllm " + version.Version)
	}
	b.learnt.Store(s)
	if s.adapter == "" || s.method.name == Generate || s.method.name == "" {
		return id, nil
	}
	tuned, base := *s, *s
	tuned.cold, base.cold, base.model, base.adapter = true, true, card.Parent, ""
	return id, adapter.Check(ctx, b.wire, tuned.read, base.read)
}

// describeLabels is the part of an Identity that an agent lacks.
func (s *session) describeLabels(id *backends.Identity) {
	if s.method.name == Generate { // three written labels cannot tell two models apart
		id.Settings["model"] = s.endpoint.Model
	}
	if s.frame != nil && s.frame.Closed {
		thinking.Record(id)
	}
	if space := s.profile.LabelPrefix; space != s.endpoint.Profile.LabelPrefix {
		id.Settings["label_prefix"] = space
	}
	for field := range s.thinking {
		id.Settings[field] = "none"
	}
	// OpenAI itself is always strict, so there the key needs no mark.
	if s.strict && s.endpoint.Profile.ChatTemplate && !s.hosted() {
		id.Settings["thinking"] = "the server's default"
	}
	if s.fixedTemperature {
		id.Settings[backends.SampledSetting] = "true"
		id.Warnings = append(id.Warnings, "This model takes no temperature of 0, so its picks are sampled, "+
			"and nothing checks that its weights stay the same.")
	}
}

// A card is a model's row in /v1/models.
type card struct {
	ID      string
	Parent  string
	Root    string // the weights, which may have several names
	Owner   string `json:"owned_by"`
	Context int    `json:"max_model_len"`

	aliases []string
}

// A cardList is sent as {"data": [...]}, or by some as the list alone.
type cardList struct{ Data []card }

func (l *cardList) UnmarshalJSON(text []byte) error {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		return json.Unmarshal(text, &l.Data)
	}
	return json.Unmarshal(text, &struct{ Data *[]card }{&l.Data})
}

func (b *Backend) card(ctx context.Context) (card, error) {
	list, err := retry.Probe(ctx, b.wire.Retry, func(ctx context.Context) (reply cardList, err error) {
		_, err = b.client(nil, &reply).ListModels(ctx)
		return reply, wire.Clean(err)
	})
	// A gateway need not list its models, and a key that is good for chats may not see them.
	code := wire.Status(err).Code
	if wire.Refused(err) || code == http.StatusForbidden || code == http.StatusUnauthorized {
		return card{}, nil
	}
	if err != nil {
		return card{}, err
	}
	var names []string
	cards := map[string]card{}
	for _, c := range list.Data {
		names, cards[c.ID] = append(names, c.ID), c
	}
	c, listed := cards[b.endpoint.Model]
	if !listed && len(names) > 1 && cards[names[0]].Context == 0 {
		return card{}, nil // a hosted catalogue, which has unlisted aliases and refuses the rest itself
	}
	// Some servers of one model answer to any name, so a wrong one would pass.
	if !listed && len(names) > 0 && cards[names[0]].Owner != "llamacpp" {
		return c, usage.Errorf("%s serves no model %q; use one of: %s", b.wire.Root.Host, b.endpoint.Model,
			strings.Join(names, ", "))
	}
	if !listed && len(names) == 1 {
		c = list.Data[0] // llama-server names its model after a path
	}
	if c.Context == 0 {
		c.Context = cards[c.Parent].Context
	}
	for _, other := range list.Data {
		if other.ID == c.ID || c.Root != "" && other.Root == c.Root && other.Parent == c.Parent {
			c.aliases = append(c.aliases, other.ID, other.Root)
		}
	}
	return c, nil
}

// templateDigest tells chat templates apart on a llama-server, the one server
// without a frame that shows its template.
func (b *Backend) templateDigest(ctx context.Context) (string, error) {
	if b.hosted() {
		return "", nil
	}
	props, err := wire.Probe[struct {
		Template string `json:"chat_template"`
	}](ctx, b.wire, "/props", nil)
	if wire.Absent(err) {
		return "", nil
	}
	return digest.Of(props.Template), err
}

// Tokenize returns the text and token ids that Read would send, where the
// server lends its tokenizer.
func (b *Backend) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	if f := b.learnt.Load().frame; f != nil {
		return f.Encode(ctx, q)
	}
	prompt, err := b.endpoint.Profile.Render(frame.Defused(q))
	return backends.Rendered{Messages: prompt.Messages()}, err
}

// Read answers q with the readout that Identify found.
func (b *Backend) Read(ctx context.Context, _ int, q prompts.Question) (backends.Readout, error) {
	s := b.learnt.Load()
	readout, err := s.read(ctx, q)
	if err == nil && readout.Unanswered && s.canForce {
		tokens := readout.Tokens
		readout, err = s.force(ctx, q)
		readout.Tokens = tokens
	}
	return readout, err
}

func (s *session) read(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	return s.method.read(s, ctx, q)
}
