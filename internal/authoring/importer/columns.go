package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	requiredColumns = []string{"task", "query", "step", "text", "tool"}
	allColumns      = slices.Concat(requiredColumns,
		[]string{"needs", "category", "group", "also", "candidates", "args", "output"})
	otherHeadings = map[string]string{"task_id": "task", "step_id": "step", "step_text": "text", "tool_name": "tool",
		"arguments": "args", "depends_on": "needs"}
)

// column returns the standard name for a heading, or "".
func (j *job) column(heading string) string {
	const longest = 200 // so that ordinary cells cost little
	if len(heading) > longest {
		return ""
	}
	heading = slug(heading)
	for name, own := range j.Columns {
		if slug(own) == heading && heading != "" {
			return name
		}
	}
	if name := cmp.Or(otherHeadings[heading], heading); slices.Contains(allColumns, name) && j.Columns[name] == "" {
		return name
	}
	return ""
}

func (j *job) checkColumns() error {
	for name := range j.Columns {
		if !slices.Contains(allColumns, name) {
			return usage.Errorf("--column takes a standard column and then your heading, and %q is not standard; %s", name,
				usage.Suggest(name, allColumns, "use one of "+strings.Join(allColumns, ", ")))
		}
	}
	return nil
}

func (j *job) lacks(row []string) []string {
	return slices.DeleteFunc(slices.Clone(requiredColumns), func(name string) bool {
		return slices.ContainsFunc(row, func(heading string) bool { return j.column(heading) == name })
	})
}

// bestHeader returns the first row with the most required headings, and those that it lacks.
func (j *job) bestHeader(g grid) (row int, lacking []string) {
	const latest = 100
	lacking = requiredColumns
	for i := 0; i < min(len(g.rows), latest) && len(lacking) > 0; i++ {
		if own := j.lacks(g.rows[i]); len(own) < len(lacking) {
			row, lacking = i, own
		}
	}
	return row, lacking
}

// header returns the place of each standard column.
func (j *job) header(g grid, row int) map[string]int {
	places := map[string]int{}
	for i, heading := range g.rows[row] {
		name := j.column(heading)
		if first, repeated := places[name]; repeated {
			j.faultf(g, row, i, "%s is also the %s column; keep one, or choose with --column", cellName(row, first), name)
		} else if name != "" {
			places[name] = i
		}
	}
	for name, own := range j.Columns {
		if _, found := places[name]; !found {
			j.faultf(g, row, 0, "this row has no heading %q; correct --column %s", own, name)
		}
	}
	for i, heading := range g.rows[row] {
		heading = strings.TrimSpace(heading)
		if heading == "" || j.column(heading) != "" {
			continue
		}
		// Passing over a misspelt "needs" would change every score.
		for _, name := range allColumns {
			if _, found := places[name]; !found && len(heading) < 20 && levenshtein.ComputeDistance(slug(heading), name) <= 1 {
				j.faultf(g, row, i, "unknown column %q; did you mean %q? If so, rename it or pass --column %s=%s",
					heading, name, name, heading)
			}
		}
		j.notes.count("Left out columns that are not standard (--column maps them)", heading)
	}
	return places
}

func (j *job) faultf(g grid, row, column int, format string, args ...any) {
	j.problems.Add(doc.Place{Line: row}, "%s: %s", g.place(row, column), fmt.Sprintf(format, args...))
}
