package importer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A parameter is one property of a tool's JSON Schema.
type parameter struct {
	name, description string
	schema            *doc.Node
	required          bool
}

var schemaTypes = map[string]string{
	"str": "string", "string": "string", "enum": "string", "int": "integer", "integer": "integer", "float": "number",
	"number": "number",
	"bool":   "boolean", "boolean": "boolean", "list": "array", "array": "array", "tuple": "array", "dict": "object",
	"object": "object",
}

// An agent is offered dozens of tools at once, so each one's parameters are kept small.
const (
	deepest      = 4 // levels, the top one included
	mostInEnum   = 50
	largestBytes = 4000
)

// A resolver returns what a node's $ref leads to, or the node if it has none, or nil.
type resolver func(*doc.Node) *doc.Node

// within resolves the references that a schema makes into itself.
func within(root *doc.Node) resolver {
	return func(n *doc.Node) *doc.Node {
		if ref := text(n.Get("$ref")); strings.HasPrefix(ref, "#/") {
			return root.Local(ref)
		}
		return n
	}
}

// A property is the part of a JSON Schema that is kept.
type property struct {
	Default     json.RawMessage      `json:"default,omitempty"` // which the grader takes for an argument that is left out
	Description string               `json:"description,omitempty"`
	Enum        []json.RawMessage    `json:"enum,omitempty"`
	Items       *property            `json:"items,omitempty"`
	Properties  map[string]*property `json:"properties,omitzero"`
	Required    []string             `json:"required,omitempty"`
	Type        string               `json:"type,omitempty"`
}

// A pruner cuts schemas down to some levels, and gives up on one that is too large.
type pruner struct {
	follow resolver
	levels int
	terse  bool // it drops descriptions below the top level
	enums  bool
	budget int // about the bytes that are left
}

// schema returns the fullest form of some parameters that fits. The top level is always kept.
func schema(parameters []parameter, follow resolver) json.RawMessage {
	attempts := []pruner{{levels: deepest, enums: true}}
	for levels := deepest; levels > 0; levels-- {
		attempts = append(attempts, pruner{levels: levels, terse: true, enums: true})
	}
	var text []byte
	for _, p := range append(attempts, pruner{levels: 1}) {
		p.follow, p.budget = follow, largestBytes
		top := &property{Type: "object", Properties: map[string]*property{}}
		p.fill(top, parameters, 1)
		if p.budget < 0 && p.enums {
			continue
		}
		text, _ = json.Marshal(top) // it holds only strings and sound JSON
		if len(text) <= largestBytes {
			break
		}
	}
	return canonical(text)
}

// fill merges parameters of one name, which come from alternatives.
func (p *pruner) fill(object *property, parameters []parameter, level int) {
	for _, each := range parameters {
		if p.budget < 0 && p.enums {
			return
		}
		if text(p.follow(each.schema).Get("readOnly")) == "true" {
			continue
		}
		kept := p.prune(each.schema, level)
		if level == 1 || !p.terse {
			kept.Description = firstSentence(cmp.Or(each.description, text(each.schema.Get("description")),
				text(p.follow(each.schema).Get("description"))))
		}
		if value := cmp.Or(each.schema.Get("default"), p.follow(each.schema).Get("default")); !value.Empty() {
			kept.Default = value.JSON()
		}
		p.budget -= len(each.name) + len(kept.Description) + len(kept.Default) + len(`"":{}`)
		if object.Properties == nil {
			object.Properties = map[string]*property{}
		}
		object.Properties[each.name] = either(object.Properties[each.name], kept)
		if each.required && !slices.Contains(object.Required, each.name) {
			object.Required = append(object.Required, each.name)
		}
	}
}

// either accepts all that two alternatives do. The first may be nil.
func either(a, b *property) *property {
	if a == nil {
		return b
	}
	both := &property{Description: cmp.Or(a.Description, b.Description)}
	if bytes.Equal(a.Default, b.Default) {
		both.Default = a.Default
	}
	if a.Type != b.Type {
		return both
	}
	both.Type = a.Type
	if a.Items != nil && b.Items != nil {
		both.Items = either(a.Items, b.Items)
	}
	if a.Enum != nil && b.Enum != nil {
		both.Enum = slices.Clone(a.Enum)
		for _, value := range b.Enum {
			if !slices.ContainsFunc(both.Enum, func(other json.RawMessage) bool { return string(other) == string(value) }) {
				both.Enum = append(both.Enum, value)
			}
		}
	}
	if len(both.Enum) > mostInEnum {
		both.Enum = nil
	}
	for _, side := range []*property{a, b} {
		for name, own := range side.Properties {
			if both.Properties == nil {
				both.Properties = map[string]*property{}
			}
			both.Properties[name] = either(both.Properties[name], own)
		}
	}
	both.Required = slices.DeleteFunc(slices.Clone(a.Required), func(name string) bool {
		return !slices.Contains(b.Required, name)
	})
	return both
}

