package doc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// Kind is what a Node holds.
type Kind uint8

// The kinds of JSON.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Map
)

func (k Kind) String() string {
	return [...]string{"nothing", "true or false", "a number", "text", "a list", "a map"}[k]
}

// A Node is one value of a document. A nil Node is an absent one.
type Node struct {
	Kind    Kind
	cut     bool // a comment such as #1042 ends its text
	repeats bool // some map in it has a key twice
	Line    int
	Text    string  // a scalar as it was typed, so that 1.10 is not 1.1
	Keys    []*Node // a map's keys
	Items   []*Node // a list's items, or a map's values
}

// Get returns the value of a map's key, or nil.
func (n *Node) Get(key string) *Node {
	if n != nil {
		for i, k := range n.Keys {
			if k.Text == key {
				return n.Items[i]
			}
		}
	}
	return nil
}

// Child is Get that also takes a place in a list, such as "0".
func (n *Node) Child(key string) *Node {
	if i, err := strconv.Atoi(key); err == nil && n != nil && n.Kind == List && i >= 0 && i < len(n.Items) {
		return n.Items[i]
	}
	return n.Get(key)
}

// Names returns a map's keys. An absent Node has none.
func (n *Node) Names() (names []string) {
	if n != nil {
		for _, key := range n.Keys {
			names = append(names, key.Text)
		}
	}
	return names
}

// Values returns a list's items or a map's values. An absent Node has none.
func (n *Node) Values() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// At follows keys down through maps, and returns nil if one is absent.
func (n *Node) At(keys ...string) *Node {
	for _, key := range keys {
		n = n.Get(key)
	}
	return n
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

// Local returns what a reference into this document leads to, such as #/$defs/order, or nil.
func (n *Node) Local(ref string) *Node {
	plain, _ := url.PathUnescape(ref)
	pointer, isLocal := strings.CutPrefix(cmp.Or(plain, ref), "#/")
	if !isLocal {
		return nil
	}
	for key := range strings.SplitSeq(pointer, "/") {
		n = n.Child(pointerEscapes.Replace(key))
	}
	return n
}

// Object returns a map of one key.
func Object(key string, value *Node) *Node {
	n := &Node{Kind: Map}
	n.Supply(key, value)
	return n
}

// Supply gives a map a key, unless it has that one.
func (n *Node) Supply(key string, value *Node) {
	if n.Get(key) == nil {
		n.Keys, n.Items = append(n.Keys, &Node{Text: key}), append(n.Items, value)
	}
}

// Empty reports whether the node is absent or null.
func (n *Node) Empty() bool { return n == nil || n.Kind == Null }

// JSON returns the node as compact JSON with sorted keys and plain numbers, so
// that a value reads the same however its file was saved. It is nil when the
// node is empty.
func (n *Node) JSON() json.RawMessage {
	if n.Empty() {
		return nil
	}
	return n.appendJSON(nil, "", false)
}

// Schema is JSON for a JSON Schema. Its properties keep their order, which a server's grammar may enforce.
func (n *Node) Schema() json.RawMessage {
	if n.Empty() {
		return nil
	}
	return n.appendJSON(nil, "properties", false)
}

// Sorted returns JSON text as Node.JSON writes it, or else as it is.
func Sorted(text json.RawMessage) json.RawMessage {
	if n, err := Parse("value.json", text); err == nil {
		return n.JSON()
	}
	return text
}

// appendJSON sorts the keys of each map, but for those under the key that is named ordered.
func (n *Node) appendJSON(out []byte, ordered string, asWritten bool) []byte {
	switch n.Kind {
	case Null:
		return append(out, "null"...)
	case Bool:
		return append(out, strings.ToLower(n.Text)...)
	case Number:
		return append(out, plainNumber(n.Text)...)
	case String:
		return append(out, Quote(n.Text)...)
	}
	order := make([]int, len(n.Items))
	for i := range order {
		order[i] = i
	}
	brackets := "[]"
	if n.Kind == Map {
		brackets = "{}"
	}
	if n.Kind == Map && !asWritten {
		slices.SortFunc(order, func(a, b int) int { return strings.Compare(n.Keys[a].Text, n.Keys[b].Text) })
	}
	out = append(out, brackets[0])
	for place, i := range order {
		if place > 0 {
			out = append(out, ',')
		}
		if n.Kind == Map {
			out = append(append(out, Quote(n.Keys[i].Text)...), ':')
		}
		out = n.Items[i].appendJSON(out, ordered, n.Kind == Map && ordered != "" && n.Keys[i].Text == ordered)
	}
	return append(out, brackets[1])
}

// plainNumber writes 19.90 as 19.9, and leaves long whole numbers exact.
func plainNumber(text string) string {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || !strings.ContainsAny(text, ".eE") {
		return text
	}
	if size := math.Abs(f); size != 0 && (size < 1e-6 || size >= 1e21) {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	return strconv.FormatFloat(f, 'f', -1, 64)
}

// Quote returns text as a JSON string, without the HTML escapes that would
// otherwise reach a prompt.
func Quote(text string) json.RawMessage {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return []byte(`"` + text + `"`)
	}
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(text) // a string always encodes
	return bytes.TrimSpace(out.Bytes())
}
