package suite

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Checks say how an agent's arguments are judged, on a tool for all its steps or on one step.
// A name such as address.note means a field of an argument, or of each of its items.
type Checks struct {
	Check map[string]Check `json:"check,omitempty"`
	// AnyOrder frees the order of lists. Those of one group stay paired.
	AnyOrder [][]string `json:"any_order,omitempty"`
}

// A Check settles one argument. The zero Check wants the reference's value, which passes every Check.
type Check struct {
	Free     bool            `json:"-"`
	OneOf    json.RawMessage `json:"one_of,omitempty"`   // a list of other values that pass, in which null is none
	Contains json.RawMessage `json:"contains,omitempty"` // a list of texts and numbers that must all be in the value
}

// Equal reports whether only the reference's value passes.
func (c Check) Equal() bool { return !c.Free && c.OneOf == nil && c.Contains == nil }

// MarshalJSON writes a Check as a suite's file has it.
func (c Check) MarshalJSON() ([]byte, error) {
	if c.Free || c.Equal() {
		return json.Marshal(!c.Free)
	}
	type fields Check
	return json.Marshal(fields(c))
}

// Changes reports whether the tool is a write, as is any that is not marked as read-only.
func (t Tool) Changes() bool { return t.ReadOnly == nil || !*t.ReadOnly }

func (c Checks) names() []string {
	return slices.Concat(slices.Sorted(maps.Keys(c.Check)), slices.Concat(c.AnyOrder...))
}

func (c Checks) references() (refs []reference) {
	for _, name := range slices.Sorted(maps.Keys(c.Check)) {
		refs = slices.Concat(refs, references(c.Check[name].OneOf), references(c.Check[name].Contains))
	}
	return refs
}

const checkForms = "write true, false, {one_of: [...]} or {contains: [...]}"

func readChecks(r doc.Reader, parent *doc.Node) (c Checks) {
	for _, group := range r.List(parent, "any_order") {
		c.AnyOrder = append(c.AnyOrder, r.Texts(doc.Object("any_order", group), "any_order"))
	}
	n := parent.Get("check")
	if n.Empty() {
		return c
	}
	if n.Kind != doc.Map {
		r.Problems.Add(r.At(n), "check must be a map by argument, such as {quantity: true}")
		return c
	}
	c.Check = map[string]Check{}
	for i, key := range n.Keys {
		switch value := n.Items[i]; {
		case value.Empty() || value.Kind == doc.List || value.Kind == doc.Map && len(value.Keys) != 1:
			r.Problems.Add(r.At(key), "the check of %s is unclear; %s", key.Text, checkForms)
		case value.Kind != doc.Map:
			c.Check[key.Text] = Check{Free: !r.Bool(n, key.Text, false)}
		case r.Map(value, "a check", "one_of", "contains"):
			c.Check[key.Text] = readListCheck(r, key, value)
		}
	}
	return c
}

func readListCheck(r doc.Reader, key, n *doc.Node) Check {
	form, list := n.Keys[0].Text, n.Items[0]
	if list.Empty() || list.Kind != doc.List || len(list.Items) == 0 {
		r.Problems.Add(r.At(key), "%s needs a list that is not empty, as in %s: {%[1]s: [a, b]}", form, key.Text)
	}
	for _, item := range n.Get("contains").Values() {
		if item.Kind != doc.Number && (item.Kind != doc.String || strings.TrimSpace(item.Text) == "") {
			r.Problems.Add(r.At(item), "contains takes only texts and numbers; put quotes round each text")
		}
	}
	return Check{OneOf: r.JSON(n, "one_of"), Contains: r.JSON(n, "contains")}
}

// checkNames finds fault with each name that is neither a parameter in some schema, nor in some args, nor within one of those.
func (c Checks) checkNames(schemas, args []json.RawMessage, faultf func(format string, values ...any)) {
	if c.Check == nil && c.AnyOrder == nil {
		return
	}
	var known []string
	for _, text := range schemas {
		schema, _ := doc.Parse("parameters.json", text)
		known = append(known, properties(schema)...)
	}
	for _, text := range args {
		given, _ := doc.Parse("args.json", text)
		known = append(known, given.Names()...)
	}
	for _, name := range c.names() {
		if !slices.ContainsFunc(known, func(argument string) bool { return strings.HasPrefix(name+".", argument+".") }) {
			faultf("check or any_order names %q, which is not among its args or parameters; %s", name,
				usage.Suggest(name, known, "add it there, or remove it here"))
		}
	}
}

// properties returns those of a schema at any depth, since it may be put together from parts.
func properties(schema *doc.Node) []string {
	names := schema.Get("properties").Names()
	for _, part := range schema.Values() {
		names = append(names, properties(part)...)
	}
	return names
}

// checkTools holds each tool's Checks to its parameters and to the args of its steps.
func (s *Suite) checkTools(problems *doc.Problems) {
	args := map[string][]json.RawMessage{}
	for i := range s.Tasks {
		s.Tasks[i].Walk(func(step *Step, _ int) { args[step.Tool] = append(args[step.Tool], step.Args) })
	}
	for _, tool := range s.Tools {
		faultf := func(format string, values ...any) {
			problems.Add(tool.at, "tool %q: %s", tool.Name, fmt.Sprintf(format, values...))
		}
		tool.checkNames([]json.RawMessage{tool.Parameters}, args[tool.Name], faultf)
		for _, ref := range tool.references() {
			faultf("its check holds %s, which only a task can fill in; put that check on the step", ref.text)
		}
	}
}
