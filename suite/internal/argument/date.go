package argument

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A date is as much of a moment as some text gives.
type date struct {
	year       int // 0 if it is not given
	month      time.Month
	day        int
	clock      time.Duration
	offset     time.Duration // from UTC
	timed      bool
	knowsWhere bool // it has an offset
}

const (
	monthName = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|` +
		`oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`
	dayNumber = `(\d{1,2})(?:st|nd|rd|th)?`
	yearAfter = `\b(?:,? +(\d{4})\b)?`
	timeAfter = `(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(Z|[-+]\d\d:?\d\d)?)?`
)

// Dates in figures that start with the day or the month are left out, since 01/02 may be either.
var (
	yearFirst  = regexp.MustCompile(`(?i)\b(\d{4})[-/](\d\d?)[-/](\d\d?)` + timeAfter + `\b`)
	dayFirst   = regexp.MustCompile(`(?i)\b` + dayNumber + ` +(?:of +)?` + monthName + yearAfter)
	monthFirst = regexp.MustCompile(`(?i)\b` + monthName + `\.? +` + dayNumber + yearAfter)
)

func whole(digits string) int {
	n, _ := strconv.Atoi(digits) // a part that is absent is 0
	return n
}

func monthOf(name string) time.Month {
	return time.Month(strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", strings.ToLower(name[:3]))/4 + 1)
}

func fromFigures(m []string) date {
	d := date{year: whole(m[1]), month: time.Month(whole(m[2])), day: whole(m[3]), timed: m[4] != "", knowsWhere: m[7] != ""}
	d.clock = time.Duration(3600*whole(m[4])+60*whole(m[5])+whole(m[6])) * time.Second
	hhmm := whole(strings.Replace(m[7], ":", "", 1))
	d.offset = time.Duration(60*(hhmm/100)+hhmm%100) * time.Minute
	return d
}

// cutDates returns the dates in a text, and the text without them.
func cutDates(text string) (dates []date, rest string) {
	for _, form := range []struct {
		pattern *regexp.Regexp
		read    func(m []string) date
	}{
		{yearFirst, fromFigures},
		{dayFirst, func(m []string) date { return date{year: whole(m[3]), month: monthOf(m[2]), day: whole(m[1])} }},
		{monthFirst, func(m []string) date { return date{year: whole(m[3]), month: monthOf(m[1]), day: whole(m[2])} }},
	} {
		text = form.pattern.ReplaceAllStringFunc(text, func(found string) string {
			d := form.read(form.pattern.FindStringSubmatch(found))
			const leapYear = 2000
			if at := time.Date(cmp.Or(d.year, leapYear), d.month, d.day, 0, 0, 0, 0, time.UTC); at.Month() != d.month {
				return found
			}
			dates = append(dates, d)
			return " "
		})
	}
	return dates, text
}

// readDate reads a value that is one date and nothing else.
func readDate(text string) (date, bool) {
	if len(text) > 60 || !strings.ContainsAny(text, "0123456789") {
		return date{}, false
	}
	dates, rest := cutDates(text)
	if len(dates) != 1 || strings.TrimSpace(rest) != "" {
		return date{}, false
	}
	return dates[0], true
}

func (d date) instant() time.Time {
	return time.Date(d.year, d.month, d.day, 0, 0, 0, 0, time.UTC).Add(d.clock - d.offset)
}

// covers reports whether other agrees with all that d gives.
func (d date) covers(other date) bool {
	if d.knowsWhere && other.knowsWhere {
		return d.instant().Equal(other.instant())
	}
	return d.month == other.month && d.day == other.day && (d.year == 0 || d.year == other.year) &&
		(!d.timed || d.clock == other.clock)
}

var (
	rangeStart = regexp.MustCompile(`(?i)^(date_?)?(from|since|after)(_?date)?$|_(since|after)$`)
	rangeEnd   = regexp.MustCompile(`(?i)^(date_?)?(to|until|before)(_?date)?$|_before$`)
)

// orWider lets an optional date that bounds a search make it wider, as leaving it out would.
func orWider(name string, reference *doc.Node, accepts check) check {
	want, isDate := readDate(reference.Text)
	starts := rangeStart.MatchString(name)
	if !isDate || !starts && !rangeEnd.MatchString(name) {
		return accepts
	}
	return func(given *doc.Node) bool {
		if given.Empty() {
			return false
		}
		got, ok := readDate(given.Text)
		later := cmp.Or(cmp.Compare(got.month, want.month), cmp.Compare(got.day, want.day))
		return accepts(given) || ok && later != 0 && starts == (later < 0)
	}
}
