package audit

import (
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

// alikePairs visits each pair of items whose texts are alike, the earlier one first.
func alikePairs[T any](items []T, text func(T) string, visit func(i, j int)) {
	sets, lexicon := make([][]int, len(items)), bm25.Lexicon{}
	for i, item := range items {
		sets[i] = lexicon.Set(text(item))
	}
	isAlike := func(shared, sizeA, sizeB int) bool { return bm25.Overlap(shared, sizeA, sizeB) >= alike }
	overlapping(sets, isAlike, func(i, j, _ int) { visit(i, j) })
}

// overlapping visits each pair of sets that share enough members, the earlier one first.
func overlapping[E comparable](sets [][]E, enough func(shared, sizeA, sizeB int) bool, visit func(i, j, shared int)) {
	holders := map[E][]int{}
	for j, set := range sets {
		shared := map[int]int{}
		for _, member := range set {
			for _, i := range holders[member] {
				shared[i]++
			}
			holders[member] = append(holders[member], j)
		}
		maps.DeleteFunc(shared, func(i, n int) bool { return !enough(n, len(sets[i]), len(set)) })
		for _, i := range slices.Sorted(maps.Keys(shared)) {
			visit(i, j, shared[i])
		}
	}
}
