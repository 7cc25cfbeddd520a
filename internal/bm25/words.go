package bm25

import (
	"strings"
	"unicode"
)

var stopWords = func() map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(`a an and are as at be by for from has have in is it its of on or
		s so that the their them they this to was were will with`) {
		set[word] = true
	}
	return set
}()

// Words splits text into lower-case words without stop words or plural
// endings. It parts snake_case and camelCase, and takes each Han or kana
// character as a word, since those scripts have no spaces.
func Words(text string) []string {
	var words []string
	var word []rune
	flush := func() {
		if w := string(word); w != "" && !stopWords[w] {
			words = append(words, singular(w))
		}
		word = word[:0]
	}
	previous := ' '
	for _, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			flush()
			words = append(words, string(r))
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			if unicode.IsUpper(r) && unicode.IsLower(previous) {
				flush()
			}
			word = append(word, unicode.ToLower(r))
		default:
			flush()
		}
		previous = r
	}
	flush()
	return words
}

func singular(word string) string {
	switch {
	case len(word) > 4 && strings.HasSuffix(word, "ies"):
		return word[:len(word)-3] + "y"
	case strings.HasSuffix(word, "sses"):
		return word[:len(word)-2]
	case len(word) > 3 && !strings.HasSuffix(word, "ss"):
		return strings.TrimSuffix(word, "s")
	}
	return word
}
