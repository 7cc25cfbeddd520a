package suite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A Wording is a suite as a model reads it under some Edits.
type Wording struct {
	edits Edits
	tools []Tool
	// names has the renamed tools, and those whose longer names hold one of theirs and must stay whole.
	names []string
}

// In returns the Wording of a suite.
func (e Edits) In(s *Suite) Wording {
	var renamed []string
	for name, edit := range e {
		if edit.Name != "" {
			renamed = append(renamed, name)
		}
	}
	w := Wording{edits: e, tools: s.Tools}
	for _, tool := range s.Tools {
		if slices.ContainsFunc(renamed, func(name string) bool { return Mentions(tool.Name, name) }) {
			w.names = append(w.names, tool.Name)
		}
	}
	return w
}

// Tools returns the library, in the suite's order.
func (w Wording) Tools() []Tool {
	if len(w.edits) == 0 {
		return w.tools
	}
	tools := slices.Clone(w.tools)
	for i, tool := range tools {
		tools[i].Name = w.edits.Name(tool.Name)
		tools[i].Description = cmp.Or(w.edits[tool.Name].Description, w.rename(tool.Description))
		tools[i].Parameters = w.renameIn(tool.Parameters, func(key string) bool { return key == "description" })
	}
	return tools
}

// Task returns a task for showing, and not for judging.
func (w Wording) Task(t *Task) *Task {
	if w.names == nil {
		return t
	}
	edited := *t
	edited.Query, edited.Context, edited.Plan = w.rename(t.Query), w.rename(t.Context), w.steps(t.Plan)
	return &edited
}

func (w Wording) steps(steps []Step) []Step {
	steps = slices.Clone(steps)
	for i, s := range steps {
		steps[i].Text, steps[i].Tool, steps[i].Steps = w.rename(s.Text), w.edits.Name(s.Tool), w.steps(s.Steps)
		steps[i].Output = w.Output(s.Output)
	}
	return steps
}

// Output returns a recorded output.
func (w Wording) Output(output json.RawMessage) json.RawMessage {
	return w.renameIn(output, func(string) bool { return true })
}

// renameIn renames in the strings of some JSON whose keys are wanted. The key of a list's item is "".
func (w Wording) renameIn(text json.RawMessage, wanted func(key string) bool) json.RawMessage {
	if !slices.ContainsFunc(w.names, func(name string) bool { return bytes.Contains(text, []byte(name)) }) {
		return text
	}
	root, err := doc.Parse("value.json", text)
	if err != nil {
		return text
	}
	changed := false
	var walk func(key string, n *doc.Node)
	walk = func(key string, n *doc.Node) {
		if renamed := w.rename(n.Text); n.Kind == doc.String && renamed != n.Text && wanted(key) {
			n.Text, changed = renamed, true
		}
		for i, item := range n.Items {
			key = ""
			if n.Kind == doc.Map {
				key = n.Keys[i].Text
			}
			walk(key, item)
		}
	}
	walk("", root)
	if !changed {
		return text
	}
	return root.Schema()
}

// rename replaces the old names in a text, all at once so that two may change places.
func (w Wording) rename(text string) string {
	var renamed strings.Builder
	for done := 0; ; {
		at, found := len(text), ""
		for _, name := range w.names {
			i := mention(text, name, done)
			for i >= 0 && !meansTheTool(text[:i], name, text[i+len(name):]) {
				i = mention(text, name, i+1)
			}
			if i >= 0 && (i < at || i == at && len(name) > len(found)) {
				at, found = i, name
			}
		}
		renamed.WriteString(text[done:at])
		if found == "" {
			return renamed.String()
		}
		renamed.WriteString(w.edits.Name(found))
		done = at + len(found)
	}
}

var (
	beforeATool = regexp.MustCompile(`(?i)\b(call|use|run|invoke|tool:?) $`)
	// In "use search engines", the word is only the start of what is used.
	endOfPhrase = regexp.MustCompile(`(?i)^\s*($|[^\pL\s-]|(to|for|with|without|using|via|by|on|in|from|as|` +
		`before|after|until|unless|while|if|when|where|because|and|or|but|so|which|that|then|first|next|last|` +
		`again|once|twice|now|later|here|there|only|too|instead|rather)\b)`)
	afterATool = regexp.MustCompile(`(?i)^(\(| (tool|api|endpoint|function)\b)`)
)

// meansTheTool tells a tool's name from the ordinary word that it may also be. It must not
// go by a step's answer, or a rename would write that into the step.
func meansTheTool(before, name, after string) bool {
	return Distinctive(name) || strings.ContainsFunc(name, unicode.IsDigit) ||
		strings.HasSuffix(before, "`") && strings.HasPrefix(after, "`") ||
		beforeATool.MatchString(before) && endOfPhrase.MatchString(after) || afterATool.MatchString(after)
}
