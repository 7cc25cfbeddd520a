package importer

import (
	"regexp"
	"strings"
)

// bullet starts each item of a list once its markup is gone.
const bullet = "•"

// Documentation sites draw these in a box.
const calloutTags = `warning|note|info|tip|danger|caution|callout|alert|admonition`

// A markupRule rewrites one kind of markup.
type markupRule struct {
	signs   string // a text with none of these characters cannot match, and is spared the search
	pattern *regexp.Regexp
	with    string
}

func rewrite(signs, pattern, with string) markupRule {
	return markupRule{signs, regexp.MustCompile(pattern), with}
}

var markup = []markupRule{
	rewrite("`", "(?s)```.*?(```|$)", "\n\n"),
	rewrite("<", `(?is)<(style|script|table|aside)\b.*?(</(style|script|table|aside)>|$)`, "\n\n"),
	rewrite("<", `(?is)<(`+calloutTags+`)\b[^<>]*>.*?</(`+calloutTags+`)>`, "\n\n"),
	rewrite("%", `(?s)\{% *(hint|callout|admonition)\b.*?\{% *(end|/)\w+ *%\}`, "\n\n"),
	// Admonitions.
	rewrite(":!", `(?ms)^\s*:::\s*\w.*?(^\s*:::|\z)|^\s*(!!!|\.\. \w+::)[^\n]*(\n+[ \t]+[^\n]*)*`, "\n\n"),
	rewrite(">", `(?m)^\s*>([ #*]*(\[!\w+\]|[\p{So}ℹ])| *\*\*).*(\n[ \t]*>.*)*`, "\n\n"),
	// Tables.
	rewrite("|", `(?m)^(.*\|.*\n)?[ \t|:]*-[-: \t]*\|[-|: \t]*(\n.*\|.*)*$|^\s*\|.*\|\s*$`, "\n\n"),
	rewrite("#<", `(?im)^\s*#{1,6} +(.*?):?\s*$|<h[1-6]>([^<>]*?):?</h[1-6]>`, "\n\n#$1$2\n\n"),
	rewrite("<", `(?is)<div [^<>]*\b(warning|note|alert|callout|notice)\b[^<>]*>.*?</div>`, "\n\n"),
	rewrite("<", `(?i)<li\b[^<>]*>`, "\n\n"+bullet),
	rewrite("<", `(?i)</?(p|br|div|ul|ol|li|h[1-6]|pre|blockquote)\b[^<>]*>`, "\n\n"),
	rewrite("<", `(?i)</?(a|b|i|u|em|strong|code|span|img|sup|sub|small|tt)\b[^<>]*>`, ""),
	rewrite("[", `!?\[([^\[\]]*)\]\([^()]*\)`, "$1"),
	rewrite("*", `(?m)^\s*\*\*([^*\n]+?):?\*\*:?\s*$`, "\n\n#$1\n\n"),
	rewrite("*", `\*\*([^*]+)\*\*`, "$1"),
	rewrite("*_", `(^|\s)[*_]{1,2}([^*_\s][^*_]*)[*_]{1,2}($|[\s.,])`, "$1$2$3"),
	rewrite("`", "`", ""),
	rewrite("-*+•.", `(?m)^\s*([-*+•]|\d+\.) +`, "\n\n"+bullet),
	rewrite(">", `(?m)^\s*> ?`, ""),
	// A label on a line of its own, or a docstring's field.
	rewrite(":：@", `\n[ \t]*([\p{Lu}\p{Lo}][\pL ]{0,30}[:：]\s*\n|[:@]\pL)`, "\n\n$1"),
}

// withoutMarkup turns Markdown and HTML into plain paragraphs, and drops code, tables and boxed notes.
func withoutMarkup(text string) string {
	if !strings.ContainsAny(text, "`#<[{*_->|\n") {
		return text
	}
	for _, rule := range markup {
		if strings.ContainsAny(text, rule.signs) {
			text = rule.pattern.ReplaceAllString(text, rule.with)
		}
	}
	return text
}
