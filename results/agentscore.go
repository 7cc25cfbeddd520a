package results

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/human"
)

func countTurns(s *Summary, run Run) {
	s.Settings.Agent = new(*s.Settings.Agent)
	s.Settings.Agent.Lists = nil
	for e := range run.Episodes {
		s.Decisions += len(e.Turns)
		if e.Unfinished() {
			s.lack(e.Task, "", e.Order)
			s.Decisions++
		}
	}
}

func explainEpisodes(s *Summary, run Run) {
	always := func(r TaskRun, _ int) bool { return !slices.Contains(r.Success, false) }
	a := &AgentSummary{
		EveryOrder: run.taskShare(always), Recall: 1,
		Failures: map[Failure]int{}, Endings: map[Ending]int{}, Misses: map[Failure]int{}, WrongArguments: []MissedArgument{},
	}
	var steps, offered, recovered int
	for e := range run.Episodes {
		a.Episodes++
		a.Endings[e.Ended]++
		if !e.Success {
			a.Failures[e.Failure]++
		}
		steps, offered, recovered = steps+e.ToolSteps, offered+e.StepsOffered, recovered+a.addMisses(e)
	}
	if steps > 0 {
		a.Recall = float64(offered) / float64(steps)
	}
	if a.MissedSteps > 0 {
		a.Recovery = new(float64(recovered) / float64(a.MissedSteps))
	}
	slices.SortFunc(a.WrongArguments, costliestFirst)
	a.addEffort(run, s.Settings.Agent.Price)
	if s.Settings.Agent.Rules != 0 {
		a.Harm = harmIn(run)
	}
	s.Agent, s.Warnings = a, append(s.Warnings, s.Settings.GradingCaveats()...)
	if !s.Model.Baseline {
		s.warnOfEpisodes(run)
	}
}

// addMisses returns the number of missed steps that executed later.
func (a *AgentSummary) addMisses(e *Episode) (recovered int) {
	if e.Ended == Unparsable {
		a.Misses[Failure(MalformedCall)]++
	}
	missed := map[string]bool{}
	for i, call := range e.Calls {
		if !call.Verdict.Miss() {
			continue
		}
		a.Misses[Failure(call.Verdict)]++
		if call.Step != "" && call.Verdict != Harm && !missed[call.Step] {
			missed[call.Step], recovered = true, recovered+int(count(call.Recovered))
		}
		for _, name := range call.Wrong {
			wrong := a.wrongArgument(call.Tool, name)
			wrong.Misses++
			wrong.Failures += int(count(e.FailedCall != nil && *e.FailedCall == i))
		}
	}
	a.MissedSteps += len(missed)
	return recovered
}

func (a *AgentSummary) wrongArgument(tool, name string) *MissedArgument {
	i := slices.IndexFunc(a.WrongArguments, func(w MissedArgument) bool { return w.Tool == tool && w.Name == name })
	if i < 0 {
		i, a.WrongArguments = len(a.WrongArguments), append(a.WrongArguments, MissedArgument{Tool: tool, Name: name})
	}
	return &a.WrongArguments[i]
}

func (a *AgentSummary) addEffort(run Run, price *Price) {
	var all Usage
	var calls, searches int
	var solved float64
	for e := range run.Episodes {
		all.add(e.Usage())
		calls, searches, solved = calls+len(e.Calls), searches+e.Searches, solved+count(e.Success)
	}
	n := float64(a.Episodes)
	a.PerTask = Effort{Calls: float64(calls) / n, Searches: float64(searches) / n, Seconds: all.Seconds / n}
	if all.Uncounted {
		return
	}
	a.PerTask.InputTokens, a.PerTask.OutputTokens = new(float64(all.InputTokens)/n), new(float64(all.OutputTokens)/n)
	if price != nil {
		a.PerTask.Cost = new(price.Of(all) / n)
	}
	if price != nil && solved > 0 {
		a.CostPerSolved = new(price.Of(all) / solved)
	}
}

func (s *Summary) warnOfEpisodes(run Run) {
	a, settings, thought := s.Agent, s.Settings.Agent, false
	var unparsable *Episode // the first
	for e := range run.Episodes {
		thought = thought || slices.ContainsFunc(e.Turns, func(t Turn) bool { return t.Reply.Thought })
		if e.Ended == Unparsable {
			unparsable = cmp.Or(unparsable, e)
		}
	}
	if a.PerTask.Calls+a.PerTask.Searches == 0 && (a.Recall > 0 || settings.Shortlist == SearchShortlist) {
		s.warnf("The agent made no call at all, though it had tools. Read a reply with `slate-infer show`.")
	}
	if n := a.Endings[CutOff]; n > 0 {
		s.warnf("In %s a reply was cut off, with a limit of %d tokens. Raise --max-tokens if your agent would allow more.",
			human.Plural(n, "episode"), settings.MaxTokens)
	}
	if n := a.Endings[OutOfContext]; n > 0 {
		s.warnf("In %s the conversation outgrew the context. With a larger one, the same command takes them further.",
			human.Plural(n, "episode"))
	}
	if unparsable != nil {
		s.warnf("In %s the server could not read a call, as in %s: %.200q. If its parser is at fault, mend that; "+
			"the same command asks for those replies again.", human.Plural(a.Endings[Unparsable], "episode"),
			unparsable.Task, unparsable.Error)
	}
	if thought && !settings.Thinking {
		s.warnf("The model thinks although thinking is off, so this is its score with thinking.")
	}
	if !thought && settings.Thinking {
		s.warnf("No reply shows any thinking, so --thinking may have no effect on this model or server.")
	}
	if a.PerTask.InputTokens == nil && settings.Price != nil {
		s.warnf("Not all of the tokens were counted, so there is no cost.")
	}
}
