package importer

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// readUltraTool reads UltraTool's tasks, each of which brings its own tools.
func (j *job) readUltraTool() error {
	docs, err := j.load(j.Inputs)
	if err != nil {
		return err
	}
	var rows []*doc.Node
	for _, d := range docs {
		if !d.has("question", "plan") {
			j.skip(d, "UltraTool tasks")
			continue
		}
		rows = append(rows, d.rows()...)
		j.notes.addf("Read %s from %s", human.Plural(len(d.rows()), "task"), d.path)
	}
	for _, row := range rows {
		j.functionRows(row.Get("tools").Values(), "arguments")
	}
	if err := j.readCatalogues(j.Tools); err != nil {
		return err
	}
	for _, row := range rows {
		j.ultraToolTask(row)
	}
	j.notes.addf("Kept only the name of each call, and made each step need the one before, " +
		"since the source has no outputs or dependencies")
	return nil
}

var numberedStep = regexp.MustCompile(`(?s)^(\d+(?:\.\d+)*)?[.):、]?\s*(.*)$`)

func (j *job) ultraToolTask(row *doc.Node) {
	task := suite.Task{ID: j.newID(""), Category: text(row.Get("domain")), Query: text(row.Get("question"))}
	var flat []suite.Step
	taken := map[string]bool{"": true}
	for i, n := range row.Get("plan").Values() {
		m := numberedStep.FindStringSubmatch(text(n.Get("step")))
		step := suite.Step{ID: m[1], Text: m[2], Tool: callName(text(n.Get("tool")))}
		if taken[step.ID] {
			step.ID = cmp.Or(step.ID, "step") + "-" + strconv.Itoa(i+1)
			j.notes.count("Renumbered steps whose number is missing or repeated", task.ID+" "+step.ID)
		}
		taken[step.ID] = true
		switch {
		case step.Tool == "" || strings.EqualFold(step.Tool, "null"):
			step.Tool = ""
		case j.meansNoTool(step.Tool) || strings.EqualFold(step.Tool, "No tool required"): // its own marker
			step.Tool = suite.NoTool
		default:
			j.library.ensure(step.Tool)
		}
		flat = append(flat, step)
	}
	task.Plan = nest(flat, func(id string) { j.notes.count("Made no-tool steps of headings that have no steps", task.ID+" "+id) })
	chain(task.Substeps())
	j.keep(task)
}
