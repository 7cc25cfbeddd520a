package audit

import (
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/bm25"
)

// A wordSet is the numbers of some words, sorted and with no repeats.
type wordSet []int

// A lexicon numbers words as it meets them.
type lexicon map[string]int

func (l lexicon) set(text string) wordSet {
	var set wordSet
	for _, word := range bm25.Words(text) {
		if _, known := l[word]; !known {
			l[word] = len(l)
		}
		set = append(set, l[word])
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// common yields the words that both sets hold.
func (s wordSet) common(other wordSet) iter.Seq[int] {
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

func (s wordSet) shared(other wordSet) (n int) {
	for range s.common(other) {
		n++
	}
	return n
}

func jaccard(shared, sizeA, sizeB int) float64 {
	if shared == 0 {
		return 0
	}
	return float64(shared) / float64(sizeA+sizeB-shared)
}

func (s wordSet) jaccard(other wordSet) float64 { return jaccard(s.shared(other), len(s), len(other)) }

// toolWords is what the rules compare of one tool.
type toolWords struct {
	all, name wordSet
	norm      float64 // of all, weighted by rarity
}

// rarity is each word's squared inverse document frequency.
type rarity []float64

// weigh measures the words' rarity among the tools, and sets each one's norm.
func weigh(tools map[string]*toolWords, words int) rarity {
	r := make(rarity, words)
	for _, tool := range tools {
		for _, word := range tool.all {
			r[word]++
		}
	}
	for word, holders := range r {
		idf := math.Log(1 + float64(len(tools))/holders)
		r[word] = idf * idf
	}
	for _, tool := range tools {
		tool.norm = max(1e-9, math.Sqrt(r.dot(tool, tool)))
	}
	return r
}

func (r rarity) dot(x, y *toolWords) (sum float64) {
	for word := range x.all.common(y.all) {
		sum += r[word]
	}
	return sum
}

// alikePairs yields each pair of sets that are alike, the earlier one first.
func alikePairs(sets []wordSet) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		holders := map[int][]int{}
		for j, set := range sets {
			shared := map[int]int{}
			for _, word := range set {
				for _, i := range holders[word] {
					shared[i]++
				}
				holders[word] = append(holders[word], j)
			}
			maps.DeleteFunc(shared, func(i, n int) bool { return jaccard(n, len(sets[i]), len(set)) < alike })
			for _, i := range slices.Sorted(maps.Keys(shared)) {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}
