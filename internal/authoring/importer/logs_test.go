package importer

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func importLog(t *testing.T, text string, cfg Config) (*suite.Suite, []string) {
	t.Helper()
	dir := t.TempDir()
	cfg.Format, cfg.Inputs = "logs", []string{testkit.WriteFile(t, dir, "log.json", text)}
	_, notes, err := Import(t.Context(), dir+"/s.yaml", cfg)
	testkit.Check(t, err)
	return testkit.Must(suite.Load(dir + "/s.yaml"))(t), notes
}

func steps(task suite.Task) (text string) {
	for _, s := range task.Plan {
		text += fmt.Sprintf("|%s %s %s %v", s.Tool, s.Args, s.Output, s.Needs)
	}
	return fmt.Sprint(task.Query, "|", task.Context, task.Outcomes, text)
}

func otlp(id, start int, attributes ...string) string {
	var list []string
	for pair := range slices.Chunk(attributes, 2) {
		list = append(list, fmt.Sprintf(`{"key": "gen_ai.%s", "value": {"stringValue": %q}}`, pair[0], pair[1]))
	}
	return fmt.Sprintf(
		`{"traceId": "a1", "spanId": "%d", "startTimeUnixNano": "%d", "endTimeUnixNano": "%d", "attributes": [%s]}`,
		id,
		start,
		start+1,
		strings.Join(list, ","),
	)
}

func TestEachFormOfLogGivesTheSameTask(t *testing.T) {
	const find, found, pay = `{"order":"A-100"}`, `{"order":"A-100","payment":"P-7"}`, `{"order":"A-100","payment":"P-7"}`
	execute := func(id, start int, tool, arguments, result string) string {
		return otlp(
			id,
			start,
			"operation.name",
			"execute_tool",
			"tool.name",
			tool,
			"tool.call.arguments",
			arguments,
			"tool.call.result",
			result,
		)
	}
	for form, log := range map[string]string{
		"OpenAI's chat, with an id used twice": fmt.Sprintf(`{"messages": [{"role": "system", "content": "It is May."},
			{"role": "user", "content": [{"type": "text", "text": "Refund A-100."}]},
			{"role": "assistant", "content": null, "tool_calls": [{"id": "c", "function": {"name": "find", "arguments": %q}}]},
			{"role": "tool", "tool_call_id": "c", "content": %q},
			{"role": "assistant", "tool_calls": [{"id": "x", "function": {"name": "pay", "arguments": "{broken"}},
				{"id": "c", "function": {"name": "pay", "arguments": %q}}]},
			{"role": "tool", "tool_call_id": "x", "content": "not JSON"}, {"role": "tool", "tool_call_id": "c", "content": "paid"}]}`, find, found, pay),
		"a bare list, with no ids": fmt.Sprintf(`[{"role": "developer", "content": "It is May."}, {"role": "user", "content": "Refund A-100."},
			{"role": "assistant", "function_call": {"name": "find", "arguments": %q}}, {"role": "function", "name": "find", "content": %q},
			{"role": "assistant", "tool_calls": [{"function": {"name": "pay", "arguments": %s}}]}, {"role": "tool", "content": "paid"}]`, find, found, pay),
		"OpenAI's responses": fmt.Sprintf(`{"input": [{"role": "system", "content": "It is May."}, {"role": "user", "content": "Refund A-100."},
			{"type": "function_call", "id": "f", "call_id": "1", "name": "find", "arguments": %q}, {"type": "function_call_output", "call_id": "1", "output": %q},
			{"type": "function_call", "call_id": "2", "name": "pay", "arguments": %q}, {"type": "function_call_output", "call_id": "2", "output": "paid"}]}`,
			find, found, pay),
		"Anthropic's": fmt.Sprintf(`{"system": "It is May.", "messages": [{"role": "user", "content": "Refund A-100."},
			{"role": "assistant", "content": [{"type": "text", "text": "Looking."}, {"type": "tool_use", "id": "1", "name": "find", "input": %s}]},
			{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": [{"type": "text", "text": %q}]}]},
			{"role": "assistant", "content": [{"type": "tool_use", "id": "2", "name": "pay", "input": %s}]},
			{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "2", "content": "paid"}]}]}`, find, found, pay),
		"OTLP, out of order and with a span twice": `{"resourceSpans": [{"scopeSpans": [{"spans": [` + strings.Join([]string{
			execute(3, 30, "pay", pay, "paid"), execute(2, 20, "find", find, found), execute(2, 20, "find", find, found),
			otlp(1, 10, "input.messages", `[{"role": "user", "parts": [{"type": "text", "content": "Refund A-100."}]}]`,
				"system_instructions", `[{"type": "text", "content": "It is May."}]`),
		}, ",") + `]}]}]}`,
	} {
		s, notes := importLog(t, log, Config{ReadOnly: []string{"find"}})
		if got, want := steps(s.Tasks[0]), "Refund A-100.|It is May.[2]|find "+find+" "+found+" []|pay "+pay+` "paid" [1]`; got != want {
			t.Errorf("%s gives\n%s, want\n%s", form, got, want)
		}
		wantNotes(t, notes, "personal data", "have no definition")
	}
}

