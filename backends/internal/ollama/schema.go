package ollama

import (
	"encoding/json"
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// flatten writes a tool's parameters with only the keywords that Ollama keeps. It drops
// $ref, allOf, oneOf and const, and the model would not see what they say.
func flatten(parameters json.RawMessage) json.RawMessage {
	root, err := doc.Parse("parameters.json", parameters)
	if err != nil {
		return parameters
	}
	return inline(root, root, nil).Schema()
}

// inline leaves a schema that refers to itself open from there on. within is the schemas that lead to this one.
func inline(schema, root *doc.Node, within []*doc.Node) *doc.Node {
	const deepest = 8
	if schema == nil || schema.Kind != doc.Map || slices.Contains(within, schema) || len(within) > deepest {
		return &doc.Node{Kind: doc.Map}
	}
	within, flat := append(slices.Clip(within), schema), &doc.Node{Kind: doc.Map}
	each := func(n *doc.Node) *doc.Node {
		all := &doc.Node{Kind: n.Kind, Keys: n.Keys}
		for _, item := range n.Items {
			all.Items = append(all.Items, inline(item, root, within))
		}
		return all
	}
	var merged []*doc.Node
	for i, key := range schema.Keys {
		switch value := schema.Items[i]; key.Text {
		case "$defs", "definitions":
		case "$ref":
			merged = append(merged, inline(root.Local(value.Text), root, within))
		case "allOf":
			merged = append(merged, each(value).Items...)
		case "const":
			flat.Supply("enum", &doc.Node{Kind: doc.List, Items: []*doc.Node{value}})
		case "anyOf", "oneOf":
			flat.Supply("anyOf", each(value))
		case "properties":
			flat.Supply(key.Text, each(value))
		case "items":
			flat.Supply(key.Text, inline(value, root, within))
		default:
			flat.Supply(key.Text, value)
		}
	}
	for _, part := range merged {
		for i, key := range part.Keys {
			flat.Supply(key.Text, part.Items[i])
		}
	}
	return flat
}
