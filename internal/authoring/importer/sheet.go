package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// readSheets reads procedures: sheets with a row to a step, and Markdown.
func (j *job) readSheets() error {
	if len(j.Tools) == 0 {
		return usage.Errorf("procedures need the catalogue of their tools; pass --tools with an %s file "+
			"(for a benchmark, pass --format)", Catalogues)
	}
	if err := cmp.Or(j.checkColumns(), j.readCatalogues(j.Tools), j.problems.Err()); err != nil {
		return err
	}
	files, err := j.expand(j.Inputs, slices.Concat(sheetEndings, markdownEndings))
	if err != nil {
		return err
	}
	if err := j.readChoices(); err != nil {
		return err
	}
	isMarkdown := func(f file) bool { return slices.Contains(markdownEndings, extension(f.path)) }
	ofSheets := j.Format != "markdown" && slices.ContainsFunc(files, func(f file) bool { return !f.named && !isMarkdown(f) })
	for _, f := range files {
		if !f.named && isMarkdown(f) && (ofSheets || strings.EqualFold(stem(f.path), "readme")) {
			j.notes.count("Left out READMEs, and Markdown files beside sheets (name one to have it read)", f.path)
			continue
		}
		err := j.readProcedures(f.path)
		if errors.Is(err, errNoProcedure) && !f.named {
			j.notes.count("Left out Markdown files that have no procedure", f.path)
		} else if err != nil {
			return err
		}
	}
	j.takePages()
	return nil
}

func (j *job) readGrids(path string, grids []grid, workbook bool) error {
	lacking := requiredColumns
	for _, g := range grids {
		row, own := j.bestHeader(g)
		if len(own) < len(lacking) {
			lacking = own
		}
		switch {
		case len(own) == 0:
			j.readGrid(g, row)
			if !workbook {
				return nil
			}
		case workbook && len(own) <= 2:
			return missingColumns(g.name, own)
		case workbook && len(g.rows) > 0:
			j.notes.count("Left out sheets that have no header of procedures", g.name)
		}
	}
	if len(lacking) > 0 {
		return missingColumns(path, lacking)
	}
	return nil
}

func missingColumns(name string, lacking []string) error {
	return usage.Errorf("%s has no column %s; add it to the header, or say which yours is, as in --column %s=HEADING",
		name, strings.Join(lacking, ", "), lacking[0])
}

// A line is one row below a header.
type line struct {
	job    *job
	grid   grid
	places map[string]int
	row    int
}

var cellSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")

func tidy(cell string) string { return strings.TrimSpace(cellSpaces.Replace(cell)) }

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return tidy(cell) != "" })
}

func (l line) cell(column string) string {
	if i, ok := l.places[column]; ok && i < len(l.grid.rows[l.row]) {
		return tidy(l.grid.rows[l.row][i])
	}
	return ""
}

func (l line) at(column string) string { return cellName(l.row, l.places[column]) }

func (l line) faultf(column, format string, args ...any) {
	l.job.faultf(l.grid, l.row, l.places[column], format, args...)
}

// value reads a cell of JSON or YAML. A cell that opens with no bracket is text, unless mustParse.
func (l line) value(column string, mustParse bool) *doc.Node {
	cell := l.cell(column)
	if cell == "" {
		return nil
	}
	if !mustParse && cell[0] != '{' && (cell[0] != '[' || !strings.HasSuffix(cell, "]")) {
		return &doc.Node{Kind: doc.String, Text: cell}
	}
	n, err := doc.Parse("", []byte(cell))
	if err != nil || mustParse && (n == nil || n.Kind != doc.Map) ||
		!json.Valid([]byte(cell)) && (strings.Contains(cell, "“") || lacksValue(n)) {
		l.faultf(column, `this is not JSON; write it with straight quotes, as in {"id": "A-1042", "payment": "${1:payment}"}`)
		return nil
	}
	return n
}

// lacksValue finds where YAML has taken a slip, as in {id:7}, for a key alone.
func lacksValue(n *doc.Node) bool {
	return n == nil || n.Kind == doc.Null && n.Text == "" || slices.ContainsFunc(n.Items, lacksValue)
}

// stray returns the place of a cell that has a value and no heading, or -1.
func stray(cells, headings []string) int {
	for i, cell := range cells {
		// pandas saves its index first, with no heading.
		if i > 0 && tidy(cell) != "" && (i >= len(headings) || tidy(headings[i]) == "") {
			return i
		}
	}
	return -1
}

func (j *job) readGrid(g grid, headerRow int) {
	places, headings := j.header(g, headerRow), g.rows[headerRow]
	var ids []string
	tasks, current, steps := map[string][]line{}, "", 0
	for row, cells := range g.rows {
		l := line{j, g, places, row}
		switch {
		case blank(cells) || row == headerRow:
		case row < headerRow:
			j.notes.count("Left out rows above the header", g.name+", "+cellName(row, 0))
		case j.column(l.cell("task")) == "task" && j.column(l.cell("tool")) == "tool":
			j.notes.count("Left out repeats of the header", g.name+", "+cellName(row, 0))
		case stray(cells, headings) >= 0:
			j.faultf(g, row, stray(cells, headings), "this cell is under no heading; "+
				"put quotes round text that holds the separator, or give the column a heading")
		case cmp.Or(l.cell("task"), current) == "":
			l.faultf("task", "the first step has no task; name it")
		default:
			current = cmp.Or(wholeNumber(l.cell("task")), current)
			if tasks[current] == nil {
				ids = append(ids, current)
			}
			tasks[current], steps = append(tasks[current], l), steps+1
		}
	}
	for _, id := range ids {
		j.tasks = append(j.tasks, j.procedure(id, tasks[id]))
	}
	if g.lines != nil {
		j.notes.addf("Read %s from %s, and made each step need the one before", human.Plural(len(ids), "task"), g.name)
		return
	}
	j.notes.addf("Read %s in %s from %s", human.Plural(len(ids), "task"), human.Plural(steps, "row"), g.name)
	if _, found := places["needs"]; !found {
		j.notes.addf("Made each step need the one before, since %s has no needs column", g.name)
	}
}