func (p *pruner) prune(n *doc.Node, level int) *property {
	var kept *property
	for _, alternative := range p.alternatives(n, map[*doc.Node]bool{}) {
		kept = either(kept, p.pruneOne(alternative, level))
	}
	return cmp.Or(kept, new(property))
}

// alternatives opens oneOf, anyOf and an allOf of one part, and leaves out null.
func (p *pruner) alternatives(n *doc.Node, seen map[*doc.Node]bool) (found []*doc.Node) {
	n = p.follow(n)
	if seen[n] || text(n.Get("type")) == "null" {
		return nil
	}
	seen[n] = true
	branches := slices.Concat(n.Get("oneOf").Values(), n.Get("anyOf").Values())
	if parts := n.Get("allOf").Values(); len(parts) == 1 {
		branches = append(branches, parts[0])
	}
	if branches == nil || n.Get("properties") != nil {
		return []*doc.Node{n}
	}
	for _, branch := range branches {
		found = append(found, p.alternatives(branch, seen)...)
	}
	return found
}

func (p *pruner) pruneOne(n *doc.Node, level int) *property {
	kept := &property{Type: typeOf(n)}
	p.budget -= len(kept.Type) + 1
	values := slices.Clone(n.Get("enum").Values())
	if constant := n.Get("const"); constant != nil {
		values = append(values, constant)
	}
	// A part of a long enum would turn right values away, so none of it is kept.
	for _, value := range values {
		if value.Empty() || !p.enums || len(values) > mostInEnum {
			continue
		}
		if kept.Type == "string" && value.Kind < doc.List { // YAML reads 1 and true otherwise
			value = &doc.Node{Kind: doc.String, Text: value.Text}
		}
		kept.Enum, p.budget = append(kept.Enum, value.JSON()), p.budget-len(value.Text)
	}
	if kept.Type == "array" {
		kept.Items = new(property) // some APIs refuse an array without
	}
	if level >= p.levels || p.budget < 0 {
		return kept
	}
	if kept.Type == "array" {
		next := level // a list of objects is one level, like an object
		if p.follow(n.Get("items")).Get("properties") == nil {
			next++
		}
		kept.Items = p.prune(n.Get("items"), next)
	} else if nested := properties(n, p.follow); nested != nil {
		kept.Type = "object"
		p.fill(kept, nested, level+1)
	}
	return kept
}

// typeOf is "" for a schema of several types.
func typeOf(n *doc.Node) string {
	kinds := slices.DeleteFunc(slices.Clone(n.Get("type").Values()), func(kind *doc.Node) bool {
		return kind.Empty() || kind.Text == "null"
	})
	if len(kinds) == 1 {
		return schemaTypes[strings.ToLower(kinds[0].Text)]
	}
	return schemaTypes[strings.ToLower(text(n.Get("type")))]
}

// canonical writes JSON as loading the suite will.
func canonical(text []byte) json.RawMessage {
	n, _ := doc.ParseLoosely("value.json", text) // it is JSON, but an enum's value may repeat a key
	return n.JSON()
}

// properties merges those of every branch of a schema. Of alternatives, none is required.
func properties(n *doc.Node, follow resolver) []parameter {
	seen := map[*doc.Node]bool{}
	var merge func(*doc.Node) []parameter
	merge = func(n *doc.Node) (found []parameter) {
		n = follow(n)
		if n == nil || seen[n] {
			return nil
		}
		seen[n] = true
		for _, branch := range slices.Concat(n.Get("oneOf").Values(), n.Get("anyOf").Values()) {
			for _, p := range merge(branch) {
				p.required = false
				found = append(found, p)
			}
		}
		for _, part := range n.Get("allOf").Values() {
			found = append(found, merge(part)...)
		}
		own := n.Get("properties")
		for i, name := range own.Names() {
			found = append(found, parameter{name: name, schema: own.Items[i]})
		}
		for i, p := range found {
			found[i].required = p.required ||
				slices.ContainsFunc(n.Get("required").Values(), func(name *doc.Node) bool { return name.Text == p.name })
		}
		return found
	}
	return merge(n)
}

// schemaOf prunes a whole JSON Schema that stands by itself.
func schemaOf(n *doc.Node) json.RawMessage { return schema(properties(n, within(n)), within(n)) }

// fields reads a map from each parameter's name to what is known of it.
func fields(n *doc.Node) (parameters []parameter) {
	for i, name := range n.Names() {
		parameters = append(parameters,
			parameter{name: name, schema: n.Items[i], required: text(n.Items[i].Get("required")) == "true"})
	}
	return parameters
}
