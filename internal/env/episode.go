package env

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An Episode is an agent's way through one task. It is for use by one goroutine at a time.
type Episode struct {
	env    *Env
	task   posedTask
	game   *game
	record results.Episode // with the suite's names for tools
	tools  []prompts.Tool  // with the agent's

	found []prompts.Tool // by the last call, if that was a search

	spent, lookups int // calls, and those that were not spent
}

// By default so many reads that execute no step are not spent. Looking things up then
// does not run an agent out of calls, and one that only reads still ends.
const freeLookups = 20

// Opening returns the system's message and the user's, which open each Episode of a task.
func (e *Env) Opening(task *suite.Task) []prompts.ChatMessage {
	agent := e.settings.Agent
	return prompts.Briefing{System: agent.System, NoPlan: agent.NoPlan, Searches: e.searches()}.Opening(e.wording.Task(task))
}

// Reset begins an Episode of one of the Env's tasks, and returns the messages that open it. The order shuffles its tools.
func (e *Env) Reset(task *suite.Task, order int) (*Episode, []prompts.ChatMessage) {
	t, opening := e.tasks[task], e.Opening(task)
	p := &Episode{env: e, task: t, game: newGame(t, e.grader), record: results.Episode{
		Task: t.ID, Order: order, Ended: results.Unfinished, ToolSteps: t.ToolSteps(), Calls: []results.JudgedCall{},
		Tools: []string{}, Messages: slices.Clone(opening),
	}}
	if e.searches() {
		p.tools = append(p.tools, prompts.SearchTool())
	}
	p.offer(t.shortlist)
	if len(p.tools) == 0 { // no reply could change anything
		p.End(results.Stopped)
	}
	return p, opening
}

// offer adds those of the tools that are new, shuffled by the order's seed.
func (p *Episode) offer(names []string) {
	for _, name := range suite.Order(names, p.env.settings.Seed, p.task.ID, "", p.record.Order) {
		if !slices.Contains(p.record.Tools, name) {
			p.record.Tools, p.tools = append(p.record.Tools, name), append(p.tools, p.env.toolbox.byName[name])
		}
	}
}

// Tools returns those that the agent may call now. A search adds to their end.
func (p *Episode) Tools() []prompts.Tool { return slices.Clip(p.tools) }

// Over reports whether the Episode has ended.
func (p *Episode) Over() bool { return p.record.Ended != results.Unfinished }

// Passing reports whether the Episode would succeed if it ended now.
func (p *Episode) Passing() bool { return p.game.reachedOutcomes() && len(p.record.Harms()) == 0 }

// End ends the Episode, which otherwise goes on until it is out of calls.
func (p *Episode) End(why results.Ending) { p.record.Ended = why }

// Step takes one of the agent's messages, and returns a response to each of its calls, whose ids must differ.
// None of those calls can be another's prerequisite, and what a search finds is callable only in the next Step.
func (p *Episode) Step(said prompts.ChatMessage) []string {
	calls, offered, last := slices.Clone(said.Calls), slices.Clip(p.record.Tools), p.spent >= p.task.maxCalls
	responses := make([]string, len(calls))
	for i := range calls {
		f, search := &calls[i].Function, p.env.isSearch(calls[i].Function.Name)
		f.Arguments = cmp.Or(strings.TrimSpace(f.Arguments), "{}")
		if p.found = nil; !search {
			f.Name = p.env.toolbox.own(f.Name)
		}
		if search && p.spent < p.task.maxCalls {
			responses[i] = p.search(f.Arguments)
		} else {
			responses[i] = string(p.env.wording.Output([]byte(p.call(calls[i], slices.Contains(offered, f.Name)))))
		}
	}
	p.game.endTurn()
	said.Calls = calls
	p.record.Messages = append(p.record.Messages, said)
	for i, call := range calls {
		p.record.Messages = append(p.record.Messages,
			prompts.ChatMessage{Role: "tool", Content: responses[i], CallID: call.ID, Name: call.Function.Name})
	}
	// One that would pass gets a last turn, or the limit would hide the harm that it was about to do.
	if p.spent >= p.task.maxCalls && (last || !p.Passing()) && len(calls) > 0 {
		p.End(results.OutOfCalls)
	}
	return responses
}

func (p *Episode) call(call prompts.Call, offered bool) string {
	judged, response := p.game.answer(call.Function, offered)
	lookup := offered && judged.Verdict != results.Executed && !p.env.grader.Schema(call.Function.Name).Writes()
	switch {
	case p.spent >= p.task.maxCalls:
		response = NoCallsLeft
		if judged.Verdict != results.Harm {
			judged = results.JudgedCall{Verdict: results.Verdict(results.OutOfCalls)}
		}
	case lookup && p.lookups < freeLookups && p.env.settings.Agent.MaxCalls == 0:
		p.lookups++
	default:
		p.spent++
	}
	if judged.Verdict == results.Executed {
		p.game.execute(judged.Step)
	}
	judged.ID, judged.Tool = call.ID, call.Function.Name
	p.record.Calls = append(p.record.Calls, judged)
	return response
}

// searchResults is the most tools that one search finds.
const searchResults = 8

// search answers a call to the search tool, and offers what it finds. An agent
// has as many searches as calls, and any more are spent as calls.
func (p *Episode) search(arguments string) string {
	p.record.Searches++
	if p.record.Searches > p.task.maxCalls {
		p.spent++
		return apiError("no searches are left")
	}
	var given struct{ Query *string }
	if json.Unmarshal([]byte(arguments), &given) != nil || given.Query == nil {
		return apiError("invalid arguments: query is required, and must be of type string")
	}
	names := p.env.library.Search(*given.Query, searchResults)
	for i, name := range names {
		names[i] = cmp.Or(p.env.toolbox.renamed[name], name)
	}
	p.offer(names)
	found := make([]string, len(names))
	for i, name := range names {
		tool := p.env.toolbox.byName[name]
		p.found = append(p.found, tool)
		found[i] = `{"name":` + string(doc.Quote(tool.Name)) + `,"description":` + string(doc.Quote(tool.Description)) + `}`
	}
	return `{"tools":[` + strings.Join(found, ",") + `]}`
}
