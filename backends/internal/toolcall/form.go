package toolcall

import (
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
)

// A form is how a server wants its own messages back. The zero value sends them as they came,
// and only a refusal that names something changes that.
type form struct {
	numbered       bool     // with our ids, which are nine letters and digits
	single         bool     // one call to a turn
	blankReasoning bool     // with reasoning, even if there was none
	without        []string // these fields
}

var aboutIDs = regexp.MustCompile(`(?i)(call|use)s?(\[\d+])?[ ._]ids?\b`)

// mend returns the form that answers a refusal of the chat, if there is one left to try.
func (f form) mend(chat prompts.Chat, refusal error, taken func(field string) bool) (form, bool) {
	status, ok := errors.AsType[*wire.StatusError](refusal)
	if !ok || !slices.ContainsFunc(chat.Messages, func(m prompts.ChatMessage) bool { return m.Calls != nil }) {
		return f, false
	}
	names := func(field string) bool {
		return regexp.MustCompile(`\b` + regexp.QuoteMeta(field) + `\b`).MatchString(status.Message)
	}
	sent := slices.DeleteFunc(f.fields(chat), taken)
	switch i := slices.IndexFunc(sent, names); {
	case !f.single && strings.Contains(status.Message, "single tool-call"): // as Llama 3's template says
		f.single = true
	case slices.Contains(sent, ownIDs) && aboutIDs.MatchString(status.Message):
		f.numbered = true
	case !wire.Refused(refusal):
		return f, false
	case !f.blankReasoning && names(oldReasoningField):
		f.blankReasoning = true
	case i >= 0:
		f.without = append(slices.Clip(f.without), sent[i])
	default:
		return f, false
	}
	return f, true
}

// ownIDs stands among the fields for the server's own ids.
const ownIDs = "(ids)"

// fields returns the names of the server's own fields that the form sends back.
func (f form) fields(chat prompts.Chat) (names []string) {
	for _, m := range f.apply(chat).Messages {
		names = slices.AppendSeq(names, maps.Keys(Rest(m.Rest)))
		for _, call := range m.Calls {
			names = slices.AppendSeq(names, maps.Keys(Rest(call.Rest)))
			if call.ID == call.OwnID {
				names = append(names, ownIDs)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// apply also keeps the chat's text from becoming control tokens.
func (f form) apply(chat prompts.Chat) prompts.Chat {
	chat = chat.Rewrite(frame.Defuse)
	ids := map[string]string{} // that are sent, by ours
	for i := range chat.Messages {
		m := &chat.Messages[i]
		if m.CallID != "" {
			m.CallID = ids[m.CallID]
		}
		if m.Role == "assistant" {
			m.Rest = f.rest(*m)
		}
		for j := range m.Calls {
			call := &m.Calls[j]
			ids[call.ID] = call.ID
			taken := slices.ContainsFunc(m.Calls[:j], func(c prompts.Call) bool { return c.ID == call.OwnID })
			if !f.numbered && call.OwnID != "" && !taken {
				ids[call.ID] = call.OwnID
			}
			call.ID, call.Rest = ids[call.ID], Rest(call.Rest).Without(f.without...)
		}
	}
	if f.single {
		chat.Messages = oneCallATurn(chat.Messages)
	}
	return chat
}

const reasoningField, oldReasoningField = "reasoning", "reasoning_content"

func (f form) rest(m prompts.ChatMessage) string {
	rest := Rest(m.Rest)
	// Reasoning that came inside the text goes where templates look for it.
	if m.Reasoning != "" && rest["content"] == nil && rest[reasoningField] == nil && rest[oldReasoningField] == nil {
		rest[reasoningField], rest[oldReasoningField] = doc.Quote(m.Reasoning), doc.Quote(m.Reasoning)
	}
	if f.blankReasoning && rest[oldReasoningField] == nil {
		rest[oldReasoningField] = doc.Quote("")
	}
	// Only plain reasoning reaches a template as text. A structure may be signed, and must not change.
	for _, name := range []string{reasoningField, oldReasoningField} {
		var reasoning string
		if json.Unmarshal(rest[name], &reasoning) == nil {
			rest[name] = doc.Quote(frame.Defuse(reasoning))
		}
	}
	return rest.Without(f.without...)
}

// oneCallATurn shows calls that were made together as if each had had a turn of its own.
func oneCallATurn(together []prompts.ChatMessage) (messages []prompts.ChatMessage) {
	var waiting []prompts.Call // each goes just before its result
	for _, m := range together {
		switch {
		case len(m.Calls) > 1:
			m.Calls, waiting = m.Calls[:1], m.Calls[1:]
		case len(waiting) > 0 && m.CallID == waiting[0].ID:
			messages, waiting = append(messages, prompts.ChatMessage{Role: "assistant", Calls: waiting[:1]}), waiting[1:]
		}
		messages = append(messages, m)
	}
	return messages
}
