package importer

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// mostCells counts each row up to its last cell, since that is what reading it takes.
const mostCells = 1_000_000

var errTooManyCells = errors.New("it spans over 1,000,000 cells; delete the unused rows, columns and sheets")

// measure refuses a workbook that is past the limits, before any of it is held unpacked.
func measure(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	var unpacked uint64
	for _, part := range archive.File { // a part that is larger than it says fails when it is read
		if unpacked += min(part.UncompressedSize64, doc.MaxBytes+1); unpacked > doc.MaxBytes {
			return fmt.Errorf("it unpacks to over %d MiB", doc.MaxBytes>>20)
		}
	}
	cells := 0
	for _, part := range archive.File {
		n, err := countCells(part, mostCells-cells)
		if cells += n; err != nil || cells > mostCells {
			return cmp.Or(err, errTooManyCells)
		}
	}
	return nil
}

// countCells stops once it is past the limit. It scans for tags, as an XML parser would take seconds to get there.
func countCells(part *zip.File, limit int) (cells int, err error) {
	content, err := part.Open()
	if err != nil {
		return 0, err
	}
	defer content.Close()
	tags, width := bufio.NewReaderSize(content, 64<<10), 0
	for cells+width <= limit && (err == nil || errors.Is(err, bufio.ErrBufferFull)) {
		var tag []byte
		tag, err = tags.ReadSlice('<')
		name := tag[:max(0, bytes.IndexAny(tag, " \t\r\n/>"))]
		switch string(name[bytes.IndexByte(name, ':')+1:]) {
		case "row":
			cells, width = cells+max(1, width), 0
		case "c":
			column, _ := lastCell(tag)
			width = max(width+1, column)
		case "mergeCell":
			column, row := lastCell(tag)
			cells += max(0, column*row-mostCells/2) // all merged cells are read into one grid
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, bufio.ErrBufferFull) {
		err = nil
	}
	return cells + width, err
}

// lastCell reads the cell's address, or the range's end, that is among a tag's values. It gives zeros if there is none.
func lastCell(tag []byte) (column, row int) {
	tag, _, _ = bytes.Cut(tag, []byte(">"))
	for value := range bytes.FieldsFuncSeq(tag, func(r rune) bool { return r == '"' || r == '\'' || r == ':' }) {
		if last := value[len(value)-1]; value[0] > '9' && last >= '0' && last <= '9' {
			c, r, _ := excelize.CellNameToCoordinates(string(value))
			column, row = max(column, c), max(row, r)
		}
	}
	return column, row
}

func (j *job) workbook(path string, data []byte) (grids []grid, err error) {
	unreadable := func(cause error) error {
		return usage.Errorf("%s cannot be read as an .xlsx workbook (%w); save it again, or as CSV", path, cause)
	}
	if err := measure(data); err != nil {
		return nil, unreadable(err)
	}
	defer func() { // excelize can panic on a damaged file
		if cause := recover(); cause != nil {
			grids, err = nil, unreadable(fmt.Errorf("it is damaged: %v", cause))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipXMLSizeLimit: doc.MaxBytes})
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
		return nil, unreadable(errors.New("it has no sheet"))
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
