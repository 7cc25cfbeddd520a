// Package env plays an agent's episodes: their tools, budgets, searches, verdicts and blame.
// It knows no model, cache or digest. An adapter brings it each of the agent's turns.
package env

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An Env is some tasks of a suite, posed under a run's settings. It is safe for concurrent use.
type Env struct {
	settings results.Settings
	tasks    map[*suite.Task]posedTask
	grader   *grading.Grader
	library  *suite.Library // as the agent reads it
	toolbox  toolbox
	wording  suite.Wording
}

type posedTask struct {
	*suite.Task
	shortlist []string // nil for an agent that searches
	maxCalls  int
	rules     []map[string]*grading.Rules
}

// New poses tasks of a valid suite. It refuses those whose grading the suite leaves open.
func New(s *suite.Suite, tasks []*suite.Task, settings results.Settings) (*Env, error) {
	if err := grading.CheckSizes(s); err != nil {
		return nil, err
	}
	e := &Env{
		settings: settings, tasks: map[*suite.Task]posedTask{}, grader: grading.New(s, settings.Agent.ToolsOnly),
		library: suite.NewLibrary(s.Tools), wording: settings.Edits.In(s),
	}
	var reserved []string
	if e.searches() {
		reserved = []string{prompts.SearchTool().Name}
	}
	e.toolbox = newToolbox(e.wording.Tools(), settings.Edits, reserved...)
	var rules [][]map[string]*grading.Rules
	for _, t := range iter.Map(tasks, func(t **suite.Task) posedTask { return e.pose(*t) }) {
		if err := e.checkList(t); err != nil {
			return nil, err
		}
		e.tasks[t.Task], rules = t, append(rules, t.rules)
	}
	if settings.Edits != nil { // which change no shortlist, but do change what a search finds
		e.library = suite.NewLibrary(e.wording.Tools())
	}
	return e, e.grader.Open(rules...).Err()
}

func (e *Env) searches() bool { return e.settings.Agent.Shortlist == results.SearchShortlist }

func (e *Env) pose(t *suite.Task) posedTask {
	agent := e.settings.Agent
	// A task that needs no tool still gives room to do harm.
	posed := posedTask{Task: t, maxCalls: cmp.Or(agent.MaxCalls, 2*max(1, t.ToolSteps())), rules: e.grader.Rules(t)}
	switch agent.Shortlist {
	case results.ReferenceShortlist:
		posed.shortlist = e.library.Shortlist(t, e.settings.Candidates)
	case results.FileShortlist:
		posed.shortlist = slices.Compact(slices.Sorted(slices.Values(agent.Lists[t.ID])))
	}
	return posed
}

func (e *Env) checkList(t posedTask) error {
	if _, listed := e.settings.Agent.Lists[t.ID]; !listed && e.settings.Agent.Shortlist == results.FileShortlist {
		return usage.Errorf("the shortlist has no line for the task %q; add one, or choose tasks with --task", t.ID)
	}
	for _, name := range t.shortlist {
		if _, known := e.toolbox.byName[name]; !known {
			hint := usage.Suggest(name, slices.Sorted(maps.Keys(e.toolbox.byName)), "use the suite's own names")
			return usage.Errorf("the shortlist gives the task %q the tool %q, which is not in the suite; %s", t.ID, name, hint)
		}
	}
	return nil
}

// Offered returns the name under which an agent has the tool that it called, or else one that any API would take.
func (e *Env) Offered(called string) string {
	if e.isSearch(called) {
		return called
	}
	return e.toolbox.offered(e.toolbox.own(called))
}

// OfferedFor is Offered for a name in an Episode's record.
func (e *Env) OfferedFor(recorded string) string {
	if e.isSearch(recorded) {
		return recorded
	}
	return e.toolbox.offered(recorded)
}

func (e *Env) isSearch(called string) bool {
	return e.searches() && called == prompts.SearchTool().Name
}

// LikelySize is the bytes of the longest conversation, if the agent goes a little astray.
func (e *Env) LikelySize() (longest int) {
	const framing = 80 // round a tool, a call or a response
	meanTool := 0
	for _, tool := range e.toolbox.byName {
		meanTool += prompts.Chat{Tools: []prompts.Tool{tool}}.Size()
	}
	meanTool = meanTool/len(e.toolbox.byName) + framing
	for _, t := range e.tasks {
		begun, opening := e.Reset(t.Task, 0)
		size := prompts.Chat{Messages: opening, Tools: begun.Tools()}.Size() + framing*len(t.shortlist)
		for _, step := range t.Substeps() {
			size += 3 * (2*framing + len(step.Args) + len(step.Output)) / 2
		}
		if e.searches() {
			size += 3 * meanTool * min(searchResults*t.ToolSteps(), len(e.toolbox.byName)) / 2
		}
		longest = max(longest, size)
	}
	return longest
}
