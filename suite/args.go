package suite

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A reference is "${step:path}" in an argument: a value from an earlier output.
type reference struct{ text, step, path string }

var (
	referencePattern = regexp.MustCompile(`\$\{([^:{}"]+):([^{}"]*)\}`)
	indexBrackets    = strings.NewReplacer("[", ".", "]", "")
)

func references(args json.RawMessage) []reference {
	var refs []reference
	for _, m := range referencePattern.FindAllStringSubmatch(string(args), -1) {
		refs = append(refs, reference{m[0], strings.TrimSpace(m[1]), strings.TrimSpace(m[2])})
	}
	return refs
}

// Sources returns the ids of the steps whose outputs the step's arguments use.
func (s *Step) Sources() []string {
	var ids []string
	for _, ref := range references(s.Args) {
		ids = append(ids, ref.step)
	}
	return ids
}

// lookup follows a path such as lines.0.sku or lines[0].sku, or returns nil. The
// empty path is the whole output.
func (r reference) lookup(output json.RawMessage) *doc.Node {
	n, _ := doc.Parse("output.json", output)
	if whole := n.Get(r.path); whole != nil { // a key may itself hold a dot
		return whole
	}
	for key := range strings.FieldsFuncSeq(indexBrackets.Replace(r.path), func(c rune) bool { return c == '.' }) {
		n = n.Child(key)
	}
	return n
}

// Bind fills the references in some JSON, such as the args of one of a valid task's steps, from the task's outputs.
func (t *Task) Bind(text json.RawMessage) json.RawMessage {
	outputs := map[string]json.RawMessage{}
	t.Walk(func(step *Step, _ int) { outputs[step.ID] = step.Output })
	bound, _ := bind(text, outputs)
	return bound
}

// bind fills the references in args from outputs, by step id. A reference that
// is a whole argument keeps its value's type; inside a longer text it is text.
func bind(args json.RawMessage, outputs map[string]json.RawMessage) (json.RawMessage, bool) {
	if !strings.Contains(string(args), "${") {
		return args, true
	}
	root, err := doc.Parse("args.json", args)
	if err != nil {
		return nil, false
	}
	ok := bindNode(root, outputs)
	return root.JSON(), ok
}

func bindNode(n *doc.Node, outputs map[string]json.RawMessage) bool {
	for _, item := range n.Items {
		if !bindNode(item, outputs) {
			return false
		}
	}
	var pairs []string
	for _, ref := range references([]byte(n.Text)) {
		switch value := ref.lookup(outputs[ref.step]); {
		case value == nil:
			return false
		case ref.text == n.Text:
			*n = *value
			return true
		case value.Kind >= doc.List:
			pairs = append(pairs, ref.text, string(value.JSON()))
		default:
			pairs = append(pairs, ref.text, value.Text)
		}
	}
	if pairs != nil {
		n.Text = strings.NewReplacer(pairs...).Replace(n.Text)
	}
	return true
}
