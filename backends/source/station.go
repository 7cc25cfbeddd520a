package source

import (
	"context"
	"path/filepath"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/host"
)

// A Station is a GPU, or several for one server, that Sources use in turn. It
// can keep a vLLM running between them, and give it each one's weights.
type Station struct{ host host.Host }

// NewStation takes an item of ParseGPUs, or "" for any GPU. With a Store, for what
// it learns of swaps, it keeps vLLM running. With nil each model gets a new server.
func NewStation(gpu string, store Store) *Station {
	return &Station{host.Host{GPU: gpu, Trials: store}}
}

// Warm reports whether the Station keeps a server that may take other weights.
func (st *Station) Warm() bool { return st.host.Warm() }

// Close stops the Station's server.
func (st *Station) Close() { st.host.Stop() }

// UseStations is UseGPUs for Stations, which are the Source's until it is closed.
func (s *Source) UseStations(stations []*Station) {
	s.hosts.Hosts = nil
	for _, st := range stations {
		s.hosts.Hosts = append(s.hosts.Hosts, &st.host)
	}
}

// BaseName is equal for Sources that name the same base model, which Share is
// likely to put together. It reads only small files.
func (s *Source) BaseName(ctx context.Context) string {
	spec, _ := s.Pinned(ctx) // Prepare says what is wrong
	if settings, _ := checkpoint.Preview(ctx, spec.Progress, spec.names(), false); settings != nil {
		return filepath.Clean(settings.Dir)
	}
	return spec.Model
}
