package grading

import (
	"math/big"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/slate-infer/slate-infer/internal/doc"
)

func fold(text string) string { return norm.NFC.String(cases.Fold().String(strings.TrimSpace(text))) }

var numeral = regexp.MustCompile(`^[-+]?\d*\.?\d+([eE][-+]?\d{1,3})?$`)

// readNumber is exact, so that long ids which differ in their last digit stay different.
func readNumber(text string) (*big.Rat, bool) {
	text = strings.TrimSpace(text)
	if len(text) > 100 || !numeral.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

// readTime takes ISO's forms. A time with no zone is in UTC.
func readTime(text string) (time.Time, bool) {
	text = strings.ToUpper(strings.Replace(strings.TrimSpace(text), " ", "T", 1))
	for _, layout := range []string{time.DateOnly, time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00",
		"2006-01-02T15:04", time.TimeOnly, "15:04"} {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment, true
		}
	}
	return time.Time{}, false
}

// same reports whether a given scalar spells the wanted one.
func (s shape) same(want, got *doc.Node) bool {
	if want.Kind >= doc.List || got.Kind >= doc.List {
		return false
	}
	if fold(want.Text) == fold(got.Text) {
		return true
	}
	if a, isNumber := readNumber(want.Text); isNumber {
		b, ok := readNumber(got.Text)
		return ok && (want.Kind == doc.Number || s.numeric()) && a.Cmp(b) == 0
	}
	if a, isTime := readTime(want.Text); isTime {
		b, ok := readTime(got.Text)
		return ok && a.Equal(b)
	}
	return false
}

// A passage is text in which to look for values.
type passage string

func passageOf(texts ...string) passage {
	return passage(strings.Join(strings.Fields(fold(strings.Join(texts, " | "))), " "))
}

// texts returns all the keys and scalars in a value.
func texts(n *doc.Node) []string {
	if n.Empty() {
		return nil
	}
	all := append(n.Names(), n.Text)
	for _, item := range n.Items {
		all = append(all, texts(item)...)
	}
	return all
}

var (
	paddedCode = regexp.MustCompile(`^0\d|[eE]`)
	// What goes on with an id, as in A-17-2.
	joinedBefore, joinedAfter = regexp.MustCompile(`\w[-_]$`), regexp.MustCompile(`^([-_]\w|[./]\d)`)
)

// holds reports whether a number or a text stands in the passage, and not just as a part of a longer one.
func (p passage) holds(value *doc.Node) bool {
	if n, ok := readNumber(value.Text); ok && (value.Kind == doc.Number || !paddedCode.MatchString(value.Text)) {
		return p.holdsNumber(n, false)
	}
	text, part := string(p), string(passageOf(value.Text))
	first, _ := utf8.DecodeRuneInString(part)
	last, _ := utf8.DecodeLastRuneInString(part)
	for from := 0; part != ""; {
		at := strings.Index(text[from:], part)
		if at < 0 {
			return false
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+at])
		after, _ := utf8.DecodeRuneInString(text[from+at+len(part):])
		longer := strings.ContainsAny(part, "0123456789") &&
			(joinedBefore.MatchString(text[max(0, from+at-5):from+at]) || joinedAfter.MatchString(text[from+at+len(part):]))
		if !oneWord(before, first) && !oneWord(last, after) && !longer {
			return true
		}
		from += at + 1
	}
	return true
}

// oneWord is false for scripts with no letter case, such as Chinese, which may put no space between words.
func oneWord(a, b rune) bool {
	spaced := []*unicode.RangeTable{unicode.Ll, unicode.Lu, unicode.Nd}
	return unicode.In(a, spaced...) && unicode.In(b, spaced...)
}

// The first group makes a figure the end of a code, as in A-17.
var figure = regexp.MustCompile(`(\pL[-_])?(\d+(?:,\d{3}\b)*(?:\.\d+)?|\B\.\d+)( ?%)?`)

// holdsNumber minds no sign. As a percentage, 0.05 is in 5%.
func (p passage) holdsNumber(want *big.Rat, asPercentage bool) bool {
	want = new(big.Rat).Abs(want)
	if asPercentage {
		want.Mul(want, big.NewRat(100, 1))
	}
	for _, m := range figure.FindAllStringSubmatch(string(p), -1) {
		got, ok := readNumber(strings.ReplaceAll(m[2], ",", ""))
		if ok && m[1] == "" && got.Cmp(want) == 0 && (m[3] != "" || !asPercentage) {
			return true
		}
	}
	return false
}
