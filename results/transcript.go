package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/simulator"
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
	case e.FailedCall != nil && len(e.Calls[*e.FailedCall].Wrong) > 0:
		return fmt.Sprintf("failed: %s (%s)", human.Words(string(e.Failure)), strings.Join(e.Calls[*e.FailedCall].Wrong, ", "))
	}
	return "failed: " + human.Words(string(e.Failure))
}

// A Line is one part of an Episode as a person reads it.
type Line struct {
	Kind string // user, thinking, model, call, result, verdict or end
	Text string
	Miss bool
}

// Transcript lays out an Episode of the task, less its system text. Each call has its result and verdict beside it.
func (e *Episode) Transcript(t *suite.Task) (lines []Line) {
	add := func(kind, text string, miss bool) {
		if strings.TrimSpace(text) != "" {
			lines = append(lines, Line{kind, text, miss})
		}
	}
	responses := map[string]string{}
	for _, m := range e.Messages {
		responses[m.CallID] = m.Content
	}
	steps, trace := t.Substeps(), t.Simulate(t.Reference())
	reference := func(id string) string {
		i := slices.IndexFunc(steps, func(step *suite.Step) bool { return step.ID == id })
		return strings.TrimSpace(steps[i].Tool + " " + string(trace.Calls[i].Args))
	}
	for _, m := range e.Messages {
		switch m.Role {
		case "user":
			add("user", m.Content, false)
		case "assistant":
			add("thinking", m.Reasoning, false)
			add("model", m.Content, false)
		}
		for _, call := range m.Calls {
			add("call", call.Function.Name+" "+call.Function.Arguments, false)
			add("result", responses[call.ID], false)
			if i := slices.IndexFunc(e.Calls, func(judged JudgedCall) bool { return judged.ID == call.ID }); i >= 0 {
				add("verdict", e.Calls[i].describe(reference), e.Calls[i].Verdict.Miss())
			}
		}
	}
	add("end", human.Words(string(e.Ended)), e.Ended != Stopped)
	return lines
}

func (c JudgedCall) describe(reference func(step string) string) string {
	text := human.Words(string(c.Verdict))
	switch {
	case c.Step == "":
		return text
	case !c.Verdict.Miss():
		return text + " step " + c.Step
	case c.Verdict == simulator.TooEarly:
		return text + " for step " + c.Step
	case len(c.Wrong) > 0:
		text += " (" + strings.Join(c.Wrong, ", ") + ")"
	}
	return fmt.Sprintf("%s; step %s is %s", text, c.Step, reference(c.Step))
}
