package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

var stepColumns = []string{"step", "text", "tool", "needs", "also", "candidates", "args", "output"}

// A procedure turns one task's lines into its steps.
type procedure struct {
	lines       map[string]line   // by step id, so far
	rounded     map[string]string // from 1.1 to the 1.10 that a spreadsheet wrote so too
	last        string
	task, query string
	floats      bool // pandas saved the ids as decimals, so that 1.0 is 1
}

func (j *job) procedure(id string, lines []line) suite.Task {
	task := suite.Task{ID: id, Query: once(lines, "query"), Category: once(lines, "category"), Group: once(lines, "group")}
	if task.Query == "" {
		lines[0].faultf("query", "the task %q has no query; add the request that it serves", id)
	}
	if other, taken := j.sheetOf[id]; taken {
		lines[0].faultf("task", "the task %q is also in %s; rename one", id, other)
	}
	j.sheetOf[id] = lines[0].grid.name
	p := procedure{
		lines:   map[string]line{},
		rounded: map[string]string{},
		task:    id,
		query:   task.Query,
		floats:  savedAsFloats(lines),
	}
	var flat []suite.Step
	for _, l := range lines {
		l.checkQuotes()
		if slices.ContainsFunc(stepColumns, func(column string) bool { return l.cell(column) != "" }) { // else it only opens the task
			flat = append(flat, p.step(l))
		}
	}
	var empty []string
	task.Plan = nest(flat, func(step string) { empty = append(empty, step) })
	toolless := len(empty) == len(task.Substeps())
	for _, step := range task.Substeps() {
		if slices.Contains(empty, step.ID) {
			step.Tool = p.choose(p.lines[step.ID], step, !toolless)
		}
	}
	task.Walk(func(step *suite.Step, _ int) {
		for _, column := range stepColumns[3:] {
			if l := p.lines[step.ID]; step.Steps != nil && l.cell(column) != "" {
				l.faultf(column,
					"step %s is a heading, since it has no tool and steps under it; move this to one of those", step.ID)
			}
		}
	})
	if _, explicit := lines[0].places["needs"]; !explicit {
		chain(task.Substeps())
	}
	return task
}

// checkQuotes finds two stray quotes that have made one cell of the rows between them.
func (l line) checkQuotes() {
	for _, column := range []string{"query", "text"} {
		first, _, several := strings.Cut(l.cell(column), "\n")
		cells := strings.FieldsFunc(first, func(r rune) bool { return strings.ContainsRune(",;\t|", r) })
		if several && l.grid.isNumber == nil && len(cells) > 1 && slices.ContainsFunc(cells[1:], func(cell string) bool {
			return cell == strings.TrimSpace(cell) && l.job.library.aliases[aliasKey(cell)] != nil
		}) {
			l.faultf(column, "this cell seems to hold whole rows; close its opening quote, and double any quote inside")
		}
	}
}

// once returns a value that belongs to the whole task, from whichever rows have it.
func once(lines []line, column string) string {
	var first line
	value := ""
	for _, l := range lines {
		if cell := l.cell(column); value == "" {
			first, value = l, cell
		} else if cell != "" && cleanName(cell) != cleanName(value) {
			l.faultf(column, "the task has another %s in %s; make them agree, or give this row its own task", column,
				first.at(column))
			break
		}
	}
	return value
}

func (p *procedure) step(l line) suite.Step {
	step := suite.Step{
		ID: p.id(l), Text: l.cell("text"), Needs: p.needs(l), Also: l.tools("also"), Candidates: l.tools("candidates"),
		Args: l.value("args", true).JSON(), Output: l.value("output", false).JSON(),
	}
	switch written := l.cell("tool"); {
	case written == "":
	case !l.job.library.has(written) && isUndecided(written):
		step.Tool = p.choose(l, &step, false)
	case l.job.meansNoTool(written):
		step.Tool = suite.NoTool
	default:
		step.Tool = l.tool("tool", written)
	}
	p.lines[step.ID], p.last = l, step.ID
	return step
}

