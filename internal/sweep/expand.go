package sweep

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/fvbommel/sortorder"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/doc"
)

const hubPrefix = "hf:"

// path makes a name absolute, unless it is empty, on the hub or built in.
func (r reader) path(name string, builtIn ...string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		return filepath.Join(home, name[2:])
	}
	if name == "" || filepath.IsAbs(name) || strings.HasPrefix(name, hubPrefix) || slices.Contains(builtIn, name) {
		return name
	}
	return filepath.Join(r.dir, name)
}

// program leaves a bare name to be found on PATH.
func (r reader) program(name string) string {
	if strings.Contains(name, "/") {
		return r.path(name)
	}
	return name
}

func (r reader) exists(name string) bool { return atomicfile.Exists(r.path(name)) }

var globSyntax = regexp.MustCompile(`[*?[\\]`)

func (r reader) isGlob(name string) bool {
	return globSyntax.MatchString(name) && !strings.HasPrefix(name, hubPrefix) && !r.exists(name)
}

// inherit adds some keys of another map to a model's. Get takes the first of a key, so the model's own wins.
func inherit(n, from *doc.Node, keys []string) *doc.Node {
	all := &doc.Node{Kind: doc.Map, Line: n.Line, Keys: slices.Clone(n.Keys), Items: slices.Clone(n.Items)}
	for _, key := range keys {
		if value := from.Get(key); value != nil {
			all.Keys, all.Items = append(all.Keys, &doc.Node{Text: key}), append(all.Items, value)
		}
	}
	return all
}

// expand returns the models that one entry stands for, each with a name.
func (r reader) expand(m model, revisions []string) []model {
	onServer := m.URLs != nil ||
		m.Command == nil && (m.Backend == "ollama" || m.Backend == "openai" && !r.exists(m.Model) && !r.isGlob(m.Model))
	written, adapters := m.Model, m.LoRA
	if !onServer && !baseline.Is(written) {
		m.Model = r.path(written)
	}
	m.LoRA = nil
	for _, name := range adapters {
		m.LoRA = append(m.LoRA, r.path(name))
	}
	switch {
	case written == "":
		r.Problems.Add(m.at, "this entry has no model; add one")
		return nil
	case revisions != nil:
		return r.eachRevision(m, revisions)
	case !onServer && r.isGlob(written):
		return r.eachMatch(m, written, func(m *model, path string) { m.Model = path })
	case len(adapters) == 1 && r.isGlob(adapters[0]):
		return r.eachMatch(m, adapters[0], func(m *model, path string) { m.LoRA = []string{path} })
	}
	if m.Revision != "" {
		written += "@" + m.Revision
	}
	m.Name = cmp.Or(m.Name, strings.Join(append([]string{written}, adapters...), "+"))
	return []model{m}
}

func (r reader) eachRevision(m model, revisions []string) []model {
	if !strings.HasPrefix(m.Model, hubPrefix) || strings.Contains(m.Model, "@") || m.Revision != "" ||
		slices.Contains(revisions, "") {
		r.Problems.Add(m.at, "revisions lists branches, tags or commits of a hub model; "+
			"write the model as hf:org/repo, with no other revision")
		return nil
	}
	var models []model
	for _, revision := range revisions {
		one := m
		one.Name, one.Revision = cmp.Or(m.Name, m.Model)+"@"+revision, revision
		models = append(models, one)
	}
	return models
}

// eachMatch goes in natural order, so that step-200 comes before step-1000.
func (r reader) eachMatch(m model, pattern string, set func(*model, string)) []model {
	matches, err := filepath.Glob(reader{dir: globSyntax.ReplaceAllString(r.dir, `\$0`)}.path(pattern))
	matches = slices.DeleteFunc(matches, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
	if err != nil || len(matches) == 0 && !r.watching {
		r.Problems.Add(m.at, "nothing matches %q; paths start from the sweep file's folder, %s", pattern, r.dir)
	}
	sort.Sort(sortorder.Natural(matches))
	// A match is named by the part of its path from the first wildcard on.
	parts := strings.Split(filepath.Clean(pattern), "/")
	varying := len(parts) - slices.IndexFunc(parts, globSyntax.MatchString)
	nameOf := func(parts []string) string {
		return filepath.Join(m.Name, filepath.Join(parts[max(0, len(parts)-varying):]...))
	}
	names := nameOf(parts)
	if r.watching && r.patterns[names] {
		r.Problems.Add(m.at, "another entry's models would also be called %s; give each entry a name", names)
	}
	r.patterns[names] = true
	var models []model
	for _, path := range matches {
		one := m
		one.Name = nameOf(strings.Split(path, "/"))
		set(&one, path)
		models = append(models, one)
	}
	return models
}
