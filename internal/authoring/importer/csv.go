package importer

import (
	"fmt"
	"strings"
)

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
