// Package human writes numbers and text as people read them, the same way in
// the terminal, in tables and in the report.
package human

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
)

// Percent writes a share.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Points writes a difference of shares, with its sign.
func Points(difference float64) string {
	text := fmt.Sprintf("%+.1f", 100*difference)
	if text[1:] == "0.0" {
		return "0.0"
	}
	return text
}

// P writes a p-value.
func P(p float64) string {
	if p < 0.001 {
		return "p<0.001"
	}
	return fmt.Sprintf("p=%.3f", p)
}

// Number writes a count.
func Number(n int) string { return humanize.Comma(int64(n)) }

// Rounded writes a mean of counts as a count.
func Rounded(mean float64) string { return Number(int(mean + 0.5)) }

// Plural writes a count of a regular noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// Cell keeps a spreadsheet from running text as a formula.
func Cell(text string) string {
	if trimmed := strings.TrimLeft(text, " \t\r\n"); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// Words writes a name from JSON, such as wrong_tool, as prose.
func Words(name string) string { return strings.ReplaceAll(name, "_", " ") }

// Money writes a sum to three figures, or to the cent if that is more.
func Money(sum float64) string {
	places := 2
	for scaled := sum; scaled > 0 && scaled < 1 && places < 9; scaled *= 10 {
		places++
	}
	return fmt.Sprintf("%.*f", places, sum)
}
