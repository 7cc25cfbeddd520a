package engine_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
)

// paced reads so many bytes a second, and never answers a question that holds hangsOn.
type paced struct {
	firstLabel
	bytesASecond int
	hangsOn      string
}

func (p paced) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	wait := time.Duration(q.Size()) * time.Second / time.Duration(p.bytesASecond)
	if p.hangsOn != "" && strings.Contains(q.State, p.hangsOn) {
		wait = 1000 * time.Hour
	}
	select {
	case <-time.After(wait):
		return p.firstLabel.Read(ctx, lane, q)
	case <-ctx.Done():
		return backends.Readout{}, ctx.Err()
	}
}

func TestTheDefaultDeadlineFollowsTheSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cfg := engine.Config{Suite: testkit.Suite(4, 2, 1)}
		cfg.Suite.Tasks[0].Query = strings.Repeat("long ", 2000)
		const slow = 15 // so the long question takes 11 minutes
		testkit.Must(engine.Run(t.Context(), cfg, backends.Replicas{paced{bytesASecond: slow}}))(t)
		for want, c := range map[string]struct {
			timeout time.Duration
			backend paced
		}{
			"within 10m0s": {10 * time.Minute, paced{bytesASecond: slow}},
			"within 5m0s":  {0, paced{bytesASecond: 1e5, hangsOn: "Case 1"}},
		} {
			cfg.Timeout = c.timeout
			_, err := engine.Run(t.Context(), cfg, backends.Replicas{c.backend})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want no reply %s", err, want)
			}
		}
	})
}
