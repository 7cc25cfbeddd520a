package human_test

import (
	"testing"

	"github.com/slate-infer/slate-infer/internal/human"
)

func TestNumbersAreWrittenAsPeopleReadThem(t *testing.T) {
	for i, c := range []struct{ got, want string }{
		{human.Percent(0.7444), "74.4%"}, {human.Percent(1), "100.0%"},
		{human.Points(0.013), "+1.3"}, {human.Points(-0.25), "-25.0"}, {human.Points(0.1), "+10.0"},
		{human.Points(0), "0.0"}, {human.Points(-0.0001), "0.0"}, // what rounds to nothing has no sign
		{human.P(0.0009), "p<0.001"}, {human.P(0.001), "p=0.001"}, {human.P(1), "p=1.000"},
		{human.Number(1234567), "1,234,567"}, {human.Rounded(999.5), "1,000"}, {human.Rounded(2.4), "2"},
		{human.Plural(0, "task"), "0 tasks"}, {human.Plural(1, "task"), "1 task"},
		{human.Plural(1000, "task"), "1,000 tasks"},
		{human.Money(0), "0.00"}, {human.Money(123.456), "123.46"}, {human.Money(1.234), "1.23"},
		{human.Money(0.1234), "0.123"}, {human.Money(0.0004567), "0.000457"},
		{human.Words("out_of_calls"), "out of calls"},
	} {
		if c.got != c.want {
			t.Errorf("case %d: got %q, want %q", i, c.got, c.want)
		}
	}
}

func TestNoCellRunsAsAFormula(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-1", "@SUM(A1)", " \t=1", "\r\n=1"} {
		if got := human.Cell(text); got != "'"+text {
			t.Errorf("%q is written as %q", text, got)
		}
	}
	for _, text := range []string{"", "  ", "a=b", "été"} {
		if got := human.Cell(text); got != text {
			t.Errorf("the harmless %q is written as %q", text, got)
		}
	}
}
