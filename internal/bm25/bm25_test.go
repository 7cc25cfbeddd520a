package bm25_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/bm25"
)

func TestTextIsSplitIntoPlainWords(t *testing.T) {
	for text, want := range map[string]string{
		"get_order getOrderID HTTP2":        "get order get order id http2",
		"The status of the buyer's parcels": "statu buyer parcel",
		"categories addresses class gas":    "category address class gas",
		"Cafe\u0301 ÉTÉ":                    "cafe\u0301 été",
		"查询id注文する":                          "查 询 id 注 文 す る",
		" -- ":                              "",
	} {
		if got := bm25.Words(text); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestScoresFollowTheFormula(t *testing.T) {
	index := bm25.New([]string{"refund", "refund order order", "ship parcel"})
	// The mean length is 2, so k1(1 - b + b·length/2) is 0.75 for one word and 1.65 for three.
	weight := func(holders, times, norm float64) int64 {
		return int64(math.Round(bm25.Unit * math.Log(1+(3.5-holders)/(holders+0.5)) * times * 2.2 / (times + norm)))
	}
	for query, want := range map[string][]int64{
		"refund":                {weight(2, 1, 0.75), weight(2, 1, 1.65), 0},
		"order, refund, orders": {weight(2, 1, 0.75), weight(2, 1, 1.65) + weight(1, 2, 1.65), 0}, // a word counts once
		"the unknown":           {0, 0, 0},
	} {
		if got := index.Scores(query); !slices.Equal(got, want) {
			t.Errorf("%q scores %v, want %v", query, got, want)
		}
	}
	if got := bm25.New([]string{"", "the"}).Scores("the order"); !slices.Equal(got, []int64{0, 0}) {
		t.Errorf("documents with no words score %v", got)
	}
}

func TestJaccardIsTheShareOfWordsInCommon(t *testing.T) {
	words := bm25.Lexicon{}
	for texts, want := range map[[2]string]float64{
		{"get order", "orders get order"}: 1, {"get order note", "note ship get"}: 0.5, {"get", "ship"}: 0, {"", ""}: 0,
	} {
		if got := words.Set(texts[0]).Jaccard(words.Set(texts[1])); got != want {
			t.Errorf("%q overlap by %g, want %g", texts, got, want)
		}
	}
}
