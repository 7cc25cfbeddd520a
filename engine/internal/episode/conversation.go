package episode

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A Conversation plays an episode with stored replies, and keeps its Chat as a server takes it.
// It is for use by one goroutine at a time.
type Conversation struct {
	// OnOver, if set, is called when Next finds the episode over.
	OnOver func()
	*env.Episode

	plan    *AgentPlan
	task    *suite.Task
	order   int
	replies exchange.Known
	sent    []prompts.ChatMessage
	room    int // the most tokens in a reply
	// Each digest covers the one before it, so that a turn hashes only what it adds.
	messagesDigest, toolsDigest string
	digested, numbered          int // tools, and calls

	answered  []Turn
	taken     []results.Turn
	handedOut string // the digest of the Turn that Next last returned
}

// A Turn is a Chat that an episode needs a reply to.
type Turn struct {
	Task   *suite.Task
	Order  int
	Digest string
	Chat   prompts.Chat
	MayEnd bool // with no failure
}

func (p *AgentPlan) begin(t *suite.Task, order int, replies exchange.Known) *Conversation {
	begun, opening := p.Reset(t, order)
	c := &Conversation{Episode: begun, plan: p, task: t, order: order, replies: replies, room: p.Settings.Agent.MaxTokens}
	if p.Settings.Agent.Program != nil { // nothing says that a program would play two episodes alike
		c.messagesDigest = digest.Of(t.ID, strconv.Itoa(order))
	}
	for _, message := range opening {
		c.say(message)
	}
	c.advance()
	return c
}

func (c *Conversation) say(m prompts.ChatMessage) {
	c.sent = append(c.sent, m)
	parts := []string{c.messagesDigest, m.Role, m.Content, m.Reasoning, m.CallID}
	for _, call := range m.Calls {
		parts = append(parts, call.ID, call.Function.Name, call.Function.Arguments)
	}
	c.messagesDigest = digest.Of(parts...)
}

func (c *Conversation) chat() prompts.Chat {
	agent := c.plan.Settings.Agent
	return prompts.Chat{
		Messages: slices.Clip(c.sent), Tools: c.Tools(), MaxTokens: c.room, Elastic: agent.Elastic, Thinking: agent.Thinking,
	}
}

// turn's Digest identifies the Chat, but for the server's own ids and fields, and the order of parameters.
// Replies are stored under it.
func (c *Conversation) turn() Turn {
	chat := c.chat()
	for _, tool := range chat.Tools[c.digested:] {
		c.toolsDigest = digest.Of(c.toolsDigest, tool.Name, tool.Description, c.plan.sorted(tool))
	}
	c.digested = len(chat.Tools)
	sum := digest.Of(c.toolsDigest, c.messagesDigest, strconv.Itoa(chat.MaxTokens), strconv.FormatBool(chat.Thinking))
	return Turn{c.task, c.order, sum, chat, c.Passing()}
}

func (c *Conversation) advance() {
	for !c.Over() {
		turn := c.turn()
		answer, ok := c.replies(turn.Digest)
		if !ok || answer.Reply == nil {
			return
		}
		c.answer(turn, *answer.Reply)
	}
}

func (c *Conversation) answer(turn Turn, reply prompts.Reply) {
	c.answered, c.taken = append(c.answered, turn), append(c.taken, results.Turn{Conversation: turn.Digest, Reply: reply})
	c.take(reply)
}

// Afresh returns the episode at its start, whatever replies are stored.
func (c *Conversation) Afresh() *Conversation {
	return c.plan.begin(c.task, c.order, func(string) (exchange.Answer, bool) { return exchange.Answer{}, false })
}

// Reply takes an episode that is not over a turn further, with a reply that is stored nowhere yet.
func (c *Conversation) Reply(reply prompts.Reply) { c.answer(c.turn(), reply) }

// Taken returns the replies so far.
func (c *Conversation) Taken() []results.Turn { return c.taken }

var endings = map[prompts.Finish]results.Ending{
	prompts.Whole: results.Stopped, prompts.CutOff: results.CutOff,
	prompts.Unparsable: results.Unparsable, prompts.Overflow: results.OutOfContext,
}

func (c *Conversation) take(reply prompts.Reply) {
	if reply.Finish == prompts.CutOff && c.plan.Settings.Agent.Elastic {
		c.room *= 4
		return
	}
	if len(reply.Calls) == 0 {
		defer c.End(endings[reply.Finish])
	}
	if reply.Finish == prompts.Overflow {
		return
	}
	said := prompts.ChatMessage{Role: "assistant", Content: reply.Content, Reasoning: reply.Reasoning}
	sent := said
	sent.Rest = reply.Rest
	for _, call := range reply.Calls {
		c.numbered++
		// Mistral takes only ids of nine letters and digits.
		call.ID, call.Type = fmt.Sprintf("call%05d", c.numbered), "function"
		said.Calls = append(said.Calls, prompts.Call{ID: call.ID, Type: call.Type, Function: call.Function})
		call.Function = prompts.Function{Name: c.plan.Offered(call.Function.Name), Arguments: prompts.Sendable(call.Function.Arguments)}
		sent.Calls = append(sent.Calls, call)
	}
	c.say(sent)
	for i, response := range c.Step(said) {
		c.say(prompts.ChatMessage{Role: "tool", Content: response, CallID: sent.Calls[i].ID, Name: sent.Calls[i].Function.Name})
	}
}

func (c *Conversation) judge() results.Episode {
	e := c.Result()
	e.Turns = c.taken
	if c.Over() && len(c.taken) > 0 {
		e.Error = c.taken[len(c.taken)-1].Reply.Error
	}
	for _, turn := range c.taken {
		e.Conversations = append(e.Conversations, turn.Conversation)
	}
	return e
}

// Next returns the Turn that the episode has come to, unless it has returned that one before.
func (c *Conversation) Next() (Turn, bool) {
	c.advance()
	turn := c.turn()
	if c.Over() && c.OnOver != nil {
		c.OnOver()
	}
	if c.Over() || turn.Digest == c.handedOut {
		return Turn{}, false
	}
	c.handedOut = turn.Digest
	return turn, true
}

// Alone returns the episode anew, so that its Turn is handed out again.
func (c *Conversation) Alone(Turn) *Conversation {
	again := c.plan.begin(c.task, c.order, c.replies)
	again.OnOver, c.OnOver = c.OnOver, nil
	return again
}

// Left is 0, since no Turn is known before the one in hand is answered.
func (*Conversation) Left() int { return 0 }

// Unshared is 0 for the same reason.
func (*Conversation) Unshared() int { return 0 }

// Split gives up nothing.
func (*Conversation) Split(int, int) (later *Conversation, prefix int, ok bool) { return nil, 0, false }
