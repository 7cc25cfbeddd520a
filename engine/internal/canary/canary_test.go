package canary_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/prompts"
)

// off returns a readout whose values are all so many nats from those of off(0).
func off(nats float64) backends.Readout {
	return backends.Readout{Logprobs: []*float64{new(-1.1 - nats), new(-2.2 - nats), new(-3.3 - nats)}}
}

func pick(option int) backends.Readout {
	return backends.Readout{Logprobs: make([]*float64, 3), Choice: &option}
}

func record(r backends.Readout) canary.Record {
	return canary.Record{Readouts: []backends.Readout{r, r, r}, Tolerance: 0.05}
}

func each(replies ...backends.Readout) canary.Sample { return canary.Sample{replies, replies, replies} }

// Stored records hold answers to these very questions.
func TestTheCanariesNeverChange(t *testing.T) {
	var digests []string
	for i := range canary.Count {
		digests = append(digests, canary.Question(i, nil).Digest())
	}
	if got := digest.Of(digests...); got != "56b0c7e86a7b238c01035085acf905b77e62177862c2cd7a4ea28d06099ef11a" {
		t.Errorf("their digest is %s", got)
	}
	got, all := canary.Question(1, &prompts.Profile{Labels: []string{"A", "B"}}), canary.Question(1, nil)
	if !slices.Equal(got.Options, all.Options[:2]) {
		t.Errorf("two labels get the options %v", got.Names())
	}
}

func TestOtherWeightsAreToldFromNoise(t *testing.T) {
	values, picks, same := record(off(0)), record(pick(0)), off(0)
	wavering := record(pick(0))
	wavering.Wavers = true
	for _, c := range []struct {
		name   string
		record canary.Record
		sample canary.Sample
		want   canary.Verdict // with only a part of its Mismatch
	}{
		{"within the allowance", values, each(off(0.04)), canary.Verdict{Sure: true, Partial: true}},
		{"one canary alone", values, canary.Sample{1: {same}}, canary.Verdict{Sure: true, Partial: true}},
		{"just beyond it", values, each(off(0.06)), canary.Verdict{Mismatch: "0.06 nats, where 0.05 is allowed"}},
		{"far off", values, each(off(1)), canary.Verdict{Mismatch: "1.00 nats", Sure: true}},
		{"one odd reply", values, each(same, off(0.4)), canary.Verdict{Partial: true}},
		{"one wild reply", values, each(same, off(0.7)),
			canary.Verdict{Mismatch: "some of", Sure: true, Mixed: true, Partial: true}},
		{"an odd reply twice", values, each(same, off(0.4), off(0.4)),
			canary.Verdict{Mismatch: "some of", Mixed: true, Partial: true, Wobbles: true}},
		{"a near one twice", values, each(same, off(0.1), off(0.1)), canary.Verdict{Partial: true, Wobbles: true}},
		{"one other pick", picks, canary.Sample{{pick(1)}, {pick(0)}, {pick(0)}}, canary.Verdict{Partial: true}},
		{"two other picks", picks, canary.Sample{{pick(1)}, {pick(1)}, {pick(0)}},
			canary.Verdict{Mismatch: "2 of 3", Partial: true}},
		{"picks in turn", picks, each(pick(0), pick(1)), canary.Verdict{Mismatch: "3 of 6", Mixed: true, Partial: true}},
		{"picks that waver anyway", wavering, each(pick(1)), canary.Verdict{Sure: true}},
		{"too noisy to check", canary.Record{}, each(off(5)), canary.Verdict{Sure: true}},
	} {
		got := c.record.Judge(c.sample)
		if c.want.Mismatch != "" && strings.Contains(got.Mismatch, c.want.Mismatch) {
			got.Mismatch = c.want.Mismatch
		}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

// take records a server whose nth reply to each canary is reply(n).
func take(reply func(n int) backends.Readout) (canary.Record, error) {
	n := 0
	return canary.Take(func(times int) (s canary.Sample, err error) {
		for range times {
			for i := range s {
				s[i] = append(s[i], reply(n))
			}
			n++
		}
		return s, nil
	})
}

// noisy gives readouts that never repeat, of which any two are so many nats apart.
func noisy(nats float64) func(int) backends.Readout {
	return func(n int) (r backends.Readout) {
		for i := range 16 {
			r.Logprobs = append(r.Logprobs, new(-3.1*float64(i+1)))
		}
		*r.Logprobs[n] -= 8 * nats
		return r
	}
}

func TestTheAllowanceIsFourTimesTheNoiseWithinBounds(t *testing.T) {
	always := func(r backends.Readout) func(int) backends.Readout { return func(int) backends.Readout { return r } }
	rounded := off(0)
	rounded.Rounded = true
	for _, c := range []struct {
		name    string
		reply   func(int) backends.Readout
		allowed float64
		caveat  string
	}{
		{"exact", always(off(0)), 0.05, ""},
		{"bfloat16", always(backends.Readout{Logprobs: []*float64{new(-1.1), new(-2.225)}}), 0.15, ""},
		{"rounded", always(rounded), 0.15, ""},
		{"a cold first reply", func(n int) backends.Readout { return off(0.03 * float64(min(n, 1))) }, 0.12, ""},
		{"a little noise", noisy(0.05), 0.2, ""},
		{"much noise", noisy(0.2), 0.6, "within 0.60 nats"},
		{"too much", noisy(0.4), 0, "nothing checks"},
	} {
		r, err := take(c.reply)
		if err != nil || !r.Sound() || math.Abs(r.Allowed()-c.allowed) > 1e-9 {
			t.Errorf("%s: %g is allowed, want %g: %v", c.name, r.Allowed(), c.allowed, err)
		}
		if got := r.Caveat(); !strings.Contains(got, c.caveat) || (got == "") != (c.caveat == "") {
			t.Errorf("%s: the caveat is %q, want %q", c.name, got, c.caveat)
		}
	}
}

func TestTwoFixedAnswersInTurnMakeNoRecord(t *testing.T) {
	_, err := take(func(n int) backends.Readout { return off(0.25 * float64(n%2)) })
	if split, ok := errors.AsType[*canary.SplitError](err); !ok || math.Abs(split.Gap-0.25) > 1e-9 {
		t.Errorf("got %v", err)
	}
}

func TestAStoredRecordMustBeOfOneSetOfWeights(t *testing.T) {
	r, wide := record(off(0)), record(off(0))
	wide.Tolerance = 2
	if !r.Sound() || wide.Sound() || (canary.Record{Readouts: r.Readouts[:2]}).Sound() {
		t.Error("soundness does not follow the tolerance and the count of readouts")
	}
	if !r.Agrees(record(off(0.01))) || r.Agrees(record(off(0.1))) {
		t.Error("agreement does not follow the allowance")
	}
}

func TestWhichReadoutsCanComeFromTheSameWeights(t *testing.T) {
	of := func(values ...*float64) backends.Readout { return backends.Readout{Logprobs: values} }
	high, low := new(-1.00), new(-1.01)
	for _, c := range []struct {
		name      string
		a, b      backends.Readout
		tolerance float64
		want      bool
	}{
		{"within their precision", off(0), off(0.04), 0, true},
		{"beyond it", off(0), off(0.1), 0, false},
		{"within the tolerance", off(0), off(0.1), 0.2, true},
		{"a near tie that turns", of(high, low), of(low, high), 0, true},
		{"a turn to an unlisted label", of(low, nil), of(low, high), 0, false},
		{"one pick", pick(1), pick(1), 0, true},
		{"two picks", pick(0), pick(1), 9, false},
	} {
		if got := canary.Same(c.a, c.b, c.tolerance); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
