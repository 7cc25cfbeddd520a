package importer

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// A spec that was encoded twice has these for its line ends. One inside a path or after a quote is meant.
	escapedBreak = regexp.MustCompile(`(\\r)?\\n((\\r)?\\n|\\t)+|([.!?|] ?|: )(\\r)?\\n|` +
		`:\\n[ \d]|(\\r)?\\n([-*#|A-Z]|$)|(^| )\pL+ ?\\n\pL`)
	// What is said besides a tool's purpose starts with a sign, or with a label such as "Note:" or "@param".
	aside = regexp.MustCompile(`^(\p{So}|(\pL+( \pL+)?|\pL+ \([^()]*\))(:( |$)|：)|[:@]\pL)`)

	paragraphBreak = regexp.MustCompile(`\n\s*\n`)
	sentenceEnd    = regexp.MustCompile(`[.!?] |[。！？]`)
	initial        = regexp.MustCompile(`(^|[ .(])(\pL|\p{Lu}\p{Ll})$`) // as in "e.g.", "z. B." and "Dr."
)

// paragraphs returns a text's, without markup. Headings start with # and items with a bullet.
func paragraphs(text string) (found []string) {
	text = strings.ToValidUTF8(text[:min(len(text), 4000)], "")
	if strings.Contains(text, `\n`) {
		text = escapedBreak.ReplaceAllStringFunc(text, strings.NewReplacer(`\r`, "", `\n`, "\n", `\t`, " ").Replace)
	}
	for _, paragraph := range paragraphBreak.Split(html.UnescapeString(withoutMarkup(text)), -1) {
		paragraph = strings.Join(strings.Fields(paragraph), " ")
		if strings.ContainsFunc(paragraph, unicode.IsLetter) {
			found = append(found, paragraph)
		}
	}
	return found
}

func split(paragraph string) (found []string) {
	from := 0
	for _, at := range sentenceEnd.FindAllStringIndex(paragraph, -1) {
		next, _ := utf8.DecodeRuneInString(paragraph[at[1]:])
		if paragraph[at[0]] != '.' || !unicode.IsLower(next) && !initial.MatchString(paragraph[max(from, at[0]-8):at[0]]) {
			found, from = append(found, strings.TrimSpace(paragraph[from:at[1]])), at[1]
		}
	}
	found = append(found, strings.TrimSpace(paragraph[from:]))
	return slices.DeleteFunc(found, func(sentence string) bool { return !strings.ContainsFunc(sentence, unicode.IsLetter) })
}

func leadsIn(text string) bool { return strings.TrimRight(text, ":：") != text }

// sentences returns those of a description's running text. What stands under a label serves only where there is no other.
func sentences(text string) (found []string) {
	var spare []string
	for rest := paragraphs(text); len(rest) > 0; {
		paragraph, list := rest[0], listAt(rest[1:])
		rest = rest[1:]
		heading, own := strings.HasPrefix(paragraph, "#"), split(strings.TrimLeft(paragraph, "#"+bullet))
		if found != nil && (heading || aside.MatchString(paragraph) && leadsIn(paragraph)) { // all that follows is under it
			break
		}
		if heading && (list != nil || !strings.Contains(paragraph, " ")) { // it only says what follows
			spare, rest = append(spare, own...), rest[len(list):]
			continue
		}
		if leadsIn(paragraph) {
			own, rest = closeLeadIn(own, list, found != nil), rest[len(list):]
		}
		if i := slices.IndexFunc(own, aside.MatchString); i >= 0 {
			own, spare = own[:i], append(spare, own[i:]...)
		}
		found = append(found, own...)
	}
	if found == nil {
		return spare
	}
	return found
}

// listAt returns the items that paragraphs start with.
func listAt(paragraphs []string) (list []string) {
	for _, paragraph := range paragraphs {
		item, isItem := strings.CutPrefix(paragraph, bullet)
		if !isItem {
			break
		}
		list = append(list, strings.TrimRight(item, ".,;"))
	}
	return list
}

// closeLeadIn mends a last sentence that ends in a colon. It is dropped, unless nothing comes before it.
func closeLeadIn(own, list []string, follows bool) []string {
	switch last := len(own) - 1; {
	case last > 0 || follows:
		return own[:last]
	case list != nil:
		return []string{own[0] + " " + strings.Join(list, "; ") + "."}
	}
	return []string{strings.TrimRight(own[0], ":：") + "."}
}
