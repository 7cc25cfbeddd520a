package episode

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/simulator"
)

// An AgentPlan is the episodes of an agent's run. It does not change once it is made.
type AgentPlan struct {
	Suite    *suite.Suite
	Settings results.Settings

	agent     results.AgentSettings
	tasks     []posedTask
	library   *suite.Library
	searched  *suite.Library // as the agent reads it
	unedited  *AgentPlan     // nil without edits
	toolbox   toolbox
	wording   suite.Wording
	simulator *simulator.Simulator
}

type posedTask struct {
	*suite.Task
	shortlist []string // nil for an agent that searches
	toolSteps int
	maxCalls  int
}

// Replies gives the reply to the conversation with this digest, if there is one.
type Replies func(digest string) (prompts.Reply, bool)

// NewAgentPlan poses a valid suite under an agent's settings whose defaults are filled in.
func NewAgentPlan(s *suite.Suite, settings results.Settings) (*AgentPlan, error) {
	chosen, err := ChooseTasks(s, settings)
	if err != nil {
		return nil, err
	}
	p := &AgentPlan{Suite: s, Settings: settings, agent: *settings.Agent, wording: settings.Edits.In(s)}
	var reserved []string
	if p.searches() {
		reserved = []string{prompts.SearchTool().Name}
	}
	p.library, p.toolbox, p.simulator = suite.NewLibrary(s.Tools), newToolbox(p.wording.Tools(), settings.Edits, reserved...),
		simulator.New(s)
	p.searched = p.library
	if settings.Edits != nil {
		p.searched, settings.Edits = suite.NewLibrary(p.wording.Tools()), nil
		if p.unedited, err = NewAgentPlan(s, settings); err != nil {
			return nil, err
		}
	}
	p.tasks = iter.Map(chosen, func(t **suite.Task) posedTask { return p.pose(*t) })
	if p.agent.Shortlist == results.FileShortlist {
		err = p.checkLists()
	}
	return p, err
}

func (p *AgentPlan) searches() bool { return p.agent.Shortlist == results.SearchShortlist }

func (p *AgentPlan) pose(t *suite.Task) posedTask {
	posed := posedTask{Task: t, toolSteps: t.ToolSteps()}
	posed.maxCalls = cmp.Or(p.agent.MaxCalls, 2*posed.toolSteps)
	switch p.agent.Shortlist {
	case results.ReferenceShortlist:
		posed.shortlist = p.library.Shortlist(t, p.Settings.Candidates)
	case results.FileShortlist:
		posed.shortlist = slices.Compact(slices.Sorted(slices.Values(p.agent.Lists[t.ID])))
	}
	return posed
}

func (p *AgentPlan) checkLists() error {
	for _, t := range p.tasks {
		if _, listed := p.agent.Lists[t.ID]; !listed {
			return usage.Errorf("the shortlist has no line for the task %q; add one, or choose tasks with --task", t.ID)
		}
		for _, name := range t.shortlist {
			if _, known := p.toolbox.byName[name]; !known {
				hint := usage.Suggest(name, slices.Sorted(maps.Keys(p.toolbox.byName)), "use the suite's own names")
				return usage.Errorf("the shortlist gives the task %q the tool %q, which is not in the suite; %s", t.ID,
					name, hint)
			}
		}
	}
	return nil
}

// Play returns every episode, by task and order, as far as the replies take it.
func (p *AgentPlan) Play(replies Replies) []*Conversation {
	conversations := make([]*Conversation, len(p.tasks)*p.Settings.Orders)
	iter.ForEachIdx(conversations, func(i int, c **Conversation) {
		*c = p.begin(&p.tasks[i/p.Settings.Orders], i%p.Settings.Orders, replies)
	})
	return conversations
}

// Pending returns the episodes that lack a reply. The longest come first, so
// that one which does not fit is found before other work is spent.
func (p *AgentPlan) Pending(replies Replies) []*Conversation {
	pending := slices.DeleteFunc(p.Play(replies), (*Conversation).Over)
	slices.SortStableFunc(pending, func(a, b *Conversation) int { return b.chat().Size() - a.chat().Size() })
	return pending
}

// Judge plays the episodes, and says why each that failed did.
func (p *AgentPlan) Judge(replies Replies) results.Run {
	run := make(results.Run, len(p.tasks))
	for i, c := range p.Play(replies) {
		r, e := &run[i/p.Settings.Orders], c.judge()
		r.Task, r.Episodes, r.Success = c.task.Task, append(r.Episodes, e), append(r.Success, e.Success)
	}
	return run
}

// Chats returns, by digest, every Chat that the replies lead to.
func (p *AgentPlan) Chats(replies Replies) map[string]prompts.Chat {
	chats := map[string]prompts.Chat{}
	for _, c := range p.Play(replies) {
		for _, turn := range c.answered {
			chats[turn.Digest] = turn.Chat
		}
	}
	return chats
}

// LikelySize is the bytes of the longest conversation, if the agent goes a little astray.
func (p *AgentPlan) LikelySize() (longest int) {
	const framing = 80 // round a tool, a call or a response
	meanTool := 0
	for _, tool := range p.toolbox.byName {
		meanTool += prompts.Chat{Tools: []prompts.Tool{tool}}.Size()
	}
	meanTool = meanTool/len(p.toolbox.byName) + framing
	for i := range p.tasks {
		t := &p.tasks[i]
		size := p.begin(t, 0, NoReplies).chat().Size() + framing*len(t.shortlist)
		for _, step := range t.Substeps() {
			size += 3 * (2*framing + len(step.Args) + len(step.Output)) / 2
		}
		if p.searches() {
			size += 3 * meanTool * min(searchResults*t.toolSteps, len(p.toolbox.byName)) / 2
		}
		longest = max(longest, size)
	}
	return longest
}

// NoReplies are those of a model that has not been asked.
func NoReplies(string) (prompts.Reply, bool) { return prompts.Reply{}, false }
