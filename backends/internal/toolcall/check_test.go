package toolcall

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

func replyOf(message, finish string) (prompts.Reply, error) {
	var r Response
	text := `{"choices": [{"message": %s, "finish_reason": %q}], "usage": {"prompt_tokens": 90, "completion_tokens": 30}}`
	err := json.Unmarshal(fmt.Appendf(nil, text, message, finish), &r)
	return r.Reply(err)
}

func check(t *testing.T, message string) (*Guard, error) {
	return Check(t.Context(), Server{
		Client: &wire.Client{Meter: new(meter.Meter)},
		Send:   func(context.Context, prompts.Chat) (prompts.Reply, error) { return replyOf(message, "stop") },
		Render: func(context.Context, prompts.Chat) (string, error) {
			return sampleAbout + sampleArgument + sampleResult, nil
		},
		ParserFix: "pass --parser",
	})
}

func TestAParserThatLosesCallsIsRefused(t *testing.T) {
	for message, want := range map[string]string{
		`{"reasoning_content": "<tool_call>{}</tool_call>"}`:           "arrive as text",
		`{"content": "get_order_status\n<arg_key>order_id</arg_key>"}`: "arrive as text",
		`{"content": ""}`: "neither text nor a call",
		`{"tool_calls": [{"function": {"name": "get_order_status<|channel|>x"}}]}`: "other text in a tool's name",
		`{"function_call": {"name": "get_order_status", "arguments": {}}}`:         "no arguments",
	} {
		if _, err := check(t, message); !usage.Is(err) || !strings.Contains(err.Error(), want) ||
			!strings.Contains(err.Error(), "--parser") {
			t.Errorf("%s: %v", message, err)
		}
	}
}

func TestOnlyAReplyThatTheModelEndedIsItsOwn(t *testing.T) {
	for finish, own := range map[string]bool{
		"stop": true, "eos_token": true, "end_turn": true, "timeout": false, "cancelled": false, "SAFETY": false,
	} {
		if _, err := replyOf(`{"content": ""}`, finish); (err == nil) != own {
			t.Errorf("%s: %v", finish, err)
		}
	}
}

func TestATemplateForSingleCallsGetsThemOneByOne(t *testing.T) {
	chat := prompts.Chat{Messages: []prompts.ChatMessage{
		{Role: "assistant", Calls: []prompts.Call{{ID: "a"}, {ID: "b"}}}, {Role: "tool", CallID: "a"}, {Role: "tool", CallID: "b"},
	}}
	reply, err := (&Guard{server: Server{Client: new(wire.Client)}}).Chat(t.Context(), chat, func(_ context.Context, sent prompts.Chat) (r prompts.Reply, _ error) {
		for _, m := range sent.Messages {
			if len(m.Calls) > 1 {
				return r, &wire.StatusError{Code: 500, Message: "this model only supports single tool-calls at once"}
			}
			r.Content += fmt.Sprint(m.Role, len(m.Calls), m.CallID, " ")
		}
		return r, nil
	})
	if err != nil || reply.Content != "assistant1 tool0a assistant1 tool0b " {
		t.Error(reply, err)
	}
}

func TestShapesOfAReply(t *testing.T) {
	const call = `"tool_calls": [{"id": 7, "function": {"name": "f", "arguments": %s}}]`
	for message, want := range map[string]string{
		`{"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "Hi."}]}`: "Hm.|Hi.|",
		`{"content": [{"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]}, "Hi."]}`:                   "Hm.|Hi.|",
		`{"content": {"type": "output_text", "text": "Hi."}, "reasoning": {"text": "Hm."}}`:                                   "Hm.|Hi.|",
		`{"content": "<think>Hm.</think>Hi.", "tool_calls": null, "function_call": null}`:                                     "Hm.|Hi.|",
		"{" + fmt.Sprintf(call, `{"a":1}`) + "}":                                                                              `||{"a":1}`,
		"{" + fmt.Sprintf(call, `"\"{\\\"a\\\":1}\""`) + "}":                                                                  `||{"a":1}`,
		"{" + fmt.Sprintf(call, `null`) + "}":                                                                                 "||",
	} {
		reply, err := replyOf(message, "stop")
		got := reply.Reasoning + "|" + reply.Content + "|"
		for _, c := range reply.Calls {
			got += c.Function.Arguments
		}
		if err != nil || got != want {
			t.Errorf("%s: %s, %v", message, got, err)
		}
	}
}

func TestAProvidersOwnFinishIsHeard(t *testing.T) {
	var r Response
	text := `{"choices": [{"message": {}, "finish_reason": "error", "native_finish_reason": "MALFORMED_FUNCTION_CALL"}]}`
	err := json.Unmarshal([]byte(text), &r)
	if reply, err := r.Reply(err); err != nil || reply.Finish != prompts.Unparsable {
		t.Error(reply, err)
	}
	if _, err := replyOf("{}", "model_context_window_exceeded"); !errors.As(err, new(*backends.TooLongError)) {
		t.Error(err)
	}
}

func TestATemplateThatForgetsCallsIsRefused(t *testing.T) {
	_, err := Check(t.Context(), Server{
		Client: &wire.Client{Meter: new(meter.Meter)},
		Send: func(context.Context, prompts.Chat) (prompts.Reply, error) {
			return replyOf(`{"content": "No."}`, "stop")
		},
		Render: func(context.Context, prompts.Chat) (string, error) { return sampleAbout + sampleResult, nil },
	})
	if !usage.Is(err) || !strings.Contains(err.Error(), "earlier calls") {
		t.Error(err)
	}
}
