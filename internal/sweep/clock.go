package sweep

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends/source"

	"github.com/slate-infer/slate-infer/backends"
)

// Seconds says where a sweep's time went. The parts add up over models, and may overlap.
type Seconds struct {
	Total     float64 `json:"total"`
	Preparing float64 `json:"preparing"` // downloading, hashing and converting
	Starting  float64 `json:"starting"`  // servers, or swapping their weights
	Asking    float64 `json:"asking"`
}

type clock struct {
	began                       time.Time
	preparing, starting, asking total
}

// A total is a time that any goroutine may add to.
type total struct{ atomic.Int64 }

func (t *total) add(d time.Duration) { t.Add(int64(d)) }
func (t *total) seconds() float64    { return rounded(time.Duration(t.Load())) }

func rounded(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func (c *clock) seconds() *Seconds {
	return &Seconds{rounded(time.Since(c.began)), c.preparing.seconds(), c.starting.seconds(), c.asking.seconds()}
}

// timed is a Source that keeps the time that it took to open.
type timed struct {
	*source.Source
	opening time.Duration
}

func (t *timed) Open(ctx context.Context, tokens int) ([]backends.Backend, error) {
	began := time.Now()
	servers, err := t.Source.Open(ctx, tokens)
	t.opening += time.Since(began)
	return servers, err
}
