package episode

import (
	"slices"
	"sync"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An AgentPlan is the episodes of an agent's run. It does not change once it is made.
type AgentPlan struct {
	*env.Env
	Settings results.Settings

	tasks   []*suite.Task
	schemas sync.Map // what sorted has returned, by the tool's name
}

// NewAgentPlan poses a valid suite under an agent's settings whose defaults are filled in.
func NewAgentPlan(s *suite.Suite, settings results.Settings) (*AgentPlan, error) {
	chosen, err := settings.Choose(s)
	if err != nil {
		return nil, err
	}
	posed, err := env.New(s, chosen, settings)
	return &AgentPlan{Env: posed, Settings: settings, tasks: chosen}, err
}

// sorted returns a tool's parameters as digests take them.
func (p *AgentPlan) sorted(tool prompts.Tool) string {
	schema, ok := p.schemas.Load(tool.Name)
	if !ok {
		schema, _ = p.schemas.LoadOrStore(tool.Name, string(doc.Sorted(tool.Parameters)))
	}
	return schema.(string)
}

// Play returns every episode, by task and order, as far as the replies take it.
func (p *AgentPlan) Play(replies exchange.Known) []*Conversation {
	conversations := make([]*Conversation, len(p.tasks)*p.Settings.Orders)
	iter.ForEachIdx(conversations, func(i int, c **Conversation) {
		*c = p.begin(p.tasks[i/p.Settings.Orders], i%p.Settings.Orders, replies)
	})
	return conversations
}

// Pending returns the episodes that lack a reply. The longest come first, so
// that one which does not fit is found before other work is spent.
func (p *AgentPlan) Pending(replies exchange.Known) []*Conversation {
	pending := slices.DeleteFunc(p.Play(replies), (*Conversation).Over)
	slices.SortStableFunc(pending, func(a, b *Conversation) int { return b.chat().Size() - a.chat().Size() })
	return pending
}

// Judge plays the episodes, and says why each that failed did.
func (p *AgentPlan) Judge(replies exchange.Known) results.Run {
	run := make(results.Run, len(p.tasks))
	for i, c := range p.Play(replies) {
		r, e := &run[i/p.Settings.Orders], c.judge()
		r.Task, r.Episodes, r.Success = c.task, append(r.Episodes, e), append(r.Success, e.Success)
	}
	return run
}

// Chats returns, by digest, every Chat that the replies lead to.
func (p *AgentPlan) Chats(replies exchange.Known) map[string]prompts.Chat {
	chats := map[string]prompts.Chat{}
	for _, c := range p.Play(replies) {
		for _, turn := range c.answered {
			chats[turn.Digest] = turn.Chat
		}
	}
	return chats
}
