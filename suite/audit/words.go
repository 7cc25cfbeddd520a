package audit

import (
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/bm25"
)

// A wordSet is sorted and has no repeats.
type wordSet []string

func newWordSet(text string) wordSet {
	words := bm25.Words(text)
	slices.Sort(words)
	return slices.Compact(words)
}

func (s wordSet) shared(other wordSet) int {
	n := 0
	for _, word := range s {
		if _, ok := slices.BinarySearch(other, word); ok {
			n++
		}
	}
	return n
}

func (s wordSet) jaccard(other wordSet) float64 { return jaccard(s.shared(other), len(s), len(other)) }

// rarity is each word's squared inverse document frequency.
type rarity map[string]float64

func newRarity(sets map[string]wordSet) rarity {
	r := rarity{}
	for _, set := range sets {
		for _, word := range set {
			r[word]++
		}
	}
	for word, holders := range r {
		idf := math.Log(1 + float64(len(sets))/holders)
		r[word] = idf * idf
	}
	return r
}

func (r rarity) cosine(x, y wordSet) float64 {
	var both, sizeX, sizeY float64
	for _, word := range x {
		sizeX += r[word]
		if _, ok := slices.BinarySearch(y, word); ok {
			both += r[word]
		}
	}
	if both == 0 {
		return 0
	}
	for _, word := range y {
		sizeY += r[word]
	}
	return both / math.Sqrt(sizeX*sizeY)
}

func jaccard(shared, sizeA, sizeB int) float64 {
	if shared == 0 {
		return 0
	}
	return float64(shared) / float64(sizeA+sizeB-shared)
}

// alikePairs yields each pair of sets that are alike, the earlier one first.
func alikePairs(sets []wordSet) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		holders := map[string][]int{}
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
