package report

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/suite"
)

// A plan is a task as the page's scripts show it, in the suite's own names.
type plan struct {
	ID       string     `json:"id"`
	Category string     `json:"category"`
	Query    string     `json:"query"`
	Steps    []planStep `json:"steps"`
}

type planStep struct {
	ID       string   `json:"id"`
	Text     string   `json:"text"`
	Tool     string   `json:"tool"`
	Also     []string `json:"also,omitempty"`
	Needs    []string `json:"needs,omitempty"`
	Outcome  bool     `json:"outcome,omitempty"`
	Required bool     `json:"required,omitempty"`
}

func planOf(t *suite.Task) plan {
	p := plan{ID: t.ID, Category: t.Category, Query: t.Query}
	goals, required := t.Goals(), t.Required()
	for i, s := range t.Substeps() {
		p.Steps = append(p.Steps, planStep{s.ID, s.Text, s.Tool, s.Also, s.Needs, slices.Contains(goals, i), required[i]})
	}
	return p
}

// descriptions returns what each tool does, by its name.
func descriptions(s *suite.Suite) map[string]string {
	all := make(map[string]string, len(s.Tools))
	for _, tool := range s.Tools {
		all[tool.Name] = tool.Description
	}
	return all
}

// A rewording is a tool as the suite has it, and as a run with edits showed it.
type rewording struct {
	Tool        string `json:"tool"`
	Was         string `json:"-"`
	Name        string `json:"name"`
	Description string `json:"description"`
	// Edited is not set for a tool whose description only mentions one that was renamed.
	Edited bool `json:"edited"`
}

func rewordings(s *suite.Suite, edits suite.Edits) []rewording {
	changed := []rewording{}
	for i, shown := range edits.In(s).Tools() {
		if own := s.Tools[i]; shown.Name != own.Name || shown.Description != own.Description {
			_, edited := edits[own.Name]
			changed = append(changed, rewording{own.Name, own.Description, shown.Name, shown.Description, edited})
		}
	}
	slices.SortFunc(changed, func(a, b rewording) int { return cmp.Compare(a.Tool, b.Tool) })
	return changed
}