// choose returns the tool that a person chose for a step that has none. Until then that
// is no tool, and unless the choice is optional the import will not finish.
func (p *procedure) choose(l line, step *suite.Step, optional bool) string {
	row := l.job.choices.of(p.task, step.ID, step.Text)
	row.optional, row.query = optional, p.query
	if row.answer() == "" && optional {
		l.job.notes.count("Took an empty tool cell to mean no tool", l.grid.place(l.row, l.places["tool"]))
	}
	return l.job.chosenTool(row)
}

func (j *job) chosenTool(row *choice) string {
	if j.meansNoTool(row.answer()) {
		return suite.NoTool
	}
	name, err := j.library.find(row.answer())
	if err != nil {
		j.problems.Add(doc.Place{}, "%s: %v", row.at, err)
	}
	return cmp.Or(name, suite.NoTool)
}

func (l line) tool(column, written string) string {
	name, err := l.job.library.find(written)
	if err != nil {
		l.faultf(column, "%v", err)
	}
	return cmp.Or(name, written)
}

func (l line) tools(column string) (names []string) {
	for written := range strings.FieldsFuncSeq(l.cell(column), func(r rune) bool { return strings.ContainsRune(",;|\n", r) }) {
		written = tidy(written)
		if written != "" {
			names = append(names, l.tool(column, written))
		}
	}
	return names
}

var decimal = regexp.MustCompile(`^(\d+)[.,](\d+)$`)

var pointZero = regexp.MustCompile(`^(\d+)[.,]0$`)

// wholeNumber reads 2.0 as 2.
func wholeNumber(id string) string { return pointZero.ReplaceAllString(id, "$1") }

// savedAsFloats reports whether every id is a decimal, and no argument refers to one by its ".0".
func savedAsFloats(lines []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool {
		return l.cell("step") != "" && !decimal.MatchString(l.cell("step")) || strings.Contains(l.cell("args"), ".0:")
	})
}

// id undoes what a spreadsheet does to a number: a decimal comma, and 1.10 as 1.1.
func (p *procedure) id(l line) string {
	id := decimal.ReplaceAllString(l.cell("step"), "$1.$2")
	if p.floats {
		id = wholeNumber(id)
	}
	first, repeated := p.lines[id]
	if m := decimal.FindStringSubmatch(p.last); repeated && m != nil {
		if next := m[1] + "." + strconv.Itoa(whole(m[2])+1); next != id && strings.TrimRight(next, "0") == id {
			l.job.notes.count("Restored step ids whose last 0 a spreadsheet dropped", next+" in "+l.at("step"))
			p.rounded[id] = next
			return next
		}
	}
	if id == "" {
		l.faultf("step", "the step has no id; number it")
	} else if repeated {
		l.faultf("step", "step %s is already in %s; renumber one, or name a new task here. If it was typed %s0, "+
			"format the step and needs columns as text", id, first.at("step"), id)
	}
	return id
}

func (p *procedure) needs(l line) (ids []string) {
	cell := l.cell("needs")
	earlier := func(id string) bool { _, ok := p.lines[id]; return ok }
	dotted := decimal.ReplaceAllString(cell, "$1.$2")
	if dotted != cell && earlier(dotted) && p.lines[dotted].cell("step") == cell {
		cell = dotted
	}
	if !earlier(cell) && isDash(cell) {
		return nil
	}
	other := p.rounded[cell]
	if l.grid.isNumber != nil && l.grid.isNumber(l.row, l.places["needs"]) {
		other = cell + "0"
	}
	if earlier(other) {
		l.faultf("needs", "this could be step %s or %s, since the spreadsheet drops a last 0; "+
			"format the step and needs columns as text, and type them again", cell, other)
	}
	for _, id := range []string{cell, wholeNumber(cell)} { // pandas saves a column with gaps as 1.0
		if earlier(id) {
			return []string{id}
		}
	}
	for _, id := range strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(",;| \n", r) }) {
		if !earlier(id) && earlier(wholeNumber(id)) {
			id = wholeNumber(id)
		}
		ids = append(ids, id)
		if !earlier(id) {
			l.faultf("needs", "%q is not an earlier step of this task; list earlier ids, parted by commas", id)
		}
	}
	return ids
}
