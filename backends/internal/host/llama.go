package host

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	listedDevice = regexp.MustCompile(`(?m)^\s+(\w+): (.+) \(\d+ MiB, \d+ MiB free\)`)
	offloaded    = regexp.MustCompile(`offloaded (\d+/\d+) layers`)
)

func llamaServer(ctx context.Context, j Job, adapters []checkpoint.Adapter, size int, env []string) (program, error) {
	bin, err := exec.LookPath(cmp.Or(j.Program, "llama-server"))
	if err != nil {
		return program{}, usage.Errorf("%s is not installed; get it with `conda install -c conda-forge llama.cpp` or `brew install llama.cpp`, or pass --server-bin",
			cmp.Or(j.Program, "llama-server"))
	}
	files, loads, err := llamaFiles(ctx, j, adapters)
	if err != nil {
		return program{}, err
	}
	// Builds differ and some misreport their version, so ask what this one has.
	help, _ := launch.Output(ctx, env, bin, "--help")
	devices, _ := launch.Output(ctx, env, bin, "--list-devices")
	gpus := llamaGPUs(devices)
	args := slices.Concat(files, llamaTuning(j, help, len(gpus) > 0, size), splitArgs(j.Args.List))
	return program{
		name: "llama-server", loads: loads,
		argv: func(port int) []string {
			return append([]string{bin, "--host", launch.Host, "--port", strconv.Itoa(port)}, args...)
		},
		env: []string{"GGML_NO_BACKTRACE=1"}, // which would push the cause of a crash out of the last lines
		describe: func(_ context.Context, s *Server, _ []string) {
			s.Device = llamaDevice(gpus, s.Log.Find(offloaded), args)
		},
	}, nil
}

// llamaFiles returns the arguments that name the GGUF files, which it converts if need be.
func llamaFiles(ctx context.Context, j Job, adapters []checkpoint.Adapter) (args []string, loads loaded, err error) {
	base, err := j.Conversions.Base(ctx, j.Model.Base)
	if err != nil {
		return nil, loads, err
	}
	args, loads.base = []string{"--model", base.Path, "--alias", servedName(base)}, base.Snapshot
	var scaled []string
	for _, a := range adapters {
		if a.Part, err = j.Conversions.Adapter(ctx, a.Part, j.Model.Base); err != nil {
			return nil, loads, err
		}
		if strings.ContainsAny(a.Path, `,:"`) {
			return nil, loads, usage.Errorf("llama-server cannot load an adapter whose path holds a comma, colon or quote; move %s", a.Path)
		}
		scaled, loads.adapters = append(scaled, fmt.Sprintf("%s:%g", a.Path, a.Scale)), append(loads.adapters, a)
	}
	if scaled != nil {
		args = append(args, "--lora-scaled", strings.Join(scaled, ","))
	}
	if j.Model.Template == "" {
		return args, loads, nil
	}
	path, err := j.Conversions.Template(j.Model)
	return append(args, "--chat-template-file", path), loads, err
}

func llamaTuning(j Job, help string, gpu bool, size int) []string {
	// One slot fills a CPU. A GPU needs others to cover the time between requests.
	slots, batch := 1, 2048
	if gpu {
		slots = 4
	}
	slots = cmp.Or(j.Slots, slots)
	var args []string
	if j.Model.Head.Path != "" {
		args, batch = []string{"--embeddings", "--pooling", "none"}, size
	}
	args = append(args, "--parallel", strconv.Itoa(slots), "--ctx-size", strconv.Itoa(slots*size),
		"--ubatch-size", strconv.Itoa(batch), "--batch-size", strconv.Itoa(max(batch, 2048)), "--jinja")
	for _, option := range [][]string{
		{"--no-kv-unified"},    // each slot keeps its own room
		{"--cache-ram", "0"},   // a prefix is never needed again once its task is done
		{"--swa-full"},         // lets sliding-window models reuse a prefix
		{"--no-context-shift"}, // a prompt is refused, never cut
		{"--no-warmup"},
		{"--metrics"},
	} {
		if strings.Contains(help, option[0]) {
			args = append(args, option...)
		}
	}
	if !gpu {
		// llama-server counts the machine's cores, not a container's share.
		if threads := runtime.GOMAXPROCS(0); threads <= 4 || threads < runtime.NumCPU() {
			args = append(args, "--threads", strconv.Itoa(threads))
		}
	} else if !strings.Contains(help, "--fit") { // newer builds offload what fits by themselves
		args = append(args, "--gpu-layers", "999")
	}
	return args
}

func llamaGPUs(listing string) []string {
	var gpus []string
	for _, m := range listedDevice.FindAllStringSubmatch(listing, -1) {
		if m[1] != "BLAS" && m[1] != "CPU" {
			gpus = append(gpus, m[2])
		}
	}
	return gpus
}

func llamaDevice(gpus []string, layers string, args []string) string {
	line := " " + strings.Join(args, " ") + " "
	off := slices.ContainsFunc([]string{" -ngl 0 ", "gpu-layers 0 ", " -dev none ", " --device none "}, func(flag string) bool { return strings.Contains(line, flag) })
	switch {
	case len(gpus) == 0 || off || strings.HasPrefix(layers, "0/"):
		return "CPU"
	case layers == "":
		return strings.Join(gpus, " + ")
	}
	return fmt.Sprintf("%s (%s layers)", strings.Join(gpus, " + "), layers)
}
