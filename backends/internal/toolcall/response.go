package toolcall

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	goopenai "github.com/sashabaranov/go-openai"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Response is a chat completion.
type Response struct {
	Model   string
	Choices []struct {
		Message *Message
		Finish  string `json:"finish_reason"`
		Native  string `json:"native_finish_reason"` // a gateway passes on its provider's
	}
	Usage goopenai.Usage
}

// A Message is the model's, in any of the shapes that servers give it.
type Message struct {
	Content, Reasoning string
	Calls              []prompts.Call
	Rest               string
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *Message) UnmarshalJSON(data []byte) error {
	var all Object
	var known struct {
		Content, Refusal, Reasoning text
		OldReasoning                text     `json:"reasoning_content"`
		Calls                       []Object `json:"tool_calls"`
		OldCall                     function `json:"function_call"`
	}
	if err := cmp.Or(json.Unmarshal(data, &all), json.Unmarshal(data, &known)); err != nil {
		return err
	}
	m.Content = cmp.Or(known.Content.said, known.Refusal.said)
	m.Reasoning = cmp.Or(known.Reasoning.all(), known.OldReasoning.all(), known.Content.thought)
	if known.Content.thought == "" { // the text is all of it
		delete(all, "content")
	}
	m.Rest = all.Without("role", "tool_calls", "function_call")
	for _, call := range known.Calls {
		var f function
		var id string
		_ = json.Unmarshal(call["id"], &id) // a call with none gets ours
		if err := json.Unmarshal(call["function"], &f); err != nil {
			return err
		}
		m.Calls = append(m.Calls, prompts.Call{
			Function: f.plain(), OwnID: id, Extra: call["extra_content"],
			Rest: call.Without("id", "index", "type", "function", "extra_content"),
		})
	}
	if m.Calls == nil && known.OldCall.Name != "" {
		m.Calls = []prompts.Call{{Function: known.OldCall.plain()}}
	}
	return nil
}

// text is a string, a part or a list of parts. What is not in a part of text is the model's thinking.
type text struct{ said, thought string }

func (t text) all() string { return t.thought + t.said }

func (t *text) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		var parts []text
		err := json.Unmarshal(data, &parts)
		for _, part := range parts {
			t.said, t.thought = t.said+part.said, t.thought+part.thought
		}
		return err
	case '{':
		var part struct {
			Type                             string
			Text, Refusal, Thinking, Summary text
		}
		err := json.Unmarshal(data, &part)
		t.said, t.thought = part.Text.all()+part.Refusal.all(), part.Thinking.all()+part.Summary.all()
		if !slices.Contains([]string{"", "text", "output_text", "refusal"}, part.Type) {
			t.said, t.thought = "", t.all()
		}
		return err
	}
	return json.Unmarshal(data, &t.said)
}

type function struct {
	Name      string
	Arguments json.RawMessage
}

func (f function) plain() prompts.Function {
	return prompts.Function{Name: f.Name, Arguments: Arguments(string(f.Arguments))}
}

// Arguments takes JSON out of as many strings as a server has wrapped it in.
func Arguments(wrapped string) string {
	for {
		var inner string
		if json.Unmarshal([]byte(wrapped), &inner) != nil {
			return wrapped
		}
		wrapped = inner
	}
}

// The words for a finish_reason. Any other for a reply with no call is the server's doing.
var (
	modelStopped = regexp.MustCompile(`^(stop|eos|end|complete|finished|normal|refusal)`)
	atTheLimit   = regexp.MustCompile(`^(length|max_(\w+_)?tokens)$`)
	outOfContext = regexp.MustCompile(`context_(window|length)|model_length`)
	unreadable   = regexp.MustCompile(`malformed|unexpected_tool_call`)
	filtered     = regexp.MustCompile(`filter|safety|sensitive|recitation|blocklist|prohibited|guardrail`)
)

// Reply takes the Response and the error that came with it.
func (r Response) Reply(failure error) (prompts.Reply, error) {
	if failure != nil {
		return Failed(failure)
	}
	reply := prompts.Reply{InputTokens: r.Usage.PromptTokens, OutputTokens: r.Usage.CompletionTokens}
	// Some count the thinking only in the total, and charge for it as output.
	if reply.InputTokens > 0 {
		reply.OutputTokens = max(reply.OutputTokens, r.Usage.TotalTokens-reply.InputTokens)
	}
	reply.Thought = r.Usage.CompletionTokensDetails != nil && r.Usage.CompletionTokensDetails.ReasoningTokens > 0
	var finish, native string
	written := false
	for _, choice := range r.Choices { // one was asked for, so several are the parts of one message
		finish, native = strings.ToLower(cmp.Or(choice.Finish, finish)), strings.ToLower(cmp.Or(choice.Native, native))
		if m := choice.Message; m != nil {
			reply.Content, reply.Reasoning = reply.Content+m.Content, reply.Reasoning+m.Reasoning
			reply.Calls, reply.Rest, written = append(reply.Calls, m.Calls...), cmp.Or(reply.Rest, m.Rest), true
		}
	}
	switch either := finish + " " + native; {
	case unreadable.MatchString(either):
		reply.Finish, reply.Calls, reply.Error = prompts.Unparsable, nil, "the finish_reason is "+cmp.Or(native, finish)
	case outOfContext.MatchString(either):
		return reply, &backends.TooLongError{Detail: "the finish_reason is " + cmp.Or(native, finish), Midway: true}
	case atTheLimit.MatchString(finish) || atTheLimit.MatchString(native):
		reply.Finish, reply.Calls = prompts.CutOff, nil
	case filtered.MatchString(either):
		return reply, errors.New("the API's content filter withheld the reply; relax the filter, " +
			"or leave this task out with --task")
	case !written:
		return reply, retry.Garbled(errors.New("the reply has no message"))
	case finish == "abort" || finish == "error" || finish == "insufficient_system_resource",
		len(reply.Calls) == 0 && (!modelStopped.MatchString(finish) || native != "" && !modelStopped.MatchString(native)):
		return reply, retry.Garbled(fmt.Errorf("the reply is unfinished, with the finish_reason %q", cmp.Or(native, finish)))
	default:
		reply.Finish = prompts.Whole
	}
	return Tidy(reply), nil
}
