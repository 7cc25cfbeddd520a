package episode

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/simulator"
)

// A Conversation is an agent's episode. It is for use by one goroutine at a time.
type Conversation struct {
	// OnOver, if set, is called when Next finds the episode over.
	OnOver func()

	plan    *AgentPlan
	task    *posedTask
	replies Replies
	game    *simulator.Game
	// record has the suite's names and the agent's own arguments, where sent has what a server takes.
	record results.Episode
	sent   []prompts.ChatMessage
	tools  []prompts.Tool
	// Each digest covers the one before it, so that a turn hashes only what it adds.
	messagesDigest, toolsDigest string

	numbered, spent int // calls; searches within their budget are not spent
	answered        []Turn
	handedOut       string // the digest of the Turn that Next last returned
}

// A Turn is a Chat that an episode needs a reply to.
type Turn struct {
	Task   *suite.Task
	Order  int
	Digest string
	Chat   prompts.Chat
}

func (p *AgentPlan) begin(t *posedTask, order int, replies Replies) *Conversation {
	c := &Conversation{plan: p, task: t, replies: replies, game: p.simulator.Start(t.Task)}
	c.record = results.Episode{
		Task: t.ID, Order: order, Ended: results.Unfinished, ToolSteps: t.toolSteps, Calls: []results.JudgedCall{},
		Tools: []string{},
	}
	if p.searches() {
		c.addTool(prompts.SearchTool())
	}
	c.offer(t.shortlist)
	for _, message := range prompts.Opening(p.wording.Task(t.Task), p.searches()) {
		c.say(message, message)
	}
	c.record.Opening = digest.Of(c.toolsDigest, c.messagesDigest)
	if p.unedited != nil { // runs are paired by this
		c.record.Opening = p.unedited.begin(t, order, NoReplies).record.Opening
	}
	if len(c.tools) == 0 || t.maxCalls == 0 { // no reply could change anything
		c.record.Ended = results.Stopped
	}
	c.advance()
	return c
}

// offer adds those of the tools that are new, shuffled by the order's seed.
func (c *Conversation) offer(names []string) {
	for _, name := range suite.Order(names, c.plan.Settings.Seed, c.task.ID, "", c.record.Order) {
		if !slices.Contains(c.record.Tools, name) {
			c.record.Tools = append(c.record.Tools, name)
			c.addTool(c.plan.toolbox.byName[name])
		}
	}
}

func (c *Conversation) addTool(tool prompts.Tool) {
	c.tools = append(c.tools, tool)
	c.toolsDigest = digest.Of(c.toolsDigest, tool.Name, tool.Description, string(tool.Parameters))
}

func (c *Conversation) say(recorded, sent prompts.ChatMessage) {
	c.record.Messages, c.sent = append(c.record.Messages, recorded), append(c.sent, sent)
	parts := []string{c.messagesDigest, sent.Role, sent.Content, sent.Reasoning, sent.CallID}
	for _, call := range sent.Calls {
		parts = append(parts, call.ID, call.Function.Name, call.Function.Arguments)
	}
	c.messagesDigest = digest.Of(parts...)
}

func (c *Conversation) chat() prompts.Chat {
	settings := c.plan.agent
	return prompts.Chat{
		Messages:  slices.Clip(c.sent),
		Tools:     slices.Clip(c.tools),
		MaxTokens: settings.MaxTokens,
		Thinking:  settings.Thinking,
	}
}

// turn's Digest identifies the exact Chat. Replies are stored under it.
func (c *Conversation) turn() Turn {
	chat := c.chat()
	sum := digest.Of(c.toolsDigest, c.messagesDigest, strconv.Itoa(chat.MaxTokens), strconv.FormatBool(chat.Thinking))
	return Turn{c.task.Task, c.record.Order, sum, chat}
}

// Over reports whether the episode needs no more replies.
func (c *Conversation) Over() bool { return c.record.Ended != results.Unfinished }

func (c *Conversation) advance() {
	for !c.Over() {
		turn := c.turn()
		reply, ok := c.replies(turn.Digest)
		if !ok {
			return
		}
		c.answered = append(c.answered, turn)
		c.record.Turns = append(c.record.Turns, results.Turn{Conversation: turn.Digest, Reply: reply})
		c.take(reply)
	}
}

