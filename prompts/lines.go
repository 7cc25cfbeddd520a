package prompts

import (
	"strings"

	"github.com/slate-infer/slate-infer/internal/lines"
)

// indent keeps a text's lines, and sets in all but the first.
func indent(text string) string { return strings.ReplaceAll(lines.Plain(text), "\n", "\n  ") }

func oneLine(text string) string { return strings.Join(strings.Fields(lines.Plain(text)), " ") }

// shownName is the option's name on one line. Names that differ stay different.
func (o Option) shownName() string { return lines.Escape(o.Name) }
