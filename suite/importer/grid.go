package importer

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"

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
	f, err := os.Open(path)
	if err != nil {
		return usage.Errorf("cannot read %s: %w; check the path", path, errors.Unwrap(err))
	}
	defer f.Close()
	content := bufio.NewReader(f)
	switch magic, _ := content.Peek(4); {
	case bytes.HasPrefix(magic, []byte("PK\x03\x04")):
		grids, err := j.workbook(path, content)
		if err != nil {
			return err
		}
		return j.readGrids(path, grids, true)
	case bytes.HasPrefix(magic, []byte("\xd0\xcf\x11\xe0")):
		return usage.Errorf("%s is an old or password-protected workbook; save it as a plain .xlsx or as CSV", path)
	}
	text, err := doc.Read(content, path)
	if err != nil {
		return err
	}
	ending := extension(path)
	if j.Format == "markdown" || slices.Contains(markdownEndings, ending) ||
		!slices.Contains(sheetEndings, ending) && looksLikeMarkdown.Match(text) {
		return j.readMarkdown(path, text)
	}
	grids, err := j.grids(path, text)
	if err != nil {
		return err
	}
	return j.readGrids(path, grids, false)
}

var (
	sheetEndings      = []string{".csv", ".tsv", ".xlsx"}
	looksLikeMarkdown = regexp.MustCompile(`(?ms)^#+ .*^1[.)] `)
)

// grids returns a text as split by each likely separator.
func (j *job) grids(path string, text []byte) (grids []grid, err error) {
	for _, separator := range []byte(",;\t|") {
		rows, fault := splitCells(string(text), separator)
		g := grid{name: path, rows: rows}
		if _, found := j.bestHeader(g); fault != nil && found == len(requiredColumns) {
			return nil, usage.Errorf("%s, %w", path, fault)
		}
		grids = append(grids, g)
	}
	return grids, nil
}

func (j *job) workbook(path string, content io.Reader) (grids []grid, err error) {
	const limit = 256 << 20
	unreadable := func(cause any) error {
		return usage.Errorf("%s is damaged, is not an .xlsx workbook, or unpacks to over %d MiB (%v); save it again, "+
			"or as CSV", path, limit>>20, cause)
	}
	defer func() { // excelize can panic on a damaged file
		if cause := recover(); cause != nil {
			grids, err = nil, unreadable(cause)
		}
	}()
	book, err := excelize.OpenReader(io.LimitReader(content, limit),
		excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, unreadable(err)
	}
	defer book.Close()
	for _, sheet := range book.GetSheetList() {
		g := grid{name: fmt.Sprintf("%s, sheet %q", path, sheet)}
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			j.notes.count("Left out hidden sheets", g.name)
			continue
		}
		if g.rows, err = book.GetRows(sheet); err != nil {
			return nil, unreadable(err)
		}
		if err := j.completeCells(&g, book, sheet); err != nil {
			return nil, unreadable(err)
		}
		grids = append(grids, g)
	}
	if len(book.GetSheetList()) == 0 {
		return nil, unreadable("it has no sheet")
	}
	return grids, nil
}

// completeCells adds what a sheet's rows of text do not show.
func (j *job) completeCells(g *grid, book *excelize.File, sheet string) error {
	numbers := map[[2]int]bool{}
	g.isNumber = func(row, column int) bool { return numbers[[2]int{row, column}] }
	for row, cells := range g.rows {
		for column, cell := range cells {
			if cell != "" && !decimal.MatchString(cell) {
				continue
			}
			kind, _ := book.GetCellType(sheet, cellAddress(row, column))
			numbers[[2]int{row, column}] = cell != "" && (kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber)
			if formula, _ := book.GetCellFormula(sheet, cellAddress(row, column)); cell != "" || formula == "" {
				continue
			}
			if value, _ := book.CalcCellValue(sheet, cellAddress(row, column)); value != "" || kind != excelize.CellTypeFormula {
				j.faultf(*g, row, column, "its formula has no saved value; open and save the workbook in a spreadsheet program")
			}
		}
	}
	merged, err := book.GetMergeCells(sheet)
	for _, area := range merged {
		column, first, _ := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, last, _ := excelize.CellNameToCoordinates(area.GetEndAxis())
		for row := first; row < min(last, len(g.rows)); row++ { // counted from 1, so these are the rows below the first
			if !blank(g.rows[row]) {
				g.rows[row] = append(g.rows[row], make([]string, max(0, column-len(g.rows[row])))...)
				g.rows[row][column-1] = area.GetCellValue()
			}
		}
	}
	return err
}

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
