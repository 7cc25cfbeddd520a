package importer

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A grid is the cells of one sheet.
type grid struct {
	name  string // the file, and in a workbook the sheet
	rows  [][]string
	lines []int // of each row, for a grid that was made from Markdown
	// isNumber reports whether a workbook stores a cell as a number. It is nil for text files.
	isNumber func(row, column int) bool
}

// readProcedures opens a file only once, since it may be a pipe.
func (j *job) readProcedures(path string) error {
	data, err := doc.ReadBytes(path)
	switch {
	case err != nil:
		return err
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		grids, err := j.workbook(path, data)
		if err != nil {
			return err
		}
		return j.readGrids(path, grids, true)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return usage.Errorf("%s is an old or password-protected workbook; save it as a plain .xlsx or as CSV", path)
	}
	text, err := j.decode(path, data)
	if err != nil {
		return err
	}
	ending := extension(path)
	if j.Format == "markdown" || slices.Contains(markdownEndings, ending) ||
		!slices.Contains(sheetEndings, ending) && looksLikeMarkdown.Match(text) {
		return j.readMarkdown(path, text)
	}
	var grids []grid // the text as split by each likely separator
	for _, separator := range []byte(",;\t|") {
		rows, fault := splitCells(string(text), separator)
		g := grid{name: path, rows: rows}
		if _, lacking := j.bestHeader(g); fault != nil && len(lacking) == 0 {
			return usage.Errorf("%s, %w", path, fault)
		}
		grids = append(grids, g)
	}
	return j.readGrids(path, grids, false)
}

var (
	sheetEndings      = []string{".csv", ".tsv", ".xlsx"}
	looksLikeMarkdown = regexp.MustCompile(`(?ms)^#+ .*^1[.)] `)
)

func cellAddress(row, column int) string {
	letters, _ := excelize.ColumnNumberToName(column + 1)
	return letters + strconv.Itoa(row+1)
}

// place says where a cell is in its file.
func (g grid) place(row, column int) string {
	if g.lines != nil {
		return fmt.Sprintf("%s:%d", g.name, g.lines[row])
	}
	return g.name + ", " + cellName(row, column)
}

func cellName(row, column int) string { return "cell " + cellAddress(row, column) }

// splitCells reads CSV. encoding/csv either refuses spaces round quotes and the
// bare quotes of JSON cells, or lets a stray quote swallow the rows after it.
func splitCells(text string, separator byte) (rows [][]string, err error) {
	ends := string([]byte{separator, '\n'})
	var row []string
	for text != "" {
		cell, rest, closed := quoted(strings.TrimLeft(text, " "))
		rest = strings.TrimLeft(rest, " ")
		if !closed || rest != "" && !strings.ContainsAny(rest[:1], ends) {
			if strings.Contains(cell, "\n") || strings.Contains(cell, ends[:1]) || !closed && cell != "" {
				return rows, fmt.Errorf("%s: its opening quote is not closed; close it, and double any quote inside",
					cellName(len(rows), len(row)))
			}
			end := strings.IndexAny(text, ends)
			if end < 0 {
				end = len(text)
			}
			cell, rest = text[:end], text[end:]
		}
		row = append(row, cell)
		if rest == "" || rest[0] == '\n' {
			rows, row = append(rows, row), nil
		}
		text = rest[min(1, len(rest)):]
	}
	if row != nil {
		rows = append(rows, row)
	}
	return rows, nil
}

// quoted reads the cell that text opens with a quote, if it does.
func quoted(text string) (cell, rest string, closed bool) {
	rest, opens := strings.CutPrefix(text, `"`)
	var all strings.Builder
	for opens {
		var part string
		part, rest, closed = strings.Cut(rest, `"`)
		all.WriteString(part)
		rest, opens = strings.CutPrefix(rest, `"`)
		if opens {
			all.WriteByte('"')
		}
	}
	return all.String(), rest, closed
}
