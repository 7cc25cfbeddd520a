package meter_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/internal/meter"
)

func TestRequestsAreSpacedEvenlyAndOnlyUnderALimit(t *testing.T) {
	for perSecond, want := range map[float64]time.Duration{0: 0, 4: time.Second, 0.5: 8 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			m := meter.New(perSecond)
			time.Sleep(time.Hour) // idling earns no burst
			began := time.Now()
			for range 5 {
				if err := m.Pace(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			if took := time.Since(began); took != want {
				t.Errorf("5 requests at %g a second take %s, want %s", perSecond, took, want)
			}
		})
	}
}

func TestACancelledRunIsNotLetThrough(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, m := range []*meter.Meter{new(meter.Meter), meter.New(1)} {
		if err := m.Pace(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAProbesTokensAreNotCounted(t *testing.T) {
	var m meter.Meter
	m.Tokens(false, 10, 1)
	m.Tokens(true, 500, 500)
	m.Tokens(false, 20, 2)
	if computed, reused := m.Computed.Load(), m.Reused.Load(); computed != 30 || reused != 3 {
		t.Errorf("%d computed and %d reused, want 30 and 3", computed, reused)
	}
}
