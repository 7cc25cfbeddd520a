package retry_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
)

var errFault = errors.New("fault")

func fault(kind retry.Kind) error { return &retry.Error{Kind: kind, Err: errFault} }

func hang(ctx context.Context) (int, error) {
	<-ctx.Done()
	return 0, ctx.Err()
}

func TestEachKindOfFaultGetsItsOwnPatience(t *testing.T) {
	const longestPause = 4500 * time.Millisecond
	for name, c := range map[string]struct {
		err  error
		want time.Duration
	}{
		"for good":    {errFault, 0},
		"gone":        {retry.Gone(errFault), 0},
		"garbled":     {fmt.Errorf("wrapped: %w", retry.Garbled(errFault)), 12 * time.Second},
		"unreachable": {fault(retry.Unreachable), 35 * time.Second},
		"busy":        {fault(retry.Busy), 10 * time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			began, notes := time.Now(), 0
			_, err := retry.Do(t.Context(), retry.Decisions, func(progress.Event) { notes++ },
				func(context.Context) (int, error) { return 0, c.err })
			if took := time.Since(began); !errors.Is(err, errFault) || took > c.want || took < c.want-longestPause {
				t.Errorf("%s: gave up after %s, want %s: %v", name, took, c.want, err)
			}
			if want := int(min(c.want, 1)); notes != want {
				t.Errorf("%s: %d notes, want %d", name, notes, want)
			}
		})
	}
}

func TestAWaitThatTheServerAsksForSpendsNoOtherPatience(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		errs := []error{&retry.Error{Kind: retry.Busy, After: time.Minute, Err: errFault}, fault(retry.Glitch), nil}
		got, err := retry.Do(t.Context(), retry.Decisions, nil, func(context.Context) (int, error) {
			next := errs[0]
			errs = errs[1:]
			return 7, next
		})
		if took := time.Since(began); got != 7 || err != nil || took < time.Minute {
			t.Errorf("got %d after %s: %v", got, took, err)
		}
	})
}

func TestCancellingGivesItsCauseInAnAttemptOrAPause(t *testing.T) {
	busy := func(context.Context) (int, error) { return 0, fault(retry.Busy) }
	for _, attempt := range []func(context.Context) (int, error){hang, busy} {
		synctest.Test(t, func(t *testing.T) {
			why := errors.New("interrupted")
			ctx, cancel := context.WithTimeoutCause(t.Context(), time.Second, why)
			defer cancel()
			if _, err := retry.Probe(ctx, retry.Policy{}, attempt); !errors.Is(err, why) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAMissedDeadlineIsAStallThatNamesTheFlag(t *testing.T) {
	for timeout, want := range map[time.Duration]string{0: "5m0s", time.Second: "1s"} {
		synctest.Test(t, func(t *testing.T) {
			_, err := retry.Timed(t.Context(), timeout, hang)
			kind, _ := retry.KindOf(err)
			if kind != retry.Stalled || !strings.Contains(err.Error(), "within "+want) ||
				!strings.Contains(err.Error(), "--timeout") {
				t.Errorf("got kind %d: %v", kind, err)
			}
		})
	}
}

func TestAProbeSoonGivesUpOnAWrongAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := retry.Probe(t.Context(), retry.Policy{},
			func(context.Context) (int, error) { return 0, fault(retry.Unreachable) })
		if took := time.Since(began); !errors.Is(err, errFault) || took == 0 || took > time.Second {
			t.Errorf("gave up after %s: %v", took, err)
		}
	})
}
