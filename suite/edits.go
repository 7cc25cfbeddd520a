package suite

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// An Edit is new wording for a tool. What is empty stays as it is.
type Edit struct {
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
}

// Edits reword some tools, by their names in the suite. They change what a model
// reads, and not which options it gets or what results call the tools.
type Edits map[string]Edit

const editsFormat = 1

// LoadEdits reads an edits file. For "" there are none.
func LoadEdits(path string) (Edits, error) {
	if path == "" {
		return nil, nil
	}
	root, err := doc.Load(path)
	if err != nil {
		return nil, err
	}
	r, edits := doc.Reader{File: path, Problems: new(doc.Problems)}, Edits{}
	if version := r.Int(root, "format", editsFormat); version != editsFormat {
		return nil, usage.NewerFormat(path, version, editsFormat)
	}
	if !r.Map(root, "an edits file", "format", "tools") {
		return nil, r.Problems.Err()
	}
	tools := root.Get("tools")
	if tools == nil || tools.Kind != doc.Map && !tools.Empty() {
		r.Problems.Add(r.At(cmp.Or(tools, root)),
			"list the edits under tools by each tool's name, as in get_order: {description: Find one order.}")
		return nil, r.Problems.Err()
	}
	for i, key := range tools.Keys {
		n := tools.Items[i]
		if n.Empty() || !r.Map(n, "an edit", "name", "description") {
			continue
		}
		edits[strings.TrimSpace(key.Text)] = Edit{r.Text(n, "name"), r.Text(n, "description")}
		for _, field := range n.Keys {
			if r.Text(n, field.Text) == "" {
				r.Problems.Add(r.At(field), "the %s of %s is empty; write one, or drop the key", field.Text, key.Text)
			}
		}
	}
	return edits, r.Problems.Err()
}

// For returns those of the Edits that change something in a suite, or nil. It refuses
// a tool that the suite lacks, unless that has its new name by now, and a name that collides.
func (e Edits) For(s *Suite) (Edits, error) {
	if len(e) == 0 {
		return nil, nil
	}
	names, kept := s.toolNames(), Edits{}
	for _, name := range slices.Sorted(maps.Keys(e)) {
		edit, i := e[name], slices.Index(names, name)
		if _, edited := e[edit.Name]; i < 0 && !edited {
			i = slices.Index(names, edit.Name)
		}
		isSlip := func(other string) bool { return levenshtein.ComputeDistance(name, other) <= 2 }
		if i >= 0 && names[i] != name && slices.ContainsFunc(slices.Delete(slices.Clone(names), i, i+1), isSlip) {
			i = -1
		}
		switch {
		case i < 0:
			return nil, usage.Errorf("the edits name the tool %q, which the suite %q lacks; %s", name, s.Name,
				usage.Suggest(name, names, "correct or drop that edit"))
		case strings.ContainsFunc(edit.Name, unicode.IsControl):
			return nil, usage.Errorf("the new name of %s must be one line of text", name)
		}
		tool := s.Tools[i]
		if edit.Name == tool.Name {
			edit.Name = ""
		}
		if slices.Equal(strings.Fields(edit.Description), strings.Fields(tool.Description)) {
			edit.Description = ""
		}
		if edit != (Edit{}) {
			kept[tool.Name] = edit
		}
	}
	if len(kept) == 0 {
		return nil, nil
	}
	return kept, kept.checkNames(append(names, NoTool))
}

func (e Edits) checkNames(names []string) error {
	for _, name := range slices.Sorted(maps.Keys(e)) {
		for _, other := range names {
			if renamed := e[name].Name; other != name && strings.EqualFold(renamed, e.Name(other)) {
				return usage.Errorf("the edits rename %s to %q, which collides with %s; choose another name", name,
					renamed, other)
			}
		}
	}
	return nil
}

// Digest is "" for no Edits.
func (e Edits) Digest() string {
	if len(e) == 0 {
		return ""
	}
	parts := map[string]string{}
	for name, edit := range e {
		parts[name] = digest.Of(edit.Name, edit.Description)
	}
	return digest.OfMap(parts)
}

// Name returns what a model knows a tool by.
func (e Edits) Name(tool string) string { return cmp.Or(e[tool].Name, tool) }
