package argument

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// fold leaves of a text what no respelling changes: it drops letter case, spaces and invisible marks.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(text)))
}

var numeral = regexp.MustCompile(`^[-+]?(\d{1,3}(,\d{3})+|\d*)(\.\d+)?([eE][-+]?\d{1,3})?$`)

// readNumber is exact, so that long ids which differ in their last digit stay different.
func readNumber(text string) (*big.Rat, bool) {
	text = strings.TrimSpace(text)
	if len(text) > 100 || !numeral.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(strings.ReplaceAll(text, ",", ""))
}

// Such text reads as a number and is not one: a zero in front, or a letter, is part of a code.
var numberLikeCode = regexp.MustCompile(`^\s*0\d|[eE]`)

func numberOf(reference *doc.Node) (*big.Rat, bool) {
	if reference.Kind == doc.String && numberLikeCode.MatchString(reference.Text) {
		return nil, false
	}
	return readNumber(reference.Text)
}

// same reports whether a given value is the reference, in any spelling.
func same(reference, given *doc.Node) bool {
	switch {
	case reference.Empty() || given.Empty():
		return reference.Empty() && given.Empty()
	case reference.Kind == doc.Map:
		return given.Kind == doc.Map && sameFields(reference, given)
	case reference.Kind == doc.List:
		checks := make([]check, len(reference.Items))
		for i, item := range reference.Items {
			checks[i] = equals(item)
		}
		return holds(reference, checks, given)
	case given.Kind >= doc.List:
		return false
	}
	if fold(reference.Text) == fold(given.Text) {
		return true
	}
	if want, ok := numberOf(reference); ok {
		got, ok := readNumber(given.Text)
		return ok && want.Cmp(got) == 0
	}
	if readings := readDate(reference); readings != nil {
		return slices.ContainsFunc(readings, func(d date) bool { return d.accepts(given) })
	}
	if want, ok := readClock(reference.Text); ok {
		got, ok := readClock(given.Text)
		return ok && want == got
	}
	return !isCode(reference) && sameWords(reference, given)
}

func sameWords(a, b *doc.Node) bool {
	return a.Kind < doc.List && b.Kind < doc.List && fold(joints.Replace(a.Text)) == fold(joints.Replace(b.Text))
}

// Ordinary words may be joined in any way.
var joints = strings.NewReplacer("-", "", "_", "")

func sameFields(reference, given *doc.Node) bool {
	differs := func(key *doc.Node) bool { return !same(reference.Get(key.Text), given.Get(key.Text)) }
	return !slices.ContainsFunc(reference.Keys, differs) && !slices.ContainsFunc(given.Keys, differs)
}

// A check accepts or rejects a value that an agent gave.
type check func(given *doc.Node) bool

func equals(reference *doc.Node) check {
	return func(given *doc.Node) bool { return same(reference, given) }
}

// holds reports whether a list has an item for each check, of which some may be
// nil. It may have more items only if some are ordinary words. Only numbers must keep their order.
func holds(reference *doc.Node, checks []check, given *doc.Node) bool {
	partial := slices.ContainsFunc(checks, func(c check) bool { return c == nil })
	if given.Empty() || given.Kind != doc.List || !partial && len(given.Items) != len(checks) {
		return false
	}
	if len(given.Items) > len(checks) && !slices.ContainsFunc(reference.Items, func(n *doc.Node) bool { return !isCode(n) }) {
		return false
	}
	ordered := !partial && !slices.ContainsFunc(reference.Items, func(n *doc.Node) bool { return n.Kind != doc.Number })
	left := slices.Clone(given.Items)
	for _, accepts := range checks {
		if accepts == nil {
			continue
		}
		i := slices.IndexFunc(left, accepts)
		if i < 0 || ordered && i > 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}
