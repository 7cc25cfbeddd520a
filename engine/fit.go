package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// The orders of a step hold the same lines, so their lengths differ only where
// tokens merge across a line break: by at most this many.
const orderSlack = 128

// checkFit refuses prompts that do not fit, and labels that are not tokens,
// before any inference. It reports whether the server could count tokens.
func checkFit(ctx context.Context, p *pool.Pool, pending []*item) (counted bool, err error) {
	tokenizer, ok := p.Live()[0].Backend.(backends.Tokenizer)
	if !ok || len(pending) == 0 {
		return false, nil
	}
	limit := p.Identity.Context
	if n, err := countTokens(ctx, tokenizer, longest(pending)); err != nil || n == 0 || limit == 0 {
		return false, err
	}
	// A prompt has at most a token to a byte, so most need no count when the
	// context is large. Of the rest, one order speaks for a step with room to spare.
	const framing = 2048
	var steps [][]*item
	for _, it := range slices.DeleteFunc(pending, func(it *item) bool { return it.question.Size()+framing < limit }) {
		if last := len(steps) - 1; last >= 0 && steps[last][0].step == it.step {
			steps[last] = append(steps[last], it)
		} else {
			steps = append(steps, []*item{it})
		}
	}
	lengths := make([]int, len(steps))
	counters := workers.New().WithContext(ctx).WithCancelOnError().WithFirstError().WithMaxGoroutines(8)
	for i, step := range steps {
		counters.Go(func(ctx context.Context) error {
			for _, it := range step {
				n, err := countTokens(ctx, tokenizer, it)
				if lengths[i] = max(lengths[i], n); err != nil || n+orderSlack <= limit || n > limit {
					return err
				}
			}
			return nil
		})
	}
	if err := counters.Wait(); err != nil || len(steps) == 0 || slices.Max(lengths) <= limit {
		return true, err
	}
	worst := slices.Index(lengths, slices.Max(lengths))
	return true, steps[worst][0].explain(&backends.TooLongError{Tokens: lengths[worst], Limit: limit})
}

// countTokens returns 0 where the server cannot tell.
func countTokens(ctx context.Context, tokenizer backends.Tokenizer, it *item) (int, error) {
	rendered, err := retry.Probe(ctx, func(ctx context.Context) (backends.Rendered, error) { return tokenizer.Tokenize(ctx, it.question) })
	if err == nil || errors.Is(err, errors.ErrUnsupported) {
		return len(rendered.Tokens), nil
	}
	return 0, it.explain(err)
}

// explain says where an error arose and, for a prompt that is too long, the fix.
func (it *item) explain(err error) error {
	if errors.As(err, new(*backends.TooLongError)) {
		return usage.Errorf("task %q, step %q: %w. Prompts are never cut: give the server a larger context, or pass fewer --candidates", it.task.ID, it.step.ID, err)
	}
	return fmt.Errorf("task %q, step %q: %w", it.task.ID, it.step.ID, err)
}
