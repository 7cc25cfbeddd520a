package openai

import (
	"cmp"
	"context"
	"errors"
	"regexp"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// parserFix says which flags make a server parse calls, by the owner that it gives its models.
func parserFix(owner string) string {
	const (
		vllm   = "vLLM with --enable-auto-tool-choice --tool-call-parser NAME"
		sglang = "SGLang with --tool-call-parser NAME"
		llama  = "llama-server with --jinja"
		which  = ", where NAME is the parser of the model's family"
	)
	switch owner {
	case "vllm":
		return "start " + vllm + which + " (for one that slate-infer starts, --server-arg=--tool-call-parser=NAME)"
	case "sglang":
		return "start " + sglang + which
	}
	return "start " + llama + ", " + sglang + ", or " + vllm + which
}

const templateFix = "give the server a template that shows tools, calls and their results, " +
	"with --chat-template FILE on vLLM and SGLang, or --chat-template-file FILE on llama-server"

var aboutTools = regexp.MustCompile(`(?i)tool|function`)

// probeAgent learns how the server wants a chat and whether it parses calls, and then how to read a canary.
func (s *session) probeAgent(ctx context.Context, owner string) (err error) {
	thought := false
	send := func(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) {
		reply, err := s.sendIn(ctx, chat, s.dialect)
		thought = thought || reply.Thought
		return reply, err
	}
	server := toolcall.Server{Send: send, ParserFix: parserFix(owner), TemplateFix: templateFix, Client: s.wire}
	if s.frame != nil {
		server.Render = s.renderChat
	}
	s.guard, err = toolcall.Check(ctx, server)
	for err != nil && s.relaxTurn(err) {
		s.guard, err = toolcall.Check(ctx, server)
	}
	if err == nil && thought && s.frame == nil {
		err = s.turnOff(ctx)
	}
	switch {
	case wire.Refused(err) && aboutTools.MatchString(err.Error()):
		return usage.Errorf("the server takes no tools for %q (%w); %s", s.model, err, server.ParserFix)
	case wire.Refused(err):
		return usage.Errorf("the server takes no chat for %q (%w); check --model and --url", s.model, err)
	case err != nil:
		return err
	}
	return s.findCanaryMethod(ctx)
}

// findCanaryMethod leaves the method empty for a model whose answers prove nothing.
func (s *session) findCanaryMethod(ctx context.Context) error {
	if s.fixedTemperature {
		return nil
	}
	// A canary has few options, so a short list will do.
	short := func(name string) bool { return name != biased && name != top1000 && name != top64 }
	err := s.findMethod(ctx, short, s.relaxLimit)
	if notOffered(err) || errors.Is(err, thinking.Err) {
		s.method = method{}
		return nil
	}
	return err
}

// describeAgent is the part of an Identity that only an agent has.
func (s *session) describeAgent(id *backends.Identity) {
	s.guard.Record(id)
	if s.frame == nil {
		id.Settings["model"] = s.model
	}
	if s.fixedTemperature {
		id.Warnings = append(id.Warnings, "This model takes no temperature of 0, so its replies are sampled.")
	}
	if s.method.name == "" {
		toolcall.Unchecked(id)
	}
}

// Chat implements backends.Agent.
func (b *Backend) Chat(ctx context.Context, _ int, chat prompts.Chat) (prompts.Reply, error) {
	s := b.learnt.Load()
	d := s.dialect
	if chat.Thinking && s.frame == nil {
		on, err := s.thoughtful(ctx)
		if err != nil {
			return prompts.Reply{}, err
		}
		d = *on
	}
	return s.guard.Chat(ctx, chat, func(ctx context.Context, chat prompts.Chat) (prompts.Reply, error) {
		reply, err := s.sendIn(ctx, chat, d)
		if len(chat.Tools) <= mostTools || !complains(err, "tools", "functions") {
			return reply, err
		}
		if chat.Tools[0].Name != prompts.SearchTool().Name {
			return reply, usage.Errorf("the server does not take %d tools (%w); offer at most %d", len(chat.Tools), err, mostTools)
		}
		return s.sendIn(ctx, lastNamed(chat), d)
	})
}

func (s *session) sendIn(ctx context.Context, chat prompts.Chat, d dialect) (reply prompts.Reply, err error) {
	var names keyNames
	if s.frame == nil {
		chat, names = portable(chat)
	}
	if d.responses {
		reply, err = s.respond(ctx, chat, d)
	} else {
		reply, err = s.completeTurn(ctx, chat, d)
	}
	reply.Calls = names.rename(reply.Calls, true)
	return reply, err
}

func (s *session) completeTurn(ctx context.Context, chat prompts.Chat, d dialect) (prompts.Reply, error) {
	conversation := toolcall.NewRequest(chat)
	request := fields{"model": s.model, "messages": conversation.Messages}
	if conversation.Tools != nil {
		request["tools"] = conversation.Tools
	}
	d.applyToTurn(request, chat, s.frame != nil)
	response, err := wire.Call[toolcall.Response](ctx, s.wire, s.wire.API("/chat/completions"), request)
	if details := response.Usage.PromptTokensDetails; details != nil {
		s.wire.Meter.Tokens(chat.Probe, response.Usage.PromptTokens-details.CachedTokens, details.CachedTokens)
	}
	reply, err := response.Reply(cmp.Or(err, s.checkModel(response.Model)))
	// vLLM gives "tool_calls" as the reason whenever it finds one, even in a reply that it cut off.
	if err == nil && s.frame != nil && reply.Calls != nil && chat.MaxTokens > 0 && reply.OutputTokens >= chat.MaxTokens {
		reply.Finish, reply.Calls = prompts.CutOff, nil
	}
	return reply, err
}

func (s *session) renderChat(ctx context.Context, chat prompts.Chat) (string, error) {
	conversation := toolcall.NewRequest(chat)
	text, _, err := tokenizer{s.Backend}.render(ctx, fields{"messages": conversation.Messages, "tools": conversation.Tools})
	return text, err
}
