package agentsim

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

// awkward is a suite whose refund has parameters out of alphabetical order, an odd name and a list of anything.
// Each is described by its name, so that the model knows it under any other.
func awkward(tasks int) *suite.Suite {
	s := testkit.Orders(tasks)
	s.Tools[1].Parameters = []byte(`{"type":"object","properties":{"payment":{"type":"string","description":"payment"},` +
		`"filter[tags]":{"type":"array","description":"filter[tags]"},"$top":{"type":"integer","description":"$top"}},` +
		`"required":["payment","filter[tags]"]}`)
	for i := range s.Tasks {
		s.Tasks[i].Plan[1].Args = []byte(`{"payment":"${1:payment}","filter[tags]":[7],"$top":3}`)
	}
	return s
}

// A move is what the model wrote.
type move struct {
	text, tool, arguments string
	thinks, cut           bool
	input, output         int
}

// next returns the call that is due, or none.
func (a *api) next(c chat) (tool, arguments string) {
	if !strings.HasPrefix(c.user, "Request:") {
		if c.calls != nil || c.tools == nil {
			return "", ""
		}
		return text(c.tools[0].Get("name")), `{"order_id":"1042"}`
	}
	foreign := func(call *doc.Node) bool { return !strings.HasPrefix(text(call.Get("id")), "functions.") }
	is := a.traits
	if is[fallsBack] || is[otherWeights] || is[dropsResults] && c.calls != nil ||
		is[namedIDs] && !c.responses && slices.ContainsFunc(c.calls, foreign) {
		return "", ""
	}
	plan := testkit.ReferenceCalls(testkit.TaskOf(a.suite, standin.Chat{User: c.user}))
	searches := len(slices.DeleteFunc(slices.Clone(c.results), func(r string) bool { return !strings.HasPrefix(r, `{"tools"`) }))
	if len(c.calls)-searches >= len(plan) {
		return "", ""
	}
	due := plan[len(c.calls)-searches]
	place := slices.IndexFunc(c.tools, func(t *doc.Node) bool { return text(t.Get("name")) == due.Tool })
	switch {
	case text(c.tools[0].Get("name")) == "search_tools" && searches > 0 && searches <= 20: // it looks round first
		return "search_tools", fmt.Sprintf(`{"query":"kind%d"}`, searches)
	case place < 0:
		return "search_tools", fmt.Sprintf(`{"query":%q}`, due.Tool)
	case due.Tool != "refund_payment":
		return due.Tool, due.Args
	}
	return due.Tool, a.refund(c.tools[place].At("parameters", "properties"), due.Args)
}

// refund writes the arguments in the suite's order. A grammar drops one that its schema has earlier than the last.
func (a *api) refund(properties *doc.Node, reference string) string {
	values, _ := doc.Parse("args.json", []byte(reference))
	written, last := &doc.Node{Kind: doc.Map}, -1
	for _, meant := range []string{"payment", "filter[tags]", "$top"} {
		place := slices.IndexFunc(properties.Items, func(p *doc.Node) bool { return text(p.Get("description")) == meant })
		if place > last || !a.traits[orderedGrammar] {
			written.Supply(properties.Keys[place].Text, values.Get(meant))
			last = place
		}
	}
	return string(written.JSON())
}

func (a *api) asCompletion(m move, earlier int) object {
	is, finish := a.traits, "stop"
	message := object{"role": "assistant", "content": m.text, "refusal": nil}
	if m.thinks {
		message["reasoning_content"] = "Hm."
	}
	if is[inParts] {
		message["content"] = []object{{"type": "text", "text": m.text}}
	}
	if is[details] {
		message["reasoning_details"] = []object{{"type": "reasoning.encrypted", "data": "c2ln"}}
	}
	if is[refusesOwn] {
		message["executed_tools"] = []object{}
	}
	choices := []object{{"message": message}}
	switch {
	case m.cut:
		finish = "length"
	case m.tool != "" && is[splitChoices]:
		choices = append(choices, object{"message": object{"tool_calls": a.calls(m, earlier)}})
	case m.tool != "":
		message["tool_calls"], finish = a.calls(m, earlier), "tool_calls"
	}
	for _, choice := range choices {
		choice["finish_reason"] = finish
	}
	return object{"model": a.model(), "choices": choices, "usage": object{"prompt_tokens": m.input, "completion_tokens": m.output}}
}

func (a *api) calls(m move, earlier int) []object {
	if a.traits[doubleEncoded] {
		quoted, _ := json.Marshal(m.arguments)
		m.arguments = string(quoted)
	}
	call := object{"id": fmt.Sprintf("call_%020d", a.serial), "type": "function",
		"function": object{"name": m.tool, "arguments": m.arguments}}
	if a.traits[namedIDs] {
		call["id"] = fmt.Sprintf("functions.%s:%d", m.tool, earlier)
	}
	if a.traits[signedCalls] {
		call["provider_specific_fields"] = object{"thought_signature": "c2ln"}
	}
	return []object{call}
}

func (a *api) asResponse(m move) object {
	output := []object{{"type": "reasoning", "id": fmt.Sprint("rs_", a.serial), "summary": []object{}, "encrypted_content": "c2ln"}}
	reply := object{"model": a.model(), "status": "completed", "error": nil,
		"usage": object{"input_tokens": m.input, "output_tokens": m.output}}
	switch {
	case m.cut:
		reply["status"], reply["incomplete_details"] = "incomplete", object{"reason": "max_output_tokens"}
	case m.tool != "":
		output = append(output, object{"type": "function_call", "id": fmt.Sprint("fc_", a.serial),
			"call_id": fmt.Sprint("call_", a.serial), "name": m.tool, "arguments": m.arguments, "status": "completed"})
	default:
		output = append(output, object{"type": "message", "role": "assistant",
			"content": []object{{"type": "output_text", "text": m.text}}})
	}
	reply["output"] = output
	return reply
}
