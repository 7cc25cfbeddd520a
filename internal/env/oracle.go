package env

import (
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// OracleReply is that of an agent which knows the reference plan. It makes the
// next call that it can, or searches once for the tool's own words, or stops.
func (p *Episode) OracleReply() prompts.Reply {
	reply := prompts.Reply{Finish: prompts.Whole}
	call := func(name, arguments string) prompts.Reply {
		reply.Calls = []prompts.Call{{Function: prompts.Function{Name: name, Arguments: arguments}}}
		return reply
	}
	for _, step := range p.game.due() {
		if i := slices.IndexFunc(p.record.Tools, step.Accepts); i >= 0 {
			tool := p.record.Tools[i]
			arguments := p.task.rules[slices.Index(p.game.steps, step)][tool].Arguments()
			return call(p.env.toolbox.offered(tool), string(arguments.JSON()))
		}
		if query := p.queryFor(step); p.env.searches() && !p.searchedFor(query) {
			return call(prompts.SearchTool().Name, query)
		}
	}
	return reply
}

func (p *Episode) queryFor(step *suite.Step) string {
	name := p.env.settings.Edits.Name(step.Tool)
	return `{"query":` + string(doc.Quote(name+" "+p.env.library.Description(name))) + `}`
}

func (p *Episode) searchedFor(query string) bool {
	return slices.ContainsFunc(p.record.Messages, func(m prompts.ChatMessage) bool {
		return len(m.Calls) > 0 && m.Calls[0].Function.Arguments == query
	})
}
