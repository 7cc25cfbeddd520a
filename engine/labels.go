package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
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
		options := l.Options(digest)
		if options == 0 {
			return nil
		}
		return func(a exchange.Answer) bool { return a.Check(options) == nil }
	}
}

func (l labels) left(known exchange.Known) int { return len(l.Pending(readoutsIn(known))) }

func (l labels) fit(ctx context.Context, c *connection) (bool, error) {
	return checkFit(ctx, c.pool, l.Pending(readoutsIn(c.cached.Known)))
}

func (l labels) requests(exchange.Known) exchange.Requests {
	return func(digest string) (exchange.Request, bool) {
		q, ok := l.Question(digest)
		return exchange.Request{Question: q}, ok
	}
}

func (l labels) ask(ctx context.Context, c *connection, r *round) {
	answers := readoutsIn(r.known)
	pending := l.Pending(answers)
	bar := c.pool.Tell.Start("asking", int64(len(pending)), progress.Questions)
	defer bar.Done()
	take := func(lane int, it *episode.Item) scheduler.Outcome {
		outcome := scheduler.Done
		if r.claim(it.Digest) {
			outcome = r.ask(ctx, lane, it.Task.ID, it.Digest, exchange.Request{Question: it.Question()},
				func(err error) error { return explain(it, err) })
		}
		if outcome == scheduler.Done {
			bar.Add(1)
		}
		return outcome
	}
	if !c.counted { // a prompt that does not fit is then found before other work is spent
		take(0, episode.Longest(pending))
	}
	id := c.pool.Identity
	episodes := l.Episodes(episode.Script{
		Answers:    answers,
		WholeTasks: id.LaneCache,
		Advisers:   store.Advisers(c.neighbours, l.wanted(id)),
		Needless:   func() { bar.Add(1) },
	})
	scheduler.Run(ctx, episodes, scheduler.Lanes{Count: id.Lanes, OwnCaches: id.LaneCache}, take)
}

func (l labels) judge(book *answerer.Book) *outcome {
	used := newTally(book)
	for _, it := range l.Items {
		used.add(it.Digest)
	}
	return &outcome{run: l.Judge(readoutsIn(book.Known(answerer.Confirmed))), work: used.Work, caveats: l.caveats()}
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
			readouts[it.Index] = new(pick(shown, step, it.Question()))
		}
	}
	found := readouts.outcome(l.Plan, m)
	found.work.Inferred = readouts.count()
	return found
}
