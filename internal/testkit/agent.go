package testkit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/suite"
)

// ReferenceCalls returns the calls of a task's tool steps, with their arguments filled in.
func ReferenceCalls(t *suite.Task) (calls []standin.Call) {
	trace := t.Simulate(t.Reference())
	for i, step := range t.Substeps() {
		if step.Tool != suite.NoTool {
			calls = append(calls, standin.Call{Tool: step.Tool, Args: cmp.Or(string(trace.Calls[i].Args), "{}")})
		}
	}
	return calls
}

// TaskOf finds a chat's task by its request.
func TaskOf(s *suite.Suite, chat standin.Chat) *suite.Task {
	for i := range s.Tasks {
		if strings.HasPrefix(chat.User, "Request: "+s.Tasks[i].Query+"\n") {
			return &s.Tasks[i]
		}
	}
	panic("no task has the request " + chat.User)
}

// Follower is an agent that makes each task's reference calls in turn, and then stops.
func Follower(s *suite.Suite) func(standin.Chat) standin.Move {
	return func(chat standin.Chat) standin.Move {
		calls := ReferenceCalls(TaskOf(s, chat))
		if n := len(chat.Calls); n < len(calls) {
			return standin.Move{Calls: calls[n : n+1]}
		}
		return standin.Move{Text: "Done."}
	}
}

// Orders returns a suite of tasks that look up an order, refund its payment and tell the buyer.
func Orders(tasks int) *suite.Suite {
	s := &suite.Suite{Name: "orders"}
	for _, tool := range [][3]string{
		{"get_order_status", "Look up one order.", "order_id"}, {"refund_payment", "Send money back.", "payment"},
		{"email_buyer", "Write to the buyer.", "body"}, {"preview_refund", "Work out a refund.", "payment"},
	} {
		s.Tools = append(s.Tools, suite.Tool{Name: tool[0], Description: tool[1], Parameters: fmt.Appendf(nil,
			`{"properties":{%q:{"type":"string"}},"required":[%[1]q],"type":"object"}`, tool[2])})
	}
	s.Tools[0].ReadOnly, s.Tools[3].ReadOnly = new(true), new(true)
	s.Tools[2].Check = map[string]suite.Check{"body": {Free: true}}
	for i := range tasks {
		s.Tasks = append(
			s.Tasks,
			suite.Task{ID: fmt.Sprint("task", i), Query: fmt.Sprintf("Refund order %d.", 1042+i), Plan: []suite.Step{
				{ID: "1", Text: "Find it", Tool: "get_order_status", Args: fmt.Appendf(nil, `{"order_id":"%d"}`, 1042+i),
					Output: fmt.Appendf(nil, `{"payment":"P-%d"}`, i)},
				{
					ID:    "2",
					Text:  "Return the money",
					Tool:  "refund_payment",
					Needs: []string{"1"},
					Args:  []byte(`{"payment":"${1:payment}"}`),
				},
				{ID: "3", Text: "Tell the buyer", Tool: "email_buyer", Needs: []string{"2"},
					Args: []byte(`{"body":"It is on its way."}`)},
			}},
		)
	}
	return s
}

// ToolTemplate is ChatML with tools, calls and results.
const ToolTemplate = `{% if tools %}<|im_start|>system
{% for tool in tools %}{{ tool | tojson }}
{% endfor %}Call a tool inside <tool_call></tool_call>.<|im_end|>
{% endif %}{% for m in messages %}<|im_start|>{{ m.role }}
{{ m.content or "" }}` + ShowCalls + `<|im_end|>
{% endfor %}{% if add_generation_prompt %}{{ "<|im_start|>assistant\n" }}{% endif %}`

// ShowCalls is the part of ToolTemplate that shows the model its own calls.
const ShowCalls = `{% for call in m.tool_calls or [] %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}`

// OllamaToolTemplate is ToolTemplate in Ollama's language.
const OllamaToolTemplate = "{{ if .Tools }}<|im_start|>system\n{{ range .Tools }}{{ .Function }}\n{{ end " +
	"}}<|im_end|>\n{{ end }}" +
	"{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}{{ if .ToolCalls }}<tool_call>\n{{ range .ToolCalls }}" +
	`{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}` +
	"\n{{ end }}</tool_call>{{ end }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"

// Parrot writes a checkpoint whose every reply calls get_order_status for order 1042.
// Its layers do nothing, so each token follows from the one before.
func Parrot(tb testing.TB, template string) string {
	tb.Helper()
	dir, tensors := Checkpoint(tb, 1), Weights(1)
	WriteFile(tb, dir, "chat_template.jinja", template)
	chain, added := []int{'\n'}, ""
	for i, text := range []string{
		"<tool_call>", "\n" + `{"name": "get_order_status", "arguments": {"order_id": "1042"}}` + "\n", "</tool_call>",
	} {
		chain = append(chain, EndOfTurn+2+i)
		added += fmt.Sprintf(`{"id": %d, "content": %s, "special": false, "single_word": false, "lstrip": false, "rstrip": false,
			"normalized": false}, `, EndOfTurn+2+i, Must(json.Marshal(text))(tb))
	}
	Edit(tb, filepath.Join(dir, "tokenizer.json"), `{"id": 257`, added+`{"id": 257`)
	for name, tensor := range tensors {
		if strings.Contains(name, "o_proj") || strings.Contains(name, "down_proj") || strings.Contains(name, "embed") {
			clear(tensor.Values)
		}
	}
	embedding, output := tensors["model.embed_tokens.weight"], Random(rand.New(rand.NewPCG(1, 3)), 0, 0.05, Vocabulary, Hidden)
	for id := range Vocabulary {
		state := 1 + slices.Index(chain[:len(chain)-1], id) // 0 leads to the end of the turn
		embedding.Values[id*Hidden+state] = 1
	}
	output.Values[EndOfTurn*Hidden] = 2
	for state := 1; state < len(chain); state++ {
		output.Values[chain[state]*Hidden+state] = 2
	}
	tensors["lm_head.weight"] = output
	WriteTensors(tb, filepath.Join(dir, "model.safetensors"), tensors)
	return dir
}
