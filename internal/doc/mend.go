package doc

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// To YAML these are text: the no-break spaces, and the typographic and full-width ones.
const oddSpaces = "\u00a0\u202f\u2002\u2003\u2007\u2009\u3000"

var (
	fenced   = regexp.MustCompile("(?ms)^[ \t]*(?:```+|~~~+)[ \t]*\\w*[ \t]*\n(.*?)^[ \t]*(?:```+|~~~+)[ \t]*$")
	keyLine  = regexp.MustCompile(`(?m)^[ -]*[\w-]+:( |$)`)
	oddSpace = regexp.MustCompile(`[` + oddSpaces + `]`)
	// These are the places where YAML needs a true space. Each _ stands for the odd ones.
	layoutSpaces = regexp.MustCompile(strings.ReplaceAll(`(?m)^[ _]+(-[ _]+)*|^-[ _]+|[:,][_][ _]*|[_]+(#|$)`, "_", oddSpaces))
	unparted     = regexp.MustCompile(`^(-|[\w.]+:)?` + oddSpace.String())
)

// mend undoes what copying from a chat or a web page does to a file: a Markdown fence
// round it, and no-break spaces in its layout. Lines keep their numbers.
func mend(text []byte) []byte {
	if blocks := fenced.FindAllSubmatchIndex(text, 2); len(blocks) == 1 && !isInAValue(text, blocks[0][0]) {
		from, to := blocks[0][2], blocks[0][3]
		text = append(bytes.Repeat([]byte("\n"), bytes.Count(text[:from], []byte("\n"))), text[from:to]...)
	}
	if !bytes.ContainsAny(text, oddSpaces) {
		return text
	}
	return layoutSpaces.ReplaceAllFunc(text, func(found []byte) []byte {
		return oddSpace.ReplaceAll(found, []byte(" "))
	})
}

// isInAValue is true of a fence that is indented under a key, as an example in a description is.
func isInAValue(text []byte, fence int) bool {
	return text[fence] == ' ' && keyLine.Match(text[:fence])
}

// misread reports whether YAML has taken a no-break space in the layout for text.
func misread(n *Node) bool {
	if n == nil {
		return false
	}
	stray := func(key *Node) bool { return unparted.MatchString(key.Text) }
	indentedProse := strings.HasPrefix(n.Text, "\u3000") // as Chinese and Japanese paragraphs start
	return slices.ContainsFunc(n.Keys, stray) || n.plain && stray(n) && !indentedProse || slices.ContainsFunc(n.Items, misread)
}
