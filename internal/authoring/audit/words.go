package audit

import (
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/bm25"
)

// toolWords is what the rules compare of one tool.
type toolWords struct {
	all, name bm25.Set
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
	for word := range x.all.Common(y.all) {
		sum += r[word]
	}
	return sum
}

// alikePairs yields each pair of sets that are alike, the earlier one first.
func alikePairs(sets []bm25.Set) iter.Seq2[int, int] {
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
			maps.DeleteFunc(shared, func(i, n int) bool { return bm25.Overlap(n, len(sets[i]), len(set)) < alike })
			for _, i := range slices.Sorted(maps.Keys(shared)) {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}
