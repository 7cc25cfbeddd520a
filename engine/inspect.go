package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// Question returns the Question of one step in one order.
func Question(cfg Config, taskID, stepID string, order int) (prompts.Question, error) {
	if order < 0 || order >= 1000 {
		return prompts.Question{}, usage.Errorf("--order must be from 0 to 999")
	}
	cfg.Settings.Tasks, cfg.Settings.Orders = []string{taskID}, order+1
	plan, err := cfg.plan()
	if err != nil {
		return prompts.Question{}, err
	}
	var ids []string
	for _, it := range plan.Items {
		if it.Step.ID == stepID && it.Order == order {
			return it.Question(), nil
		}
		ids = append(ids, it.Step.ID)
	}
	return prompts.Question{}, usage.Errorf("task %q has no substep %q; use one of %s", taskID, stepID,
		strings.Join(slices.Compact(ids), ", "))
}

// Identify asks a model's servers who they would be in a run.
func Identify(ctx context.Context, cfg Config, model backends.Source) (backends.Identity, error) {
	work, err := cfg.workload()
	if err != nil {
		return backends.Identity{}, err
	}
	p, err := openPool(ctx, model, work.room(), cfg.terms(model))
	if err != nil {
		return backends.Identity{}, err
	}
	defer p.Close()
	return p.Identity, nil
}

// Render returns q as the model reads it, as far as its server can tell.
func Render(ctx context.Context, cfg Config, model backends.Source, q prompts.Question) (backends.Rendered, error) {
	p, err := openPool(ctx, model, guessTokens(q.Size(), len(q.Options)), cfg.terms(model))
	if err != nil {
		return backends.Rendered{}, err
	}
	defer p.Close()
	return render(ctx, p, q)
}

func render(ctx context.Context, p *pool.Pool, q prompts.Question) (backends.Rendered, error) {
	if rendered, err := p.Tokenize(ctx, q); !errors.Is(err, errors.ErrUnsupported) {
		return rendered, err
	}
	// The server has its own layout, so this shows only what it is sent.
	prompt, err := cmp.Or(p.Identity.Profile, new(prompts.Default())).Render(q)
	return backends.Rendered{Messages: prompt.Messages()}, err
}
