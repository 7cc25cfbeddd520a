package engine

import (
	"context"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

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
	plan, err := cfg.plan()
	if err != nil {
		return nil, err
	}
	work := allLabels{labels{plan}}
	c, err := (&job{cfg: cfg, work: work, model: model, terms: cfg.terms(model)}).connect(ctx, work.room())
	if err != nil {
		return nil, err
	}
	defer c.pool.Close()
	pending := plan.Pending(episode.ReadoutsIn(c.cached.Known))
	checked, err := c.open(ctx, len(pending))
	if err != nil {
		return nil, err
	}
	defer checked.Close()
	// Without a count of tokens, only an answer shows that the longest prompt fits.
	sample, longest := plan.Items[0].Largest(), episode.Longest(plan.Items)
	if !c.counted {
		sample = longest
	}
	id := c.pool.Identity
	checkup := &Checkup{Model: c.manifest.Model, Context: id.Context, Lanes: id.Lanes, Decisions: len(plan.Items),
		Left: len(pending)}
	rendered, err := render(ctx, c.pool, longest.Question())
	if err == nil {
		checkup.Prompt, err = render(ctx, c.pool, sample.Question())
	}
	if err != nil {
		return nil, err
	}
	checkup.Longest = len(rendered.Tokens)
	readout, took, err := timeSample(ctx, c.pool, sample.Question())
	if err != nil {
		return nil, explain(sample.Item, err)
	}
	checkup.Seconds = took.Seconds() * float64(toCompute(pending)) / float64(sample.Size)
	checkup.Labels = len(readout.Logprobs)
	checkup.Reported = len(slices.DeleteFunc(slices.Clone(readout.Logprobs), func(value *float64) bool { return value == nil }))
	if mass, known := readout.LabelMass(); known {
		checkup.LabelMass = &mass
	}
	checkup.Warnings = append([]string{}, slices.Concat(
		id.Warnings, checked.Caveats(), modelCaveats(c.manifest), work.caveats(),
		results.ModelWarnings(checkup.Model, checkup.LabelMass))...)
	return checkup, nil
}

// allLabels makes sure that every prompt fits, even those that are cached.
type allLabels struct{ labels }

func (l allLabels) fit(ctx context.Context, c *connection) (bool, error) {
	return checkFit(ctx, c.pool, l.Items)
}

func timeSample(ctx context.Context, p *pool.Pool, sample prompts.Question) (backends.Readout, time.Duration, error) {
	defer p.Tell.While("timing one question")()
	// A server's first request can take far longer than the rest.
	warmUp := sample
	warmUp.State, warmUp.Options = "Request: none", warmUp.Options[:2]
	if _, err := p.Live()[0].Probe(ctx, 0, exchange.Request{Question: warmUp}); err != nil {
		return backends.Readout{}, 0, err
	}
	began := time.Now()
	reply, err := p.Read(ctx, 0, exchange.Request{Question: sample})
	return reply.Readout, time.Since(began), err
}

// toCompute is the bytes of the Items' Questions, less the prefixes that they share.
func toCompute(items []*episode.Item) (size int) {
	for i, it := range items {
		size += it.Size
		if i > 0 && items[i-1].Task == it.Task {
			size -= len(items[i-1].State)
		}
	}
	return size
}
