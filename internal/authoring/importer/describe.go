package importer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/suite"
)

const (
	// A first sentence under this many characters says too little alone.
	shortSentence = 40
	// So that 52 options fit a small context.
	longestDescription = 300
)

// firstSentence returns "" for a text with none.
func firstSentence(text string) string {
	// Most parameters have one plain sentence, and there are many of them.
	if body := strings.TrimSuffix(text, "."); body != "" && unicode.IsLetter(rune(body[0])) &&
		!strings.Contains(body, "  ") && !strings.HasSuffix(body, " ") &&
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

// describe gives each tool of one catalogue its description.
func (j *job) describe(entries []entry) []entry {
	texts, uses, titles := make([][]string, len(entries)), map[string]int{}, map[string]int{}
	sharers := map[string][]string{} // by wording
	for i, e := range entries {
		titles[e.summary]++
		sharers[e.wording()] = append(sharers[e.wording()], e.fullName())
		texts[i] = sentences(e.text)
		for _, sentence := range slices.Compact(slices.Sorted(slices.Values(texts[i]))) {
			uses[sentence]++
		}
	}
	for i, e := range entries {
		// What many tools say, word for word, tells none of them apart.
		own := slices.DeleteFunc(slices.Clone(texts[i]), func(sentence string) bool { return uses[sentence] >= 3 })
		title := sentences(e.summary)
		common := e.ofPath || e.routes != nil && slices.ContainsFunc(sharers[e.wording()], e.isOtherThan)
		switch {
		case len(own) == 0 && len(title) == 0:
			common = true
			own = texts[i]
		case len(title) > 0 && (len(own) == 0 || !restates(own[0], title[0])):
			own = append(title, own...)
		}
		description := summarise(own)
		if len(own) == 0 {
			description = fromName(e.name)
			j.notes.count(undescribed, e.name)
		} else if common || isBare(description) && (e.summary != "" && titles[e.summary] > 1 || e.isVerbInAFolder()) {
			description = clip(fromName(e.fullName()) + " " + description)
			j.notes.count("Put their names before descriptions that are a path's, or that many tools share", e.name)
		}
		entries[i].description = description
	}
	return entries
}

// wording is the same for the methods of one path that share its text, and for Postman requests that share theirs.
func (e entry) wording() string {
	_, path, _ := strings.Cut(cmp.Or(e.routes...), " ")
	if e.title != "" {
		path = ""
	}
	return path + "\n" + e.summary + "\n" + e.text
}

// isOtherThan is false of twins such as readCart and readCartGet, which do the same and should read so.
func (e entry) isOtherThan(name string) bool {
	return !strings.HasPrefix(name, e.fullName()) && !strings.HasPrefix(e.fullName(), name)
}

// isVerbInAFolder is true of a Postman request such as "Create", which only its folder explains.
func (e entry) isVerbInAFolder() bool {
	return e.title != "" && !strings.Contains(e.title, " ") && e.server != stem(e.file)
}

// isBare is true of a title of a word or two, such as "Gates".
func isBare(description string) bool {
	return strings.Count(description, " ") < 2 && len(description) < 25
}

// restates reports whether a sentence has most of a title's words.
func restates(sentence, title string) bool {
	lexicon := bm25.Lexicon{}
	words := lexicon.Set(title)
	return 3*words.Shared(lexicon.Set(sentence)) >= 2*len(words)
}

// fromName is a description for a tool that has none, which would otherwise
// stand out among the options.
func fromName(name string) string {
	words := []rune(suite.Words(name) + ".")
	words[0] = unicode.ToUpper(words[0])
	return string(words)
}
