package llamacpp

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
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

	probe bool // it is no decision
}

type completionReply struct {
	Truncated bool
	Timings   timings
	Tokens    []completionToken `json:"completion_probabilities"`
}

type timings struct {
	Computed int `json:"prompt_n"`
	Reused   int `json:"cache_n"`
}

type completionToken struct {
	ID      int
	Raw     []rawToken `json:"top_logprobs"` // the likeliest before the bias
	Logprob *float64
	Top     []struct {
		ID   int
		Prob *float64
	} `json:"top_probs"`
}

type rawToken struct {
	ID   *int
	Text string `json:"token"`
}

// complete samples one of the labels. It sets every option that an attached
// server's own defaults could otherwise change.
func (b *Backend) complete(ctx context.Context, request completionRequest, labels []int) (completionReply, error) {
	for _, id := range labels {
		request.Bias = append(request.Bias, [2]int{id, bias})
	}
	request.Probs, request.TopK = len(labels), len(labels)
	request.Predict, request.Temperature = 1, 1
	request.Samplers = []string{"top_k"}
	request.Fields = []string{"completion_probabilities", "timings", "truncated"}
	reply, err := b.send(ctx, request)
	if err != nil {
		return reply, err
	}
	if read := reply.Timings.Computed + reply.Timings.Reused; reply.Truncated && read < len(request.Prompt) {
		return reply, &backends.TooLongError{Detail: "the server cut it short"}
	}
	if len(reply.Tokens) != 1 {
		return reply, retry.Garbled(errors.New("the reply has no probabilities"))
	}
	return reply, nil
}

// Read gets every label's probability from one completion.
func (b *Backend) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	prompt, err := b.Tokenize(ctx, q)
	if err != nil {
		return backends.Readout{}, err
	}
	learnt, last := b.learnt.Load(), b.slot(lane)
	// An unused slot's cache may come from a request with other adapters.
	request := completionRequest{Prompt: prompt.Tokens, Slot: lane, Adapters: learnt.adapters,
		CachePrompt: last.state != "" || len(learnt.adapters) == 0, probe: q.Probe}
	primed := 0
	if b.priming() && request.CachePrompt && !q.Probe && last.state != q.State {
		primed = b.prime(ctx, request, prompt, q)
	}
	readout, timings, err := b.read(ctx, request, len(q.Options))
	if err != nil {
		return readout, err
	}
	b.slots.Store(lane, slot{tokens: prompt.Tokens, state: q.State})
	if q.Probe {
		return readout, nil
	}
	b.noteReuse(last.tokens, prompt.Tokens, timings)
	readout.Tokens = prompts.CountTokens(timings.Computed+timings.Reused, max(0, timings.Reused-primed))
	// The digest picks 1 question in 64, so reruns measure the same ones.
	if !b.measured.Load() || q.Digest() < "04" {
		var likeliest rawToken
		readout.Mass, likeliest = b.mass(ctx, request, learnt.frame.Labels, readout)
		if thinking.Unanswered(readout) && thinking.Opens(b.server.spell(ctx, likeliest)) {
			return backends.Readout{}, thinking.Err
		}
	}
	return readout, nil
}

func (b *Backend) read(ctx context.Context, request completionRequest, options int) (backends.Readout, timings, error) {
	labels := b.learnt.Load().frame.Labels[:options]
	request.PostSampling = true
	reply, err := b.complete(ctx, request, labels)
	if err != nil {
		return backends.Readout{}, reply.Timings, err
	}
	readout, err := reply.Tokens[0].readout(labels)
	return readout, reply.Timings, backends.Retryable(err, 0)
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
// failure here only leaves the mass unmeasured. The reply also names the
// likeliest token of all.
func (b *Backend) mass(ctx context.Context, request completionRequest, labels []int,
	readout backends.Readout) (mass *float64, likeliest rawToken) {
	best, _ := readout.Pick()
	request.PostSampling, request.CachePrompt, request.probe = false, true, true
	b.server.client.Meter.Probes.Add(1)
	reply, err := b.complete(ctx, request, labels[best:best+1])
	if err != nil {
		return nil, likeliest
	}
	token := reply.Tokens[0]
	if len(token.Raw) > 0 {
		likeliest = token.Raw[0]
	}
	if token.ID != labels[best] || token.Logprob == nil || *token.Logprob > 0 {
		return nil, likeliest
	}
	b.measured.Store(true)
	return new(min(1, math.Exp(*token.Logprob-*readout.Logprobs[best]))), likeliest
}
