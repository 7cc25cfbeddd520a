package argument

import (
	"cmp"
	"regexp"
	"slices"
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

// dateForms each give the dates that a match holds, or may mean.
var dateForms = []struct {
	pattern *regexp.Regexp
	read    func(m []string) []date
}{
	{regexp.MustCompile(`(?i)\b(\d{4})[-/](\d\d?)[-/](\d\d?)` + timeAfter + `\b`), fromFigures},
	{regexp.MustCompile(`\b(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b`), func(m []string) []date { // either may be the month
		return []date{on(m[3], time.Month(whole(m[2])), m[1]), on(m[3], time.Month(whole(m[1])), m[2])}
	}},
	{regexp.MustCompile(`(?i)\b(?:` + dayNumber + ` *(?:-|–|to|and) *)?` + dayNumber + ` +(?:of +)?` + monthName + yearAfter),
		func(m []string) []date { return []date{on(m[4], monthOf(m[3]), m[1]), on(m[4], monthOf(m[3]), m[2])} }},
	{regexp.MustCompile(`(?i)\b` + monthName + `\.? +` + dayNumber + `(?:(?:[-–]| to | through )` + dayNumber + `)?` + yearAfter),
		func(m []string) []date { return []date{on(m[4], monthOf(m[1]), m[2]), on(m[4], monthOf(m[1]), m[3])} }},
}

func whole(digits string) int {
	n, _ := strconv.Atoi(digits) // a part that is absent is 0
	return n
}

func on(year string, month time.Month, day string) date {
	return date{year: whole(year), month: month, day: whole(day)}
}

func monthOf(name string) time.Month {
	return time.Month(strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", strings.ToLower(name[:3]))/4 + 1)
}

func clockOf(hour int, minute, second string) time.Duration {
	return time.Duration(3600*hour+60*whole(minute)+whole(second)) * time.Second
}

func fromFigures(m []string) []date {
	d := on(m[1], time.Month(whole(m[2])), m[3])
	d.timed, d.knowsWhere, d.clock = m[4] != "", m[7] != "", clockOf(whole(m[4]), m[5], m[6])
	hhmm := whole(strings.Replace(m[7], ":", "", 1))
	d.offset = time.Duration(60*(hhmm/100)+hhmm%100) * time.Minute
	return []date{d}
}

func (d date) impossible() bool {
	const leapYear = 2000
	return time.Date(cmp.Or(d.year, leapYear), d.month, d.day, 0, 0, 0, 0, time.UTC).Month() != d.month
}

// cutDates returns the dates in a text, and the text without them.
func cutDates(text string) (dates []date, rest string) {
	for _, form := range dateForms {
		text = form.pattern.ReplaceAllStringFunc(text, func(found string) string {
			read := slices.DeleteFunc(form.read(form.pattern.FindStringSubmatch(found)), date.impossible)
			if len(read) == 0 {
				return found
			}
			dates = append(dates, read...)
			return " "
		})
	}
	return dates, text
}

// readDate returns what a value may mean if it is a date and nothing else, which for 01/02/2026 is two days.
func readDate(value *doc.Node) []date {
	if value.Empty() || len(value.Text) > 60 || !strings.ContainsAny(value.Text, "0123456789") {
		return nil
	}
	dates, rest := cutDates(strings.TrimSpace(value.Text))
	if rest != " " {
		return nil
	}
	return dates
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

// accepts is the check of a date. One that may mean two days is no answer.
func (d date) accepts(given *doc.Node) bool {
	readings := slices.Compact(readDate(given))
	return len(readings) == 1 && d.covers(readings[0])
}

var clockTime = regexp.MustCompile(`(?i)\b(\d\d?)(?::(\d\d)(?::(\d\d))?)? ?([ap]m)?\b`)

// readClock reads a time of day that is nothing else, such as 09:30 or 2 pm.
func readClock(text string) (time.Duration, bool) {
	text = strings.TrimSpace(text)
	m := clockTime.FindStringSubmatch(text)
	if m == nil || m[0] != text || m[2]+m[4] == "" {
		return 0, false
	}
	hour := whole(m[1])
	if m[4] != "" {
		hour %= 12
	}
	if strings.EqualFold(m[4], "pm") {
		hour += 12
	}
	return clockOf(hour, m[2], m[3]), true
}
