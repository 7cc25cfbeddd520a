package host

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

// Loading a large model from a slow disk can take this long.
const controlLimit = 45 * time.Minute

// control makes a request of one of the routes by which a running vLLM takes other weights.
func control[R any](ctx context.Context, h *Host, path string, request any) (reply R, err error) {
	err = h.withClient(ctx, func(ctx context.Context, client *wire.Client) error {
		reply, err = wire.Call[R](ctx, client, path, request)
		return err
	})
	return reply, err
}

// post is control for a route whose reply means no more than its status.
func (h *Host) post(ctx context.Context, path string, request map[string]any) error {
	return h.withClient(ctx, func(ctx context.Context, c *wire.Client) error { return wire.Post(ctx, c, path, request) })
}

// withClient gives use a client and a deadline.
func (h *Host) withClient(ctx context.Context, use func(context.Context, *wire.Client) error) error {
	client, err := wire.New(h.server.URL, "")
	if err != nil {
		return err
	}
	defer client.Close()
	ctx, cancel := context.WithTimeout(ctx, controlLimit)
	defer cancel()
	return use(ctx, client)
}

// reloadWeights loads the weights of a folder, and returns what they answer. It reads the old
// ones first, so that a reload which did nothing shows, and so does a prefix that was kept.
func (h *Host) reloadWeights(ctx context.Context, dir string) (reading, error) {
	before, err := h.readAfresh(ctx)
	if err != nil {
		return nil, err
	}
	request := map[string]any{"method": "reload_weights", "kwargs": map[string]string{"weights_path": dir}}
	if err := h.post(ctx, "/collective_rpc", request); err != nil {
		return nil, err
	}
	after, err := h.readAfresh(ctx)
	if err == nil && before.gap(after) == 0 {
		err = errors.New("it answers just as it did before")
	}
	return after, err
}

// forget drops the prefixes that vLLM has computed, which it refuses while a request holds one.
func (h *Host) forget(ctx context.Context) error {
	for range 20 {
		reply, err := control[struct{ Success bool }](ctx, h, "/reset_prefix_cache", struct{}{})
		if err != nil || reply.Success {
			return err
		}
		time.Sleep(250 * time.Millisecond)
	}
	return errors.New("it would not drop the prefixes that it has computed")
}

// A reading is the log-probabilities of the likeliest tokens after a fixed prompt.
type reading map[string]float64

func (h *Host) readAfresh(ctx context.Context) (reading, error) {
	if err := h.forget(ctx); err != nil {
		return nil, err
	}
	prompt := make([]int, 160) // longer than a block of any prefix cache
	for i := range prompt {
		prompt[i] = 40 + i*i%61
	}
	type choice struct {
		Logprobs struct {
			Top []reading `json:"top_logprobs"`
		}
	}
	reply, err := control[struct{ Choices []choice }](ctx, h, "/v1/completions", map[string]any{
		"model": h.name, "prompt": prompt, "max_tokens": 1, "temperature": 0,
		"logprobs": 20, "return_tokens_as_token_ids": true,
	})
	if err != nil {
		return nil, err
	}
	if len(reply.Choices) == 0 || len(reply.Choices[0].Logprobs.Top) == 0 || len(reply.Choices[0].Logprobs.Top[0]) == 0 {
		return nil, errors.New("it gave no log-probabilities")
	}
	return reply.Choices[0].Logprobs.Top[0], nil
}

// swapTolerance is the most that a swap may differ from a cold start, in nats.
const swapTolerance = 0.01

// gap is the least that two readings are known to differ by at their worst token.
func (r reading) gap(other reading) (worst float64) {
	if len(r) == 0 || len(other) == 0 {
		return math.Inf(1)
	}
	for _, pair := range [][2]reading{{r, other}, {other, r}} {
		floor := slices.Min(slices.Collect(maps.Values(pair[1])))
		for token, value := range pair[0] {
			theirs, listed := pair[1][token]
			if !listed {
				theirs = min(value, floor)
			}
			worst = max(worst, math.Abs(value-theirs))
		}
	}
	return worst
}
