package host

import (
	"cmp"
	"os"
	"regexp"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// templateArgs give a server, by its flag, the chat template that it must be told of, unless the model's files will do.
func (j Job) templateArgs(flag string) ([]string, error) {
	text, template := j.Model.Text, j.Model.Text.Template
	if j.Agent && strings.Contains(template, "tools") {
		template = pinDate(showCalls(template))
	}
	if template == text.Template && !text.OwnTemplate {
		return nil, nil
	}
	path, err := j.Conversions.Template(template)
	return []string{flag, path}, err
}

// callsIntoContent goes before a template, and writes each call where the template will show it.
const callsIntoContent = `{%- set with_calls = namespace(messages=[]) -%}
{%- for message in messages -%}
  {%- if message.tool_calls -%}
    {%- set turn = namespace(text=message.content or "") -%}
    {%- for call in message.tool_calls -%}
      {%- set turn.text = turn.text ~ ("\n" if turn.text else "") ~ '<tool_call>\n{"name": "' ~ call.function.name
        ~ '", "arguments": ' ~ (call.function.arguments | tojson) ~ '}\n</tool_call>' -%}
    {%- endfor -%}
    {%- set with_calls.messages = with_calls.messages + [{"role": "assistant", "content": turn.text}] -%}
  {%- else -%}
    {%- set with_calls.messages = with_calls.messages + [message] -%}
  {%- endif -%}
{%- endfor -%}
{%- set messages = with_calls.messages -%}
`

// showCalls mends a template, such as SmolLM3's, that asks for calls in <tool_call> tags and never shows
// one. The model would not see its own calls, and llama-server would not learn to parse them.
func showCalls(template string) string {
	if strings.Contains(template, "<tool_call>") && !strings.Contains(template, "tool_calls") {
		return callsIntoContent + template
	}
	return template
}

var (
	dateCall   = regexp.MustCompile(`strftime_now\(\s*(["'])([^"'\\]*)["']\s*\)`)
	dateFields = map[string]string{
		"%d": "02", "%m": "01", "%Y": "2006", "%y": "06", "%B": "January", "%b": "Jan", "%A": "Monday", "%a": "Mon",
		"%H": "15", "%M": "04", "%S": "05",
	}
)

// pinDate does for a template what frame.PinDate does for a prompt.
func pinDate(template string) string {
	return dateCall.ReplaceAllStringFunc(template, func(call string) string {
		m := dateCall.FindStringSubmatch(call)
		text := m[2]
		for field, layout := range dateFields {
			text = strings.ReplaceAll(text, field, frame.PinnedDate.Format(layout))
		}
		if strings.Contains(text, "%") {
			return call
		}
		return m[1] + text + m[1]
	})
}

// A callForm is how a family writes calls, as its template shows, and vLLM's parser of that.
type callForm struct{ mark, parser string }

// The first whose mark is in a template applies.
var callForms = []callForm{
	{"]<]minimax[>[", "minimax_m3"}, {"<minimax:tool_call>", "minimax_m2"},
	{"<|tool_call>", "gemma4"}, {"<seed:tool_call>", "seed_oss"}, {"<arg_key>", "glm45"}, {"<parameter=", "qwen3_coder"},
	{"<tool_call>", "hermes"}, {"[TOOL_CALLS]", "mistral"}, {"<|channel|>", "openai"},
	{"<|start_header_id|>ipython", "llama3_json"},
}

const parserFlag = "--tool-call-parser"

// ToolParser returns the parser that vLLM needs for a chat template, unless the user has named one.
func ToolParser(template string, args Args) (string, error) {
	if args.Has(parserFlag) {
		return args.Value(parserFlag), nil
	}
	if given := args.Value("--chat-template"); given != "" {
		file, _ := os.ReadFile(given) // it may be the template itself
		template = cmp.Or(string(file), given)
	}
	for _, form := range callForms {
		if strings.Contains(template, form.mark) {
			return form.parser, nil
		}
	}
	return "", usage.Errorf("the chat template shows no form of tool call that slate-infer knows; name vLLM's parser with " +
		"--server-arg=--tool-call-parser=NAME, and if the template ignores tools, another with --server-arg=--chat-template=FILE")
}

func vllmAgentArgs(j Job) ([]string, error) {
	template := j.Model.Text.Template
	parser, err := ToolParser(template, j.Args)
	args := []string{"--enable-auto-tool-choice"}
	if !j.Args.Has(parserFlag) {
		args = append(args, parserFlag, parser)
	}
	// For a template with no switch, a reasoning parser may take a whole reply for thinking.
	switch {
	case j.Args.Has("--reasoning-parser") || !strings.Contains(template, "enable_thinking"):
	case parser == "gemma4":
		args = append(args, "--reasoning-parser", "gemma4")
	case strings.Contains(template, "<think>"):
		args = append(args, "--reasoning-parser", "qwen3")
	}
	return args, err
}

// growable reports whether a server with this context could be started with a larger one.
func (j Job) growable(size int) bool {
	most := j.Model.Context()
	if j.outgrowsWindow(2 * size) {
		return false
	}
	ours := !j.Args.Has("-c", "--ctx-size", "--max-model-len") &&
		(j.Command == nil || strings.Contains(strings.Join(j.Command, " "), "{context}"))
	return j.Agent && ours && (most == 0 || size < most)
}
