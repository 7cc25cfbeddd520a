package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// labels is the workload of a Question to each step and order.
type labels struct{ *episode.Plan }

func poseLabels(s *suite.Suite, settings results.Settings) (workload, error) {
	plan, err := episode.NewPlan(s, settings)
	return labels{plan}, err
}

func readoutsIn(known exchange.Known) episode.Answers {
	return func(it *episode.Item) (backends.Readout, bool) {
		answer, ok := known(it.Digest)
		return answer.Readout, ok
	}
}

// guessTokens allows for the labels, the profile's words and the chat template.
func guessTokens(size, options int) int { return size/backends.BytesPerToken + 3*options + 128 }

func (l labels) room() int {
	longest := episode.Longest(l.Items)
	return guessTokens(longest.Size, longest.Options())
}

func (l labels) wanted(backends.Identity) store.Wanted {
	return func(digest string) func(exchange.Answer) bool {
		it := l.Item(digest)
		if it == nil {
			return nil
		}
		return func(a exchange.Answer) bool { return a.Check(it.Options()) == nil }
	}
}

func (l labels) left(known exchange.Known) int { return len(l.Pending(readoutsIn(known))) }

func (l labels) fit(ctx context.Context, c *connection) (bool, error) {
	return checkFit(ctx, c.pool, l.Pending(readoutsIn(c.cached.Known)))
}

func (l labels) requests(exchange.Known) exchange.Requests {
	return func(digest string) (exchange.Request, bool) {
		if it := l.Item(digest); it != nil {
			return exchange.Request{Question: it.Question()}, true
		}
		return exchange.Request{}, false
	}
}

func (l labels) ask(ctx context.Context, a *asker) {
	answers := readoutsIn(a.known)
	pending := l.Pending(answers)
	bar := a.pool.Tell.Start("asking", int64(len(pending)), progress.Questions)
	defer bar.Done()
	take := func(lane int, it *episode.Item) scheduler.Outcome {
		outcome := scheduler.Done
		if a.claim(it.Digest) {
			outcome = a.ask(ctx, lane, it.Task.ID, it.Digest, exchange.Request{Question: it.Question()},
				func(err error) error { return explain(it, err) })
		}
		if outcome == scheduler.Done {
			bar.Add(1)
		}
		return outcome
	}
	if !a.counted { // a prompt that does not fit is then found before other work is spent
		take(0, episode.Longest(pending))
	}
	id := a.pool.Identity
	episodes := l.Episodes(episode.Script{
		Answers:    answers,
		WholeTasks: id.LaneCache,
		Advisers:   store.Advisers(a.neighbours, l.wanted(id)),
		Needless:   func() { bar.Add(1) },
	})
	scheduler.Run(ctx, episodes, scheduler.Lanes{Count: id.Lanes, OwnCaches: id.LaneCache}, take)
}

func (l labels) judge(book *answerer.Book, m results.Manifest) *outcome {
	digests := make([]string, len(l.Items))
	for i, it := range l.Items {
		digests[i] = it.Digest
	}
	return l.outcome(readoutsIn(book.Known(answerer.Confirmed)), m, book.Count(digests))
}

func (l labels) outcome(answers episode.Answers, m results.Manifest, work results.Work) *outcome {
	return &outcome{manifest: m, run: l.Judge(answers), work: work, caveats: l.caveats()}
}

func (l labels) caveats() []string {
	if !l.CutsCandidates() {
		return nil
	}
	return []string{fmt.Sprintf("Some steps list more candidates than fit among %d options, "+
		"so some of their look-alike tools are left out. The right tool is always offered.", l.Settings.Candidates)}
}

// play goes by Item, since a baseline sees the step and can answer identical Questions differently.
func (l labels) play(pick baseline.Picker, m results.Manifest) *outcome {
	readouts, wording := make(byItem, len(l.Items)), l.Settings.Edits.In(l.Suite)
	for _, e := range l.Episodes(episode.Script{Answers: readouts.answer, WholeTasks: true}) {
		for it, ok := e.Next(); ok; it, ok = e.Next() {
			shown := wording.Task(it.Task)
			step := shown.Substeps()[slices.Index(it.Task.Substeps(), it.Step)]
			readouts[it] = pick(shown, step, it.Question())
		}
	}
	return l.outcome(readouts.answer, m, results.Work{Inferred: len(readouts)})
}

// byItem is readouts that need not be the same for identical Questions.
type byItem map[*episode.Item]backends.Readout

func (b byItem) answer(it *episode.Item) (backends.Readout, bool) {
	readout, ok := b[it]
	return readout, ok
}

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
	var steps [][]*episode.Item
	for _, it := range pending {
		if it.Size+framing < limit {
			continue
		}
		if last := len(steps) - 1; last >= 0 && steps[last][0].Step == it.Step {
			steps[last] = append(steps[last], it)
		} else {
			steps = append(steps, []*episode.Item{it})
		}
	}
	lengths := make([]int, len(steps))
	counters := workers.New().WithContext(ctx).WithCancelOnError().WithFirstError().WithMaxGoroutines(8)
	for i, step := range steps {
		counters.Go(func(ctx context.Context) error {
			for _, it := range step {
				n, err := countTokens(ctx, p, it)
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
	return true, explain(steps[worst][0], &backends.TooLongError{Tokens: lengths[worst], Limit: limit})
}

// countTokens returns 0 where the server cannot tell.
func countTokens(ctx context.Context, p *pool.Pool, it *episode.Item) (int, error) {
	rendered, err := p.Tokenize(ctx, it.Question())
	if err == nil || errors.Is(err, errors.ErrUnsupported) {
		return len(rendered.Tokens), nil
	}
	return 0, explain(it, err)
}

// explain says where an error arose and, for a prompt that is too long, the fix.
func explain(it *episode.Item, err error) error {
	if errors.As(err, new(*backends.TooLongError)) {
		return usage.Errorf("task %q, step %q: %w. Prompts are never cut: give the server a larger context, "+
			"or pass fewer --candidates", it.Task.ID, it.Step.ID, err)
	}
	return fmt.Errorf("task %q, step %q: %w", it.Task.ID, it.Step.ID, err)
}
