package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/suite"
)

const closing = `[)\]）.。\s]*$`

var (
	// These end a step's text, and are no part of it. The first is sure to be meant as a tool.
	labelled  = regexp.MustCompile("(?i)\\s*(?:[(\\[（—–-]\\s*)?\\btool[:：]\\s*`?([^`()\\[\\]]+?)`?" + closing)
	appended  = regexp.MustCompile("(?:\\s*(?:[(\\[（—–→]|->|=>|\\s-\\s|\\b(?:API|[Ee]ndpoint):)\\s*|([.!?。！？])\\s*|^)`([^`]+)`" + closing)
	needsNone = regexp.MustCompile("(?i)\\s*(?:[(\\[（—–:→]|->|\\s-)\\s*`?no[ _]tool(?: needed| required)?`?" + closing)
	// This names the tool as a part of the text.
	called   = regexp.MustCompile("(?i)^(?:call|use|run) `([^`]+)`|\\b(?:with|using|via|by calling) `([^`]+)`" + closing)
	codeSpan = regexp.MustCompile("`([^`]+)`")
	doubt    = regexp.MustCompile(`(?i)\b(not|never|cannot|\w+n['’]t|avoid|instead|rather|unless|maybe|perhaps|later)\b`)
)

// toolOf parts a Markdown step into its text and its tool. The tool is "" unless the
// step says plainly which it is, since a guess must not become a reference.
func (l *library) toolOf(step string) (text, tool string) {
	known := func(written string) bool { return l.has(written) || l.aliases[aliasKey(written)] != nil }
	if at := needsNone.FindStringIndex(step); at != nil {
		return step[:at[0]], suite.NoTool
	}
	if m := labelled.FindStringSubmatch(step); m != nil {
		return strings.TrimSuffix(step, m[0]), m[1]
	}
	named := slices.DeleteFunc(codeSpan.FindAllStringSubmatch(step, -1), func(m []string) bool { return !known(m[1]) })
	if len(named) != 1 {
		return step, ""
	}
	if m := appended.FindStringSubmatch(step); m != nil && known(m[2]) {
		text = strings.TrimSuffix(step, m[0]) + m[1]
		// Only the words just before the mark can be about it.
		if m[1] != "" || !doubt.MatchString(text[strings.LastIndexAny(text, ".,;!?")+1:]) {
			return text, m[2]
		}
	}
	if m := called.FindStringSubmatch(step); m != nil && known(m[1]+m[2]) && !doubt.MatchString(step) {
		return step, m[1] + m[2]
	}
	return step, ""
}