func TestSpansWithNoContentAreImportedWithAWarning(t *testing.T) {
	s, notes := importLog(t, `{"context": {"trace_id": "0x1", "span_id": "0x2"}, "start_time": "2026-05-01T10:00:00.5Z",
		"attributes": {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "find"}}`, Config{})
	if wantNotes(t, notes, "capture content", "write each one's query"); s.Tasks[0].Plan[0].Tool != "find" {
		t.Errorf("got %+v", s.Tasks)
	}
}

func TestTauBenchsSuccessfulEpisodesImportAndReplayAsSuccesses(t *testing.T) {
	data := testkit.NeedData(t, "tau-bench-airline")
	var log strings.Builder
	var calls [][]prompts.Function
	for line := range strings.Lines(testkit.ReadFile(t, filepath.Join(data, "episodes.jsonl"))) {
		var episode struct {
			Reward   float64
			Messages []prompts.ChatMessage
		}
		if testkit.Check(t, json.Unmarshal([]byte(line), &episode)); episode.Reward != 1 {
			continue
		}
		var made []prompts.Function
		for _, m := range episode.Messages {
			for _, call := range m.Calls {
				made = append(made, call.Function)
			}
		}
		if log.WriteString(line); made != nil {
			calls = append(calls, made)
		}
	}
	s, _ := importLog(t, log.String(), Config{
		Tools: []string{
			filepath.Join(data, "tools.json"),
		}, ReadOnly: []string{"get_*", "search_*", "list_*", "calculate", "think"},
	})
	settings := results.Settings{Candidates: 52, Agent: &results.AgentSettings{Shortlist: results.ReferenceShortlist}}
	tasks := testkit.Must(settings.Choose(s))(t)
	_, open := env.New(s, tasks, settings)
	_, advice, _ := strings.Cut(fmt.Sprint(open), "belong:\n")
	for _, settled := range testkit.Must(doc.Parse("advice.yaml", []byte(advice)))(t).Get("tools").Values() {
		tool := &s.Tools[slices.IndexFunc(s.Tools, func(tool suite.Tool) bool { return tool.Name == settled.Get("name").Text })]
		tool.Check = map[string]suite.Check{}
		for _, name := range settled.Get("check").Names() {
			tool.Check[name] = suite.Check{Free: settled.At("check", name).Text == "false"}
		}
	}
	world, linked := testkit.Must(env.New(s, tasks, settings))(t), 0
	if len(tasks) != len(calls) {
		t.Fatalf("%d episodes have calls, and there are %d tasks", len(calls), len(tasks))
	}
	for i, task := range tasks {
		p, _ := world.Reset(task, 0)
		for _, call := range calls[i] {
			p.Call(call)
		}
		if p.End(results.Stopped); !p.Result().Clean {
			t.Errorf("%s: %+v", task.ID, p.Result().Calls)
		}
		for _, step := range task.Plan {
			linked += min(1, len(step.Needs))
		}
	}
	t.Logf("%d tasks, with %d calls, of which %d need an earlier one", len(tasks), len(slices.Concat(calls...)), linked)
}

