package episode

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// OracleReply is that of an agent which knows the reference plan. It makes the
// next call that it can, or searches once for the tool's own words, or stops.
func (c *Conversation) OracleReply() prompts.Reply {
	reply := prompts.Reply{Finish: prompts.Whole}
	call := func(name, arguments string) prompts.Reply {
		reply.Calls = []prompts.Call{{Function: prompts.Function{Name: name, Arguments: arguments}}}
		return reply
	}
	steps, trace := c.task.Substeps(), c.task.Simulate(c.task.Reference())
	for _, step := range c.game.Due() {
		if i := slices.IndexFunc(c.record.Tools, step.Accepts); i >= 0 {
			arguments := string(trace.Calls[slices.Index(steps, step)].Args)
			return call(c.plan.toolbox.offered(c.record.Tools[i]), cmp.Or(arguments, "{}"))
		}
		if query := c.queryFor(step); c.plan.searches() && !c.searchedFor(query) {
			return call(prompts.SearchTool().Name, query)
		}
	}
	return reply
}

func (c *Conversation) queryFor(step *suite.Step) string {
	name := c.plan.Settings.Edits.Name(step.Tool)
	return `{"query":` + string(doc.Quote(name+" "+c.plan.searched.Description(name))) + `}`
}

func (c *Conversation) searchedFor(query string) bool {
	return slices.ContainsFunc(c.sent, func(m prompts.ChatMessage) bool {
		return len(m.Calls) > 0 && m.Calls[0].Function.Arguments == query
	})
}
