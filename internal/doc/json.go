package doc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// parseJSON lets encoding/json judge the syntax, then walks the text to keep
// the line numbers and key order that it would drop.
func parseJSON(text []byte) (*Node, error) {
	if !json.Valid(text) {
		err := json.Unmarshal(text, new(json.RawMessage))
		line := 1
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line += bytes.Count(text[:syntax.Offset], []byte("\n"))
		}
		return nil, fmt.Errorf("%d: not valid JSON: %w; check the commas, quotes and brackets there", line, err)
	}
	return walkJSON(text, 1)
}

// walkJSON takes valid text that starts on the given line. It measures the depth before it builds anything.
func walkJSON(text []byte, line int) (*Node, error) {
	for i, depth, quoted := 0, 0, false; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == ']' || c == '}':
			depth--
		case c == '[' || c == '{':
			if depth++; depth > maxDepth+1 {
				return nil, tooDeep(line + bytes.Count(text[:i], []byte("\n")))
			}
		}
	}
	return (&jsonWalker{rest: text, line: line}).value()
}

// A jsonWalker reads text that is known to be valid.
type jsonWalker struct {
	rest []byte
	line int
}

// peek skips spaces and separators.
func (w *jsonWalker) peek() byte {
	for ; ; w.rest = w.rest[1:] {
		switch c := w.rest[0]; c {
		case '\n':
			w.line++
		case ' ', '\t', '\r', ',', ':':
		default:
			return c
		}
	}
}

func (w *jsonWalker) take(n int) []byte {
	taken := w.rest[:n]
	w.rest = w.rest[n:]
	return taken
}

func (w *jsonWalker) value() (*Node, error) {
	first := w.peek()
	n := &Node{Kind: Number, Line: w.line}
	switch first {
	case '[', '{':
		return w.container(n)
	case '"':
		return w.text(n)
	case 'n':
		n.Kind = Null
	case 't', 'f':
		n.Kind = Bool
	}
	end := bytes.IndexAny(w.rest, ",]} \t\r\n")
	if end < 0 {
		end = len(w.rest)
	}
	n.Text = string(w.take(end))
	return n, nil
}

func (w *jsonWalker) container(n *Node) (*Node, error) {
	n.Kind = List
	w.take(1)
	for c := w.peek(); c != ']' && c != '}'; c = w.peek() {
		item, err := w.value()
		if err != nil {
			return nil, err
		}
		n.add(item)
	}
	if w.take(1)[0] == '}' {
		return pairUp(n, false)
	}
	return n, nil
}

func (w *jsonWalker) text(n *Node) (*Node, error) {
	n.Kind = String
	end, escaped := 1, false
	for ; w.rest[end] != '"'; end++ {
		if w.rest[end] == '\\' {
			end, escaped = end+1, true
		}
	}
	quoted := w.take(end + 1)
	if escaped {
		return n, json.Unmarshal(quoted, &n.Text)
	}
	n.Text = string(quoted[1:end])
	return n, nil
}

// ParseRecords is Parse that also reads JSON Lines, as a list.
func ParseRecords(name string, text []byte) (*Node, error) {
	root, err := ParseLoosely(name, text)
	return withoutRepeats(name, root, err)
}

// ParseLoosely is ParseRecords for other people's files, in which a map may have a key twice.
func ParseLoosely(name string, text []byte) (*Node, error) {
	first, rest, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	if len(rest) > 0 && bytes.ContainsAny(first[:1], "{[") && json.Valid(first) {
		return parseRecords(name, text)
	}
	root, err := parse(name, text)
	if err != nil && bytes.HasPrefix(first, []byte("{")) { // they may be indented, one after another
		if list, broken := parseRecords(name, text); broken == nil {
			return list, nil
		}
	}
	return root, err
}

func parseRecords(name string, text []byte) (*Node, error) {
	list := &Node{Kind: List, Line: 1}
	for line := 1; ; {
		rest := bytes.TrimLeft(text, " \t\r\n\ufeff") // a mark stands where files were joined
		if line += bytes.Count(text[:len(text)-len(rest)], []byte("\n")); len(rest) == 0 {
			return list, nil
		}
		var value json.RawMessage
		if json.NewDecoder(bytes.NewReader(rest)).Decode(&value) != nil {
			return nil, usage.Errorf("%s:%d: not valid JSON; each line must hold one whole record", name, line)
		}
		record, err := walkJSON(value, line)
		if err != nil {
			return nil, usage.Errorf("%s:%w", name, err)
		}
		list.add(record)
		text, line = rest[len(value):], line+bytes.Count(value, []byte("\n"))
	}
}
