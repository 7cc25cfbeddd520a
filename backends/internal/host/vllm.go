package host

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/backends/internal/transformers"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	vllmDType  = regexp.MustCompile(`\bdtype=torch\.(\w+)`)
	vllmDevice = regexp.MustCompile(`device_config=(\w+)`)
	// vLLM takes only these as the largest rank.
	vllmRanks = []int{8, 16, 32, 64, 128, 256, 320, 512}
)

func vllm(ctx context.Context, j Job, adapters []checkpoint.Adapter, size int, reusable bool) (program, error) {
	bin, err := exec.LookPath(cmp.Or(j.Program, "vllm"))
	if err != nil {
		return program{}, usage.Errorf("%s is not installed; get it with `pip install vllm`, "+
			"or pass --server-bin or --backend llamacpp", cmp.Or(j.Program, "vllm"))
	}
	base, path := j.Model.Base, cmp.Or(j.decoy, j.Model.Base.Path)
	command := []string{bin, "serve", path}
	if strings.HasPrefix(filepath.Base(bin), "python") {
		command = []string{bin, "-m", "vllm.entrypoints.cli.main", "serve", path}
		// That is the vllm command, which fails in builds that are packaged under another name.
		if transformers.Inspect(ctx, j.Tell, bin).APIServer {
			command = []string{bin, "-m", "vllm.entrypoints.openai.api_server", "--model", path}
		}
	}
	args, err := vllmArgs(j, adapters, size)
	loads := loaded{base.Snapshot, adapters}
	if j.Model.Text.Own != "" { // its tokenizer serves the other adapters too
		loads.base = j.Model.Snapshot()
	}
	return program{"vLLM", loads, func(ctx context.Context, gpu string) (Server, error) {
		env := serverEnv(gpu)
		var parallel []string
		if gpus := strings.Split(gpu, ","); len(gpus) > 1 && !j.Args.Has(parallelFlags...) {
			parallel = []string{"--tensor-parallel-size", strconv.Itoa(len(gpus))}
		}
		s, err := startVLLM(ctx, j, append(env, vllmEnv(bin)...), reusable, func(address ...string) []string {
			return slices.Concat(command, address, args, parallel, j.Args.List)
		})
		if err != nil {
			return s, err
		}
		s.DType, s.Device = s.Log.Find(vllmDType), strings.ToUpper(s.Log.Find(vllmDevice))
		if s.Device != "CPU" {
			s.Device = cmp.Or(launch.MachineGPU(ctx, j.Tell, env), s.Device)
		}
		return s, nil
	}}, err
}

func startVLLM(ctx context.Context, j Job, env []string, reusable bool, argv func(address ...string) []string) (Server, error) {
	if !reusable {
		return j.startOn(ctx, env, func(port string) []string { return argv("--host", launch.Host, "--port", port) })
	}
	var scratch []string
	if j.decoy != "" {
		scratch = []string{j.decoy}
	}
	// No key guards the routes that these open, so they get no port.
	env = append(env, "VLLM_SERVER_DEV_MODE=1", "VLLM_ALLOW_RUNTIME_LORA_UPDATING=1")
	return j.startPrivately(ctx, env, scratch, func(socket string) []string { return argv("--uds", socket) })
}

var parallelFlags = []string{"-tp", "--tensor-parallel-size", "-pp", "--pipeline-parallel-size", "-dp", "--data-parallel-size"}

func vllmArgs(j Job, adapters []checkpoint.Adapter, size int) ([]string, error) {
	m := j.Model
	args := []string{
		"--served-model-name", servedName(m.Base), "--max-model-len", strconv.Itoa(size),
		"--generation-config", "vllm", "--enable-prompt-tokens-details",
	}
	// Its default is far more than we send, and more than a hybrid model has room for.
	if !j.Args.Has("--max-num-seqs") {
		args = append(args, "--max-num-seqs", strconv.Itoa(cmp.Or(j.Slots, 32)))
	}
	// Older models with other towers run on versions that lack this flag.
	recent := strings.HasPrefix(m.Config.Type, "gemma4") || strings.HasPrefix(m.Config.Type, "qwen3_5")
	if recent && (m.Config.Vision != nil || m.Config.Audio != nil) {
		args = append(args, "--language-model-only")
	}
	if m.Text.Own != "" {
		args = append(args, "--tokenizer", m.Text.Dir)
	}
	if j.Agent {
		more, err := vllmAgentArgs(j)
		if err != nil {
			return nil, err
		}
		args = append(args, more...)
	}
	template, err := j.templateArgs("--chat-template")
	args = append(args, template...)
	if err != nil || len(adapters) == 0 {
		return args, err
	}
	args = append(args, "--enable-lora", "--lora-modules")
	for _, a := range adapters {
		args = append(args, servedName(a.Part)+"="+a.Path)
	}
	return append(args, "--max-lora-rank", strconv.Itoa(largestRank(adapters))), nil
}

// largestRank is the most that a vLLM which starts with these adapters can take.
func largestRank(adapters []checkpoint.Adapter) (largest int) {
	for _, a := range adapters {
		at, _ := slices.BinarySearch(vllmRanks, a.Rank)
		largest = max(largest, vllmRanks[min(at, len(vllmRanks)-1)])
	}
	return largest
}

func vllmEnv(bin string) []string {
	// On a GPU it runs ninja, which is in its own environment whether or not that is active.
	bin, _ = filepath.Abs(bin)
	path := []string{filepath.Dir(bin)}
	if target, err := filepath.EvalSymlinks(bin); err == nil && !strings.HasPrefix(filepath.Base(bin), "python") {
		path = append(path, filepath.Dir(target))
	}
	return []string{
		"PATH=" + strings.Join(append(slices.Compact(path), os.Getenv("PATH")), string(filepath.ListSeparator)),
		"VLLM_NO_USAGE_STATS=1",
		"VLLM_HOST_IP=" + cmp.Or(os.Getenv("VLLM_HOST_IP"), launch.Host), // its workers' own sockets stay on loopback too
	}
}
