package suite

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// An Edit is new wording for a tool. What is empty stays as it is.
type Edit struct {
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
}

// Edits reword some tools, by their names in the suite. They change what a model
// reads, and not which options it gets or what results call the tools.
type Edits map[string]Edit

const editsFormat = 1

// LoadEdits reads an edits file. For "" there are none.
func LoadEdits(path string) (Edits, error) {
	if path == "" {
		return nil, nil
	}
	root, err := doc.Load(path)
	if err != nil {
		return nil, err
	}
	r, edits := doc.Reader{File: path, Problems: new(doc.Problems)}, Edits{}
	if version := r.Int(root, "format", editsFormat); version != editsFormat {
		return nil, usage.NewerFormat(path, version, editsFormat)
	}
	if !r.Map(root, "an edits file", "format", "tools") {
		return nil, r.Problems.Err()
	}
	tools := root.Get("tools")
	if tools == nil || tools.Kind != doc.Map && !tools.Empty() {
		r.Problems.Add(r.At(cmp.Or(tools, root)),
			"list the edits under tools by each tool's name, as in get_order: {description: Find one order.}")
		return nil, r.Problems.Err()
	}
	for i, key := range tools.Keys {
		n := tools.Items[i]
		if n.Empty() || !r.Map(n, "an edit", "name", "description") {
			continue
		}
		edits[strings.TrimSpace(key.Text)] = Edit{r.Text(n, "name"), r.Text(n, "description")}
		for _, field := range n.Keys {
			if r.Text(n, field.Text) == "" {
				r.Problems.Add(r.At(field), "the %s of %s is empty; write one, or drop the key", field.Text, key.Text)
			}
		}
	}
	return edits, r.Problems.Err()
}

// For returns those of the Edits that change something in a suite, or nil. It refuses
// a tool that the suite lacks, unless that has its new name by now, and a name that collides.
func (e Edits) For(s *Suite) (Edits, error) {
	if len(e) == 0 {
		return nil, nil
	}
	names, kept := s.toolNames(), Edits{}
	for _, name := range slices.Sorted(maps.Keys(e)) {
		edit, i := e[name], slices.Index(names, name)
		if _, edited := e[edit.Name]; i < 0 && !edited {
			i = slices.Index(names, edit.Name)
		}
		isSlip := func(other string) bool { return levenshtein.ComputeDistance(name, other) <= 2 }
		if i >= 0 && names[i] != name && slices.ContainsFunc(slices.Delete(slices.Clone(names), i, i+1), isSlip) {
			i = -1
		}
		switch {
		case i < 0:
			return nil, usage.Errorf("the edits name the tool %q, which the suite %q lacks; %s", name, s.Name,
				usage.Suggest(name, names, "correct or drop that edit"))
		case strings.ContainsFunc(edit.Name, unicode.IsControl):
			return nil, usage.Errorf("the new name of %s must be one line of text", name)
		}
		tool := s.Tools[i]
		if edit.Name == tool.Name {
			edit.Name = ""
		}
		if slices.Equal(strings.Fields(edit.Description), strings.Fields(tool.Description)) {
			edit.Description = ""
		}
		if edit != (Edit{}) {
			kept[tool.Name] = edit
		}
	}
	if len(kept) == 0 {
		return nil, nil
	}
	return kept, kept.checkNames(append(names, NoTool))
}

func (e Edits) checkNames(names []string) error {
	for _, name := range slices.Sorted(maps.Keys(e)) {
		for _, other := range names {
			if renamed := e[name].Name; other != name && strings.EqualFold(renamed, e.Name(other)) {
				return usage.Errorf("the edits rename %s to %q, which collides with %s; choose another name", name,
					renamed, other)
			}
		}
	}
	return nil
}

// Digest is "" for no Edits.
func (e Edits) Digest() string {
	if len(e) == 0 {
		return ""
	}
	parts := map[string]string{}
	for name, edit := range e {
		parts[name] = digest.Of(edit.Name, edit.Description)
	}
	return digest.OfMap(parts)
}

// Name returns what a model knows a tool by.
func (e Edits) Name(tool string) string { return cmp.Or(e[tool].Name, tool) }

// Tools returns a library as a model reads it, in the same order.
func (e Edits) Tools(tools []Tool) []Tool {
	if len(e) == 0 {
		return tools
	}
	tools = slices.Clone(tools)
	for i, tool := range tools {
		tools[i].Name, tools[i].Description = e.Name(tool.Name), cmp.Or(e[tool.Name].Description, e.rename(tool.Description))
	}
	return tools
}

// Task returns a task as a model reads it. It is for showing, and not for judging.
func (e Edits) Task(t *Task) *Task {
	if len(e) == 0 {
		return t
	}
	edited := *t
	edited.Query, edited.Plan = e.rename(t.Query), e.steps(t.Plan)
	return &edited
}

func (e Edits) steps(steps []Step) []Step {
	steps = slices.Clone(steps)
	for i, s := range steps {
		steps[i].Text, steps[i].Tool, steps[i].Steps = e.rename(s.Text), e.Name(s.Tool), e.steps(s.Steps)
		steps[i].Output = e.Output(s.Output)
	}
	return steps
}

// Output returns a recorded output as a model reads it.
func (e Edits) Output(output json.RawMessage) json.RawMessage {
	if !slices.ContainsFunc(slices.Collect(maps.Keys(e)),
		func(name string) bool { return strings.Contains(string(output), name) }) {
		return output
	}
	root, err := doc.Parse("output.json", output)
	if err != nil {
		return output
	}
	changed := false
	var walk func(*doc.Node)
	walk = func(n *doc.Node) {
		if renamed := e.rename(n.Text); n.Kind == doc.String && renamed != n.Text {
			n.Text, changed = renamed, true
		}
		for _, item := range n.Items {
			walk(item)
		}
	}
	walk(root)
	if !changed {
		return output
	}
	return root.JSON()
}

// rename replaces the old names in a text, all at once so that two may change places.
func (e Edits) rename(text string) string {
	var renamed strings.Builder
	for done := 0; ; {
		at, found := len(text), ""
		for name, edit := range e {
			if edit.Name == "" {
				continue
			}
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
		renamed.WriteString(e[found].Name)
		done = at + len(found)
	}
}

var (
	beforeATool = regexp.MustCompile(`(?i)\b(call|use|run|invoke|tool:?) $`)
	afterATool  = regexp.MustCompile(`(?i)^(\(| (tool|api|endpoint|function)\b)`)
)

// meansTheTool tells a tool's name from the ordinary word that it may also be. It must not
// go by a step's answer, or a rename would write that into the step.
func meansTheTool(before, name, after string) bool {
	return Distinctive(name) || strings.ContainsFunc(name, unicode.IsDigit) ||
		strings.HasSuffix(before, "`") && strings.HasPrefix(after, "`") || beforeATool.MatchString(before) ||
		afterATool.MatchString(after)
}
