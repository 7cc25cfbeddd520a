package grading

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// A Schema is a tool's parameters.
type Schema struct {
	tool      suite.Tool
	top       shape
	validator *jsonschema.Schema // of one that is not valid, only what it requires; or nil
}

// newSchema reads a valid tool's parameters. It follows no reference out of them.
func newSchema(tool suite.Tool) *Schema {
	root := Parse(tool.Parameters)
	s := &Schema{tool: tool, top: shape{root: root}.of(root)}
	s.validator = cmp.Or(compile(tool.Parameters, jsonschema.Draft2020), compile(tool.Parameters, jsonschema.Draft4))
	if required := root.Get("required"); s.validator == nil && required != nil {
		s.validator = compile(doc.Object("required", required).JSON(), jsonschema.Draft2020)
	}
	return s
}

// Writes reports whether the tool changes something.
func (s *Schema) Writes() bool { return s.tool.Changes() }

// Parse returns nil for text that is not JSON.
func Parse(text []byte) *doc.Node {
	n, _ := doc.Parse("value.json", text)
	return n
}

// A shape is the parts of a schema that describe one value: its own, and those that it refers to or combines.
type shape struct {
	root  *doc.Node
	parts []*doc.Node
}

func (s shape) of(nodes ...*doc.Node) shape {
	found := shape{root: s.root}
	for len(nodes) > 0 {
		n := nodes[0]
		nodes = nodes[1:]
		if n == nil || slices.Contains(found.parts, n) {
			continue
		}
		found.parts = append(found.parts, n)
		if ref := n.Get("$ref"); ref != nil {
			nodes = append(nodes, s.root.Local(ref.Text))
		}
		nodes = slices.Concat(nodes, listed(n.Get("anyOf")), listed(n.Get("oneOf")), listed(n.Get("allOf")))
	}
	return found
}

// listed returns a list's items, or a lone value.
func listed(n *doc.Node) []*doc.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == doc.List:
		return n.Items
	}
	return []*doc.Node{n}
}

func (s shape) all(keyword string) (values []*doc.Node) {
	for _, part := range s.parts {
		values = append(values, listed(part.Get(keyword))...)
	}
	return values
}

func (s shape) lists(keyword, text string) bool {
	return slices.ContainsFunc(s.all(keyword), func(n *doc.Node) bool { return n.Text == text })
}

func (s shape) field(name string) shape {
	var nodes []*doc.Node
	for _, properties := range s.all("properties") {
		nodes = append(nodes, properties.Get(name))
	}
	if named := s.of(nodes...); named.declared() {
		return named
	}
	return s.of(slices.DeleteFunc(s.all("additionalProperties"), func(n *doc.Node) bool { return len(n.Keys) == 0 })...)
}

func (s shape) item() shape { return s.of(s.all("items")...) }

func (s shape) declared() bool { return len(s.parts) > 0 }

// takes is true of any name, if the schema lists none or lets others in.
func (s shape) takes(name string) bool {
	others := slices.ContainsFunc(s.all("additionalProperties"), func(n *doc.Node) bool { return n.Text != "false" })
	return s.field(name).declared() || s.lists("required", name) || others ||
		s.all("properties") == nil || s.all("patternProperties") != nil
}

// undeclared returns the paths of the fields in a value that the schema does not take.
func (s shape) undeclared(value *doc.Node) (paths [][]string) {
	for i, item := range value.Items {
		if value.Kind == doc.List {
			paths = append(paths, s.item().undeclared(item)...)
			continue
		}
		name := value.Keys[i].Text
		if !s.takes(name) {
			paths = append(paths, []string{name})
		}
		for _, inner := range s.field(name).undeclared(item) {
			paths = append(paths, append([]string{name}, inner...))
		}
	}
	return paths
}

// member returns the member of an enum that a value spells, or nil.
func (s shape) member(value *doc.Node) *doc.Node {
	members := slices.Concat(s.all("enum"), s.all("const"))
	exact := slices.IndexFunc(members, func(m *doc.Node) bool { return bytes.Equal(m.JSON(), value.JSON()) })
	if exact >= 0 {
		return members[exact]
	}
	if i := slices.IndexFunc(members, func(m *doc.Node) bool { return !value.Empty() && s.same(m, value) }); i >= 0 {
		return members[i]
	}
	return nil
}

func (s shape) numeric() bool { return s.lists("type", "number") || s.lists("type", "integer") }

// orDefault returns what a value means, which may be absent or null.
func (s shape) orDefault(value *doc.Node) *doc.Node {
	for _, part := range s.parts {
		if value.Empty() {
			value = part.Get("default")
		}
	}
	return value
}

