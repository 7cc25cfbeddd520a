package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/suite"
)

// A step names its tool by notation alone. Its words are never read, since they may as well say "never use".
const closing = `[)\]）.。\s]*$`

var (
	// The two keywords of the notation end a step's text.
	labelled  = regexp.MustCompile("(?i)\\s*(?:[(\\[（—–-]\\s*)?\\btool[:：]\\s*`?([^`()\\[\\]]+?)`?" + closing)
	needsNone = regexp.MustCompile("(?i)(?:\\s*(?:[(\\[（—–→]|->|\\s-)|^)\\s*`?no[ _]tool`?" + closing)

	// This is a sentence of its own.
	apart = regexp.MustCompile("(?:([.!?。！？])\\s*|^)[(\\[（]?`[^`]+`" + closing)
	// These are a part of a sentence, so they speak for the step only if it has no other.
	attached = regexp.MustCompile("\\s*(?:[(\\[（—–→]|->|=>|\\s-\\s)\\s*`[^`]+`" + closing + "|^`[^`]+`\\s*(?:[:：—–]|- )\\s*")

	codeSpan = regexp.MustCompile("`([^`]+)`")
)

// named returns the tools that a text has in backticks.
func (l *library) named(text string) (names []string) {
	for _, m := range codeSpan.FindAllStringSubmatch(text, -1) {
		if l.knows(m[1]) {
			names = append(names, m[1])
		}
	}
	return names
}

func (l *library) knows(written string) bool {
	return l.has(written) || l.aliases[aliasKey(written)] != nil
}

// toolOfStep is toolOf for a step with paragraphs or bullets under its own words. One of those
// names its tool only by holding nothing else, since it may be a warning or a special case.
func (l *library) toolOfStep(parts []string) (text, tool string) {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	var texts, tools []string
	plain := false
	for i, part := range parts {
		text, tool := l.toolOf(part)
		texts = append(texts, text)
		if tool != "" {
			keyword, ledUpTo := !strings.HasPrefix(part, "`"), i > 1 || i == 1 && leadsIn(parts[0])
			tools, plain = append(tools, tool), plain || i == 0 || text == "" && (keyword || !ledUpTo)
		}
	}
	if !plain || len(slices.Compact(tools)) > 1 {
		return cleanName(strings.Join(parts, " ")), ""
	}
	return cleanName(strings.Join(texts, " ")), tools[0]
}

// toolOf parts a Markdown step into its text and its tool. The tool is "" unless the
// notation says which it is, since a guess must not become a reference.
func (l *library) toolOf(step string) (text, tool string) {
	named := slices.Compact(l.named(step))
	if m := labelled.FindStringSubmatch(step); m != nil &&
		strings.Count(strings.ToLower(step), "tool:") < 2 { // or two steps ran together
		return strings.TrimSuffix(step, m[0]), m[1]
	}
	if at := needsNone.FindStringIndex(step); at != nil && named == nil {
		return step[:at[0]], suite.NoTool
	}
	if len(named) != 1 {
		return step, ""
	}
	if m := apart.FindStringSubmatch(step); m != nil && l.named(m[0]) != nil {
		return strings.TrimSuffix(step, m[0]) + m[1], named[0]
	}
	mark := attached.FindString(step)
	if text := strings.Replace(step, mark, "", 1); l.named(mark) != nil && len(split(text)) < 2 {
		return text, named[0]
	}
	return step, ""
}
