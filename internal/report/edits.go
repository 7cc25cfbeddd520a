package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

const editsHeading = `# New wording for the tools that were confused, the costliest first. Change a name or a
# description, run again with --edits and this file, and compare the two runs.
# Wording that is tuned on these tasks flatters the gain, so check it on others.
format: 1
tools:
`

// Edits starts an edits file from a complete run's costliest confusions. As it stands, it changes nothing that the run had.
func Edits(r *results.Result) string {
	const most = 10
	confusions, edits := analysis.Confusions(r.Run), r.Summary.Settings.Edits
	var names []string
	remarks := map[string][]string{}
	for _, c := range confusions[:min(len(confusions), most)] {
		reference, picked, times := string(c.Reference), string(c.Picked), human.Plural(c.Picks, "time")
		names = append(names, reference, picked)
		remarks[reference] = append(remarks[reference], fmt.Sprintf("lost %s to %s", times, picked))
		remarks[picked] = append(remarks[picked], fmt.Sprintf("taken %s for %s", times, reference))
	}
	shown, written := edits.In(r.Suite).Tools(), map[string]bool{}
	text := editsHeading
	for _, name := range append(names, slices.Sorted(maps.Keys(edits))...) {
		i := slices.IndexFunc(r.Suite.Tools, func(tool suite.Tool) bool { return tool.Name == name })
		if i < 0 || written[name] {
			continue
		}
		written[name] = true
		for _, remark := range remarks[name] {
			text += "  # " + strings.Join(strings.Fields(remark), " ") + "\n"
		}
		text += fmt.Sprintf("  %s:\n    name: %s\n", doc.Quote(name), doc.Quote(shown[i].Name))
		if description := cmp.Or(edits[name].Description, r.Suite.Tools[i].Description); strings.TrimSpace(description) != "" {
			text += fmt.Sprintf("    description: %s\n", doc.Quote(description))
		}
	}
	return text
}
