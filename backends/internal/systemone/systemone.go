// Package systemone reads a decision model through POST /v1/systemone. The
// server applies the model's own prompt and readout, so no profile is used.
package systemone

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/top"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Backend is one decision server.
type Backend struct {
	model    string
	client   *wire.Client
	selector atomic.Pointer[string] // that it named at first
}

// New returns a Backend for a running server.
func New(endpoint wire.Endpoint) (*Backend, error) {
	client, err := endpoint.Client()
	if err != nil {
		return nil, err
	}
	return &Backend{model: endpoint.Model, client: client}, nil
}

// Close drops the connections to the server.
func (b *Backend) Close() error { return b.client.Close() }

// Identify learns nothing of the weights, which no route names. Only our own server says how it asks.
func (b *Backend) Identify(ctx context.Context) (backends.Identity, error) {
	id := backends.Identity{Name: b.model, Backend: "systemone", Readout: "native", Lanes: 4}
	type report struct{ Server, Selector string }
	health, err := retry.Timed(ctx, b.client.Retry.Timeout, func(ctx context.Context) (report, error) {
		return wire.Call[report](ctx, b.client, "/health", nil)
	})
	kind, passing := retry.KindOf(err)
	if passing && kind != retry.Glitch || wire.Status(err).Code == http.StatusServiceUnavailable {
		return id, err
	}
	if err == nil && health.Server == "slate-infer" && health.Selector != "" {
		id.Settings = map[string]string{backends.SelectorSetting: health.Selector}
	}
	b.selector.CompareAndSwap(nil, new(id.Settings[backends.SelectorSetting]))
	return id, nil
}

// criteria is a JSON object that keeps its order, which is the option order.
type criteria []prompts.Option

func (c criteria) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, option := range c {
		if i > 0 {
			out = append(out, ',')
		}
		out = slices.Concat(out, doc.Quote(option.Name), []byte{':'}, doc.Quote(option.Description))
	}
	return append(out, '}'), nil
}

type question struct {
	Type         string   `json:"type"`
	Instructions string   `json:"instructions"`
	Criteria     criteria `json:"criteria"`
}

type request struct {
	Model     string              `json:"model"`
	State     string              `json:"state"`
	Questions map[string]question `json:"questions"`
}

type answer struct {
	Choice        string
	Probabilities map[string]*float64
	Mass          *float64 `json:"label_mass"` // which only our own server gives
}

type response struct {
	Answers map[string]answer
	Usage   struct {
		Prompt int `json:"input_tokens"`
	}
	Reused   int    `json:"prompt_eval_cached_count"`
	Selector string // which only our own server names
}

// Read asks one choice question.
func (b *Backend) Read(ctx context.Context, _ int, q prompts.Question) (backends.Readout, error) {
	q = frame.Defused(q)
	reply, err := wire.Call[response](ctx, b.client, "/v1/systemone",
		request{b.model, q.State, map[string]question{"q": {"choice", q.Text, q.Options}}})
	if strings.HasSuffix(wire.Status(err).Message, backends.NoLabel) {
		return top.Silent(len(q.Options)), nil
	}
	if wire.Refused(err) {
		return backends.Readout{}, usage.Errorf("%w; check --url and --model, "+
			"and that the server takes %d options (some stop at 26)", err, len(q.Options))
	}
	if err != nil {
		return backends.Readout{}, err
	}
	if named := b.selector.Load(); named != nil && reply.Selector != *named {
		return backends.Readout{}, usage.Errorf("the server now answers by the selector %q, which its /health did not name "+
			"at the start; keep it to one selector, and let that route through any proxy", cmp.Or(reply.Selector, "plain"))
	}
	readout, err := reply.Answers["q"].readout(q.Names())
	readout.Tokens = prompts.CountTokens(reply.Usage.Prompt, reply.Reused)
	return readout, backends.Retryable(err, 0)
}

func (a answer) readout(names []string) (backends.Readout, error) {
	readout := backends.Readout{Logprobs: make([]*float64, len(names)), Renormalised: true, Rounded: true, Mass: a.Mass}
	if len(a.Probabilities) == 0 {
		return readout, errors.New("the reply has no probabilities")
	}
	sum := 0.0
	for name, p := range a.Probabilities {
		i := slices.Index(names, name)
		if i < 0 || p == nil {
			return readout, fmt.Errorf("the reply's probability for %.80q is null, or that is not an option", name)
		}
		if *p < 0 {
			return readout, fmt.Errorf("the reply has the probability %g", *p)
		}
		sum += *p
		if *p > 0 { // a rounded 0 means only "small"
			readout.Logprobs[i] = new(math.Log(*p))
		}
	}
	if sum < 0.97-0.005*float64(len(names)) {
		return readout, fmt.Errorf("the reply's probabilities sum to %.2f", sum)
	}
	if i := slices.Index(names, a.Choice); i >= 0 {
		readout.Choice = &i
	} else if a.Choice != "" {
		return readout, fmt.Errorf("the reply chooses %.80q, which is not an option", a.Choice)
	}
	return readout, nil
}
