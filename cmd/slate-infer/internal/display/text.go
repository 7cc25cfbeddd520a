// Package display owns the terminal. It lays results out as text and shows progress.
package display

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
)

type safeWriter struct{ w io.Writer }

// Safe returns a writer that spells control characters out, so that text from a
// suite or a server cannot drive the terminal. JSON keeps its meaning.
func Safe(w io.Writer) io.Writer { return safeWriter{w} }

func unsafe(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069
}

func (s safeWriter) Write(data []byte) (int, error) {
	var out []byte
	rest := data
	for at := bytes.IndexFunc(rest, unsafe); at >= 0; at = bytes.IndexFunc(rest, unsafe) {
		r, size := utf8.DecodeRune(rest[at:])
		out, rest = fmt.Appendf(append(out, rest[:at]...), `\u%04x`, r), rest[at+size:]
	}
	_, err := s.w.Write(append(out, rest...))
	return len(data), err
}

// table prints rows in aligned columns, each line after indent.
func table(w io.Writer, indent string, rows [][]string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	oneLine := strings.NewReplacer("\t", " ", "\n", " ")
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(columns, oneLine.Replace(cell), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // a Builder does not fail
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight(indent+line, " \n"))
	}
}

func withBounds(i stats.Interval) string {
	return fmt.Sprintf("%6s (%s)", human.Percent(i.Value), i.Bounds())
}

func duration(seconds float64) string {
	d := time.Duration(seconds * float64(time.Second))
	if d < 10*time.Second {
		return fmt.Sprintf("%.1fs", seconds)
	}
	return d.Round(time.Second).String()
}

// Warnings prints each warning on a line.
func Warnings(w io.Writer, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(w, "Warning:", warning)
	}
}
