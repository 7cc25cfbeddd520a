package importer

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// A library is the tools found so far.
type library struct {
	tools     []suite.Tool
	place     map[string]int
	notes     *notes
	texts     map[string]string // each name's first whole description
	conflicts map[string]bool   // the names that have several
}

func (l *library) has(name string) bool {
	_, ok := l.place[name]
	return ok
}

// add keeps the first definition of a name.
func (l *library) add(tool suite.Tool) {
	if l.place == nil {
		l.place = map[string]int{}
	}
	if !l.has(tool.Name) {
		l.place[tool.Name], l.tools = len(l.tools), append(l.tools, tool)
		return
	}
	l.notes.count("Merged repeated tool rows", tool.Name)
}

// define is add for a source that may describe one name in several ways.
func (l *library) define(tool suite.Tool, full string) {
	if l.texts == nil {
		l.texts, l.conflicts = map[string]string{}, map[string]bool{}
	}
	if first, seen := l.texts[tool.Name]; !seen {
		l.texts[tool.Name] = full
	} else if first != full && !l.conflicts[tool.Name] {
		l.conflicts[tool.Name] = true
		l.notes.count("Kept the first description of names that have several", tool.Name)
	}
	l.add(tool)
}

// ensure adds a tool that tasks call but nothing describes.
func (l *library) ensure(name string) {
	if !l.has(name) {
		l.add(suite.Tool{Name: name})
		l.notes.count("Added, without a description, called tools that have no spec", name)
	}
}

// A parameter is one property of a tool's JSON Schema.
type parameter struct {
	name, kind, description string
	required                bool
}

var schemaTypes = map[string]string{
	"str": "string", "string": "string", "enum": "string", "int": "integer", "integer": "integer", "float": "number", "number": "number",
	"bool": "boolean", "boolean": "boolean", "list": "array", "array": "array", "tuple": "array", "dict": "object", "object": "object",
}

// schema describes parameters one level deep, which is all that a plan binds.
func schema(parameters []parameter) json.RawMessage {
	type property struct {
		Description string `json:"description,omitempty"`
		Type        string `json:"type,omitempty"`
	}
	object := struct {
		Properties map[string]property `json:"properties"`
		Required   []string            `json:"required,omitempty"`
		Type       string              `json:"type"`
	}{Properties: map[string]property{}, Type: "object"}
	for _, p := range parameters {
		object.Properties[p.name] = property{firstSentence(p.description), schemaTypes[strings.ToLower(p.kind)]}
		if p.required && !slices.Contains(object.Required, p.name) {
			object.Required = append(object.Required, p.name)
		}
	}
	text, _ := json.Marshal(object) // strings always encode
	return canonical(text)
}

// canonical writes JSON as loading the suite will.
func canonical(text []byte) json.RawMessage {
	n, _ := doc.Parse("value.json", text)
	return n.JSON()
}

// text returns a scalar's text, and "" for anything else.
func text(n *doc.Node) string {
	if n.Empty() {
		return ""
	}
	return strings.TrimSpace(n.Text)
}

// items returns a list's items or a map's values.
func items(n *doc.Node) []*doc.Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// chain makes each step need the one before.
func chain(steps []*suite.Step) {
	for i := 1; i < len(steps); i++ {
		steps[i].Needs = []string{steps[i-1].ID}
	}
}

// literalArgs keeps a source's "${a:b}" from reading as a reference.
func literalArgs(args *doc.Node) json.RawMessage {
	if args.Empty() || args.Kind != doc.Map || len(args.Keys) == 0 {
		return nil
	}
	return json.RawMessage(strings.ReplaceAll(string(args.JSON()), "${", "$ {"))
}

// newID numbers tasks from 1 within each prefix.
func (j *job) newID(prefix string) string {
	if j.numbered == nil {
		j.numbered = map[string]int{}
	}
	prefix = cmp.Or(strings.ToLower(strings.Join(strings.Fields(prefix), "-")), j.Format)
	j.numbered[prefix]++
	return prefix + "-" + strconv.Itoa(j.numbered[prefix])
}
