package doc

import (
	"bytes"
	"slices"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Repeat is a key that a map has again.
type Repeat struct {
	Path        []string // the keys down to it, itself the last
	Line, First int
	Same        bool // both have one value
}

// Err refuses the Repeat, in the named file.
func (r Repeat) Err(name string) error {
	return usage.Errorf("%s:%d: the key %q is already on line %d; keep one", name, r.Line, r.Path[len(r.Path)-1], r.First)
}

// Repeats lists those in a tree from ParseLoosely. Get gives the first value of each.
func (n *Node) Repeats() []Repeat { return n.repeatsUnder(nil) }

func (n *Node) repeatsUnder(path []string) (found []Repeat) {
	if n == nil || !n.repeats {
		return nil
	}
	first := map[string]int{}
	for i, item := range n.Items {
		below := path
		if n.Kind == Map {
			key := n.Keys[i]
			below = append(slices.Clip(path), key.Text)
			if j, seen := first[key.Text]; seen {
				found = append(found, Repeat{below, key.Line, n.Keys[j].Line, bytes.Equal(item.JSON(), n.Items[j].JSON())})
			} else {
				first[key.Text] = i
			}
		}
		found = append(found, item.repeatsUnder(below)...)
	}
	return found
}

func (n *Node) add(item *Node) { n.Items, n.repeats = append(n.Items, item), n.repeats || item.repeats }

func withoutRepeats(name string, root *Node, err error) (*Node, error) {
	if repeats := root.Repeats(); repeats != nil {
		return nil, repeats[0].Err(name)
	}
	return root, err
}
