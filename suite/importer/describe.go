package importer

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slate-infer/slate-infer/internal/bm25"
)

var (
	markup = []struct {
		pattern *regexp.Regexp
		with    string
	}{
		{regexp.MustCompile("(?s)```.*?(```|$)"), "\n\n"},
		{regexp.MustCompile(`(?is)<(style|script)\b.*?</(style|script)>`), "\n\n"},
		{regexp.MustCompile(`(?im)^\s*#{1,6} +(\w+:?\s*$)?|<h[1-6]>\w+</h[1-6]>`), "\n\n"}, // a heading of one word says nothing

		{regexp.MustCompile(`(?i)</?(p|br|div|ul|ol|li|h[1-6]|table|tr|pre|blockquote)\b[^<>]*>`), "\n\n"},
		{regexp.MustCompile(`(?i)</?(a|b|i|u|em|strong|code|span|img|td|th|sup|sub|small|tt)\b[^<>]*>`), ""},
		{regexp.MustCompile(`!?\[([^\[\]]*)\]\([^()]*\)`), "$1"},
		{regexp.MustCompile(`\*\*([^*]+)\*\*`), "$1"},
		{regexp.MustCompile(`(^|\s)[*_]{1,2}([^*_\s][^*_]*)[*_]{1,2}($|[\s.,])`), "$1$2$3"},
		{regexp.MustCompile("`"), ""},
		{regexp.MustCompile(`(?m)^\s*([-*>]|\d+\.) +`), "\n"},
	}
	heading        = regexp.MustCompile(`(?m)^\s*#{1,6} .*$`)
	aside          = regexp.MustCompile(`(?i)^(note|warning|important|caution|tip|deprecated)\s*[:!]`)
	paragraphBreak = regexp.MustCompile(`\n\s*\n`)
	sentenceEnd    = regexp.MustCompile(`[.!?] |[。！？]`)
	abbreviation   = regexp.MustCompile(`(?i)\b(e\.g|i\.e|etc|vs|inc|ltd|no|approx|incl|u\.s|mr|dr|st)$`)
	sectionStart   = regexp.MustCompile(`(?m)^\s*(Args|Arguments|Parameters|Returns|Examples?|Usage|参数|返回)\s*[:：]`)
)

// sentences returns the sentences of a description, without markup.
func sentences(text string) []string {
	text = strings.ToValidUTF8(text[:min(len(text), 4000)], "")
	if at := sectionStart.FindStringIndex(text); at != nil && at[0] > 0 {
		text = text[:at[0]]
	}
	if strings.ContainsAny(text, "`#<[*_->") {
		text = heading.ReplaceAllString(text, "$0\n")
		for _, rule := range markup {
			text = rule.pattern.ReplaceAllString(text, rule.with)
		}
	}
	var found []string
	for _, paragraph := range paragraphBreak.Split(html.UnescapeString(text), -1) {
		paragraph = strings.Join(strings.Fields(paragraph), " ")
		from := 0
		for _, at := range sentenceEnd.FindAllStringIndex(paragraph, -1) {
			next, _ := utf8.DecodeRuneInString(paragraph[at[1]:])
			if paragraph[at[0]] != '.' || !unicode.IsLower(next) && !abbreviation.MatchString(paragraph[max(from, at[0]-8):at[0]]) {
				found, from = append(found, strings.TrimSpace(paragraph[from:at[1]])), at[1]
			}
		}
		found = append(found, strings.TrimSpace(paragraph[from:]))
	}
	return slices.DeleteFunc(found, func(sentence string) bool { return !strings.ContainsFunc(sentence, unicode.IsLetter) })
}

const (
	// A first sentence under this many characters says too little alone.
	shortSentence = 40
	// So that 52 options fit a small context.
	longestDescription = 300
)

// firstSentence returns "" for a text with none.
func firstSentence(text string) string {
	// Most parameters have one plain sentence, and there are many of them.
	if body := strings.TrimSuffix(text, "."); body != "" && unicode.IsLetter(rune(body[0])) && !strings.Contains(body, "  ") && !strings.HasSuffix(body, " ") &&
		!strings.ContainsFunc(body, func(r rune) bool {
			return r > unicode.MaxASCII || r != ' ' && r != ',' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}) {
		return clip(text)
	}
	return clip(append(sentences(text), "")[0])
}

// summarise keeps the first sentence, and the second if the first is short.
func summarise(sentences []string) string {
	if len(sentences) == 0 {
		return ""
	}
	first := sentences[0]
	if len(sentences) == 1 || len(first) >= shortSentence {
		return clip(first)
	}
	if last, _ := utf8.DecodeLastRuneInString(first); !unicode.IsPunct(last) {
		first += "."
	}
	return clip(first + " " + sentences[1])
}

func clip(text string) string {
	runes := []rune(text)
	if len(runes) <= longestDescription {
		return text
	}
	text = string(runes[:longestDescription])
	if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
		text = text[:space]
	}
	return text + "..."
}

// describe returns a description for each tool of one catalogue.
func (j *job) describe(entries []entry) []string {
	descriptions := make([]string, len(entries))
	texts, uses := make([][]string, len(entries)), map[string]int{}
	for i, e := range entries {
		texts[i] = sentences(afterPreamble(e.text))
		for _, sentence := range slices.Compact(slices.Sorted(slices.Values(texts[i]))) {
			uses[sentence]++
		}
	}
	for i, e := range entries {
		// What many tools say, word for word, tells none of them apart.
		own := slices.DeleteFunc(slices.Clone(texts[i]), func(sentence string) bool { return uses[sentence] >= 3 || aside.MatchString(sentence) })
		title := sentences(e.summary)
		switch {
		case len(own) == 0 && len(title) == 0:
			own = texts[i]
		case len(title) > 0 && (len(own) == 0 || !restates(own[0], title[0])):
			own = append(title, own...)
		}
		if descriptions[i] = summarise(own); len(own) == 0 {
			descriptions[i] = fromName(e.name)
			j.notes.count("Described by their names, tools that have no description", e.name)
		}
	}
	return descriptions
}

// afterPreamble drops what some catalogues say of a whole API before each tool.
func afterPreamble(text string) string {
	if _, own, found := strings.Cut(text, "Tool description: "); found {
		text = own
	}
	if at := emptyOpening.FindStringIndex(text); at != nil {
		return strings.ToUpper(text[at[1]-1:at[1]]) + text[at[1]:]
	}
	return text
}

var emptyOpening = regexp.MustCompile(`^\s*(This (route|endpoint|operation|method|tool|function|API) (is used to|can be used to|allows you to|lets you)|Use this (route|endpoint|operation|method|tool|function|API) to) [a-z]`)

// restates reports whether a sentence has most of a title's words.
func restates(sentence, title string) bool {
	lexicon := bm25.Lexicon{}
	words := lexicon.Set(title)
	return 3*words.Shared(lexicon.Set(sentence)) >= 2*len(words)
}

var wordStart = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// fromName is a description for a tool that has none, which would otherwise
// stand out among the options.
func fromName(name string) string {
	words := []rune(strings.ReplaceAll(slug(wordStart.ReplaceAllString(name, "$1 $2")), "_", " ") + ".")
	words[0] = unicode.ToUpper(words[0])
	return string(words)
}
