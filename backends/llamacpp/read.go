package llamacpp

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// An equal bias lifts the labels over the rest of the vocabulary and leaves
// their ratios alone.
const bias = 100

type completionRequest struct {
	Prompt          []int    `json:"prompt"`
	Slot            int      `json:"id_slot"`
	Adapters        []lora   `json:"lora,omitempty"`
	Bias            [][2]int `json:"logit_bias"`
	Probs           int      `json:"n_probs"`
	TopK            int      `json:"top_k"`
	PostSampling    bool     `json:"post_sampling_probs"`
	Predict         int      `json:"n_predict"`
	Samplers        []string `json:"samplers"`
	Temperature     float64  `json:"temperature"`
	Mirostat        int      `json:"mirostat"`
	BackendSampling bool     `json:"backend_sampling"`
	CachePrompt     bool     `json:"cache_prompt"`
	CacheReuse      int      `json:"n_cache_reuse"`
	Fields          []string `json:"response_fields"`
}

type completionReply struct {
	Truncated bool
	Timings   struct {
		Computed int `json:"prompt_n"`
		Reused   int `json:"cache_n"`
	}
	Tokens []completionToken `json:"completion_probabilities"`
}

type completionToken struct {
	ID      int
	Logprob *float64
	Top     []struct {
		ID   int
		Prob *float64
	} `json:"top_probs"`
}

// complete samples one of the labels. It sets every option that an attached
// server's own defaults could otherwise change.
func (b *Backend) complete(ctx context.Context, request completionRequest, labels []int) (completionToken, error) {
	for _, id := range labels {
		request.Bias = append(request.Bias, [2]int{id, bias})
	}
	request.Probs, request.TopK = len(labels), len(labels)
	request.Predict, request.Temperature = 1, 1
	request.Samplers = []string{"top_k"}
	request.Fields = []string{"completion_probabilities", "timings", "truncated"}
	reply, err := wire.Call[completionReply](ctx, b.server.client, "/completion", request)
	if err != nil {
		return completionToken{}, err
	}
	meter.From(ctx).Tokens(reply.Timings.Computed, reply.Timings.Reused)
	if read := reply.Timings.Computed + reply.Timings.Reused; reply.Truncated && read < len(request.Prompt) {
		return completionToken{}, &backends.TooLongError{Detail: "the server cut it short"}
	}
	if len(reply.Tokens) != 1 {
		return completionToken{}, retry.Garbled(errors.New("the reply has no probabilities"))
	}
	return reply.Tokens[0], nil
}

// Read gets every label's probability from one completion.
func (b *Backend) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	learnt := b.learnt.Load()
	// A slot's cache may come from a request with other adapters.
	_, used := b.used.Load(lane)
	request := completionRequest{Slot: lane, Adapters: learnt.adapters, CachePrompt: used || len(learnt.adapters) == 0}
	readout, err := b.read(ctx, &request, q)
	if err != nil {
		return readout, err
	}
	b.used.Store(lane, true)
	// The digest picks 1 question in 64, so reruns measure the same ones.
	if !meter.From(ctx).Probing && (!b.measured.Load() || q.Digest() < "04") {
		readout.Mass = b.mass(ctx, request, learnt.frame.Labels, readout)
	}
	return readout, nil
}

// read fills in the request's prompt and sends it.
func (b *Backend) read(ctx context.Context, request *completionRequest, q prompts.Question) (backends.Readout, error) {
	f := b.learnt.Load().frame
	prompt, err := f.Encode(ctx, q)
	if err != nil {
		return backends.Readout{}, err
	}
	labels := f.Labels[:len(q.Options)]
	request.Prompt, request.PostSampling = prompt.Tokens, true
	token, err := b.complete(ctx, *request, labels)
	if err != nil {
		return backends.Readout{}, err
	}
	readout, err := token.readout(labels)
	if err != nil {
		return readout, retry.Garbled(err)
	}
	return readout, nil
}

func (t completionToken) readout(labels []int) (backends.Readout, error) {
	readout := backends.Readout{Logprobs: make([]*float64, len(labels)), Renormalised: true}
	sum := 0.0
	for _, entry := range t.Top {
		i := slices.Index(labels, entry.ID)
		switch {
		case entry.Prob == nil || *entry.Prob < 0:
			return readout, errors.New("the reply has a probability that is null or negative")
		case i >= 0 && *entry.Prob > 0:
			readout.Logprobs[i] = new(math.Log(*entry.Prob))
			sum += *entry.Prob
		}
	}
	if math.Abs(sum-1) > 0.01 {
		return readout, fmt.Errorf("the labels' probabilities sum to %.3f, not 1; if this lasts, upgrade llama-server", sum)
	}
	return readout, nil
}

// mass asks for the best label's raw probability, which costs one token on a
// warm slot. Its ratio to the renormalised one is the mass on all labels. A
// failure here only leaves the mass unmeasured.
func (b *Backend) mass(ctx context.Context, request completionRequest, labels []int, readout backends.Readout) *float64 {
	best, _ := readout.Pick()
	request.PostSampling, request.CachePrompt = false, true
	token, err := b.complete(meter.Probe(ctx), request, labels[best:best+1])
	if err != nil || token.ID != labels[best] || token.Logprob == nil || *token.Logprob > 0 {
		return nil
	}
	b.measured.Store(true)
	return new(min(1, math.Exp(*token.Logprob-*readout.Logprobs[best])))
}