var endings = map[prompts.Finish]results.Ending{
	prompts.Whole: results.Stopped, prompts.CutOff: results.CutOff,
	prompts.Unparsable: results.Unparsable, prompts.Overflow: results.OutOfContext,
}

func (c *Conversation) take(reply prompts.Reply) {
	recorded := prompts.ChatMessage{Role: "assistant", Content: reply.Content, Reasoning: reply.Reasoning}
	sent := recorded
	var moves []move
	for _, call := range reply.Calls {
		m := c.read(call)
		moves, recorded.Calls, sent.Calls = append(moves, m), append(recorded.Calls, m.recorded), append(sent.Calls, m.sent)
	}
	if reply.Finish != prompts.Overflow {
		c.say(recorded, sent)
	}
	if len(moves) == 0 {
		c.record.Ended = endings[reply.Finish]
		return
	}
	for i, response := range c.respond(moves) {
		if !moves[i].search {
			response = string(c.plan.wording.Output([]byte(response)))
		}
		message := prompts.ChatMessage{Role: "tool", Content: response, CallID: moves[i].sent.ID,
			Name: moves[i].sent.Function.Name}
		recorded := message
		recorded.Name = moves[i].recorded.Function.Name
		c.say(recorded, message)
	}
	if c.spent >= c.task.maxCalls {
		c.record.Ended = results.OutOfCalls
	}
}

// A move is one of the agent's calls.
type move struct {
	recorded, sent prompts.Call
	search         bool
}

func (c *Conversation) read(call prompts.Call) move {
	c.numbered++
	// Mistral takes only ids of nine letters and digits.
	call.ID, call.Type = fmt.Sprintf("call%05d", c.numbered), "function"
	call.Function.Arguments = cmp.Or(strings.TrimSpace(call.Function.Arguments), "{}")
	m := move{recorded: call, sent: call, search: c.plan.searches() && call.Function.Name == prompts.SearchTool().Name}
	m.sent.Function.Arguments = sendable(call.Function.Arguments)
	m.recorded.Extra = nil
	if !m.search {
		m.recorded.Function.Name = c.plan.toolbox.own(call.Function.Name)
		m.sent.Function.Name = c.plan.toolbox.offered(m.recorded.Function.Name)
	}
	return m
}

// respond answers the calls of one turn. What a search finds is callable only in the next.
func (c *Conversation) respond(moves []move) []string {
	responses, offered := make([]string, len(moves)), slices.Clip(c.record.Tools)
	var calls []simulator.Call
	var places []int
	var beyond []results.JudgedCall
	for i, m := range moves {
		switch f := m.recorded.Function; {
		case c.spent >= c.task.maxCalls:
			responses[i] = `{"error":"no calls are left"}`
			beyond = append(beyond,
				results.JudgedCall{ID: m.sent.ID, Tool: f.Name, Verdict: simulator.Verdict(results.OutOfCalls)})
		case m.search:
			responses[i] = c.search(f.Arguments)
		default:
			c.spent++
			calls = append(calls, simulator.Call{Tool: f.Name, Args: f.Arguments, Unknown: !slices.Contains(offered, f.Name)})
			places = append(places, i)
		}
	}
	for i, answer := range c.game.Turn(calls...) {
		judged := results.JudgedCall{ID: moves[places[i]].sent.ID, Tool: calls[i].Tool, Verdict: answer.Verdict,
			Wrong: answer.Wrong}
		if answer.Step != nil {
			judged.Step = answer.Step.ID
		}
		c.record.Calls, responses[places[i]] = append(c.record.Calls, judged), answer.Response
	}
	c.record.Calls = append(c.record.Calls, beyond...)
	return responses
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
	again := c.plan.begin(c.task, c.record.Order, c.replies)
	again.OnOver, c.OnOver = c.OnOver, nil
	return again
}

// Left is 0, since no Turn is known before the one in hand is answered.
func (*Conversation) Left() int { return 0 }

// Unshared is 0 for the same reason.
func (*Conversation) Unshared() int { return 0 }

// Split gives up nothing.
func (*Conversation) Split(int, int) (later *Conversation, prefix int, ok bool) { return nil, 0, false }
