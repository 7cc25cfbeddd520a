package grading

import (
	"bytes"
	"cmp"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// mostValues bounds a schema with its references written out, which checking a call may have to do.
const mostValues = 100_000

// CheckSizes refuses a suite in which a tool's references multiply beyond that.
func CheckSizes(s *suite.Suite) error {
	for _, tool := range s.Tools {
		if !bytes.Contains(tool.Parameters, []byte(`ef"`)) { // $ref, $dynamicRef or $recursiveRef
			continue
		}
		root := Parse(tool.Parameters)
		if (expansion{root, anchors(root, map[string]*doc.Node{}), map[*doc.Node]int{}}).size(root) > mostValues {
			return usage.Errorf("the parameters of %s have over 100,000 values once their $refs are written out; "+
				"nest fewer references", tool.Name)
		}
	}
	return nil
}

type expansion struct {
	root    *doc.Node
	anchors map[string]*doc.Node
	sizes   map[*doc.Node]int
}

// anchors finds the parts of a schema that a reference can name without a path.
func anchors(n *doc.Node, found map[string]*doc.Node) map[string]*doc.Node {
	for key, mark := range map[string]string{"$anchor": "#", "$dynamicAnchor": "#", "$id": "", "id": ""} {
		if name := n.Get(key); name != nil && name.Kind == doc.String {
			found[mark+name.Text] = n
		}
	}
	for _, item := range n.Values() {
		anchors(item, found)
	}
	return found
}

// size counts a reference to what holds it as one value.
func (e expansion) size(n *doc.Node) int {
	if size, seen := e.sizes[n]; seen || n == nil {
		return size
	}
	e.sizes[n] = 1
	size := 1
	for i, item := range n.Items {
		if n.Kind == doc.Map {
			switch n.Keys[i].Text {
			case "$defs", "definitions":
				continue
			case "$ref", "$dynamicRef":
				item = cmp.Or(e.root.Local(item.Text), e.anchors[item.Text], item)
			}
		}
		size = min(size+e.size(item), mostValues+1)
	}
	e.sizes[n] = size
	return size
}
