package bm25

import (
	"iter"
	"slices"
)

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
