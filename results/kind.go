package results

import "slices"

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
	return slices.DeleteFunc(Measures(), func(m Measure) bool { return !slices.Contains(m.row().kinds, settings.Kind()) })
}

// Headline is the Measure that such a run is judged by, unless the user names another.
func (settings Settings) Headline() Measure {
	if settings.SuccessOnly {
		return TaskSuccess
	}
	return settings.Kind().headline
}
