package importer

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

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

// properties reads the top level of a JSON Schema.
func properties(schema *doc.Node) []parameter {
	parameters := fields(schema.Get("properties"))
	for i, p := range parameters {
		parameters[i].required = slices.ContainsFunc(items(schema.Get("required")), func(n *doc.Node) bool { return n.Text == p.name })
	}
	return parameters
}

// fields reads a map from each parameter's name to what is known of it.
func fields(n *doc.Node) (parameters []parameter) {
	if n == nil {
		return nil
	}
	for i, key := range n.Keys {
		p := n.Items[i]
		parameters = append(parameters, parameter{key.Text, text(p.Get("type")), text(p.Get("description")), text(p.Get("required")) == "true"})
	}
	return parameters
}
