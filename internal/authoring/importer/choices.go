package importer

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// isUndecided is true of question marks, which say that a step's tool is not known yet.
func isUndecided(written string) bool { return strings.Trim(written, "?") == "" }

const (
	suggestions     = 5
	choicesEnding   = ".choices.csv"
	beforeAnAccount = " — " // in a suggestion, between a tool's name and its description
)

// An UndecidedError says that some steps have no tool yet, or that some sections may be read in several ways.
// Once the file at Path is filled in, the same import goes on.
type UndecidedError struct {
	Steps, Sections int
	Path            string // "" if the import writes no files
}

func (e *UndecidedError) Error() string {
	open, fix := human.Plural(e.Steps, "step")+" with no tool yet", `a tool's name or "no tool"`
	if e.Sections > 0 {
		open = human.Plural(e.Sections, "section") + " that may be a task or a part of one, and " + open
	}
	if e.Path == "" {
		return "the procedures have " + open
	}
	return fmt.Sprintf("the procedures have %s, so no suite was written. %s offers the likeliest for each: put a number "+
		"from 1 to %d, %s in its tool column, and repeat this command. For an item of Markdown that is no step, put %q or %q",
		open, e.Path, suggestions, fix, inRequest, leftOut)
}

// Is makes it a fault of the input.
func (e *UndecidedError) Is(target error) bool { return target == usage.Err }

// A choice is a row of the file in which people choose the tools that their procedures leave open.
type choice struct {
	task, step, text, tool string
	offered                []string

	at        string
	query     string // its task's
	optional  bool   // its step counts as needing no tool until it is filled in
	used      bool
	ofSection bool // it asks for one of the roles, and for no tool
}

// choices is that file.
type choices struct {
	path  string
	rows  []*choice
	added []*choice // which have no suggestions yet
}

var choiceColumns = []string{"task", "step", "text", "tool"}

// uncell undoes human.Cell.
func uncell(cell string) string {
	if plain := strings.TrimPrefix(cell, "'"); human.Cell(plain) == cell {
		return tidy(plain)
	}
	return tidy(cell)
}

// readChoices reads the file that goes with the suite's, if there is one.
func (j *job) readChoices() error {
	if j.out == "" {
		return nil
	}
	path := strings.TrimSuffix(j.out, filepath.Ext(j.out)) + choicesEnding
	j.choices.path = path
	if !atomicfile.Exists(path) {
		return nil
	}
	text, err := doc.ReadBytes(path)
	if err == nil {
		text, err = j.decode(path, text)
	}
	if err != nil {
		return err
	}
	for _, separator := range []byte(",;\t") {
		rows, fault := splitCells(string(text), separator)
		header := slices.IndexFunc(rows, func(row []string) bool {
			return !slices.ContainsFunc(choiceColumns, func(name string) bool { return placeOf(row, name) < 0 })
		})
		if header < 0 {
			continue
		}
		if fault != nil {
			return usage.Errorf("%s, %w", path, fault)
		}
		j.choices.addRows(rows, header)
		return nil
	}
	return usage.Errorf("%s lacks the columns %s; mend its header, or delete it to start again", path,
		strings.Join(choiceColumns, ", "))
}

func placeOf(header []string, name string) int {
	return slices.IndexFunc(header, func(heading string) bool { return slug(heading) == name })
}

func (c *choices) addRows(rows [][]string, header int) {
	for i := header + 1; i < len(rows); i++ {
		cell := func(name string) string {
			if place := placeOf(rows[header], name); place >= 0 && place < len(rows[i]) {
				return uncell(rows[i][place])
			}
			return ""
		}
		row := &choice{task: cell("task"), step: cell("step"), text: cell("text"), tool: cell("tool")}
		row.at = c.path + ", " + cellName(i, placeOf(rows[header], "tool"))
		for n := range suggestions {
			row.offered = append(row.offered, cell(strconv.Itoa(n+1)))
		}
		if !blank(rows[i]) {
			c.rows = append(c.rows, row)
		}
	}
}

// of returns a step's row. It goes by the step's text, so that steps may be put in or moved,
// and one that is reworded is asked about again. Steps with one text go by their ids too.
func (c *choices) of(task, step, text string) *choice {
	same := func(row *choice) bool {
		return wholeNumber(row.task) == task && norm.NFC.String(cleanName(row.text)) == norm.NFC.String(cleanName(text))
	}
	twins := slices.DeleteFunc(slices.Clone(c.rows), func(row *choice) bool { return !same(row) })
	agree := !slices.ContainsFunc(twins, func(row *choice) bool { return row.answer() != twins[0].answer() })
	i := slices.IndexFunc(c.rows, func(row *choice) bool {
		return !row.used && same(row) && (agree || wholeNumber(row.step) == step)
	})
	if i < 0 {
		row := &choice{task: task, text: text}
		i, c.rows, c.added = len(c.rows), append(c.rows, row), append(c.added, row)
	}
	c.rows[i].step, c.rows[i].used = step, true
	return c.rows[i]
}

