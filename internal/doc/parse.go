package doc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// Load reads and parses a YAML or JSON file.
func Load(path string) (*Node, error) {
	text, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse parses YAML or JSON. The name is for messages.
func Parse(name string, text []byte) (*Node, error) {
	root, err := parse(name, text)
	return withoutRepeats(name, root, err)
}

func parse(name string, text []byte) (*Node, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, usage.Errorf("%s is empty", name)
	}
	// JSON goes first because YAML parsers refuse its surrogate pairs.
	root, err := parseJSON(text)
	if err != nil && !strings.EqualFold(filepath.Ext(name), ".json") && !errors.Is(err, errTooDeep) {
		root, err = parseYAML(text)
	}
	if err != nil {
		return nil, usage.Errorf("%s:%w", name, err)
	}
	return root, nil
}

var yamlPlace = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

func parseYAML(text []byte) (*Node, error) {
	var root *Node
	dec := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		err := dec.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if err != nil {
			line, cause := "1", err.Error()
			if m := yamlPlace.FindStringSubmatch(cause); m != nil {
				line, cause = max(m[1], line), cause[len(m[0]):]
			}
			return nil, fmt.Errorf("%s: not valid YAML: %s; indent with plain spaces, "+
				"and put quotes round text that holds a colon or a brace", line, cause)
		}
		node, err := new(expander).node(document.Content[0], 0, false)
		switch {
		case err != nil:
			return nil, err
		case node.Empty():
		case root != nil:
			return nil, fmt.Errorf("%d: a second document starts here; keep one document in a file", node.Line)
		default:
			root = node
		}
	}
}

// An expander copies a YAML tree, resolving aliases within a budget.
type expander struct{ aliasBytes int }

// YAML reads these spaces as text, and so would put the line in another place without a word.
var unparted = regexp.MustCompile(`^(-|[\w.]+:)?[\x{a0}\x{202f}\x{2002}-\x{200a}]`)

var hashedID = regexp.MustCompile(`^#[\w-]*\d`)

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]\d+)?$`)

func (e *expander) node(y *yaml.Node, depth int, aliased bool) (*Node, error) {
	if depth > maxDepth {
		return nil, tooDeep(y.Line)
	}
	if aliased {
		const nodeBytes = 100
		e.aliasBytes += nodeBytes + len(y.Value)
		if e.aliasBytes > maxAliasBytes {
			return nil, fmt.Errorf("%d: aliases expand to over %d MiB; use fewer nested aliases", y.Line, maxAliasBytes>>20)
		}
	}
	switch y.Kind {
	case yaml.AliasNode:
		return e.node(y.Alias, depth+1, true)
	case yaml.ScalarNode:
		kind := scalarKind(y)
		return &Node{
			Kind: kind,
			Line: y.Line,
			Text: y.Value,
			cut:  kind == String && y.Style == 0 && hashedID.MatchString(y.LineComment),
		}, nil
	}
	n := &Node{Kind: List, Line: y.Line}
	for i, child := range y.Content {
		besideItsKey := y.Kind == yaml.MappingNode && i%2 == 1 && child.Line == y.Content[i-1].Line
		if child.Style == 0 && !besideItsKey && unparted.MatchString(child.Value) {
			return nil, fmt.Errorf("%d: a no-break space stands where YAML needs a plain one, as after pasting from a web page; "+
				"replace those", child.Line)
		}
		item, err := e.node(child, depth+1, aliased)
		if err != nil {
			return nil, err
		}
		n.add(item)
	}
	if y.Kind == yaml.MappingNode {
		return pairUp(n, true)
	}
	return n, nil
}

// scalarKind takes as text whatever JSON could not write as it stands, such as
// the postcode 02134, the id 12e4 or a date.
func scalarKind(y *yaml.Node) Kind {
	switch tag := y.ShortTag(); {
	case tag == "!!null":
		return Null
	case tag == "!!bool" && (strings.EqualFold(y.Value, "true") || strings.EqualFold(y.Value, "false")):
		return Bool
	case (tag == "!!int" || tag == "!!float") && jsonNumber.MatchString(y.Value):
		return Number
	}
	return String
}

// pairUp turns a list of alternating keys and values into a map.
func pairUp(list *Node, merge bool) (*Node, error) {
	n := &Node{Kind: Map, Line: list.Line, repeats: list.repeats}
	seen := map[string]int{}
	add := func(key, value *Node) {
		seen[key.Text] = key.Line
		n.Keys, n.Items = append(n.Keys, key), append(n.Items, value)
	}
	var merged []*Node
	for i := 0; i+1 < len(list.Items); i += 2 {
		key, value := list.Items[i], list.Items[i+1]
		_, repeated := seen[key.Text]
		switch {
		case key.Kind >= List:
			return nil, fmt.Errorf("%d: a key must be text; put quotes round text that starts with a brace", key.Line)
		case repeated:
			n.repeats = true
			add(key, value)
		case merge && key.Text == "<<" && value.Kind == Map:
			merged = append(merged, value)
		case merge && key.Text == "<<" && value.Kind == List:
			merged = append(merged, value.Items...)
		default:
			add(key, value)
		}
	}
	for _, m := range merged {
		for i, key := range m.Keys {
			if _, set := seen[key.Text]; !set {
				add(key, m.Items[i])
			}
		}
	}
	return n, nil
}

var errTooDeep = fmt.Errorf("nested over %d levels deep; flatten it", maxDepth)

func tooDeep(line int) error { return fmt.Errorf("%d: %w", line, errTooDeep) }
