package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/suite"
)

const (
	closing    = `[)\]）.。\s]*$`
	toolLabels = `(?i:\b(?:api|endpoint|werkzeug|outil|herramienta|ferramenta|strumento)|` +
		`инструмент|工具|接口|ツール) ?[:：]`
)

var (
	// These end a step's text, and are no part of it. The first is sure to be meant as a tool.
	labelled = regexp.MustCompile("(?i)\\s*(?:[(\\[（—–-]\\s*)?\\btool[:：]\\s*`?([^`()\\[\\]]+?)`?" + closing)
	appended = regexp.MustCompile("(?:\\s*(?:[(\\[（]?" + toolLabels +
		"|[(\\[（—–→:：]|->|=>|\\s-\\s)\\s*|([.!?。！？])\\s*|^)" +
		"`([^`]+)`" + closing)
	needsNone = regexp.MustCompile("(?i)(?:\\s*(?:[(\\[（—–:→]|->|\\s-)|^)\\s*`?no[ _]tool(?: needed| required)?`?" + closing)
	// This starts it.
	leading = regexp.MustCompile("^`([^`]+)`\\s*(?:[:：—–]|- )\\s*")
	// These name the tool as a part of the text.
	called   = regexp.MustCompile("(?i)^(?:call|use|run) `([^`]+)`")
	doneWith = regexp.MustCompile("(?i)\\b(?:with|using|via|by calling) `([^`]+)`" + closing)

	codeSpan = regexp.MustCompile("`([^`]+)`")
	doubt    = regexp.MustCompile(`(?i)(^|\PL)(not|no|never|cannot|\w+n['’]t|avoid|forbidden|prohibited|without|except|` +
		`instead|rather|unless|maybe|perhaps|later|deprecated|nicht|nie(mals)?|kein\w*|ohne|statt|pas|jamais|sans|` +
		`nunca|sin|não|sem|non|mai|niet|nooit|geen|не|нельзя)(\PL|$)|[不勿别禁⚠❌🚫]|ない|ません|` +
		// This word is mostly about something else, as in "the wrong size".
		`(^\s*|\bis )wrong\b|\bwrong\s*(tool|api|endpoint|call|[:.]|$)`)
	lastClause = regexp.MustCompile(`[^.,;!?，。]*$`)
	// After a step's own sentence, these start a special case, or a remark such as "Fallback:".
	specialCase = regexp.MustCompile(`(?i)[.!?。]\s*(if|when|otherwise|else|in case)\b[^.,;!?]*$`)
	remarkLabel = regexp.MustCompile(`[.!?。]\s*\p{Lu}[^\s.]*( [^\s.]+){0,2}[:：]$`)
	instruction = regexp.MustCompile(`(?i)\b(call|use|run|action|the|an?|it|them)\b`)
	toolLabel   = regexp.MustCompile(`(?i:\btool[:：])|` + toolLabels)
	// After one of these, what is done "with" a tool may be someone else's doing.
	otherClause = regexp.MustCompile(`(?i)\b(before|after|until|once|whether|if|when|that|which|who|was|were|been)\b`)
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
			bare := strings.HasPrefix(part, "`")
			alone := text == "" && (!bare || !qualifies(strings.Join(parts[:i], " ")))
			tools, plain = append(tools, tool), plain || i == 0 || alone
		}
	}
	if !plain || len(slices.Compact(tools)) > 1 {
		return cleanName(strings.Join(parts, " ")), ""
	}
	return cleanName(strings.Join(texts, " ")), tools[0]
}

// qualifies reports whether the words just before a mark say that it may not be the step's tool.
func qualifies(before string) bool {
	clause := lastClause.FindString(before)
	isRemark := remarkLabel.MatchString(before) && !toolLabel.MatchString(clause) && !instruction.MatchString(clause)
	return isRemark || specialCase.MatchString(before) || doubt.MatchString(clause)
}

// toolOf parts a Markdown step into its text and its tool. The tool is "" unless the
// step says plainly which it is, since a guess must not become a reference.
func (l *library) toolOf(step string) (text, tool string) {
	named := l.named(step)
	several := slices.ContainsFunc(named, func(name string) bool { return name != named[0] })
	if several && len(toolLabel.FindAllString(step, 2)) > 1 { // two steps that ran together
		return step, ""
	}
	if m := labelled.FindStringSubmatch(step); m != nil {
		return strings.TrimSuffix(step, m[0]), m[1]
	}
	if at := needsNone.FindStringIndex(step); at != nil && named == nil {
		return step[:at[0]], suite.NoTool
	}
	if len(named) != 1 {
		return step, ""
	}
	isTheTool := func(m []string) bool { return m != nil && m[len(m)-1] == named[0] }
	if m := appended.FindStringSubmatch(step); isTheTool(m) {
		text = strings.TrimSuffix(step, m[0]) + m[1]
		before := text
		if mark := strings.TrimSpace(m[0]); strings.HasPrefix(mark, ":") || strings.HasPrefix(mark, "：") {
			before += ":"
		}
		if m[1] != "" || !qualifies(before) {
			return text, named[0]
		}
	}
	switch m := leading.FindStringSubmatch(step); {
	case doubt.MatchString(codeSpan.ReplaceAllString(step, "")):
		return step, ""
	case isTheTool(m):
		return strings.TrimPrefix(step, m[0]), named[0]
	case isTheTool(called.FindStringSubmatch(step)),
		isTheTool(doneWith.FindStringSubmatch(step)) && !otherClause.MatchString(step):
		return step, named[0]
	}
	return step, ""
}
