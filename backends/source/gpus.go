package source

import (
	"context"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var gpuName = regexp.MustCompile(`^(\d+|(GPU|MIG)-[\w/-]+)$`)

// ParseGPUs reads a list such as "0,1", "0+1,2+3" or "all", and returns the
// CUDA_VISIBLE_DEVICES of each server. Where that variable or HIP_VISIBLE_DEVICES is set, numbers count
// within it, as they do for CUDA.
func ParseGPUs(ctx context.Context, list string) ([]string, error) {
	if list == "" {
		return nil, nil
	}
	variable := "CUDA_VISIBLE_DEVICES"
	if _, onAMD := os.LookupEnv("HIP_VISIBLE_DEVICES"); onAMD {
		variable = "HIP_VISIBLE_DEVICES"
	}
	setting, limited := os.LookupEnv(variable)
	visible := strings.FieldsFunc(setting, func(r rune) bool { return r == ',' || r == ' ' })
	visible = slices.DeleteFunc(visible, func(name string) bool { return !gpuName.MatchString(name) })
	if list == "all" {
		if !limited {
			visible = launch.ListGPUs(ctx)
		}
		if len(visible) == 0 {
			return nil, usage.Errorf("--gpus all found no GPU; check nvidia-smi or amd-smi, and %s, or drop --gpus", variable)
		}
		return visible, nil
	}
	servers := strings.Split(strings.ReplaceAll(list, " ", ""), ",")
	names := strings.Split(strings.Join(servers, "+"), "+")
	place := func(name string) int {
		if i, err := strconv.Atoi(name); err == nil && i < len(visible) {
			return i
		}
		return -1
	}
	counted := limited && !slices.ContainsFunc(names, func(name string) bool { return place(name) < 0 })
	for i, name := range names {
		switch {
		case !gpuName.MatchString(name) || slices.Index(names, name) < i:
			return nil, usage.Errorf("--gpus %q must name each GPU once; write a list such as 0,1,2,3, or all", list)
		case limited && !counted && !slices.Contains(visible, name):
			return nil, usage.Errorf("--gpus %s goes outside %s=%s; count within that from 0, or pass --gpus all", list,
				variable, setting)
		}
	}
	for i, server := range servers {
		parts := strings.Split(server, "+")
		for j := 0; counted && j < len(parts); j++ {
			parts[j] = visible[place(parts[j])]
		}
		servers[i] = strings.Join(parts, ",")
	}
	return servers, nil
}

// UseGPUs makes the Source launch one server on each of the named GPUs.
func (s *Source) UseGPUs(gpus []string) {
	s.hosts.Stop()
	s.hosts.Hosts = nil
	for _, gpu := range gpus {
		s.hosts.Hosts = append(s.hosts.Hosts, &host.Host{GPU: gpu})
	}
}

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
