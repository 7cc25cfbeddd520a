package adapter

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

func reads(logprobs ...*float64) ColdRead {
	return func(context.Context, prompts.Question) (backends.Readout, error) {
		return backends.Readout{Logprobs: logprobs}, nil
	}
}

func TestAnAdapterMustChangeWhatTheModelReads(t *testing.T) {
	a, b := new(-1.0), new(-2.0)
	for name, c := range map[string]struct {
		with, without ColdRead
		refused       bool
	}{
		"the same values":           {reads(a, b), reads(a, b), true},
		"only rounding apart":       {reads(a, new(-2+1e-7)), reads(a, b), true},
		"the same where known":      {reads(nil, b), reads(nil, b), true},
		"the last label rises":      {reads(a, new(-1.9999)), reads(a, b), false},
		"the first label falls":     {reads(new(-1.0001), b), reads(a, b), false},
		"a label enters a top list": {reads(a, b), reads(a, nil), false},
		"a label leaves a top list": {reads(a, nil), reads(a, b), false},
		"nothing to compare":        {reads(nil, nil), reads(nil, nil), false},
	} {
		err := Check(t.Context(), &wire.Client{Meter: new(meter.Meter)}, c.with, c.without)
		if (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), "was not applied") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAFailedReadIsNotTakenForAVerdict(t *testing.T) {
	lost := errors.New("no such adapter")
	fails := func(context.Context, prompts.Question) (backends.Readout, error) { return backends.Readout{}, lost }
	for _, pair := range [][2]ColdRead{{fails, reads(new(-1.0))}, {reads(new(-1.0)), fails}} {
		if err := Check(t.Context(), &wire.Client{Meter: new(meter.Meter)}, pair[0], pair[1]); !errors.Is(err, lost) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAGlitchIsRetriedAndEachAttemptCountsAsAProbe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, attempts := &wire.Client{Meter: new(meter.Meter)}, 0
		flaky := func(ctx context.Context, q prompts.Question) (backends.Readout, error) {
			if attempts++; attempts == 1 {
				return backends.Readout{}, retry.Garbled(errors.New("reset"))
			}
			if !q.Probe {
				t.Error("the question would be counted as a decision")
			}
			return reads(new(-1.0))(ctx, q)
		}
		if err := Check(t.Context(), client, flaky, reads(new(-2.0))); err != nil || client.Meter.Probes.Load() != 3 {
			t.Errorf("got %v after %d probes, want 3", err, client.Meter.Probes.Load())
		}
	})
}
