package argument

import (
	"cmp"
	"regexp"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

var (
	rangeStart = regexp.MustCompile(`(?i)^(date_?)?(from|since|after)(_?date)?$|_(since|after)$`)
	rangeEnd   = regexp.MustCompile(`(?i)^(date_?)?(to|until|before)(_?date)?$|_before$`)
	readsOnly  = regexp.MustCompile(`\b(list|search|find|get|query|look ?up|fetch|retrieve|read|show|view|check|history)\b`)
)

// orWider lets an optional date that bounds a search make it wider, as leaving it out would.
func (f facts) orWider(tool string, r *Rule) check {
	readings, starts := readDate(r.Reference), rangeStart.MatchString(r.Name)
	if len(readings) != 1 || !starts && !rangeEnd.MatchString(r.Name) || !readsOnly.MatchString(suite.Words(tool)) {
		return r.accepts
	}
	want, accepts := readings[0], r.accepts
	knowsYear := slices.ContainsFunc(f.dates, func(d date) bool { return d.year != 0 && d.covers(want) })
	wider := func(got date) bool {
		later := got.daysAfter(want)
		if starts {
			later = -later
		}
		if knowsYear || got.year != 0 && (later > 0 || got.year == want.year) {
			return later > 0
		}
		// The agent had to guess the year, so the nearest such day counts.
		const year = 365
		later = (later%year + year) % year
		return later > 0 && later < year/2
	}
	return func(given *doc.Node) bool { return accepts(given) || slices.ContainsFunc(readDate(given), wider) }
}

// daysAfter counts in years with no leap day, so that a day is whole years from itself.
func (d date) daysAfter(other date) int {
	day := func(d date) int { return time.Date(2001, d.month, d.day, 0, 0, 0, 0, time.UTC).YearDay() }
	return 365*(cmp.Or(d.year, other.year)-cmp.Or(other.year, d.year)) + day(d) - day(other)
}
