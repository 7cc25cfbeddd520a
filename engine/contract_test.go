package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite/shop"
)

var loadShop = sync.OnceValues(shop.Load)

// oneTask is a run of 21 decisions.
func oneTask() engine.Config {
	s, err := loadShop()
	if err != nil {
		log.Fatal(err)
	}
	return engine.Config{Suite: s, Settings: results.Settings{Tasks: []string{"double-tap-air-fryer"}}}
}

// flaky fails its first two requests.
type flaky struct {
	firstLabel
	requests atomic.Int64
}

func (f *flaky) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	if f.requests.Add(1) <= 2 {
		return backends.Readout{}, backends.Retryable(errors.New("the connection broke"), 0)
	}
	return f.firstLabel.Read(ctx, lane, q)
}

// A backend marks the errors that may pass, and the engine asks again.
func Example_retry() {
	result, err := engine.Run(context.Background(), oneTask(), backends.Replicas{new(flaky)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Summary.Decisions, "decisions took", result.Summary.Work.Requests, "requests")
	// Output: 21 decisions took 23 requests
}

// reloaded names other weights once it has been asked.
type reloaded struct {
	firstLabel
	asked atomic.Bool
}

func (r *reloaded) Identify(context.Context) (backends.Identity, error) {
	return backends.Identity{Name: "reloaded", Revision: fmt.Sprint(r.asked.Load())}, nil
}

func (r *reloaded) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	r.asked.Store(true)
	return r.firstLabel.Read(ctx, lane, q)
}

var errRefused = errors.New("refused")

type refusing struct{ firstLabel }

func (refusing) Read(context.Context, int, prompts.Question) (backends.Readout, error) {
	return backends.Readout{}, errRefused
}

// errors.Is and errors.As tell the engine's errors apart, and find a backend's own.
func Example_errors() {
	explain := func(config engine.Config, backend backends.Backend) {
		_, err := engine.Run(context.Background(), config, backends.Replicas{backend})
		incomplete, isIncomplete := errors.AsType[*engine.IncompleteError](err)
		switch {
		case isIncomplete:
			fmt.Println(incomplete.Missing, "missing; our own error:", errors.Is(err, errRefused), "worth a retry:",
				backends.IsRetryable(err))
		case errors.Is(err, engine.ErrWeightsChanged):
			fmt.Println("the weights changed")
		case errors.Is(err, engine.ErrInput):
			fmt.Println("bad input")
		}
	}
	explain(engine.Config{}, firstLabel{})
	explain(oneTask(), new(reloaded))
	explain(oneTask(), refusing{})
	// Output:
	// bad input
	// the weights changed
	// 21 missing; our own error: true worth a retry: false
}

// Progress gets counts as the run goes on, and notes for a person.
func Example_progress() {
	config := oneTask()
	config.Progress = func(p engine.Progress) {
		if p.Stage == "asking" && p.Done%7 == 0 {
			fmt.Println(p.Done, "of", p.Total)
		}
	}
	if _, err := engine.Run(context.Background(), config, backends.Replicas{firstLabel{}}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 0 of 21
	// 7 of 21
	// 14 of 21
	// 21 of 21
}

// laned keeps some state for each of its four lanes.
type laned struct {
	firstLabel
	mu   sync.Mutex
	used map[int]bool
}

func (l *laned) Read(ctx context.Context, lane int, q prompts.Question) (backends.Readout, error) {
	l.mu.Lock()
	l.used[lane] = true
	l.mu.Unlock()
	time.Sleep(time.Millisecond)
	return l.firstLabel.Read(ctx, lane, q)
}

// However many requests are in flight, each lane is below the backend's Lanes.
func Example_lanes() {
	config, backend := oneTask(), &laned{used: map[int]bool{}}
	config.Concurrency = 16
	if _, err := engine.Run(context.Background(), config, backends.Replicas{backend}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("all below 4:", slices.Max(slices.Collect(maps.Keys(backend.used))) < 4)
	// Output: all below 4: true
}
