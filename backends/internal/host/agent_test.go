package host

import "testing"

func TestAParserIsChosenOnlyByAFamilysOwnMark(t *testing.T) {
	for template, want := range map[string]string{
		`{% set ns = "]<]minimax[>[" %}{{ ns }}<tool_call>`:                     "minimax_m3",
		`<minimax:tool_call><invoke name="f"><parameter name="a">`:              "minimax_m2",
		`<beginning_of_sentence><tool_calls>{% if role == "ipython" %}`:         "", // MiniMax-M1, whose parser vLLM has dropped
		`{% if role == "ipython" %}<|start_header_id|>ipython<|end_header_id|>`: "llama3_json",
		`<tool_call>{"name": "f"}</tool_call>`:                                  "hermes",
	} {
		if got, err := ToolParser(template, Args{}); got != want || (err == nil) != (want != "") {
			t.Errorf("%s: %q, %v", template, got, err)
		}
	}
}