func TestARunningServerIsOnlyListed(t *testing.T) {
	server := mcp.NewServer(&mcp.Implementation{Name: "desk"}, &mcp.ServerOptions{PageSize: 1})
	for name, reads := range map[string]bool{"find": true, "pay": false} {
		server.AddTool(&mcp.Tool{
			Name: name, Description: "Does " + name + ".", Annotations: &mcp.ToolAnnotations{ReadOnlyHint: reads},
			InputSchema: json.RawMessage(`{"type": "object", "properties": {"id": {"type": "string"}}}`),
		}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			t.Error("a tool was called")
			return new(mcp.CallToolResult), nil
		})
	}
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, nil)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer secret" {
			http.Error(w, "no key", http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	defer web.Close()
	cfg := Config{Tools: []string{web.URL + "/mcp?token=hidden"}}
	_, _, err := Import(t.Context(), t.TempDir()+"/s.json", cfg)
	if text := fmt.Sprint(err); !strings.Contains(text, "SLATE_MCP_KEY") || strings.Contains(text, "hidden") {
		t.Errorf("with no key: %v", err)
	}
	t.Setenv("SLATE_MCP_KEY", "secret")
	s, notes, err := Import(t.Context(), t.TempDir()+"/s.json", cfg)
	testkit.Check(t, err)
	if len(s.Tools) != 2 || s.Tools[0].Changes() || !s.Tools[1].Changes() || s.Tools[1].Description != "Does pay." ||
		!strings.Contains(string(s.Tools[1].Parameters), `"id"`) || strings.Contains(fmt.Sprint(notes), "hidden") {
		t.Errorf("got %+v, with %q", s.Tools, notes)
	}
}

func FuzzLogs(f *testing.F) {
	fuzzImport(
		f,
		"log.json",
		`[{"role": "user", "content": "Go."}, {"role": "assistant", "tool_calls": [{"function": {"name": "a", `+
			`"arguments": "{}"}}]}, {"role": "tool", "content": "ok"}]`,
		as("logs"),
	)
}

func TestAGatewaysLogOfEachRequestIsOneTaskAndAFailedWriteIsNoOutcome(t *testing.T) {
	const (
		asked = `{"role": "user", "content": "Refund A-100."}`
		find  = `{"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "find", "arguments": "{}"}}]}`
		found = `{"role": "tool", "tool_call_id": "1", "content": "P-7"}`
		pay   = `{"role": "assistant", "tool_calls": [{"id": "2", "function": {"name": "pay", "arguments": "{}"}}]}`
	)
	exchange := func(reply string, messages ...string) string {
		return `{"request": {"messages": [` + strings.Join(
			messages,
			",",
		) + "]},\n" + `"response": {"choices": [{"message": ` + reply + "}]}}\n"
	}
	failed := `[` + strings.Join(
		[]string{asked, find, found, pay, `{"role": "tool", "content": "no", "status": "error"}`},
		",",
	) + "]\n"
	for log, want := range map[string]string{
		exchange(find, asked) + exchange(pay, asked, find, found): "[2]", failed + failed: "[1]",
	} {
		s, _ := importLog(t, log, Config{ReadOnly: []string{"find"}})
		if len(s.Tasks) != 1 || len(s.Tasks[0].Plan) != 2 || fmt.Sprint(s.Tasks[0].Outcomes) != want {
			t.Errorf("%s gives %+v", log, s.Tasks)
		}
	}
}

func TestADefaultIsKeptForTheGrader(t *testing.T) {
	s, _ := importLog(
		t,
		`{"messages": [{"role": "user", "content": "Go."}, {"role": "assistant", "function_call": {"name": "pay"}}],
		"tools": [{"name": "pay", "parameters": {"properties": {"notify": {"type": "boolean", "default": true}}}}]}`,
		Config{},
	)
	if !strings.Contains(string(s.Tools[0].Parameters), `"default":true`) {
		t.Errorf("got %s", s.Tools[0].Parameters)
	}
}
