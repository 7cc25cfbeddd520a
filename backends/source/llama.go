package source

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

	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	listedDevice = regexp.MustCompile(`(?m)^\s+(\w+): (.+) \(\d+ MiB, \d+ MiB free\)`)
	offloaded    = regexp.MustCompile(`offloaded (\d+/\d+) layers`)
)

func (s *Source) llamaServer(ctx context.Context, size int, env []string) (program, error) {
	bin, err := exec.LookPath(cmp.Or(s.spec.ServerBin, "llama-server"))
	if err != nil {
		return program{}, usage.Errorf("%s is not installed; get it with `conda install -c conda-forge llama.cpp` or `brew install llama.cpp`, or pass --server-bin",
			cmp.Or(s.spec.ServerBin, "llama-server"))
	}
	files, err := s.llamaFiles(ctx)
	if err != nil {
		return program{}, err
	}
	// Builds differ and some misreport their version, so ask what this one has.
	help, _ := launch.Output(ctx, env, bin, "--help")
	devices, _ := launch.Output(ctx, env, bin, "--list-devices")
	gpus := llamaGPUs(devices)
	args := slices.Concat(files, s.llamaTuning(help, len(gpus) > 0, size), splitArgs(s.spec.ServerArgs))
	return program{
		name: "llama-server",
		argv: func(port int) []string {
			return append([]string{bin, "--host", launch.Host, "--port", strconv.Itoa(port)}, args...)
		},
		env: []string{"GGML_NO_BACKTRACE=1"}, // which would push the cause of a crash out of the last lines
		describe: func(_ context.Context, s *server, _ []string) {
			s.device = llamaDevice(gpus, s.Log.Find(offloaded), args)
		},
	}, nil
}

func (s *Source) llamaFiles(ctx context.Context) ([]string, error) {
	base := s.model.base
	path, err := s.asGGUF(ctx, base, func() (*convert.File, error) { return convert.Model(base.path) })
	if err != nil {
		return nil, err
	}
	args := []string{"--model", path, "--alias", base.servedName()}
	var adapters []string
	for _, a := range s.host.adapters {
		path, err := s.asGGUF(ctx, a.part, func() (*convert.File, error) { return convert.Adapter(a.path, base.path) })
		if err != nil {
			return nil, err
		}
		if strings.ContainsAny(path, `,:"`) {
			return nil, usage.Errorf("llama-server cannot load an adapter whose path holds a comma, colon or quote; move %s", path)
		}
		adapters = append(adapters, fmt.Sprintf("%s:%g", path, a.scale))
	}
	if adapters != nil {
		args = append(args, "--lora-scaled", strings.Join(adapters, ","))
	}
	if s.model.template == "" {
		return args, nil
	}
	path, err = s.saveTemplate()
	return append(args, "--chat-template-file", path), err
}

func (s *Source) llamaTuning(help string, gpu bool, size int) []string {
	// One slot fills a CPU. A GPU needs others to cover the time between requests.
	slots, batch := 1, 2048
	if gpu {
		slots = 4
	}
	slots = cmp.Or(s.spec.Slots, slots)
	var args []string
	if s.head != "" {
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
