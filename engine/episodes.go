package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/scheduler"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// episodes is the workload of an agent's conversation to each task and order.
type episodes struct{ *episode.AgentPlan }

func poseEpisodes(s *suite.Suite, settings results.Settings) (workload, error) {
	plan, err := episode.NewAgentPlan(s, settings)
	return episodes{plan}, err
}

// markAgent keeps an agent's replies apart from the same model's readouts.
func markAgent(m *results.Manifest) {
	m.CacheKey = digest.Of(m.CacheKey, results.Agent.Mode)
	m.Model.Readout, m.Model.Profile, m.Profile = results.AgentReadout, "", nil
	m.Model.Told = m.Settings.Agent.Told()
}

func (e episodes) room() int {
	const template = 512 // its own words on how to call a tool
	return e.LikelySize()/backends.BytesPerToken + template + e.Settings.Agent.MaxTokens
}

// wanted leaves out each failure that the model may not have caused: a call that its server may have lost or garbled,
// an overflow of a context that may have been smaller than this one, and a reply cut short of the user's limit.
func (e episodes) wanted(id backends.Identity) store.Wanted {
	sound := func(a exchange.Answer) bool {
		if a.Reply == nil || a.Reply.Check() != nil {
			return false
		}
		switch a.Reply.Finish {
		case prompts.Unparsable:
			return false
		case prompts.Overflow:
			return id.Context > 0 && a.Reply.Context >= id.Context
		case prompts.CutOff:
			return e.Settings.Agent.Elastic || a.Reply.Fills(e.Settings.Agent.MaxTokens)
		default:
			return a.Reply.Error == "" && !a.Reply.Broken()
		}
	}
	return func(string) func(exchange.Answer) bool { return sound }
}

func (e episodes) left(known exchange.Known) int { return len(e.Pending(known)) }

// fit has nothing to count, since only a reply shows how long a conversation will be.
func (episodes) fit(context.Context, *connection) (bool, error) { return false, nil }

func (e episodes) requests(known exchange.Known) exchange.Requests {
	chats := e.Chats(known)
	return func(digest string) (exchange.Request, bool) {
		chat, ok := chats[digest]
		return exchange.Request{Chat: &chat}, ok
	}
}

func (e episodes) ask(ctx context.Context, a *asker) {
	pending := e.Pending(a.known)
	bar := a.pool.Tell.Start("asking", int64(len(pending)), progress.Episodes)
	defer bar.Done()
	for _, conversation := range pending {
		conversation.OnOver = func() { bar.Add(1) }
	}
	take := func(lane int, turn episode.Turn) scheduler.Outcome {
		return a.ask(ctx, lane, turn.Task.ID, turn.Digest, exchange.Request{Chat: &turn.Chat, MayEnd: turn.MayEnd}, func(err error) error {
			return explainTurn(turn, err)
		})
	}
	id := a.pool.Identity
	scheduler.Run(ctx, pending, scheduler.Lanes{Count: id.Lanes, OwnCaches: id.LaneCache}, take)
}

// explainTurn is explain for an agent.
func explainTurn(turn episode.Turn, err error) error {
	if errors.As(err, new(*backends.TooLongError)) {
		return usage.Errorf("task %q: %w. Prompts are never cut: give the server a larger context, "+
			"or offer fewer tools with --candidates", turn.Task.ID, err)
	}
	return fmt.Errorf("task %q, order %d: %w", turn.Task.ID, turn.Order, err)
}

func (e episodes) judge(book *answerer.Book, m results.Manifest) *outcome {
	run := e.Judge(book.Known(answerer.Confirmed))
	var digests []string
	for played := range run.Episodes {
		digests = append(digests, played.Conversations...)
	}
	return &outcome{manifest: m, run: run, work: book.Count(digests)}
}

// play is the oracle, which knows each reference plan.
func (e episodes) play(_ baseline.Picker, m results.Manifest) *outcome {
	held := store.Answers{Readouts: map[string]exchange.Answer{}}
	for _, conversation := range e.Pending(held.Known) {
		for turn, ok := conversation.Next(); ok; turn, ok = conversation.Next() {
			held.Readouts[turn.Digest] = exchange.Answer{Reply: new(conversation.OracleReply())}
		}
	}
	found := e.judge(answerer.NewBook(held.Readouts), m)
	found.work = results.Work{Inferred: found.work.Cached}
	return found
}
