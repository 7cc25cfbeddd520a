package toolcall

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// Send makes one attempt at a Chat.
type Send func(context.Context, prompts.Chat) (prompts.Reply, error)

// A Guard holds what Check found, and keeps a server's fault from passing for the model's.
type Guard struct {
	server   Server
	called   bool   // the sample got a call
	counts   bool   // its reply had counts of tokens
	reached  bool   // the tools are known to reach the model
	namedIDs bool   // a call's id names its tool, so the model reads it
	template string // a sample conversation, as the model reads it

	seen atomic.Bool // the server has parsed a call
	form atomic.Pointer[form]
	// taken holds the fields that the server has accepted. A later refusal of one is a fault, and no reason to drop it.
	taken sync.Map
}

// Record adds to an Identity what decides an agent's replies. Those that a
// server gave before it was mended are then not served afterwards.
func (g *Guard) Record(id *backends.Identity) {
	id.Settings["tool_calls"] = "seen"
	if !g.called {
		id.Settings["tool_calls"] = "not seen"
	}
	if g.namedIDs {
		id.Settings["call_ids"] = "named"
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
}

var aboutTheLimit = regexp.MustCompile(`(?i)max(imum)?[ _]?([a-z]+[ _]?)?tokens`)

// Chat sends an agent's turn. Until the server has parsed a call, a reply with
// none is an error unless the model alone can be to blame.
func (g *Guard) Chat(ctx context.Context, chat prompts.Chat, send Send) (prompts.Reply, error) {
	if g == nil {
		return prompts.Reply{}, usage.Errorf("the model was not opened as an agent; set Agent in its Spec or Endpoint")
	}
	reply, err := g.inForm(ctx, chat, send)
	// The sample was taken with the same fields, so this is about the number.
	if wire.Refused(err) && chat.MaxTokens > sampleTokens && aboutTheLimit.MatchString(err.Error()) {
		err = &backends.TooLongError{Detail: err.Error()}
	}
	reply = withoutSecrets(reply, chat, g.server.Client.Secrets)
	if len(reply.Calls) > 0 || slices.ContainsFunc(chat.Messages, func(m prompts.ChatMessage) bool { return m.Calls != nil }) {
		g.seen.Store(true)
	}
	// Some servers give another reason for a reply that they cut off.
	spoilt := reply.Blank() || reply.Broken() || chat.Elastic && reply.OutputTokens == chat.MaxTokens
	if err == nil && reply.Finish == prompts.Whole && spoilt && reply.OutputTokens >= max(1, chat.MaxTokens) {
		reply.Finish, reply.Calls = prompts.CutOff, nil
	}
	if err != nil || len(reply.Calls) > 0 {
		return reply, err
	}
	asText := reply.Finish == prompts.Whole && writesCall(cmp.Or(strings.TrimSpace(reply.Content), reply.Reasoning), chat.Tools)
	switch seen := g.seen.Load(); {
	case g.counts && reply.InputTokens == 0 && reply.Finish == prompts.Whole && reply.Content == "":
		return prompts.Reply{}, retry.Garbled(errors.New("the reply is empty, and the model read no token"))
	case asText && seen:
		reply.Finish, reply.Error = prompts.Unparsable, "a call came back as text"
	case asText:
		return prompts.Reply{}, g.callsAsText(reply.Content + reply.Reasoning)
	case !seen && !g.reached && reply.Finish != prompts.CutOff:
		return prompts.Reply{}, usage.Errorf("the model makes no tool call, and nothing shows that the tools reach it; %s; or %s",
			g.server.ParserFix, g.server.TemplateFix)
	}
	return reply, nil
}

// inForm sends a chat in the form that last worked, and then in any that a refusal asks for.
func (g *Guard) inForm(ctx context.Context, chat prompts.Chat, send Send) (prompts.Reply, error) {
	f := *cmp.Or(g.form.Load(), new(form))
	var first error
	for {
		reply, err := send(ctx, f.apply(chat))
		if err == nil {
			for _, field := range f.fields(chat) {
				g.taken.Store(field, true)
			}
			if first != nil {
				g.form.Store(&f)
			}
			return reply, nil
		}
		first = cmp.Or(first, err)
		var left bool
		if f, left = f.mend(chat, err, g.wasTaken); left {
			continue
		}
		if wire.Refused(err) { // what we changed only made it worse
			err = first
		}
		return reply, err
	}
}

func (g *Guard) wasTaken(field string) bool {
	_, taken := g.taken.Load(field)
	return taken
}

// withoutSecrets hides a key that the server echoes, unless the chat has the same text.
func withoutSecrets(r prompts.Reply, chat prompts.Chat, secrets redact.Secrets) prompts.Reply {
	secrets = secrets.Distinct()
	if secrets.None() {
		return r
	}
	chat.Rewrite(func(text string) string {
		secrets = secrets.NotIn(text)
		return text
	})
	hide := secrets.Text
	r.Content, r.Reasoning, r.Rest = hide(r.Content), hide(r.Reasoning), hide(r.Rest)
	for i := range r.Calls {
		c := &r.Calls[i]
		c.Function = prompts.Function{Name: hide(c.Function.Name), Arguments: hide(c.Function.Arguments)}
		c.OwnID, c.Rest = hide(c.OwnID), hide(c.Rest)
		if c.Extra != nil {
			c.Extra = []byte(hide(string(c.Extra)))
		}
	}
	return r
}

// Unchecked notes in an Identity that no canary can be read.
func Unchecked(id *backends.Identity) {
	id.Settings[backends.SampledSetting] = "true"
	id.Warnings = append(id.Warnings, "This model gives no steady answer to a fixed question, "+
		"so nothing checks that its weights stay the same.")
}
