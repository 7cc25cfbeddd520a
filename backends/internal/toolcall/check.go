package toolcall

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Server is what Check needs of one. Each call is one attempt.
type Server struct {
	Send func(context.Context, prompts.Chat) (prompts.Reply, error)
	// Render applies the chat template. It is nil, or is refused, on a server that does not show it.
	Render func(context.Context, prompts.Chat) (string, error)
	// ParserFix and TemplateFix say what to do if calls arrive as text, and if the template is at fault.
	ParserFix, TemplateFix string
}

// A Guard holds what Check found, and keeps a server's fault from passing for the model's.
type Guard struct {
	server   Server
	called   bool   // the sample got a call
	counts   bool   // its reply had counts of tokens
	reached  bool   // the tools are known to reach the model
	template string // a sample conversation, as the model reads it
	seen     atomic.Bool

	argumentsLost bool // the sample's call had none
}

const (
	sampleTool, sampleAbout      = "get_order_status", "Look up the status of one order."
	sampleArgument, sampleResult = "Z-7731", "left the depot"
)

func sample() prompts.Chat {
	return prompts.Chat{
		Messages: []prompts.ChatMessage{{Role: "user", Content: "Call the tool to get the status of order 1042."}},
		Tools: []prompts.Tool{{Name: sampleTool, Description: sampleAbout, Parameters: json.RawMessage(
			`{"properties":{"order_id":{"type":"string"}},"required":["order_id"],"type":"object"}`)}},
		MaxTokens: 512,
	}
}

func sampleUnderWay() prompts.Chat {
	chat := sample()
	function := prompts.Function{Name: sampleTool, Arguments: `{"order_id": "` + sampleArgument + `"}`}
	chat.Messages = append(chat.Messages,
		prompts.ChatMessage{Role: "assistant", Calls: []prompts.Call{{ID: "call00001", Function: function}}},
		prompts.ChatMessage{Role: "tool", Content: sampleResult, CallID: "call00001", Name: sampleTool})
	return chat
}

// Check asks for one easy call, and refuses a server on which no model could make one.
func Check(ctx context.Context, s Server) (*Guard, error) {
	g := &Guard{server: s}
	reply, err := g.probe(ctx, sample())
	if err != nil {
		return nil, err
	}
	if err := g.render(ctx); err != nil {
		return nil, err
	}
	g.called, g.counts = len(reply.Calls) > 0, reply.InputTokens > 0
	g.seen.Store(g.called)
	shown := strings.Contains(g.template, sampleAbout)
	g.reached = g.called || shown
	g.argumentsLost = g.called && strings.Trim(reply.Calls[0].Function.Arguments, "{} \n") == ""
	switch fault := g.parserFault(reply); {
	case !g.called && g.template != "" && !shown:
		return nil, g.ignoresTools()
	case !g.called && writesCall(reply.Content, sample().Tools):
		return nil, g.callsAsText(reply.Content)
	case fault != nil:
		return nil, fault
	case shown && !strings.Contains(g.template, sampleResult):
		return nil, usage.Errorf("the chat template leaves out what tools return, so a score would mean nothing; %s",
			s.TemplateFix)
	case g.reached || reply.InputTokens == 0:
		return g, nil
	}
	// Only the server's count of tokens can show whether the tools are in the prompt.
	bare := sample()
	bare.Tools = nil
	without, err := g.probe(ctx, bare)
	g.reached = reply.InputTokens > without.InputTokens
	if err == nil && !g.reached {
		err = g.ignoresTools()
	}
	return g, err
}

func (g *Guard) probe(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) {
	return retry.Probe(ctx, func(ctx context.Context) (prompts.Reply, error) { return g.server.Send(meter.Probe(ctx), chat) })
}

func (g *Guard) render(ctx context.Context) (err error) {
	if g.server.Render == nil {
		return nil
	}
	g.template, err = retry.Probe(ctx, func(ctx context.Context) (string, error) {
		return g.server.Render(ctx, sampleUnderWay())
	})
	if wire.Absent(err) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}

func (g *Guard) ignoresTools() error {
	return usage.Errorf("the chat template ignores the tools that it is given, so the model cannot call one. "+
		"Most such models were not trained to call tools, so choose one that was; or, if this one was, %s", g.server.TemplateFix)
}

func (g *Guard) callsAsText(text string) error {
	return usage.Errorf("the server is not parsing tool calls, which arrive as text (%.120q); %s", text, g.server.ParserFix)
}

