package llamacpp

import (
	"context"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/prompts"
)

// A slot is what we last sent on a lane.
type slot struct {
	tokens []int
	state  string // of the last Question that it answered
	// chatSize is that of the last Chat, if no Question has followed it.
	chatSize int
}

func (b *Backend) slot(lane int) slot {
	stored, _ := b.slots.Load(lane)
	last, _ := stored.(slot)
	return last
}

func shared(a, b []int) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// Recurrent models, and sliding-window ones without --swa-full, can resume only
// from near the end of an earlier prompt. A server does not say so, but it shows:
// it computes a shared prefix again, so many times in a row.
const missesToPrime = 2

func (b *Backend) priming() bool { return b.misses.Load() >= missesToPrime }

func (b *Backend) noteReuse(before, now []int, t timings) {
	const slack = 64
	switch expected := shared(before, now); {
	case b.priming() || expected < 2*slack || t.Computed == 0:
	case t.Reused < expected-slack:
		b.misses.Add(1)
	default:
		b.misses.Store(0)
	}
}

// send posts a completion and remembers it, whether or not it succeeds.
func (b *Backend) send(ctx context.Context, request completionRequest) (completionReply, error) {
	last := b.slot(request.Slot)
	// llama-server aborts if a recurrent model's slot gets the same prompt twice.
	if n := len(request.Prompt); request.CachePrompt && b.timed.Load() && slices.Equal(last.tokens, request.Prompt) && n > 1 {
		b.prefill(ctx, request, n-1)
	}
	last.tokens = request.Prompt
	b.slots.Store(request.Slot, last)
	reply, err := wire.Call[completionReply](ctx, b.server.client, "/completion", request)
	if reply.Timings.Computed > 0 {
		b.timed.Store(true)
	}
	return reply, err
}

// prefill sends the first n tokens of a request's prompt. If that fails, only time is lost.
func (b *Backend) prefill(ctx context.Context, request completionRequest, n int) (computed int) {
	if !request.probe {
		b.server.client.Meter.Probes.Add(1)
	}
	reply, _ := b.send(ctx, completionRequest{
		Prompt: request.Prompt[:n], Slot: request.Slot, Adapters: request.Adapters, CachePrompt: true,
		Bias: [][2]int{}, Samplers: []string{"top_k"}, Fields: []string{"timings"},
	})
	return reply.Timings.Computed
}

// prime sends a prompt up to the end of its state, so that the slot can resume
// from there for each order and for the next step.
func (b *Backend) prime(ctx context.Context, request completionRequest, prompt backends.Rendered, q prompts.Question) (computed int) {
	before, _, _ := strings.Cut(prompt.Text, q.State)
	tokens, err := b.server.Tokenize(ctx, before+q.State, true)
	if n := min(shared(tokens, prompt.Tokens), len(prompt.Tokens)-1); err == nil && n > 0 {
		return b.prefill(ctx, request, n)
	}
	return 0
}
