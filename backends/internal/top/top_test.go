package top

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
)

var labels = []string{"A", "B", "a"}

func at(token string, logprob float64) Entry { return Entry{token, &logprob} }

func TestLabelsAreMatchedByTheirExactText(t *testing.T) {
	for name, c := range map[string]struct {
		entries []Entry
		want    []*float64
	}{
		"in any order":         {[]Entry{at("a", -1), at("The", -2), at("A", -3)}, []*float64{new(-3.0), nil, new(-1.0)}},
		"not after a space":    {[]Entry{at(" A", -1), at("B", -2)}, []*float64{nil, new(-2.0), nil}},
		"likelier twin first":  {[]Entry{at("A", -1), at("A", -2)}, []*float64{new(-1.0), nil, nil}},
		"likelier twin second": {[]Entry{at("A", -2), at("A", -1)}, []*float64{new(-1.0), nil, nil}},
		"minus infinity":       {[]Entry{at("A", 0), at("B", -9999)}, []*float64{new(0.0), nil, nil}},
		"two may tie":          {[]Entry{at("A", -1), at("B", -1)}, []*float64{new(-1.0), new(-1.0), nil}},
	} {
		got, err := Readout(c.entries, labels)
		if err != nil || !reflect.DeepEqual(got, backends.Readout{Logprobs: c.want}) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAListWithNoLabelIsSoundButUnanswered(t *testing.T) {
	got, err := Readout([]Entry{at("The", -1), at("b", -2)}, labels)
	if err != nil || !got.Unanswered || got.Check(len(labels)) != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAListThatCannotBeTrueIsAskedForAgain(t *testing.T) {
	for _, c := range []struct {
		entries []Entry
		want    string
	}{
		{nil, "no log-probabilities"},
		{[]Entry{at("A", -9999)}, "no log-probabilities"},
		{[]Entry{at("A", -1), {Token: "The"}}, "null"},
		{[]Entry{at("A", 0.5)}, "log-probability 0.5"},
		{[]Entry{at("A", -2), at("B", -2), at("The", -2)}, "all equal"},
		{[]Entry{at("A", math.Log(0.7)), at("The", math.Log(0.8))}, "sum to 1.50"},
	} {
		if _, err := Readout(c.entries, labels); !backends.IsRetryable(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestTheLikeliestEntryIsNeverANullOne(t *testing.T) {
	if got := Likeliest([]Entry{{Token: "null"}, at("A", -3), at("<think>", -1), at("B", -2)}); got != "<think>" {
		t.Errorf("got %q", got)
	}
	if got := Likeliest([]Entry{{Token: "null"}}); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestASpaceIsTakenOnlyWhereTheModelClearlyWritesOne(t *testing.T) {
	for _, c := range []struct {
		probabilities map[string]float64
		want          string
	}{
		{map[string]float64{" A": 0.8, "A": 0.1}, " "},
		{map[string]float64{"▁B": 0.8, "A": 0.1}, "▁"},
		{map[string]float64{" A": 0.08, " B": 0.08}, " "}, // the labels count together
		{map[string]float64{" A": 0.6, "A": 0.4}, ""},
		{map[string]float64{" A": 0.05, "The": 0.9}, ""},
		{map[string]float64{" The": 0.9}, ""},
	} {
		entries := []Entry{{Token: " a"}}
		for token, p := range c.probabilities {
			entries = append(entries, at(token, math.Log(p)))
		}
		if got := Space(entries, labels); got != c.want {
			t.Errorf("%v gives %q, want %q", c.probabilities, got, c.want)
		}
	}
}

func TestAWrittenLabelMustStandAloneOrBeSetOff(t *testing.T) {
	const none = -1
	for reply, want := range map[string]int{
		"B": 1, " a\n": 2, "A. refund": 0, "B: it fits": 1, "(B)": 1, "[a]": 2, "**B**": 1, "'B'": 1, "Answer: B": 1,
		"B, since": 1, "B - refund": 1, "B!": 1, "**Answer:** B": 1, "Answer:\nB": 1, "`B`": 1, "A-list": none, "B's": none,
		"B\nIt fits.": 1, "A good tool is B.": none, "AB": none, "b": none, "": none,
	} {
		readout := Written(reply, labels)
		if got, answered := readout.Pick(); got != want || answered != (want != none) || readout.Check(3) != nil {
			t.Errorf("%q picks %d, want %d", reply, got, want)
		}
	}
	if got, _ := Written("B", []string{" A", " B"}).Pick(); got != 1 {
		t.Errorf("among labels with a prefix, B picks %d", got)
	}
}
