package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// Warning starts each note that says why the suite may not measure what it should.
const Warning = "Warning: "

// isDash reports whether a cell has only signs, as people write for nothing.
func isDash(cell string) bool { return strings.Trim(cell, "-–— ") == "" }

// meansNoTool reports whether a source writes so for a step that calls nothing.
func (j *job) meansNoTool(written string) bool {
	plain := func(text string) string { return strings.ToLower(strings.TrimRight(cleanName(text), ".。")) }
	same := func(marker string) bool { return plain(marker) == plain(written) }
	common := isDash(written) || strings.EqualFold(suite.Words(written), suite.NoTool)
	return slices.ContainsFunc(j.NoTool, same) || common && !j.library.describes(written)
}

// review refuses a suite that is valid but cannot be what was meant, and warns of one that may not be.
func (j *job) review(s *suite.Suite) error {
	const often = 10 // too many calls for a tool whose spec was just forgotten
	uses, steps := map[string]int{}, 0
	for i := range s.Tasks {
		for _, tool := range s.Tasks[i].Reference() {
			steps++
			if tool != suite.NoTool {
				uses[tool]++
			}
		}
	}
	for _, tool := range slices.SortedFunc(maps.Keys(uses),
		func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }) {
		n, unspecified := uses[tool], !j.library.describes(tool)
		switch {
		case unspecified && n > 1 && (2*n > steps || 5*n > steps && (n >= often || !suite.Distinctive(tool))):
			return usage.Errorf("%q has no spec, yet is the answer to %d of %d steps. "+
				"If it is the source's way to say that a step "+
				"needs no tool, pass it as --no-tool; if it is a tool, add its spec with --tools", tool, n, steps)
		case unspecified && (!suite.Distinctive(tool) || strings.Contains(tool, " ")):
			j.notes.count(Warning+"these have no spec and do not read like tools; "+
				"if one means that no tool is needed, pass it as --no-tool", tool)
		case unspecified && n > 1 && 10*n > steps:
			j.notes.addf(Warning+"%q has no spec, yet is the answer to %d of %d steps; "+
				"if it means that no tool is needed, pass it as --no-tool", tool, n, steps)
		case 2*n > steps && steps >= 10:
			j.notes.addf(Warning+"%s is the answer to %d of %d steps, so always picking it scores well", tool, n, steps)
		}
	}
	if len(s.Tools) == 1 {
		j.notes.addf(Warning+"the library has only the tool %s, so there is little to choose; check --tools", s.Tools[0].Name)
	}
	if shape := s.Shape(); shape.NamedSteps > 2 && 2*shape.NamedSteps > steps-shape.NoToolSteps {
		j.notes.addf(Warning+"%d of %d steps name their own tool, which gives the answer away; take the names out of their texts",
			shape.NamedSteps, steps)
	}
	if leaks := audit.Leaks(s); 4*len(leaks) > steps {
		j.notes.addf(Warning+"the answer is given away %s in %d steps, as in task %q, step %q: %s. `suite audit` lists them",
			human.Plural(len(leaks), "time"), steps, leaks[0].Task, leaks[0].Step, leaks[0].Message)
	}
	return nil
}
