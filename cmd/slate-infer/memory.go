package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

// The heap may grow by about this much between collections, where Go would let
// it double. That bounds a large run's memory.
const headroom = 100 << 20

// mostGrowth caps that for a small heap, in percent.
var mostGrowth atomic.Int64

// collectLess trades memory for CPU while questions are asked, since each request
// leaves some 100 KB of garbage beside a heap that is often only tens of megabytes.
func collectLess() { mostGrowth.Store(400) }

// paceCollector sets the collector's pace anew after each collection, unless GOGC does.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		repace(struct{}{})
	}
})

func repace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	growth := int64(100 * headroom / max(1, live[0].Value.Uint64()))
	debug.SetGCPercent(int(min(max(growth, 20), max(100, mostGrowth.Load()))))
	runtime.AddCleanup(new([64]byte), repace, struct{}{}) // the next collection finds it unused
}
