package doc

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

// ToYAML rewrites a JSON object as YAML, keeping the order of its keys.
func ToYAML(jsonText []byte) ([]byte, error) {
	root, err := parseJSON(jsonText)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	write := func(n *Node) {
		enc := yaml.NewEncoder(&out)
		enc.SetIndent(2)
		err = errors.Join(err, enc.Encode(n.yaml()), enc.Close())
	}
	for i, key := range root.Keys {
		value := root.Items[i]
		if value.Kind != List || len(value.Items) == 0 {
			write(&Node{Kind: Map, Keys: []*Node{key}, Items: []*Node{value}})
			continue
		}
		// The encoder keeps all that it is given, so it gets an item at a time.
		fmt.Fprintf(&out, "%s:\n", key.Text)
		for _, item := range value.Items {
			write(&Node{Kind: List, Items: []*Node{item}})
		}
	}
	return out.Bytes(), err
}

// Block scalars can lose leading white space, and YAML 1.1 readers take some
// words for truth values.
var needsQuotes = regexp.MustCompile(`[\n\x{85}\x{2028}\x{2029}]|^(?i:yes|no|on|off|y|n|<<)$`)

func (n *Node) yaml() *yaml.Node {
	switch n.Kind {
	case String:
		y := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: n.Text}
		if needsQuotes.MatchString(n.Text) {
			y.Style = yaml.DoubleQuotedStyle
		}
		return y
	case List:
		y := &yaml.Node{Kind: yaml.SequenceNode}
		if !slices.ContainsFunc(n.Items, func(item *Node) bool { return item.Kind >= List }) {
			y.Style = yaml.FlowStyle
		}
		for _, item := range n.Items {
			y.Content = append(y.Content, item.yaml())
		}
		return y
	case Map:
		y := &yaml.Node{Kind: yaml.MappingNode}
		for i, key := range n.Keys {
			y.Content = append(y.Content, key.yaml(), n.Items[i].yaml())
		}
		return y
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: n.Text}
}