// settles reports whether the schema itself tells an agent a text, or makes it a number or a truth value.
func (s shape) settles(text *doc.Node) bool {
	usual := s.orDefault(nil)
	return s.member(text) != nil || s.respell(text).Kind != doc.String || !usual.Empty() && s.same(usual, text)
}

// respell returns a value as the schema would write it. An optional field that is null counts as left out.
func (s shape) respell(value *doc.Node) *doc.Node {
	if member := s.member(value); member != nil {
		return member
	}
	out := &doc.Node{Kind: value.Kind, Text: value.Text}
	for i, item := range value.Items {
		if value.Kind == doc.List {
			out.Items = append(out.Items, s.item().respell(item))
			continue
		}
		key := value.Keys[i]
		if !item.Empty() || s.lists("required", key.Text) {
			out.Keys, out.Items = append(out.Keys, key), append(out.Items, s.field(key.Text).respell(item))
		}
	}
	wantsText, wantsNumber := s.lists("type", "string"), s.numeric()
	number, isNumber := readNumber(value.Text)
	switch word := fold(value.Text); {
	case value.Kind == doc.Number && wantsText && !wantsNumber:
		out.Kind = doc.String
	case value.Kind != doc.String || wantsText:
	case wantsNumber && isNumber:
		places, _ := number.FloatPrec()
		out.Kind, out.Text = doc.Number, number.FloatString(places)
	case s.lists("type", "boolean") && (word == "true" || word == "false"):
		out.Kind, out.Text = doc.Bool, word
	}
	return out
}

// A Breach is one way in which arguments break a Schema.
type Breach struct {
	Name    string // of the argument, or "" if it is no single one's fault
	Message string // as an API would say it
}

// Read returns a call's arguments as the Schema would spell them, and how they break it.
func (s *Schema) Read(given *doc.Node) (*doc.Node, []Breach) {
	args := s.top.respell(given)
	var found []Breach
	if s.Writes() {
		for _, path := range s.top.undeclared(args) {
			found = append(found, Breach{path[0], strings.Join(path, ".") + " is not a parameter"})
		}
	}
	if s.validator != nil {
		value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(args.JSON())) // it was just written
		if invalid, ok := errors.AsType[*jsonschema.ValidationError](s.validator.Validate(value)); ok {
			found = append(found, breaches(invalid)...)
		}
	}
	slices.SortFunc(found, func(a, b Breach) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Message, b.Message))
	})
	return args, slices.Compact(found)
}

// breaches words the errors itself. They are part of the conversation, which a new version of the library must not change.
func breaches(e *jsonschema.ValidationError) (found []Breach) {
	if isOverlap(e) {
		return nil
	}
	each := func(names []string, fault string) {
		for _, name := range names {
			found = append(found, Breach{name, name + " " + fault})
		}
	}
	if len(e.InstanceLocation) > 0 && len(e.Causes) == 0 {
		return []Breach{{e.InstanceLocation[0], strings.Join(e.InstanceLocation, ".") + " " + fault(e.ErrorKind)}}
	}
	switch k := e.ErrorKind.(type) {
	case *kind.Required:
		each(k.Missing, "is required")
	case *kind.AdditionalProperties:
		each(k.Properties, "is not a parameter")
	}
	for _, cause := range e.Causes {
		found = append(found, breaches(cause)...)
	}
	if found == nil {
		return []Breach{{"", "the arguments do not fit the schema"}}
	}
	return found
}

// isOverlap is true if the only fault is that a value fits several of a oneOf's forms. Specs seldom keep
// those apart, and formats, which may, are only hints here.
func isOverlap(e *jsonschema.ValidationError) bool {
	switch k := e.ErrorKind.(type) {
	case *kind.OneOf:
		return k.Subschemas != nil || slices.ContainsFunc(e.Causes, isOverlap)
	case *kind.AnyOf:
		return slices.ContainsFunc(e.Causes, isOverlap)
	}
	isFault := func(cause *jsonschema.ValidationError) bool { return !isOverlap(cause) }
	return len(e.Causes) > 0 && !slices.ContainsFunc(e.Causes, isFault)
}

func fault(k jsonschema.ErrorKind) string {
	switch k := k.(type) {
	case *kind.Type:
		return "must be of type " + strings.Join(k.Want, " or ")
	case *kind.Required:
		return "lacks " + strings.Join(k.Missing, ", ")
	case *kind.Enum, *kind.Const:
		return "is not one of the allowed values"
	}
	return "does not fit the schema"
}
