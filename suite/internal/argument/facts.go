package argument

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// facts are what a task's request and plan tell an agent.
type facts struct {
	text    string
	dates   []date
	clocks  []time.Duration
	numbers []*big.Rat
}

var (
	// A figure that is joined to what comes before it is part of a code, unless that is a currency.
	figure = regexp.MustCompile(`(?:^|[^A-Za-z\d_./,-]|\b(?:USD|EUR|GBP|CHF|JPY|INR|CAD|AUD|Rs\.?))(-?\d+(?:,\d+)*(?:\.\d+)?)`)
	// "One" is too often no number at all.
	numberWords = strings.Fields(`two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen twenty`)
	decimalComma = regexp.MustCompile(`^(\d+),(\d\d)$`)
	phoneNumber  = regexp.MustCompile(`^\+\d{8,15}$`)
	phoneSpacing = strings.NewReplacer(" ", "", "-", "", "(", "", ")", "")
)

func factsOf(t *suite.Task) facts {
	texts := []string{t.Query}
	t.Walk(func(step *suite.Step, _ int) { texts = append(texts, step.Text) })
	f := facts{text: strings.Join(strings.Fields(strings.Join(texts, " | ")), " ")}
	var rest string
	f.dates, rest = cutDates(f.text)
	for _, m := range figure.FindAllStringSubmatch(rest, -1) {
		// 101,102 may be one number or two, and so may 19,90.
		for _, text := range append(strings.Split(m[1], ","), decimalComma.ReplaceAllString(m[1], "$1.$2")) {
			if n, ok := readNumber(text); ok {
				f.numbers = append(f.numbers, n)
			}
		}
	}
	for _, text := range clockTime.FindAllString(rest, -1) {
		if clock, ok := readClock(text); ok {
			f.clocks = append(f.clocks, clock)
		}
	}
	words := strings.FieldsFunc(strings.ToLower(rest), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range numberWords {
		if slices.Contains(words, word) {
			f.numbers = append(f.numbers, big.NewRat(int64(i+2), 1))
		}
	}
	return f
}

// stated returns the check of an id, code, email, URL, number or date that the texts give, or nil.
func (f facts) stated(value *doc.Node) check {
	if readings := readDate(value); len(readings) == 1 {
		return f.statedDate(readings[0], value)
	}
	if clock, ok := readClock(value.Text); ok && slices.Contains(f.clocks, clock) {
		return equals(value)
	}
	if phoneNumber.MatchString(value.Text) && strings.Contains(phoneSpacing.Replace(f.text), value.Text) {
		return func(given *doc.Node) bool {
			return same(value, given) || !given.Empty() && phoneSpacing.Replace(given.Text) == value.Text
		}
	}
	n, isNumber := numberOf(value)
	if isNumber && slices.ContainsFunc(f.numbers, func(other *big.Rat) bool { return n.Cmp(other) == 0 }) {
		return equals(value)
	}
	if isDistinctive(value) && f.mentions(value) {
		return equals(value)
	}
	return nil
}

// mentions minds letter case only in a code with no digit, so that US is not found in "us".
func (f facts) mentions(value *doc.Node) bool {
	text := strings.Join(strings.Fields(value.Text), " ")
	if text == strings.ToUpper(text) && !strings.ContainsFunc(text, unicode.IsDigit) {
		return suite.Mentions(f.text, text)
	}
	return suite.Mentions(strings.ToLower(f.text), strings.ToLower(text))
}

// statedDate checks only as much of a date as the texts give, which is often not its year.
func (f facts) statedDate(want date, value *doc.Node) check {
	mentions := slices.DeleteFunc(slices.Clone(f.dates), func(d date) bool { return !d.covers(want) })
	if len(mentions) == 0 {
		return nil
	}
	fullest := slices.MaxFunc(mentions, func(a, b date) int { return cmp.Or(a.year-b.year, int(a.clock-b.clock)) })
	if !fullest.timed && want.timed && slices.Contains(f.clocks, want.clock) {
		fullest.timed, fullest.clock = true, want.clock
	}
	return func(given *doc.Node) bool { return fullest.accepts(given) || same(value, given) }
}

var joined = regexp.MustCompile(`^\S*\w[@_./:]+\w\S*$`) // as in an email, a URL or a file's name

// isCode tells a value that has one spelling from ordinary words.
func isCode(value *doc.Node) bool {
	if value.Kind != doc.String && value.Kind != doc.Number {
		return false
	}
	words := strings.Fields(value.Text)
	ordinary := func(word string) bool {
		capitals := word == strings.ToUpper(word) && word != strings.ToLower(word)
		return !capitals && !strings.ContainsFunc(word, unicode.IsDigit) || strings.ContainsFunc(word, caseless)
	}
	return joined.MatchString(value.Text) || len(words) > 0 && !slices.ContainsFunc(words, ordinary)
}

// isDistinctive is isCode but for short figures, which may turn up anywhere by chance.
func isDistinctive(value *doc.Node) bool {
	const shortest = 4
	_, isNumber := readNumber(value.Text)
	return isCode(value) && (!isNumber || len(value.Text) >= shortest)
}

// isSentence is for a value from an output. An agent may well put a sentence in its own words,
// but not a title or an address, whose words mostly start with a capital or a figure.
func isSentence(value *doc.Node) bool {
	const longestName, lettersInAWord = 4, 4
	unspaced := len(slices.DeleteFunc([]rune(value.Text), func(r rune) bool { return !caseless(r) })) / lettersInAWord
	words := strings.Fields(value.Text)
	small := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !unicode.IsLower([]rune(word)[0]) })
	long := len(words) > longestName && (4*len(small) > len(words) || unspaced > 0) || unspaced > longestName
	return value.Kind == doc.String && long && !isCode(value)
}

// caseless is true of the letters of Chinese, Thai and other scripts that may put no space between words.
func caseless(r rune) bool { return unicode.Is(unicode.Lo, r) }

// contains reports whether a value is one of the values in an output.
func contains(output, value *doc.Node) bool {
	if output.Empty() {
		return false
	}
	if output.Kind < doc.List {
		return output.Text == value.Text
	}
	return slices.ContainsFunc(output.Items, func(item *doc.Node) bool { return contains(item, value) })
}
