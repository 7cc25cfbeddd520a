package bm25

import (
	"iter"
	"slices"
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

// A Set is the numbers of some words, sorted and with no repeats.
type Set []int

// A Lexicon numbers words as it meets them.
type Lexicon map[string]int

// Set returns the words of a text.
func (l Lexicon) Set(text string) Set {
	var set Set
	for _, word := range Words(text) {
		if _, known := l[word]; !known {
			l[word] = len(l)
		}
		set = append(set, l[word])
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// Common yields the words that both sets hold.
func (s Set) Common(other Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, j := 0, 0; i < len(s) && j < len(other); {
			switch {
			case s[i] < other[j]:
				i++
			case s[i] > other[j]:
				j++
			case !yield(s[i]):
				return
			default:
				i, j = i+1, j+1
			}
		}
	}
}

// Shared counts the words that both sets hold.
func (s Set) Shared(other Set) (n int) {
	for range s.Common(other) {
		n++
	}
	return n
}

// Jaccard is the share of the sets' words that both hold.
func (s Set) Jaccard(other Set) float64 { return Overlap(s.Shared(other), len(s), len(other)) }

// Overlap is Jaccard for sets that are already counted.
func Overlap(shared, sizeA, sizeB int) float64 {
	if shared == 0 {
		return 0
	}
	return float64(shared) / float64(sizeA+sizeB-shared)
}
