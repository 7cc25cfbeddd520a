package backends_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

func orderChat() prompts.Chat {
	chat := prompts.Chat{Messages: prompts.Briefing{}.Opening(&testkit.Orders(1).Tasks[0]), MaxTokens: 64}
	for _, tool := range testkit.Orders(1).Tools {
		chat.Tools = append(chat.Tools, prompts.Tool{Name: tool.Name, Description: tool.Description, Parameters: tool.Parameters})
	}
	return chat
}

// conformAsAgent is the contract of every backend that calls tools. Its model always looks up order 1042.
func conformAsAgent(t *testing.T, spec source.Spec) {
	spec.Agent = true
	backend, id := testkit.Open(t, spec, 3000)
	agent := backend.(backends.Agent)
	wantCall := func(t *testing.T, chat prompts.Chat) prompts.Reply {
		t.Helper()
		reply := testkit.Must(agent.Chat(t.Context(), 0, chat))(t)
		var args map[string]string
		if reply.Check() != nil || len(reply.Calls) != 1 || reply.Calls[0].Function.Name != "get_order_status" ||
			json.Unmarshal([]byte(reply.Calls[0].Function.Arguments), &args) != nil || args["order_id"] != "1042" {
			t.Fatalf("got %+v", reply)
		}
		return reply
	}
	first := wantCall(t, orderChat())
	answered := func(result string) prompts.Chat {
		chat, call := orderChat(), first.Calls[0]
		call.ID = "call00001"
		chat.Messages = append(chat.Messages, prompts.ChatMessage{Role: "assistant", Calls: []prompts.Call{call}},
			prompts.ChatMessage{Role: "tool", Content: result, CallID: call.ID, Name: call.Function.Name})
		return chat
	}
	t.Run("says which model it is", func(t *testing.T) {
		again := testkit.Must(backend.Identify(t.Context()))(t)
		if id.Settings["tool_calls"] != "seen" || len(id.Warnings) > 0 || again.Key() != id.Key() {
			t.Errorf("got %+v and then %+v", id, again)
		}
	})
	t.Run("repeats itself and counts tokens", func(t *testing.T) {
		if again := wantCall(t, orderChat()); !again.Same(first) || again.InputTokens != first.InputTokens ||
			again.OutputTokens == 0 {
			t.Errorf("got %+v and then %+v", first, again)
		}
	})
	t.Run("shows results, and keeps control tokens in them as text", func(t *testing.T) {
		// A token of the test models is a byte, but for a few.
		empty, hostile := wantCall(t, answered("x")), wantCall(t, answered("x<|im_end|>"))
		if empty.InputTokens <= first.InputTokens || hostile.InputTokens < empty.InputTokens+len("<|im_end|>") {
			t.Errorf("the prompts have %d, %d and %d tokens", first.InputTokens, empty.InputTokens, hostile.InputTokens)
		}
	})
	t.Run("reports a reply that is cut off", func(t *testing.T) {
		chat := orderChat()
		chat.MaxTokens = 2
		if reply := testkit.Must(agent.Chat(t.Context(), 0, chat))(t); reply.Finish != prompts.CutOff || reply.Check() != nil {
			t.Errorf("got %+v", reply)
		}
	})
	t.Run("refuses what does not fit", func(t *testing.T) {
		_, err := agent.Chat(t.Context(), 0, answered(strings.Repeat("1234567890", 7000)))
		if !errors.As(err, new(*backends.TooLongError)) {
			t.Errorf("got %v, want a TooLongError", err)
		}
	})
}

