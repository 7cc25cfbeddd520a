package importer

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
)

func (a api) warn(remark, example string) {
	if !a.warned[remark+example] {
		a.warned[remark+example] = true
		a.job.notes.count(remark, example)
	}
}

// follow returns what a node refers to, or the node itself, or nil.
func (a api) follow(n *doc.Node, loss string) *doc.Node {
	const longestChain = 20
	ref := text(n.Get("$ref"))
	if ref == "" {
		return n
	}
	for range longestChain {
		file, pointer, _ := strings.Cut(ref, "#")
		if _, known := a.parts[file]; !known {
			a.parts[file] = a.readPart(file)
		}
		if why := a.parts[file].why; why != "" {
			a.warn(loss+why, ref)
			return nil
		}
		n = a.walk(a.parts[file].root, pointer)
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

func (a api) followSchema(n *doc.Node) *doc.Node { return a.follow(n, "Left out schemas") }

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func (a api) walk(n *doc.Node, pointer string) *doc.Node {
	pointer = strings.TrimPrefix(unescape(pointer), "/")
	if pointer == "" {
		return n
	}
	for key := range strings.SplitSeq(pointer, "/") {
		n = a.child(n, pointerEscapes.Replace(key))
	}
	return n
}

// child is Node.Child for maps that can have thousands of keys.
func (a api) child(n *doc.Node, key string) *doc.Node {
	if n == nil || n.Kind != doc.Map {
		return n.Child(key)
	}
	if a.indexes[n] == nil {
		a.indexes[n] = make(map[string]*doc.Node, len(n.Keys))
		for i := len(n.Keys) - 1; i >= 0; i-- {
			a.indexes[n][n.Keys[i].Text] = n.Items[i]
		}
	}
	return a.indexes[n][key]
}

// A part is another file of a spec, or why it cannot be had.
type part struct {
	root *doc.Node
	why  string
}

func isURL(ref string) bool {
	scheme, _, found := strings.Cut(ref, ":")
	return found && !strings.ContainsAny(scheme, "/#") || strings.HasPrefix(ref, "//")
}

// withSlashes reads a path that was written on Windows.
func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// readPart takes a path from the spec's folder.
func (a api) readPart(name string) part {
	const outside = " outside the spec's folder, which are never read (copy them into it, or bundle the spec)"
	file := path.Clean(withSlashes(unescape(name)))
	switch {
	case isURL(name):
		return part{why: " at URLs, which are never fetched (save them in the spec's folder, or bundle the spec)"}
	case !filepath.IsLocal(file):
		return part{why: outside}
	}
	folder, err := os.OpenRoot(filepath.Dir(a.path)) // which follows no link out of it
	if err != nil {
		return part{why: outside}
	}
	defer folder.Close()
	shown := filepath.Join(filepath.Dir(a.path), file)
	if info, err := folder.Stat(file); err != nil && atomicfile.Exists(shown) {
		return part{why: outside}
	} else if err != nil || !info.Mode().IsRegular() {
		return part{why: " whose $ref leads nowhere"}
	}
	a.job.parts[absolute(shown)] = true
	root, err := a.job.parse(folder.FS(), file, shown)
	if err != nil {
		a.job.problems.Add(doc.Place{}, "%v", err)
	}
	rebase(root, file)
	return part{root: root}
}

// rebase makes a part's references start from the spec's folder.
func rebase(n *doc.Node, file string) {
	if ref := n.Get("$ref"); ref != nil && ref.Kind == doc.String && !isURL(ref.Text) && !path.IsAbs(ref.Text) {
		target, pointer, _ := strings.Cut(ref.Text, "#")
		target = withSlashes(target)
		if target == "" {
			target = path.Base(file)
		}
		ref.Text = path.Join(path.Dir(file), target) + "#" + pointer
	}
	for _, item := range n.Values() {
		rebase(item, file)
	}
}

// description returns a text that may stand in a file of its own.
func (a api) description(n *doc.Node) string {
	if file, _, _ := strings.Cut(text(n.Get("$ref")), "#"); extension(file) == ".md" {
		a.warn("Left out descriptions that are in Markdown files", file)
		return ""
	}
	return text(a.follow(n, "Left out descriptions"))
}