var controlText = regexp.MustCompile(`[<>|\[\]\s]`)

// parserFault finds in the reply to the sample what a parser for another model family does to a call.
func (g *Guard) parserFault(reply prompts.Reply) error {
	const shortestCall = 10 // in tokens
	mute := !g.called && reply.Finish == prompts.Whole && strings.TrimSpace(reply.Content) == ""
	switch {
	case mute && writesCall(reply.Reasoning, sample().Tools):
		return g.callsAsText(reply.Reasoning)
	case mute && !reply.Thought && reply.OutputTokens >= shortestCall:
		return usage.Errorf("the model wrote %d tokens, but the server gave neither text nor a call, so its parser loses calls; %s",
			reply.OutputTokens, g.server.ParserFix)
	case !g.called:
		return nil
	}
	if name := reply.Calls[0].Function.Name; strings.Contains(name, sampleTool) && controlText.MatchString(name) {
		return usage.Errorf("the server's parser leaves other text in a tool's name (%.120q); %s", name, g.server.ParserFix)
	}
	return nil
}

// Record adds to an Identity what decides an agent's replies. Those that a
// server gave before it was mended are then not served afterwards.
func (g *Guard) Record(id *backends.Identity) {
	id.Settings["tool_calls"] = "seen"
	if !g.called {
		id.Settings["tool_calls"] = "not seen"
	}
	if g.argumentsLost {
		id.Settings["tool_calls"] = "seen, with no arguments"
		id.Warnings = append(id.Warnings, "An easy call came back with no arguments. If the server's parser loses them, "+
			"the score is too low; "+g.server.ParserFix+".")
	}
	if g.template == "" {
		return
	}
	pinned := frame.PinDate(g.template, time.Now())
	id.Settings["tool_template"] = digest.Of(pinned)
	if pinned != g.template {
		id.Warnings = append(id.Warnings,
			"The chat template inserts today's date, so the model may reply otherwise on another day. "+
				"Cached replies are still used.")
	}
	if strings.Contains(g.template, sampleAbout) && !strings.Contains(g.template, sampleArgument) {
		id.Warnings = append(id.Warnings, "The chat template leaves the model's earlier calls out of the conversation, "+
			"which lowers its score; "+g.server.TemplateFix+".")
	}
}

// Chat sends an agent's turn. Until the server has parsed a call, a reply with
// none is an error unless the model alone can be to blame.
func (g *Guard) Chat(ctx context.Context, chat prompts.Chat,
	send func(context.Context, prompts.Chat) (prompts.Reply, error)) (prompts.Reply, error) {
	if g == nil {
		return prompts.Reply{}, usage.Errorf("the model was not opened as an agent; set Agent in its Spec or Endpoint")
	}
	defused := chat.Rewrite(frame.Defuse)
	reply, err := send(ctx, defused)
	if err != nil && strings.Contains(err.Error(), "single tool-call") { // as Llama 3's template says
		reply, err = send(ctx, oneCallATurn(defused))
	}
	if len(reply.Calls) > 0 || slices.ContainsFunc(chat.Messages, func(m prompts.ChatMessage) bool { return m.Calls != nil }) {
		g.seen.Store(true)
	}
	if err != nil || len(reply.Calls) > 0 {
		return reply, err
	}
	asText := reply.Finish == prompts.Whole && writesCall(reply.Content, chat.Tools)
	switch seen := g.seen.Load(); {
	case g.counts && reply.InputTokens == 0 && reply.Finish == prompts.Whole && reply.Content == "":
		return prompts.Reply{}, retry.Garbled(errors.New("the reply is empty, and the model read no token"))
	case asText && seen:
		reply.Finish = prompts.Unparsable
	case asText:
		return prompts.Reply{}, g.callsAsText(reply.Content)
	case !seen && !g.reached:
		return prompts.Reply{}, usage.Errorf("the model makes no tool call, and nothing shows that the tools reach it; %s; or %s",
			g.server.ParserFix, g.server.TemplateFix)
	}
	return reply, nil
}

// Unchecked notes in an Identity that no canary can be read.
func Unchecked(id *backends.Identity) {
	id.Settings[backends.SampledSetting] = "true"
	id.Warnings = append(id.Warnings, "This model gives no steady answer to a fixed question, "+
		"so nothing checks that its weights stay the same.")
}
