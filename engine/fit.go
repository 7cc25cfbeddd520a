package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// The orders of a step hold the same lines, so their lengths differ only where
// tokens merge across a line break: by at most this many.
const orderSlack = 128

// checkFit refuses prompts that do not fit, and labels that are not tokens,
// before any inference. It reports whether the server could count tokens.
func checkFit(ctx context.Context, p *pool.Pool, pending []*episode.Item) (counted bool, err error) {
	if len(pending) == 0 {
		return false, nil
	}
	defer p.Tell.While("checking that the prompts fit")()
	limit := p.Identity.Context
	if n, err := countTokens(ctx, p, episode.Longest(pending)); err != nil || n == 0 || limit == 0 {
		return false, err
	}
	// A prompt has at most a token to a byte, so most need no count when the
	// context is large. Of the rest, one order speaks for a step with room to spare.
	const framing = 2048
	var steps [][]*episode.Part
	for _, it := range pending {
		part := it.Largest()
		if part.Size+framing < limit {
			continue
		}
		if last := len(steps) - 1; last >= 0 && steps[last][0].Item.Step == it.Step {
			steps[last] = append(steps[last], part)
		} else {
			steps = append(steps, []*episode.Part{part})
		}
	}
	lengths := make([]int, len(steps))
	counters := workers.New().WithContext(ctx).WithCancelOnError().WithFirstError().WithMaxGoroutines(8)
	for i, step := range steps {
		counters.Go(func(ctx context.Context) error {
			for _, part := range step {
				n, err := countTokens(ctx, p, part)
				lengths[i] = max(lengths[i], n)
				if err != nil || n+orderSlack <= limit || n > limit {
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
	return true, explain(steps[worst][0].Item, &backends.TooLongError{Tokens: lengths[worst], Limit: limit})
}

// countTokens returns 0 where the server cannot tell.
func countTokens(ctx context.Context, p *pool.Pool, part *episode.Part) (int, error) {
	rendered, err := p.Tokenize(ctx, part.Question())
	if err == nil || errors.Is(err, errors.ErrUnsupported) {
		return len(rendered.Tokens), nil
	}
	return 0, explain(part.Item, err)
}

// explain says where an error arose and, for a prompt that is too long, the fix.
func explain(it *episode.Item, err error) error {
	if errors.As(err, new(*backends.TooLongError)) {
		return usage.Errorf("task %q, step %q: %w. Prompts are never cut: give the server a larger context, "+
			"or pass fewer --candidates", it.Task.ID, it.Step.ID, err)
	}
	return fmt.Errorf("task %q, step %q: %w", it.Task.ID, it.Step.ID, err)
}
