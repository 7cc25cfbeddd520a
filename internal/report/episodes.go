package report

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An attempt is how one step went in one order.
type attempt struct {
	Verdict string `json:"verdict"`
	Picked  string `json:"picked"`
	// Only an agent's has these.
	Account  string   `json:"account,omitempty"`
	Took     []string `json:"took,omitempty"`     // wrong tools
	Executed bool     `json:"executed,omitempty"` // for all the harm
}

// A name that a model invents may be of any length.
const longestName = 200

// attemptAt sums up the calls that were aimed at a step.
func attemptAt(e *results.Episode, step *suite.Step) attempt {
	a := attempt{Verdict: "uncalled"}
	if step.Tool == suite.NoTool {
		a.Verdict = "toolless"
	}
	var misses []results.JudgedCall
	for _, call := range e.Calls {
		switch {
		case call.Step != step.ID:
		case call.Verdict == results.Executed:
			a.Verdict, a.Picked = "executed", call.Tool
		case call.Verdict.Miss():
			misses = append(misses, call)
		}
		if call.Step == step.ID && call.Fault() == results.WrongTool {
			a.Took = append(a.Took, call.Tool)
		}
	}
	if misses == nil {
		return a
	}
	if i := slices.IndexFunc(misses, func(c results.JudgedCall) bool { return c.Verdict == results.Harm }); i >= 0 {
		a.Account = "Harm: " + human.Words(string(misses[i].Harm)) + wrongValues(e, misses[i])
		a.Executed, a.Verdict, a.Picked = a.Verdict == "executed", "harmed", misses[i].Tool
		return a
	}
	first := misses[0]
	a.Account = "First miss: " + human.Words(string(first.Verdict)) + wrongValues(e, first)
	if a.Verdict != "executed" {
		a.Verdict, a.Picked = "missed", cut(first.Tool, longestName)
	}
	return a
}

// wrongValues lists what a call gave for the arguments that it got wrong.
func wrongValues(e *results.Episode, miss results.JudgedCall) string {
	var given map[string]json.RawMessage
	for _, m := range e.Messages {
		for _, call := range m.Calls {
			if call.ID == miss.ID && miss.Wrong != nil {
				_ = json.Unmarshal([]byte(call.Function.Arguments), &given) // then all count as left out
			}
		}
	}
	var values []string
	for _, name := range miss.Wrong {
		values = append(values, name+" was "+cmp.Or(string(given[name]), "left out"))
	}
	if values == nil {
		return ""
	}
	return " (" + cut(strings.Join(values, ", "), 80) + ")"
}

func cut(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

// A line of a transcript has its text as a place in the browser's Texts.
type line struct {
	Kind string `json:"k"`
	Text int    `json:"t"`
	Step string `json:"s,omitempty"`
	Miss bool   `json:"m,omitempty"`
}

func (b *browser) addEpisodes(run results.Run) {
	var texts textTable
	whole := map[int]bool{}
	for t, task := range run {
		for k := range task.Episodes {
			e, trace := &task.Episodes[k], &b.Tasks[t].Orders[k]
			trace.Failure = e.Failure
			for _, step := range task.Task.Substeps() {
				trace.Answers = append(trace.Answers, answer{attempt: attemptAt(e, step)})
			}
			for _, l := range e.Transcript(task.Task) {
				place := texts.place(l.Text)
				whole[place] = whole[place] || l.Kind == "user"
				trace.Lines = append(trace.Lines, line{l.Kind, place, l.Step, l.Miss})
			}
		}
	}
	b.Texts = shorten(texts.list, whole, len(run)*run.Orders())
}

// shorten cuts long texts, such as a model's thinking, until they fit the page.
func shorten(texts []string, whole map[int]bool, episodes int) []string {
	const shortest = 100
	room := max(2_500_000, 8000*episodes)
	for longest := 64 * shortest; ; longest /= 2 {
		short := slices.Clone(texts)
		for i, text := range texts {
			if !whole[i] {
				short[i] = cut(text, longest)
			}
		}
		if written, _ := json.Marshal(short); len(written) <= room || longest <= shortest {
			return short
		}
	}
}

type cause struct {
	Kind             results.Failure
	Name             string
	Failures, Misses int
}

func causes(a *results.AgentSummary) (all []cause) {
	kinds := maps.Clone(a.Misses)
	maps.Copy(kinds, a.Failures)
	for kind := range kinds {
		all = append(all, cause{kind, human.Words(string(kind)), a.Failures[kind], a.Misses[kind]})
	}
	slices.SortFunc(all, func(x, y cause) int {
		return cmp.Or(y.Failures-x.Failures, y.Misses-x.Misses, cmp.Compare(x.Name, y.Name))
	})
	return all
}