// answer returns the tool as the row's author wrote it, or the suggestion that they numbered.
func (row *choice) answer() string {
	written := row.tool
	if n, err := strconv.Atoi(wholeNumber(written)); err == nil && n >= 1 && n <= len(row.offered) && row.offered[n-1] != "" {
		written = row.offered[n-1]
	}
	name, _, _ := strings.Cut(written, beforeAnAccount)
	if isUndecided(name) {
		return ""
	}
	return name
}

// offerChoices writes the file if it lacks some steps, and fails while any must still be filled in.
func (j *job) offerChoices(ctx context.Context) error {
	c, open := &j.choices, UndecidedError{Path: j.choices.path}
	for _, row := range c.rows {
		if row.used && row.answer() == "" && row.ofSection {
			open.Sections++
		} else if row.used && row.answer() == "" && !row.optional {
			open.Steps++
		} else if row.used && row.answer() == "" && c.path != "" {
			j.notes.addf("If a step with an empty tool cell does need a tool, choose it in %s and repeat this command", c.path)
		}
	}
	for _, row := range c.rows {
		twin := func(other *choice) bool { return other.used && other.task == row.task && other.text == row.text }
		if !row.used && row.tool != "" && slices.ContainsFunc(c.rows, twin) {
			return usage.Errorf("%s: the task has fewer steps with this text than it had, so it is not clear which is gone; "+
				"delete that one's row, and correct the others' step", row.at)
		}
	}
	wanting := c.added
	if j.Embed != nil { // the file's suggestions may be by words
		wanting = slices.DeleteFunc(slices.Clone(c.rows), func(row *choice) bool { return !row.used || row.tool != "" })
	}
	if len(wanting) > 0 && c.path != "" {
		if err := j.suggest(ctx, slices.DeleteFunc(slices.Clone(wanting), func(row *choice) bool { return row.ofSection })); err != nil {
			return err
		}
		kept, err := atomicfile.Replace(c.path, c.encode())
		if err != nil {
			return usage.Errorf("cannot write %s: %w; pass another --out", c.path, err)
		}
		if kept != "" {
			j.notes.addf("Kept the earlier %s as %s", c.path, kept)
		}
	}
	if open.Steps+open.Sections > 0 {
		return &open
	}
	return nil
}

// nearest returns the likeliest tools for each row: by meaning if it can, or else by words.
func (j *job) nearest(ctx context.Context, library *suite.Library, rows []*choice) ([][]string, error) {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = cmp.Or(row.text, row.query)
	}
	if j.Embed != nil {
		return suite.Nearest(ctx, j.Embed, j.library.tools, texts, suggestions)
	}
	nearest := make([][]string, len(rows))
	for i, row := range rows {
		// Where too few tools share a word with the step, those of its task's request follow.
		nearest[i] = append(library.Search(texts[i], suggestions), library.Search(row.query, suggestions)...)
		for _, tool := range j.library.tools[:min(suggestions, len(j.library.tools))] {
			nearest[i] = append(nearest[i], tool.Name)
		}
	}
	return nearest, nil
}

// suggest puts first the tools that a step names, and then the nearest.
func (j *job) suggest(ctx context.Context, rows []*choice) error {
	if len(rows) == 0 {
		return nil
	}
	library := suite.NewLibrary(j.library.tools)
	nearest, err := j.nearest(ctx, library, rows)
	if err != nil {
		return err
	}
	for i, row := range rows {
		var names []string
		for _, written := range j.library.named(row.text) {
			names = append(names, j.library.aliases[aliasKey(written)]...)
		}
		row.offered = nil
		for _, name := range append(names, nearest[i]...) {
			offer := name + beforeAnAccount + library.Description(name)
			if len(row.offered) < suggestions && !slices.Contains(row.offered, offer) {
				row.offered = append(row.offered, offer)
			}
		}
	}
	return nil
}

// encode keeps the rows of steps that are gone, if they were filled in.
func (c *choices) encode() []byte {
	text := bytes.NewBufferString("\ufeff") // so that Excel reads it as UTF-8
	w := csv.NewWriter(text)
	_ = w.Write(append(slices.Clone(choiceColumns), "1", "2", "3", "4", "5")) // a buffer takes anything
	for _, row := range c.rows {
		cells := append([]string{row.task, row.step, row.text, row.tool}, make([]string, suggestions)...)
		copy(cells[len(choiceColumns):], row.offered)
		for i, cell := range cells {
			cells[i] = human.Cell(cell)
		}
		if row.used || row.tool != "" {
			_ = w.Write(cells)
		}
	}
	w.Flush()
	return text.Bytes()
}
