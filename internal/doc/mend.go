package doc

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

const noBreakSpace = "\u00a0"

var (
	fenced = regexp.MustCompile("(?ms)^(?:```+|~~~+)[ \t]*\\w*[ \t]*\n(.*?)^(?:```+|~~~+)[ \t]*$")
	// These are the places where YAML needs a true space.
	layoutSpaces = regexp.MustCompile(`(?m)^[ \x{a0}]+(-[ \x{a0}]+)*|^-[ \x{a0}]+|[:,]\x{a0}[ \x{a0}]*|\x{a0}+(#|$)`)
	unparted     = regexp.MustCompile(`^(-|[\w.]+:)\x{a0}`)
)

// mend undoes what copying from a chat or a web page does to a file: a Markdown fence
// round it, and no-break spaces in its layout. Lines keep their numbers.
func mend(text []byte) []byte {
	if blocks := fenced.FindAllSubmatchIndex(text, 2); len(blocks) == 1 {
		from, to := blocks[0][2], blocks[0][3]
		text = append(bytes.Repeat([]byte("\n"), bytes.Count(text[:from], []byte("\n"))), text[from:to]...)
	}
	if !bytes.Contains(text, []byte(noBreakSpace)) {
		return text
	}
	return layoutSpaces.ReplaceAllFunc(text, func(found []byte) []byte {
		return bytes.ReplaceAll(found, []byte(noBreakSpace), []byte(" "))
	})
}

// misread reports whether YAML has taken a no-break space in the layout for text.
func misread(n *Node) bool {
	stray := func(key *Node) bool {
		return strings.HasPrefix(key.Text, noBreakSpace) || unparted.MatchString(key.Text)
	}
	return n != nil && (slices.ContainsFunc(n.Keys, stray) || n.plain && stray(n) || slices.ContainsFunc(n.Items, misread))
}
