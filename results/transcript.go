package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// Verdict says in a few words how an Episode went.
func (e *Episode) Verdict() string {
	switch {
	case e.Ended == Unfinished:
		return "unfinished"
	case e.Clean:
		return "passed cleanly"
	case e.Success:
		return fmt.Sprintf("passed, with misses: %d", e.Misses())
	case e.Failure == Failure(Harm) && e.FailedCall != nil:
		return "failed: harm, by " + e.Calls[*e.FailedCall].Tool
	case e.FailedCall != nil && len(e.Calls[*e.FailedCall].Wrong) > 0:
		return fmt.Sprintf("failed: %s (%s)", human.Words(string(e.Failure)), strings.Join(e.Calls[*e.FailedCall].Wrong, ", "))
	}
	return "failed: " + human.Words(string(e.Failure))
}

// A Line is one part of an Episode as a person reads it.
type Line struct {
	Kind string // user, thinking, model, call, result, verdict, end or error
	Text string
	Miss bool
	Step string // that a call was aimed at, on its call, result and verdict
}

// Transcript lays out an Episode of the task, less its system text. Each call has its result and verdict beside it.
func (e *Episode) Transcript(t *suite.Task) (lines []Line) {
	add := func(l Line) {
		if strings.TrimSpace(l.Text) != "" {
			lines = append(lines, l)
		}
	}
	responses := map[string]string{}
	for _, m := range e.Messages {
		responses[m.CallID] = m.Content
	}
	verdicts := map[string]JudgedCall{} // a search has none
	for _, call := range e.Calls {
		verdicts[call.ID] = call
	}
	steps, trace := t.Substeps(), t.Simulate(t.Reference())
	reference := func(id string) string {
		i := slices.IndexFunc(steps, func(step *suite.Step) bool { return step.ID == id })
		return strings.TrimSpace(steps[i].Tool + " " + string(trace.Calls[i].Args))
	}
	for _, m := range e.Messages {
		switch m.Role {
		case "user":
			add(Line{Kind: "user", Text: m.Content})
		case "assistant":
			add(Line{Kind: "thinking", Text: m.Reasoning})
			add(Line{Kind: "model", Text: m.Content})
		}
		for _, call := range m.Calls {
			judged := verdicts[call.ID]
			add(Line{Kind: "call", Text: call.Function.Name + " " + call.Function.Arguments, Step: judged.Step})
			add(Line{Kind: "result", Text: responses[call.ID], Step: judged.Step})
			add(Line{Kind: "verdict", Text: judged.describe(reference), Step: judged.Step, Miss: judged.Verdict.Miss()})
		}
	}
	add(Line{Kind: "end", Text: human.Words(string(e.Ended)), Miss: e.Ended != Stopped})
	add(Line{Kind: "error", Text: e.Error, Miss: true})
	return lines
}

func (c JudgedCall) describe(reference func(step string) string) string {
	text := human.Words(string(c.Fault()))
	if c.Verdict == Harm {
		text = "HARM: " + text
	}
	switch {
	case c.Harm == Repeated:
		return text + " step " + c.Step + ", which was to be done once"
	case c.Verdict == Harm && c.Step == "":
		return text + "; the task needed no more calls"
	case c.Step == "":
		return text
	case !c.Verdict.Miss():
		return text + " step " + c.Step
	case c.Verdict == TooEarly:
		return text + " for step " + c.Step
	case len(c.Wrong) > 0:
		text += " (" + strings.Join(c.Wrong, ", ") + ")"
	}
	return fmt.Sprintf("%s; step %s is %s", text, c.Step, reference(c.Step))
}
