package importer

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/slate-infer/slate-infer/internal/doc"
)

func decode[T any](a api, n *doc.Node) *T {
	if n.Empty() {
		return nil
	}
	value := new(T)
	if err := json.Unmarshal(n.JSON(), value); err != nil {
		a.warn("Left out schemas that are not valid OpenAPI", doc.Place{File: a.path, Line: n.Line}.String())
		return nil
	}
	return value
}

func (a api) warn(remark, example string) {
	if !a.warned[remark+example] {
		a.warned[remark+example] = true
		a.notes.count(remark, example)
	}
}

// follow returns what a node refers to, or the node itself, or nil.
func (a api) follow(n *doc.Node, loss string) *doc.Node {
	if ref := text(n.Get("$ref")); ref != "" {
		return a.resolve(ref, loss)
	}
	return n
}

// child is Get for maps that can have thousands of keys.
func (a api) child(n *doc.Node, key string) *doc.Node {
	if n != nil && a.indexes[n] == nil {
		a.indexes[n] = make(map[string]*doc.Node, len(n.Keys))
		for i, k := range n.Keys {
			a.indexes[n][k.Text] = n.Items[i]
		}
	}
	return a.indexes[n][key]
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func (a api) resolve(ref, loss string) *doc.Node {
	const longestChain = 20
	for range longestChain {
		pointer, local := strings.CutPrefix(ref, "#/")
		if !local {
			a.warn(loss+" in other files, which are never fetched (bundle the spec into one file)", ref)
			return nil
		}
		if plain, err := url.PathUnescape(pointer); err == nil {
			pointer = plain
		}
		n := a.root
		for key := range strings.SplitSeq(pointer, "/") {
			if i, err := strconv.Atoi(key); err == nil && n != nil && n.Kind == doc.List && i >= 0 && i < len(n.Items) {
				n = n.Items[i]
			} else {
				n = a.child(n, pointerEscapes.Replace(key))
			}
		}
		if n.Empty() {
			break
		}
		if text(n.Get("$ref")) == "" {
			return n
		}
		ref = text(n.Get("$ref"))
	}
	a.warn(loss+" whose $ref leads nowhere", ref)
	return nil
}

func (a api) schema(ref *openapi3.SchemaRef) *openapi3.Schema {
	if ref == nil {
		return nil
	}
	if ref.Ref == "" {
		return ref.Value
	}
	if _, known := a.schemas[ref.Ref]; !known {
		a.schemas[ref.Ref] = decode[openapi3.Schema](a, a.resolve(ref.Ref, "Left out schemas"))
	}
	return a.schemas[ref.Ref]
}
