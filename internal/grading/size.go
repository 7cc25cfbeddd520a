package grading

import (
	"bytes"
	"strings"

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
		e := expansion{map[*doc.Node]string{root: ""}, map[*doc.Node]int{}}
		if e.findNames(root); e.size(root) > mostValues {
			return usage.Errorf("the parameters of %s have over 100,000 values once their $refs are written out; "+
				"nest fewer references", tool.Name)
		}
	}
	return nil
}

type expansion struct {
	names map[*doc.Node]string // the parts that a reference can start from
	sizes map[*doc.Node]int
}

func (e expansion) findNames(n *doc.Node) {
	for _, key := range []string{"$anchor", "$dynamicAnchor", "$id", "id"} {
		if name := n.Get(key); name != nil && name.Kind == doc.String {
			e.names[n] += " " + lastPart(name.Text) + " "
		}
	}
	for _, item := range n.Values() {
		e.findNames(item)
	}
}

func lastPart(ref string) string {
	ref = strings.TrimSuffix(ref, "#")
	return ref[strings.LastIndexAny(ref, "/#")+1:]
}

// size counts a reference to what holds it as one value.
func (e expansion) size(n *doc.Node) int {
	if size, seen := e.sizes[n]; seen || n == nil {
		return size
	}
	e.sizes[n] = 1
	size := 1
	for i, item := range n.Items {
		switch {
		case n.Kind == doc.Map && (n.Keys[i].Text == "$defs" || n.Keys[i].Text == "definitions"):
		case n.Kind == doc.Map && strings.HasSuffix(n.Keys[i].Text, "ef") && item.Kind == doc.String:
			size += e.largest(item.Text)
		default:
			size += e.size(item)
		}
		size = min(size, mostValues+1)
	}
	e.sizes[n] = size
	return size
}

// largest is the size of the largest part that a reference could mean, under whichever $id it is read.
func (e expansion) largest(ref string) (size int) {
	_, pointer, _ := strings.Cut(ref, "#")
	for part, names := range e.names {
		size = max(size, e.size(part.Local("#"+pointer)))
		if !strings.HasPrefix(pointer, "/") && strings.Contains(names, " "+lastPart(ref)+" ") {
			size = max(size, e.size(part))
		}
	}
	return size
}
