package sweep

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"
	"github.com/sourcegraph/conc/stream"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
)

// A fleet keeps the GPUs busy: it prepares the next models while the present ones are scored.
type fleet struct {
	stations []*source.Station
	began    time.Time

	preparing, starting, asking atomic.Int64 // in nanoseconds
}

// fleet takes whether any server may be of use to a second model. The caller closes it.
func (p *plan) fleet(reuse bool) *fleet {
	f := &fleet{began: time.Now()}
	var trials source.Store
	if reuse && !p.Restart {
		trials = p.Cache
	}
	gpus := p.GPUs
	if len(gpus) == 0 {
		gpus = []string{""}
	}
	for _, gpu := range gpus {
		f.stations = append(f.stations, source.NewStation(gpu, trials))
	}
	return f
}

func (f *fleet) close() { iter.ForEach(f.stations, func(st **source.Station) { (*st).Close() }) }

// A job is what to do with a unit once it has its turn.
type job func(*unit, *timed)

// execute returns when every unit has had its turn.
func (f *fleet) execute(ctx context.Context, units []*unit, do job) {
	groups, serverless := make(chan []*unit, len(units)), make(chan *unit, len(units))
	var launched, others []*unit
	for _, u := range units {
		if u.launches() {
			launched = append(launched, u)
		} else {
			others = append(others, u)
		}
	}
	var unprepared atomic.Int64
	var running conc.WaitGroup
	defer running.Wait()
	running.Go(func() {
		for _, u := range others {
			f.prepare(ctx, u)
			f.turn(u, do)
		}
	})
	running.Go(func() {
		for u := range serverless {
			f.turn(u, do)
		}
	})
	batches := byBase(ctx, launched)
	unprepared.Store(int64(len(batches)))
	running.Go(func() {
		defer close(groups)
		defer close(serverless)
		// With one GPU the first model has the disk and the network to itself. A few readers fill a disk.
		preparing := stream.New().WithMaxGoroutines(min(len(f.stations), 4))
		defer preparing.Wait()
		for _, batch := range batches {
			preparing.Go(func() stream.Callback {
				for _, u := range batch {
					f.prepare(ctx, u)
				}
				return func() {
					unprepared.Add(-1)
					deal(batch, groups, serverless)
				}
			})
		}
	})
	spread(groups, func() int { return len(groups) + int(unprepared.Load()) }, f.stations,
		func(group []*unit, stations []*source.Station) { f.serve(group, stations, do) })
}

// byBase puts together the units that may share a server, so that they are prepared before it starts.
func byBase(ctx context.Context, units []*unit) (batches [][]*unit) {
	names := iter.Mapper[*unit, string]{MaxGoroutines: 8}.Map(units, func(u **unit) string {
		return (*u).source.BaseName(ctx)
	})
	place := map[string]int{}
	for i, u := range units {
		if _, known := place[names[i]]; !known {
			place[names[i]], batches = len(batches), append(batches, nil)
		}
		batches[place[names[i]]] = append(batches[place[names[i]]], u)
	}
	return batches
}

// deal parts prepared units into groups that share a server, and those that need none.
func deal(batch []*unit, groups chan<- []*unit, serverless chan<- *unit) {
	var sources []*source.Source
	units := map[*source.Source]*unit{}
	for _, u := range batch {
		if u.hasWork() {
			sources, units[u.source] = append(sources, u.source), u
		} else {
			serverless <- u
		}
	}
	for _, shared := range source.Share(sources) {
		var group []*unit
		for _, s := range shared {
			group = append(group, units[s])
		}
		groups <- group
	}
}

// spread hands out the stations as they come free. With more of them than there
// are groups still to come, a group gets several, as replicas.
func spread[G, S any](groups <-chan G, toCome func() int, stations []S, work func(G, []S)) {
	free := make(chan S, len(stations))
	for _, station := range stations {
		free <- station
	}
	var running conc.WaitGroup
	defer running.Wait()
	for group := range groups {
		own := []S{<-free}
		for range len(free) / (toCome() + 1) {
			own = append(own, <-free)
		}
		running.Go(func() {
			work(group, own)
			for _, station := range own {
				free <- station
			}
		})
	}
}

func (f *fleet) serve(group []*unit, stations []*source.Station, do job) {
	// A replica that must start would hold up those that need only swap.
	cold := func(st *source.Station) bool { return !st.Warm() }
	if warm := slices.DeleteFunc(slices.Clone(stations), cold); len(warm) > 0 {
		stations = warm
	}
	first := group[0].source
	first.UseStations(stations)
	for _, u := range group {
		f.work(u, do)
	}
	_ = first.Close() // the results are in
	first.UseStations(nil)
}

func (f *fleet) prepare(ctx context.Context, u *unit) {
	began := time.Now()
	u.prepare(ctx)
	f.preparing.Add(int64(time.Since(began)))
}

// turn is work for a unit with no station.
func (f *fleet) turn(u *unit, do job) {
	f.work(u, do)
	if u.source != nil {
		_ = u.source.Close() // its results are in
	}
}

func (f *fleet) work(u *unit, do job) {
	began, model := time.Now(), &timed{Source: u.source}
	do(u, model)
	f.starting.Add(int64(model.opening))
	f.asking.Add(int64(time.Since(began) - model.opening))
}

// Seconds says where a sweep's time went. The parts add up over models, and may overlap.
type Seconds struct {
	Total     float64 `json:"total"`
	Preparing float64 `json:"preparing"` // downloading, hashing and converting
	Starting  float64 `json:"starting"`  // servers, or swapping their weights
	Asking    float64 `json:"asking"`
}

func (f *fleet) seconds() *Seconds {
	rounded := func(nanoseconds int64) float64 { return float64(nanoseconds/1e6) / 1000 }
	return &Seconds{
		Total: rounded(int64(time.Since(f.began))), Preparing: rounded(f.preparing.Load()),
		Starting: rounded(f.starting.Load()), Asking: rounded(f.asking.Load()),
	}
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
