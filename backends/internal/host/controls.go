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

// controls are the routes by which a running vLLM takes other weights.
type controls struct {
	server Server
	model  string
}

// Loading a large model from a slow disk can take this long.
const controlLimit = 45 * time.Minute

// with gives use a client and a deadline.
func (c controls) with(ctx context.Context, use func(context.Context, *wire.Client) error) error {
	client, err := wire.New(c.server.URL(), "")
	if err != nil {
		return err
	}
	defer client.Close()
	ctx, cancel := context.WithTimeout(ctx, controlLimit)
	defer cancel()
	return use(ctx, client)
}

func call[R any](ctx context.Context, c controls, path string, request any) (reply R, err error) {
	err = c.with(ctx, func(ctx context.Context, client *wire.Client) error {
		reply, err = wire.Call[R](ctx, client, path, request)
		return err
	})
	return reply, err
}

func (c controls) post(ctx context.Context, path string, request any) error {
	return c.with(ctx, func(ctx context.Context, client *wire.Client) error { return wire.Post(ctx, client, path, request) })
}

func (c controls) version(ctx context.Context) (string, error) {
	reply, err := call[struct{ Version string }](ctx, c, "/version", nil)
	return reply.Version, err
}

func (c controls) loadAdapter(ctx context.Context, name, path string) error {
	return c.post(ctx, "/v1/load_lora_adapter", map[string]string{"lora_name": name, "lora_path": path})
}

// swap loads the weights of a folder, and returns what they answer. It reads the old
// ones first, so that a reload which did nothing shows, and so does a prefix that was kept.
func (c controls) swap(ctx context.Context, dir string) (reading, error) {
	before, err := c.readAfresh(ctx)
	if err != nil {
		return nil, err
	}
	err = c.post(ctx, "/collective_rpc", struct {
		Method    string            `json:"method"`
		Arguments map[string]string `json:"kwargs"`
	}{"reload_weights", map[string]string{"weights_path": dir}})
	if err != nil {
		return nil, err
	}
	after, err := c.readAfresh(ctx)
	if err == nil && before.gap(after) == 0 {
		err = errors.New("it answers just as it did before")
	}
	return after, err
}

// forget drops the prefixes that vLLM has computed, which it refuses while a request holds one.
func (c controls) forget(ctx context.Context) error {
	for range 20 {
		reply, err := call[struct{ Success bool }](ctx, c, "/reset_prefix_cache", struct{}{})
		if err != nil || reply.Success {
			return err
		}
		time.Sleep(250 * time.Millisecond)
	}
	return errors.New("it would not drop the prefixes that it has computed")
}

// A reading is the log-probabilities of the likeliest tokens after a fixed prompt.
type reading map[string]float64

func (c controls) readAfresh(ctx context.Context) (reading, error) {
	if err := c.forget(ctx); err != nil {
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
	reply, err := call[struct{ Choices []choice }](ctx, c, "/v1/completions", struct {
		Model     string `json:"model"`
		Prompt    []int  `json:"prompt"`
		MaxTokens int    `json:"max_tokens"`
		Heat      int    `json:"temperature"`
		Logprobs  int    `json:"logprobs"`
		AsIDs     bool   `json:"return_tokens_as_token_ids"`
	}{c.model, prompt, 1, 0, 20, true})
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
