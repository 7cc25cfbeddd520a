// Package bm25 ranks short documents by the words they share with a query.
// A step's options depend on it, so a change here is a change of format.
package bm25

import (
	"math"
	"slices"
)

const (
	k1 = 1.2
	b  = 0.75
)

type posting struct {
	doc    int
	weight int64
}

// An Index scores a fixed list of documents.
type Index struct {
	size     int
	postings map[string][]posting
}

// Unit is the score 1.0. Each word's weight is rounded to a whole number of
// millionths, so sums and ties are the same on every CPU.
const Unit = 1e6

// New indexes the documents.
func New(docs []string) *Index {
	counts := make([]map[string]int, len(docs))
	lengths := make([]int, len(docs))
	holders := map[string]int{}
	total := 0
	for i, doc := range docs {
		counts[i] = map[string]int{}
		for _, word := range Words(doc) {
			counts[i][word]++
			if counts[i][word] == 1 {
				holders[word]++
			}
			lengths[i]++
			total++
		}
	}
	n := float64(len(docs))
	index := &Index{size: len(docs), postings: make(map[string][]posting, len(holders))}
	for i, count := range counts {
		// The conversions forbid fused multiply-adds, which round differently.
		norm := float64(k1 * (1 - b + float64(b*float64(lengths[i])*n/float64(total))))
		for word, tf := range count {
			df := float64(holders[word])
			idf := math.Log(1 + (n-df+0.5)/(df+0.5))
			weight := idf * float64(tf) * (k1 + 1) / (float64(tf) + norm)
			index.postings[word] = append(index.postings[word], posting{i, int64(math.Round(weight * Unit))})
		}
	}
	return index
}

// Scores returns each document's score for the query, in millionths.
func (x *Index) Scores(query string) []int64 {
	scores := make([]int64, x.size)
	words := Words(query)
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		for _, p := range x.postings[word] {
			scores[p.doc] += p.weight
		}
	}
	return scores
}
