package doc

import (
	"bytes"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

// ToYAML rewrites a JSON document as YAML, keeping the order of its keys.
func ToYAML(jsonText []byte) ([]byte, error) {
	root, err := parseJSON(jsonText)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	enc := yaml.NewEncoder(&out)
	enc.SetIndent(2)
	if err := enc.Encode(root.yaml()); err != nil {
		return nil, err
	}
	err = enc.Close()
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
