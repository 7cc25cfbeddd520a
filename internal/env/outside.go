package env

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/slate-infer/slate-infer/prompts"
)

// An agent outside our own loop makes one call at a time, and its list of tools may be fixed once and for all.

// NoCallsLeft answers each call past an Episode's end, just as it did the one that ended it.
var NoCallsLeft = apiError("no calls are left")

// FixedTools returns those that do for every task.
func (e *Env) FixedTools() []prompts.Tool {
	if e.searches() {
		return []prompts.Tool{prompts.SearchTool(), prompts.CallTool()}
	}
	return []prompts.Tool{prompts.CallTool()}
}

// Unwrap returns the call that one of prompts.CallTool stands for, and any other as it is.
func Unwrap(call prompts.Function) prompts.Function {
	var inner struct {
		Name      string
		Arguments json.RawMessage
	}
	if call.Name != prompts.CallTool().Name || json.Unmarshal([]byte(call.Arguments), &inner) != nil || inner.Name == "" {
		return call
	}
	return Called(inner.Name, inner.Arguments)
}

// Called takes arguments that are absent or null for none.
func Called(name string, arguments json.RawMessage) prompts.Function {
	if string(arguments) == "null" {
		arguments = nil
	}
	return prompts.Function{
		Name:      name,
		Arguments: strings.ToValidUTF8(string(arguments), "\ufffd"),
	} // as JSON will store it
}

// Call is Step for a message of one call. It returns the Response.
func (p *Episode) Call(f prompts.Function) string {
	id := fmt.Sprintf("call%05d", len(p.record.Calls)+p.record.Searches+1)
	p.Step(prompts.ChatMessage{Role: "assistant", Calls: []prompts.Call{{ID: id, Type: "function", Function: f}}})
	return p.Response()
}

// Response is that to the last call. A search's has the parameters of what it found, which no list of tools will show.
func (p *Episode) Response() string {
	if p.found == nil {
		return p.record.Messages[len(p.record.Messages)-1].Content
	}
	text, _ := json.Marshal(map[string][]prompts.Tool{"tools": p.found}) // their schemas were parsed
	return string(text)
}

// Tool returns one of the suite's as an agent is offered it.
func (e *Env) Tool(name string) prompts.Tool { return e.toolbox.byName[name] }

// Writes reports whether a call by this name may change something.
func (e *Env) Writes(offered string) bool {
	own, known := e.toolbox.ownName[offered]
	return !e.isSearch(offered) && (!known || e.grader.Schema(own).Writes())
}
