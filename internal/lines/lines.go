// Package lines knows every character that a reader, or a model, may take for
// the end of a line.
package lines

import "strings"

var (
	plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\x1c", "\n", "\x1d", "\n", "\x1e", "\n",
		"\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	escaped = strings.NewReplacer("\u2028", `\u2028`, "\u2029", `\u2029`)
)

// Plain ends each line with a line feed.
func Plain(text string) string { return plain.Replace(text) }

// Escape spells out the line ends that are not control characters, and so may be in a tool's name.
func Escape(name string) string {
	if !strings.Contains(name, "\xe2\x80") { // they both start so, and few names do
		return name
	}
	return escaped.Replace(name)
}
