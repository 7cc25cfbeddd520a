package results

import (
	"slices"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// Settings choose which Questions a run poses.
type Settings struct {
	Orders      int      `json:"orders"`
	Candidates  int      `json:"candidates"`
	Seed        int64    `json:"seed"`
	Limit       int      `json:"limit,omitempty"`  // the first so many tasks
	Sample      int      `json:"sample,omitempty"` // so many tasks, drawn by Seed across categories
	Tasks       []string `json:"task_ids,omitempty"`
	SuccessOnly bool     `json:"success_only"`
	// Selector is the way to ask, as --selector takes it. The benchmark's own, plain, is "".
	Selector string `json:"selector,omitempty"`
	// Edits reword some tools. The run is still paired with one that has none.
	Edits suite.Edits `json:"edits,omitempty"`
	// Agent, if set, has the model call tools in episodes, and not pick labels.
	Agent *AgentSettings `json:"agent,omitempty"`
}

// Choose returns the tasks of a suite that the Settings take.
func (settings Settings) Choose(s *suite.Suite) ([]*suite.Task, error) {
	var ids []string
	var chosen []*suite.Task
	for i := range s.Tasks {
		ids = append(ids, s.Tasks[i].ID)
		if len(settings.Tasks) == 0 || slices.Contains(settings.Tasks, s.Tasks[i].ID) {
			chosen = append(chosen, &s.Tasks[i])
		}
	}
	for _, id := range settings.Tasks {
		if !slices.Contains(ids, id) {
			hint := usage.Suggest(id, ids, "its first is "+ids[0]+", and `slate-infer suite export` shows all")
			return nil, usage.Errorf("the suite %q has no task %q; %s", s.Name, id, hint)
		}
	}
	if settings.Sample > 0 {
		drawn := map[*suite.Task]bool{}
		for _, t := range suite.Draw(chosen, settings.Seed)[:min(settings.Sample, len(chosen))] {
			drawn[t] = true
		}
		chosen = slices.DeleteFunc(chosen, func(t *suite.Task) bool { return !drawn[t] })
	}
	if settings.Limit > 0 {
		chosen = chosen[:min(settings.Limit, len(chosen))]
	}
	return chosen, nil
}

// A Kind is a way to run a model: on questions that it answers with a label, or as an agent that calls tools.
type Kind struct {
	Mode  string  // in a Summary
	Noun  string  // for one of its runs, in prose
	Verb  string  // the command that makes one
	Unit  string  // for one of the model's answers
	Steps Measure // that says how single steps went

	headline Measure
	// count fills in how many answers a Summary has and lacks, and explain what lies behind its scores.
	count, explain func(*Summary, Run)
}

// The kinds of run.
var (
	Labels = &Kind{
		Noun: "a run of labels", Verb: "run", Unit: "decision", Steps: StepAccuracy,
		headline: StepAccuracy, count: countDecisions, explain: explainDecisions,
	}
	Agent = &Kind{
		Mode: "agent", Noun: "an agent's run", Verb: "agent", Unit: "turn", Steps: StepsReached,
		headline: TaskSuccess, count: countTurns, explain: explainEpisodes,
	}
)

// Kind returns that of a run with these Settings.
func (settings Settings) Kind() *Kind {
	if settings.Agent != nil {
		return Agent
	}
	return Labels
}

// Measures returns those that a run with these Settings can have.
func (settings Settings) Measures() []Measure {
	if settings.SuccessOnly {
		return []Measure{TaskSuccess}
	}
	return slices.DeleteFunc(Measures(), func(m Measure) bool {
		// A selector gives no probability to the options that it has dropped.
		return !slices.Contains(m.row().kinds, settings.Kind()) || m.IsLoss() && settings.Selector != ""
	})
}

// Headline is the Measure that such a run is judged by, unless the user names another.
func (settings Settings) Headline() Measure {
	if settings.SuccessOnly {
		return TaskSuccess
	}
	return settings.Kind().headline
}
