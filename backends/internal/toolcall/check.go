package toolcall

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Server is what Check needs of one. Each call is one attempt.
type Server struct {
	Send Send
	// Render applies the chat template. It is nil, or is refused, on a server that does not show it.
	Render func(context.Context, prompts.Chat) (string, error)
	// ParserFix and TemplateFix say what to do if calls arrive as text, and if the template is at fault.
	ParserFix, TemplateFix string
	Client                 *wire.Client
}

const (
	sampleTool, sampleAbout      = "get_order_status", "Look up the status of one order."
	sampleArgument, sampleResult = "Z-7731", "left the depot"
	sampleTokens                 = 512
)

// Sample asks for one easy call.
func Sample() prompts.Chat {
	return prompts.Chat{
		Messages: []prompts.ChatMessage{{Role: "user", Content: "Call the tool to get the status of order 1042."}},
		Tools: []prompts.Tool{{Name: sampleTool, Description: sampleAbout, Parameters: json.RawMessage(
			`{"properties":{"order_id":{"type":"string"}},"required":["order_id"],"type":"object"}`)}},
		MaxTokens: sampleTokens, Probe: true,
	}
}

// answered is the Sample, the first call of a reply to it or else a made-up one, and that call's result.
func answered(reply prompts.Reply, result string) prompts.Chat {
	chat, call := Sample(), prompts.Call{}
	if len(reply.Calls) > 0 {
		call = reply.Calls[0]
	}
	call.ID, call.Function = "call00001", prompts.Function{Name: sampleTool, Arguments: `{"order_id": "` + sampleArgument + `"}`}
	chat.Messages = append(chat.Messages,
		prompts.ChatMessage{Role: "assistant", Calls: []prompts.Call{call}, Rest: reply.Rest},
		prompts.ChatMessage{Role: "tool", Content: result, CallID: call.ID, Name: sampleTool})
	return chat
}

// Check asks for one easy call, and refuses a server on which no model could make one or see what it returned.
func Check(ctx context.Context, s Server) (*Guard, error) {
	g := &Guard{server: s}
	reply, err := g.probe(ctx, Sample())
	if err == nil && reply.Finish == prompts.CutOff { // it thinks, so what we learn must not turn on how long
		roomy := Sample()
		roomy.MaxTokens *= 8
		if longer, err := g.probe(ctx, roomy); err == nil {
			reply = longer
		}
	}
	if err != nil {
		return nil, err
	}
	if err := g.render(ctx); err != nil {
		return nil, err
	}
	g.called, g.counts = len(reply.Calls) > 0, reply.InputTokens > 0
	g.namedIDs = g.called && strings.Contains(reply.Calls[0].OwnID, sampleTool)
	g.seen.Store(g.called)
	shown := strings.Contains(g.template, sampleAbout)
	g.reached = g.called || shown
	switch fault := g.parserFault(reply); {
	case !g.called && g.template != "" && !shown:
		return nil, g.ignoresTools()
	case !g.called && writesCall(reply.Content, Sample().Tools):
		return nil, g.callsAsText(reply.Content)
	case fault != nil:
		return nil, fault
	case shown && !strings.Contains(g.template, sampleResult):
		return nil, g.leavesOut("what tools return")
	case shown && !strings.Contains(g.template, sampleArgument):
		return nil, g.leavesOut("the model's earlier calls")
	case shown || !g.counts:
		return g, nil
	}
	// Only the server's counts of tokens can show what is in the prompt.
	if err := g.countTools(ctx, reply); err != nil {
		return nil, err
	}
	return g, g.countResult(ctx, reply)
}

func (g *Guard) countTools(ctx context.Context, with prompts.Reply) error {
	if g.reached {
		return nil
	}
	bare := Sample()
	bare.Tools = nil
	without, err := g.probe(ctx, bare)
	g.reached = with.InputTokens > without.InputTokens
	if err == nil && !g.reached {
		err = g.ignoresTools()
	}
	return err
}

// countResult sends a long result. If that adds few tokens, it sends the same text as the user's, to see that it would count.
func (g *Guard) countResult(ctx context.Context, first prompts.Reply) error {
	const words = 600 // of which half is more than a call and its framing have tokens
	long := strings.Repeat(sampleResult+" ", words/3)
	grew := func(chat prompts.Chat) (bool, error) {
		reply, err := g.probe(ctx, chat)
		return reply.InputTokens == 0 || reply.InputTokens-first.InputTokens > words/2, err
	}
	shown, err := grew(answered(first, long))
	// A server may take only calls that it has signed, and a context may be too small for this.
	if !g.called && wire.Refused(err) || errors.As(err, new(*backends.TooLongError)) {
		return nil
	}
	if err != nil || shown {
		return err
	}
	said := Sample()
	said.Messages[0].Content += " " + long
	counted, err := grew(said)
	if err == nil && counted {
		err = g.leavesOut("what tools return")
	}
	return err
}

func (g *Guard) probe(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) {
	return wire.Try(ctx, g.server.Client, func(ctx context.Context) (prompts.Reply, error) {
		reply, err := g.inForm(ctx, chat, g.server.Send)
		return withoutSecrets(reply, chat, g.server.Client.Secrets), err
	})
}

func (g *Guard) render(ctx context.Context) (err error) {
	if g.server.Render == nil {
		return nil
	}
	g.template, err = retry.Probe(ctx, g.server.Client.Retry, func(ctx context.Context) (string, error) {
		return g.server.Render(ctx, answered(prompts.Reply{}, sampleResult))
	})
	if wire.Absent(err) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}

func (g *Guard) leavesOut(what string) error {
	return usage.Errorf("the chat template leaves out %s, so a score would mean nothing; %s", what, g.server.TemplateFix)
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
	case mute && writesCall(reply.Reasoning, Sample().Tools):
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
	if strings.Trim(reply.Calls[0].Function.Arguments, "{} \n") == "" {
		return usage.Errorf("an easy call came back with no arguments, so the server's parser may lose them; %s",
			g.server.ParserFix)
	}
	return nil
}