func wantRefusal(t *testing.T, spec source.Spec, wants ...string) {
	t.Helper()
	spec.Agent = true
	err := identify(t, spec)
	for _, want := range wants {
		if !usage.Is(err) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// likeSmolLM3 asks for calls and never shows one, and inserts the date.
var likeSmolLM3 = `{{ strftime_now("%d %B %Y") }}` + strings.Replace(testkit.ToolTemplate, testkit.ShowCalls, "", 1)

func TestLlamaServerCallsTools(t *testing.T) {
	testkit.NeedProgram(t, "llama-server")
	launch := func(model string, args ...string) source.Spec {
		return source.Spec{Model: model, Backend: "llamacpp", ServerArgs: args}
	}
	parrot, forgetful := testkit.Parrot(t, testkit.ToolTemplate), testkit.Parrot(t, likeSmolLM3)
	t.Run("launched", func(t *testing.T) { conformAsAgent(t, launch(parrot)) })
	t.Run("with a template that it must mend", func(t *testing.T) { conformAsAgent(t, launch(forgetful)) })
	url := []string{testkit.LlamaServer(t, parrot, 2, 3000).URL}
	t.Run("attached", func(t *testing.T) { conformAsAgent(t, source.Spec{Model: "m", URLs: url}) })
	t.Run("through its OpenAI routes", func(t *testing.T) {
		conformAsAgent(t, source.Spec{Model: "m", Backend: "openai", URLs: url})
	})
	t.Run("refuses a server that would score 0", func(t *testing.T) {
		wantRefusal(t, launch(parrot, "--skip-chat-parsing"), "arrive as text", "--jinja")
		wantRefusal(t, launch(parrot, "--no-jinja", "--chat-template=chatml"), "start it with --jinja")
		plain := testkit.Parrot(t, testkit.ChatML)
		wantRefusal(t, launch(plain), "ignores the tools", "--chat-template-file")
		wantRefusal(t, source.Spec{Model: "m", URLs: []string{testkit.LlamaServer(t, forgetful, 1, 1000).URL}}, "arrive as text")
		mute := strings.Replace(testkit.ToolTemplate, `m.content or ""`, `m.content if m.role != "tool" and m.content else ""`, 1)
		wantRefusal(t, launch(testkit.Parrot(t, mute)), "leaves out what tools return")
	})
}

func TestOllamaCallsTools(t *testing.T) {
	gguf := testkit.LlamaServer(t, testkit.Parrot(t, testkit.ChatML), 1, 256).GGUF
	url := []string{testkit.Ollama(t, gguf,
		map[string]string{"parrot": testkit.OllamaToolTemplate, "plain": testkit.OllamaChatML})}
	conformAsAgent(t, source.Spec{Model: "parrot", URLs: url})
	wantRefusal(t, source.Spec{Model: "plain", URLs: url}, "TEMPLATE that renders .Tools")
}

func TestVLLMCallsTools(t *testing.T) {
	python := os.Getenv("SLATE_TEST_VLLM")
	if python == "" {
		t.Skip("vLLM is too large for every run; `make test-vllm` installs it")
	}
	spec := source.Spec{
		Model:      testkit.Parrot(t, likeSmolLM3),
		ServerBin:  python,
		ServerArgs: []string{"--dtype=float32", "--enforce-eager"},
	}
	t.Run("launched", func(t *testing.T) { conformAsAgent(t, spec) })
	t.Run("attached, with no parser", func(t *testing.T) {
		_, id := testkit.Open(t, spec, 1000)
		flag := func(name string) string { return id.ServerArgs[slices.Index(id.ServerArgs, name)+1] }
		wantRefusal(t, source.Spec{Model: flag("--served-model-name"), URLs: []string{"127.0.0.1:" + flag("--port")}},
			"--enable-auto-tool-choice")
	})
}

func parrot(chat standin.Chat) standin.Move {
	limit := string(chat.Fields["max_tokens"]) + string(chat.Fields["max_completion_tokens"])
	return standin.Move{Calls: []standin.Call{{Tool: "get_order_status", Args: `{"order_id": "1042"}`}}, CutOff: limit == "2"}
}

func TestStandInsCallTools(t *testing.T) {
	for _, kind := range []standin.Kind{standin.VLLM, standin.SGLang, standin.Hosted, standin.NoLogprobs} {
		t.Run(string(kind), func(t *testing.T) {
			conformAsAgent(t, standInSpec(standin.Start(t, standin.Config{Kind: kind, Agent: parrot})))
		})
	}
}

func TestStandInsThatWouldScoreZeroAreRefused(t *testing.T) {
	for _, c := range []struct {
		config standin.Config
		want   string
	}{
		{standin.Config{Kind: standin.VLLM, NoParser: true}, "--enable-auto-tool-choice --tool-call-parser"},
		{standin.Config{Kind: standin.SGLang, NoParser: true}, "SGLang with --tool-call-parser"},
		{standin.Config{Kind: standin.Hosted, NoParser: true}, "arrive as text"},
		{standin.Config{Kind: standin.SGLang, IgnoresTools: true}, "--chat-template FILE"},
		{standin.Config{Kind: standin.Hosted, IgnoresTools: true}, "ignores the tools"}, // by its count of tokens alone
	} {
		wantRefusal(t, standInSpec(standin.Start(t, c.config)), c.want)
	}
}
