package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// Question returns the Question of one step in one order.
func Question(cfg Config, taskID, stepID string, order int) (prompts.Question, error) {
	if order < 0 || order >= 1000 {
		return prompts.Question{}, usage.Errorf("--order must be from 0 to 999")
	}
	cfg.Settings.Tasks, cfg.Settings.Orders = []string{taskID}, order+1
	j, err := newJob(cfg)
	if err != nil {
		return prompts.Question{}, err
	}
	var ids []string
	for _, it := range j.items {
		if it.step.ID == stepID && it.order == order {
			return it.question, nil
		}
		ids = append(ids, it.step.ID)
	}
	return prompts.Question{}, usage.Errorf("task %q has no substep %q; use one of %s", taskID, stepID, strings.Join(slices.Compact(ids), ", "))
}

func openPool(ctx context.Context, model backends.Source, tokens int) (*pool.Pool, error) {
	servers, err := model.Open(ctx, tokens)
	if err != nil {
		return nil, err
	}
	return pool.Open(ctx, servers, pool.Limits{})
}

// Identify asks a model's servers who they would be in a run.
func Identify(ctx context.Context, cfg Config, model backends.Source) (backends.Identity, error) {
	j, err := newJob(cfg)
	if err != nil {
		return backends.Identity{}, err
	}
	p, err := openPool(retry.WithTimeout(ctx, cfg.Timeout), model, guessTokens(longest(j.items)))
	if err != nil {
		return backends.Identity{}, err
	}
	defer p.Close()
	return p.Identity, nil
}

// Render returns q as the model reads it, as far as its server can tell.
func Render(ctx context.Context, model backends.Source, q prompts.Question) (backends.Rendered, error) {
	p, err := openPool(ctx, model, guessTokens(&item{question: q}))
	if err != nil {
		return backends.Rendered{}, err
	}
	defer p.Close()
	return render(ctx, p, q)
}

func render(ctx context.Context, p *pool.Pool, q prompts.Question) (backends.Rendered, error) {
	if tokenizer, ok := p.Live()[0].Backend.(backends.Tokenizer); ok {
		rendered, err := retry.Probe(ctx, func(ctx context.Context) (backends.Rendered, error) { return tokenizer.Tokenize(ctx, q) })
		if !errors.Is(err, errors.ErrUnsupported) {
			return rendered, err
		}
	}
	// The server has its own layout, so this shows only what it is sent.
	prompt, err := prompts.Default().Render(q)
	return backends.Rendered{Messages: prompt.Messages()}, err
}

// A Checkup is what Doctor found.
type Checkup struct {
	Model   results.Model `json:"model"`
	Context int           `json:"context"` // 0 when the server does not say
	Lanes   int           `json:"lanes"`
	// Longest is the length of the longest prompt in tokens, or 0 when the
	// server cannot count them.
	Longest int `json:"longest_prompt"`

	Labels    int               `json:"labels"`
	Reported  int               `json:"labels_reported"`
	LabelMass *float64          `json:"label_mass"`
	Prompt    backends.Rendered `json:"prompt"`

	Decisions int     `json:"decisions"`
	Left      int     `json:"left"`              // that the cache lacks
	Seconds   float64 `json:"estimated_seconds"` // for those, one at a time

	Warnings []string `json:"warnings"`
}

// Doctor checks a model and its servers as Run would, then times one question.
// It writes no run folder.
func Doctor(ctx context.Context, cfg Config, model backends.Source) (*Checkup, error) {
	cfg.Out, cfg.OutRoot = "", ""
	j, err := newJob(cfg)
	if err != nil {
		return nil, err
	}
	ctx = retry.WithTimeout(ctx, cfg.Timeout)
	p, counted, err := j.connect(ctx, model, func() []*item { return slices.Clone(j.items) })
	if err != nil {
		return nil, err
	}
	defer p.Close()
	if p.Identity.Revision == "" {
		j.store = nil
	}
	if _, err := j.guard(ctx, p); err != nil {
		return nil, err
	}
	// Without a count of tokens, only an answer shows that the longest prompt fits.
	sample, most := j.items[0], longest(j.items)
	if !counted {
		sample = most
	}
	c := &Checkup{Model: j.manifest.Model, Context: p.Identity.Context, Lanes: p.Identity.Lanes, Decisions: len(j.items), Left: len(j.pending())}
	rendered, err := render(ctx, p, most.question)
	if err == nil {
		c.Prompt, err = render(ctx, p, sample.question)
	}
	if err != nil {
		return nil, err
	}
	c.Longest = len(rendered.Tokens)
	if err := j.timeSample(ctx, p, sample, c); err != nil {
		return nil, sample.explain(err)
	}
	c.Warnings = slices.Concat([]string{}, j.warnings, j.caveats(), results.ModelWarnings(c.Model, c.LabelMass))
	return c, nil
}

func (j *job) timeSample(ctx context.Context, p *pool.Pool, sample *item, c *Checkup) error {
	// A server's first request can take far longer than the rest.
	warmUp := sample.question
	warmUp.State, warmUp.Options = "Request: none", warmUp.Options[:2]
	if _, err := p.Live()[0].Read(ctx, warmUp); err != nil {
		return err
	}
	began := time.Now()
	readout, err := p.Read(ctx, 0, sample.question)
	if err != nil {
		return err
	}
	perByte := time.Since(began).Seconds() / float64(sample.question.Size())
	for _, batch := range j.batches(true) {
		shared := 0
		for _, it := range batch {
			c.Seconds += perByte * float64(it.question.Size()-min(shared, len(it.question.State)))
			shared = len(it.question.State)
		}
	}
	c.Labels = len(readout.Logprobs)
	c.Reported = len(slices.DeleteFunc(slices.Clone(readout.Logprobs), func(value *float64) bool { return value == nil }))
	if mass, known := readout.LabelMass(); known {
		c.LabelMass = &mass
	}
	return nil
}
