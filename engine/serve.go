package engine

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// recall reports whether the cache alone can finish the run.
func (j *job) recall(ctx context.Context, model backends.Source) (bool, error) {
	id, known, err := model.Recall(ctx)
	if err != nil || !known {
		return false, err
	}
	j.describe(id)
	err = j.lookUp()
	return len(j.pending()) == 0, err
}

func longest(items []*item) *item {
	return slices.MaxFunc(items, func(a, b *item) int { return cmp.Compare(a.question.Size(), b.question.Size()) })
}

// guessTokens allows for the labels, the profile's words and the chat template.
func guessTokens(it *item) int {
	return it.question.Size()/backends.BytesPerToken + 3*len(it.question.Options) + 128
}

// connect opens the model's servers and makes sure that the prompts to be asked
// fit. counted is false where the servers cannot count tokens.
func (j *job) connect(ctx context.Context, model backends.Source, toAsk func() []*item) (p *pool.Pool, counted bool, err error) {
	tokens := guessTokens(longest(j.items))
	for grown := false; ; grown = true {
		servers, err := model.Open(ctx, tokens)
		if err != nil {
			return nil, false, err
		}
		if p, err = pool.Open(ctx, servers, pool.Limits{Concurrency: j.Concurrency, Rate: j.Rate}); err != nil {
			return nil, false, err
		}
		j.forget()
		if j.describe(p.Identity); p.Identity.Revision != "" {
			err = j.lookUp()
		}
		if err == nil {
			counted, err = checkFit(ctx, p, toAsk())
		}
		if err == nil {
			return p, counted, nil
		}
		p.Close()
		tooLong, ok := errors.AsType[*backends.TooLongError](err)
		if !ok || grown || tooLong.Tokens <= tokens {
			return nil, false, err
		}
		tokens = tooLong.Tokens + orderSlack
	}
}

func (j *job) serve(ctx context.Context, model backends.Source) (*results.Result, error) {
	p, counted, err := j.connect(ctx, model, j.pending)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	if p.Identity.Revision == "" {
		release, err := j.useOwnStore(ctx)
		if err != nil {
			return nil, err
		}
		defer release()
	}
	guard, err := j.guard(ctx, p)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(j.start(ctx), j.register()); err != nil {
		return nil, err
	}
	for _, warning := range p.Identity.Warnings {
		progress.Notef(ctx, "%s", warning)
	}
	cause := j.ask(ctx, p, guard, !counted)
	if errors.Is(cause, errSwapped) {
		return nil, cause
	}
	result, err := j.finish(ctx, cause)
	if usage.Is(cause) && err != nil && ctx.Err() == nil { // repeating the command would not help
		return nil, cause
	}
	if err == nil && j.store != j.Cache && j.Out != "" {
		err = os.RemoveAll(filepath.Join(j.Out, unfinishedDir))
	}
	return result, err
}
