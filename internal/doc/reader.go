package doc

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Place is where something was written. It is zero for what a program built.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

type problem struct {
	at   Place
	text string
}

// Problems gathers faults so that they can all be shown at once.
type Problems struct{ list []problem }

// Add records a fault. Its message names the cause and the fix.
func (p *Problems) Add(at Place, format string, args ...any) {
	p.list = append(p.list, problem{at, fmt.Sprintf(format, args...)})
}

// Len is the number of faults so far.
func (p *Problems) Len() int { return len(p.list) }

// Err lists the faults in file order, or is nil.
func (p *Problems) Err() error {
	slices.SortStableFunc(p.list, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.at.File, b.at.File), cmp.Compare(a.at.Line, b.at.Line))
	})
	lines := make([]string, len(p.list))
	for i, item := range p.list {
		lines[i] = item.text
		if item.at.File != "" {
			lines[i] = item.at.String() + ": " + item.text
		}
	}
	switch len(lines) {
	case 0:
		return nil
	case 1:
		return usage.Errorf("%s", lines[0])
	}
	return usage.Errorf("%d problems:\n  %s", len(lines), strings.Join(lines, "\n  "))
}

// A Reader takes typed values from one file's nodes. A value of the wrong kind
// becomes a problem and reads as zero, so reading goes on.
type Reader struct {
	File     string
	Problems *Problems
}

// At is the node's place.
func (r Reader) At(n *Node) Place {
	if n == nil {
		return Place{r.File, 1}
	}
	return Place{r.File, n.Line}
}

// Map reports whether n is a map, and finds fault with any key but the known.
func (r Reader) Map(n *Node, what string, known ...string) bool {
	if n == nil || n.Kind != Map {
		r.Problems.Add(r.At(n), "%s must be a map with the keys %s", what, strings.Join(known, ", "))
		return false
	}
	for i, key := range n.Keys {
		if slices.Contains(known, key.Text) {
			continue
		}
		fix := usage.Suggest(key.Text, known, "the keys are "+strings.Join(known, ", "))
		if n.Items[i].Empty() && strings.Contains(key.Text, " ") {
			fix = "inside braces, put quotes round text that holds a comma"
		}
		r.Problems.Add(r.At(key), "unknown key %q in %s; %s", key.Text, what, fix)
	}
	return true
}

// Exact returns the scalar under key as it was typed.
func (r Reader) Exact(n *Node, key string) string { return r.scalar(n.Get(key), key) }

// Text returns the scalar under key without the spaces round it.
func (r Reader) Text(n *Node, key string) string { return strings.TrimSpace(r.Exact(n, key)) }

func (r Reader) scalar(n *Node, key string) string {
	if n.Empty() {
		return ""
	}
	if n.Kind >= List {
		r.Problems.Add(r.At(n), "%s must be text, not %s; put quotes round it", key, n.Kind)
	}
	r.checkWhole(n)
	return n.Text
}

func (r Reader) checkWhole(n *Node) {
	if n != nil && n.cut {
		r.Problems.Add(r.At(n),
			"YAML ends the text at the # after %q; put quotes round the text, or a space after a comment's #", n.Text)
	}
	for _, item := range n.Values() {
		r.checkWhole(item)
	}
}

// JSON returns whatever is under key as Node.JSON does.
func (r Reader) JSON(n *Node, key string) json.RawMessage {
	n = n.Get(key)
	r.checkWhole(n)
	return n.JSON()
}

// List returns the items under key.
func (r Reader) List(n *Node, key string) []*Node {
	n = n.Get(key)
	if n.Empty() {
		return nil
	}
	if n.Kind != List {
		r.Problems.Add(r.At(n), "%s must be a list, not %s; start each item with a dash", key, n.Kind)
		return nil
	}
	return n.Items
}

// Texts returns the scalars under key. A lone scalar is a list of one.
func (r Reader) Texts(n *Node, key string) []string {
	if lone := n.Get(key); !lone.Empty() && lone.Kind < List {
		return []string{r.Text(n, key)}
	}
	var texts []string
	for _, item := range r.List(n, key) {
		texts = append(texts, strings.TrimSpace(r.scalar(item, "each of "+key)))
	}
	return texts
}

// Int returns the whole number under key, or fallback when it is absent.
func (r Reader) Int(n *Node, key string, fallback int) int {
	if n.Get(key).Empty() {
		return fallback
	}
	value, err := strconv.Atoi(r.Text(n, key))
	if err != nil {
		r.Problems.Add(r.At(n.Get(key)), "%s must be a whole number", key)
		return fallback
	}
	return value
}

// Bool returns the truth value under key, or fallback when it is absent.
func (r Reader) Bool(n *Node, key string, fallback bool) bool {
	switch strings.ToLower(r.Text(n, key)) {
	case "":
		return fallback
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	}
	r.Problems.Add(r.At(n.Get(key)), "%s must be true or false", key)
	return fallback
}
