package importer

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A grid is the cells of one sheet.
type grid struct {
	name string // the file, and in a workbook the sheet
	rows [][]string
}

// grids returns each sheet of a workbook, or a text file as split by each likely separator.
func (j *job) grids(path string) (grids []grid, workbook bool, err error) {
	switch magic := firstBytes(path); {
	case bytes.HasPrefix(magic, []byte("PK\x03\x04")):
		grids, err = j.workbook(path)
		return grids, true, err
	case bytes.HasPrefix(magic, []byte("\xd0\xcf\x11\xe0")):
		return nil, false, usage.Errorf("%s is an old or password-protected workbook; save it as a plain .xlsx or as CSV", path)
	}
	text, err := doc.ReadFile(path)
	if err != nil {
		return nil, false, err
	}
	for _, separator := range []byte(",;\t|") {
		rows, fault := splitCells(string(text), separator)
		g := grid{path, rows}
		if _, found := j.bestHeader(g); fault != nil && found == len(requiredColumns) {
			return nil, false, usage.Errorf("%s, %w", path, fault)
		}
		grids = append(grids, g)
	}
	return grids, false, nil
}

func firstBytes(path string) []byte {
	magic := make([]byte, 4)
	if f, err := os.Open(path); err == nil { // ReadFile says what is wrong
		_, _ = io.ReadFull(f, magic)
		_ = f.Close()
	}
	return magic
}

func (j *job) workbook(path string) (grids []grid, err error) {
	const limit = 256 << 20
	unreadable := func(cause any) error {
		return usage.Errorf("%s is damaged, is not an .xlsx workbook, or unpacks to over %d MiB (%v); save it again, or as CSV", path, limit>>20, cause)
	}
	defer func() { // excelize can panic on a damaged file
		if cause := recover(); cause != nil {
			grids, err = nil, unreadable(cause)
		}
	}()
	book, err := excelize.OpenFile(path, excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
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
		grids = append(grids, g)
	}
	if len(book.GetSheetList()) == 0 {
		return nil, unreadable("it has no sheet")
	}
	return grids, nil
}

func cellName(row, column int) string {
	letters, _ := excelize.ColumnNumberToName(column + 1)
	return fmt.Sprintf("cell %s%d", letters, row+1)
}

// splitCells reads CSV. encoding/csv either refuses spaces round quotes and the
// bare quotes of JSON cells, or lets a stray quote swallow the rows after it.
func splitCells(text string, separator byte) (rows [][]string, err error) {
	ends := string([]byte{separator, '\n'})
	var row []string
	for text != "" {
		cell, rest, closed := quoted(strings.TrimLeft(text, " "))
		if rest = strings.TrimLeft(rest, " "); !closed || rest != "" && !strings.ContainsAny(rest[:1], ends) {
			if strings.Contains(cell, "\n") || strings.Contains(cell, ends[:1]) || !closed && cell != "" {
				return rows, fmt.Errorf("%s: its opening quote is not closed; close it, and double any quote inside", cellName(len(rows), len(row)))
			}
			end := strings.IndexAny(text, ends)
			if end < 0 {
				end = len(text)
			}
			cell, rest = text[:end], text[end:]
		}
		if row = append(row, cell); rest == "" || rest[0] == '\n' {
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
		if rest, opens = strings.CutPrefix(rest, `"`); opens {
			all.WriteByte('"')
		}
	}
	return all.String(), rest, closed
}
