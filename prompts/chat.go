package prompts

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/suite"
)

// AgentProtocol is the version of all that an agent is told: the system text,
// the layout of a task, the search tool and the simulator's own responses.
const AgentProtocol = 1

const agentSystem = `You carry out a request by following a plan and calling tools.
- Working through the plan in its order, one call at a time, is always valid.
- A step takes at most one call. A line with steps under it is only a heading.
- Some steps need no tool. Do those in your head and go on without stopping.
- Nobody will answer you, so ask no questions. Take what you need from the request, the plan and earlier results.
- Calls that the plan does not need count against you.
- Write dates in ISO form, as in 2030-01-31.
- A reply with no call ends the task, so send one only when the plan is done.`

const planlessSystem = `You carry out a request by calling tools.
- Make one call at a time where it needs the result of another.
- Nobody will answer you, so ask no questions. Take what you need from the request and earlier results.
- Calls that the request does not need count against you.
- Write dates in ISO form, as in 2030-01-31.
- A reply with no call ends the task, so send one only when the request is done.`

const searchSystem = `
- At first your only tool is search_tools. The tools that it finds can be called from then on. Searches do not count as calls.`

// SearchTool is what an agent has in place of a shortlist.
func SearchTool() Tool {
	return Tool{
		Name:        "search_tools",
		Description: "Find tools in the library by the words of their names and descriptions. The best matches become callable.",
		Parameters: json.RawMessage(`{"properties":{"query":{"description":"What the tool should do.","type":"string"}},` +
			`"required":["query"],"type":"object"}`),
	}
}

// CallTool calls any other by its name, for a client whose list of tools cannot change.
func CallTool() Tool {
	return Tool{
		Name:        "call_tool",
		Description: "Call one of the tools that you were shown, or that a search found.",
		Parameters: json.RawMessage(`{"properties":{"name":{"description":"The tool's name.","type":"string"},` +
			`"arguments":{"description":"Its arguments.","type":"object"}},"required":["name","arguments"],"type":"object"}`),
	}
}

// A Briefing says what an agent is told at the start of an episode.
type Briefing struct {
	System   string // the user's own, in place of all of ours
	NoPlan   bool
	Searches bool
}

// Opening returns the system's message and the user's.
func (b Briefing) Opening(t *suite.Task) []ChatMessage {
	system, user := agentSystem, requestAndPlan(t)
	if b.NoPlan {
		system, user = planlessSystem, "Request: "+indent(t.Query)
	}
	if b.Searches {
		system += searchSystem
	}
	if t.Context != "" {
		user += "\n\nContext: " + indent(t.Context)
	}
	return []ChatMessage{{Role: "system", Content: cmp.Or(b.System, system)}, {Role: "user", Content: user}}
}

// A Chat is all that an agent is sent for one turn.
type Chat struct {
	Messages  []ChatMessage
	Tools     []Tool
	MaxTokens int  // of the reply, with its thinking
	Elastic   bool // MaxTokens is only a first guess, so a reply that is cut off will be asked for again with more
	Thinking  bool
	Probe     bool // as in a Question
}

// A Tool is one that an agent may call.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"` // a JSON Schema of an object
}

// A ChatMessage is one message of a Chat. Its JSON is that of OpenAI's chat API.
type ChatMessage struct {
	Role      string `json:"role"` // system, user, assistant or tool
	Content   string `json:"content"`
	Reasoning string `json:"reasoning_content,omitempty"`
	Calls     []Call `json:"tool_calls,omitempty"`
	// A tool's message names the Call that it answers, and its tool.
	CallID string `json:"tool_call_id,omitempty"`
	Name   string `json:"name,omitempty"`
	Rest   string `json:"-"` // as in the Reply that it was
}

// A Call is one that a model made.
type Call struct {
	ID       string   `json:"id,omitempty"`
	Type     string   `json:"type,omitempty"`
	Function Function `json:"function"`
	// Extra is what a server wants back with the Call, such as Gemini's signature of its thinking.
	Extra json.RawMessage `json:"extra_content,omitempty"`
	// OwnID is the id that the server gave it, and Rest a JSON object of any other fields. They go back too.
	OwnID string `json:"own_id,omitempty"`
	Rest  string `json:"rest,omitempty"`
}

// A Function is a tool's name, and arguments that should be a JSON object.
type Function struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// Sendable returns arguments that a server or a chat template will take back. They refuse a conversation that holds broken ones.
func Sendable(arguments string) string {
	if text := cmp.Or(strings.TrimSpace(arguments), "{}"); text[0] == '{' && json.Valid([]byte(text)) {
		return text
	}
	return "{}"
}

// Size is the number of bytes of text in the Chat.
func (c Chat) Size() (size int) {
	for _, tool := range c.Tools {
		size += len(tool.Name) + len(tool.Description) + len(tool.Parameters)
	}
	for _, m := range c.Messages {
		size += len(m.Content) + len(m.Reasoning)
		for _, call := range m.Calls {
			size += len(call.Function.Name) + len(call.Function.Arguments)
		}
	}
	return size
}

// Rewrite returns the Chat with each text that comes from a suite, or may be copied from one, changed by f.
func (c Chat) Rewrite(f func(string) string) Chat {
	c.Tools, c.Messages = slices.Clone(c.Tools), slices.Clone(c.Messages)
	for i, tool := range c.Tools {
		c.Tools[i] = Tool{tool.Name, f(tool.Description), json.RawMessage(f(string(tool.Parameters)))}
	}
	for i := range c.Messages {
		m := &c.Messages[i]
		m.Content, m.Reasoning, m.Calls = f(m.Content), f(m.Reasoning), slices.Clone(m.Calls)
		for j := range m.Calls {
			m.Calls[j].Function.Arguments = f(m.Calls[j].Function.Arguments)
		}
	}
	return c
}
