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

// Convert does ahead of time the conversions that a start would.
func (j Job) Convert(ctx context.Context) error {
	if j.Engine != LlamaServer || j.Command != nil {
		return nil
	}
	_, err := llamaServer(ctx, j, j.Model.Adapters, 0)
	return err
}

func llamaServer(ctx context.Context, j Job, adapters []checkpoint.Adapter, size int) (program, error) {
	bin, err := exec.LookPath(cmp.Or(j.Program, "llama-server"))
	if err != nil {
		return program{}, usage.Errorf("%s is not installed; get it with `conda install -c conda-forge llama.cpp` or "+
			"`brew install llama.cpp`, or pass --server-bin", cmp.Or(j.Program, "llama-server"))
	}
	files, loads, err := llamaFiles(ctx, j, adapters)
	if err != nil {
		return program{}, err
	}
	return program{"llama-server", loads, func(ctx context.Context, gpu string) (Server, error) {
		// A backtrace would push the cause of a crash out of the last lines.
		s, err := startLlama(ctx, j, append([]string{bin}, files...), size, append(serverEnv(gpu), "GGML_NO_BACKTRACE=1"))
		if err != nil && j.Converter.Version != "" && unknownLayout.MatchString(err.Error()) {
			err = fmt.Errorf("this llama-server is older than the converter, or than the model; upgrade it, "+
				"or give --converter the script of its own release. %w", err)
		}
		return s, err
	}}, nil
}

var unknownLayout = regexp.MustCompile(`missing tensor|unknown (model architecture|pre-tokenizer)`)

var (
	deviceFlags = []string{"-dev", "--device"}
	layerFlags  = []string{"-ngl", "--gpu-layers", "--n-gpu-layers"}
	spillFlags  = []string{"-cmoe", "--cpu-moe", "-ncmoe", "--n-cpu-moe", "-ot", "--override-tensor"}
)

func startLlama(ctx context.Context, j Job, command []string, size int, env []string) (Server, error) {
	// Builds differ and some misreport their version, so ask what this one has.
	help, _ := launch.Output(ctx, j.Tell, env, command[0], "--help")
	listing, _ := launch.Output(ctx, j.Tell, env, command[0], "--list-devices")
	gpus, placing, err := placeLlama(j.Args, listedGPUs(listing), env)
	if err != nil {
		return Server{}, err
	}
	start := func(offload ...string) (Server, error) {
		return j.startOn(ctx, env, func(port string) []string {
			return slices.Concat(command[:1], []string{"--host", launch.Host, "--port", port}, command[1:],
				llamaTuning(j, help, len(gpus) > 0, size), placing, offload, splitArgs(j.Args.List))
		})
	}
	// Left to itself, llama-server moves what does not fit to the CPU, and says so only in its trace.
	var whole, traced []string
	canFit := strings.Contains(help, "--fit")
	if len(gpus) > 0 && strings.Contains(help, "trace") {
		traced = []string{"--log-verbosity", "4"}
	}
	switch {
	case len(gpus) == 0:
	case j.Args.Has(slices.Concat(layerFlags, []string{"-fit", "--fit"})...):
		whole, canFit = traced, false
	case canFit:
		whole = []string{"--gpu-layers", "999", "--fit", "off"}
	default:
		whole = []string{"--gpu-layers", "999"}
	}
	s, err := start(whole...)
	spilt := err != nil && canFit && len(gpus) > 0 && outOfMemory.MatchString(err.Error())
	if spilt {
		s, err = start(traced...)
	}
	if err == nil {
		s.Device, s.Warning = describeOffload(gpus, s.Log.Find(offloaded), spilt || j.Args.Has(spillFlags...))
	}
	return s, err
}

// llamaFiles returns the arguments that name the GGUF files, which it converts if need be.
func llamaFiles(ctx context.Context, j Job, adapters []checkpoint.Adapter) (args []string, loads loaded, err error) {
	base, err := j.Conversions.Base(ctx, j.Converter, j.Model)
	if err != nil {
		return nil, loads, err
	}
	args, loads.base = []string{"--model", base.Path, "--alias", servedName(base)}, base.Snapshot
	var scaled []string
	for _, a := range adapters {
		if a.Part, err = j.Conversions.Adapter(ctx, j.Converter, j.Model, a.Part); err != nil {
			return nil, loads, err
		}
		if strings.ContainsAny(a.Path, `,:"`) {
			return nil, loads, usage.Errorf("llama-server cannot load an adapter whose path holds a comma, colon or quote; "+
				"move %s", a.Path)
		}
		scaled, loads.adapters = append(scaled, fmt.Sprintf("%s:%g", a.Path, a.Scale)), append(loads.adapters, a)
	}
	if scaled != nil {
		args = append(args, "--lora-scaled", strings.Join(scaled, ","))
	}
	if j.Converter.Version != "" {
		overrides := "tokenizer.ggml.add_eos_token=bool:false" // fine-tunes often keep that on from training
		if j.NoBOS {
			overrides += ",tokenizer.ggml.add_bos_token=bool:false"
		}
		args = append(args, "--override-kv", overrides)
	}
	template, err := j.templateArgs("--chat-template-file")
	return append(args, template...), loads, err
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
	}
	return args
}
