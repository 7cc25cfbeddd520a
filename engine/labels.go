package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// labels is the workload of a decision to each step and order.
type labels struct{ *episode.Plan }

func poseLabels(s *suite.Suite, settings results.Settings) (workload, error) {
	plan, err := episode.NewPlan(s, settings)
	return labels{plan}, err
}

// guessTokens allows for the labels, the profile's words and the chat template.
func guessTokens(size, options int) int { return size/backends.BytesPerToken + 3*options + 128 }

func (l labels) room() int {
	longest := episode.Longest(l.Items)
	return guessTokens(longest.Size, longest.Options())
}

// wanted takes any sound readout for a selector, since only its first round is known beforehand.
func (l labels) wanted(backends.Identity) store.Wanted {
	options := map[string]int{}
	for _, part := range l.Parts(episode.NoAnswers) {
		options[part.Digest] = part.Options()
	}
	return func(digest string) func(exchange.Answer) bool {
		n, first := options[digest]
		if !first && l.Settings.Selector == "" {
			return nil
		}
		return func(a exchange.Answer) bool { return a.Check(cmp.Or(n, len(a.Logprobs))) == nil }
	}
}

func (l labels) left(known exchange.Known) int { return len(l.Pending(episode.ReadoutsIn(known))) }

func (l labels) fit(ctx context.Context, c *connection) (bool, error) {
	return checkFit(ctx, c.pool, l.Pending(episode.ReadoutsIn(c.cached.Known)))
}

func (l labels) requests(known exchange.Known) exchange.Requests {
	parts := map[string]*episode.Part{}
	for _, part := range l.Parts(episode.ReadoutsIn(known)) {
		parts[part.Digest] = part
	}
	return func(digest string) (exchange.Request, bool) {
		if part := parts[digest]; part != nil {
			return exchange.Request{Question: part.Question()}, true
		}
		return exchange.Request{}, false
	}
}

func (l labels) ask(ctx context.Context, a *asker) {
	answers := episode.ReadoutsIn(a.known)
	pending := l.Pending(answers)
	unit := progress.Questions
	if l.Settings.Selector != "" {
		unit = progress.Decisions
	}
	bar := a.pool.Tell.Start("asking", int64(len(pending)), unit)
	defer bar.Done()
	take := func(lane int, part *episode.Part) scheduler.Outcome {
		it := part.Item
		outcome := a.ask(ctx, lane, it.Task.ID, part.Digest, exchange.Request{Question: part.Question()},
			func(err error) error { return explain(it, err) })
		if it.Wanted(answers) == nil {
			bar.Add(1)
		}
		return outcome
	}
	if !a.counted && pending != nil { // a prompt that does not fit is then found before other work is spent
		for _, part := range episode.Longest(pending).Item.Wanted(answers) {
			take(0, part)
		}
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
	var digests []string
	for _, part := range l.Parts(episode.ReadoutsIn(book.Known(answerer.Provisional))) {
		digests = append(digests, part.Digest)
	}
	return l.outcome(episode.ReadoutsIn(book.Known(answerer.Confirmed)), m, book.Count(digests))
}

func (l labels) outcome(answers episode.Answers, m results.Manifest, work results.Work) *outcome {
	work.PerStep = l.Cost(answers)
	run := l.Judge(answers)
	for _, d := range run.Each {
		d.Selector = m.Model.Selector
	}
	return &outcome{manifest: m, run: run, work: work, caveats: l.caveats()}
}

func (l labels) caveats() []string {
	if !l.CutsCandidates() {
		return nil
	}
	return []string{fmt.Sprintf("Some steps list more candidates than fit among %d options, "+
		"so some of their look-alike tools are left out. The right tool is always offered.", l.Settings.Candidates)}
}

// play goes by Part, since a baseline sees the step and can answer identical Questions differently.
func (l labels) play(pick baseline.Picker, m results.Manifest) *outcome {
	readouts, wording := make(byPart, len(l.Items)), l.Settings.Edits.In(l.Suite)
	for _, e := range l.Episodes(episode.Script{Answers: readouts.answer, WholeTasks: true}) {
		for part, ok := e.Next(); ok; part, ok = e.Next() {
			it := part.Item
			shown := wording.Task(it.Task)
			step := shown.Substeps()[slices.Index(it.Task.Substeps(), it.Step)]
			readouts[part] = pick(shown, step, part.Question())
		}
	}
	return l.outcome(readouts.answer, m, results.Work{Inferred: len(readouts)})
}

// byPart is readouts that need not be the same for identical Questions.
type byPart map[*episode.Part]backends.Readout

func (b byPart) answer(part *episode.Part) (backends.Readout, bool) {
	readout, ok := b[part]
	return readout, ok
}
