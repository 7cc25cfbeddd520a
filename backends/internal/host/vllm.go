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
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	vllmDType  = regexp.MustCompile(`\bdtype=torch\.(\w+)`)
	vllmDevice = regexp.MustCompile(`device_config=(\w+)`)
	// vLLM takes only these as the largest rank.
	vllmRanks = []int{8, 16, 32, 64, 128, 256, 320, 512}
)

func vllm(j Job, adapters []checkpoint.Adapter, size int) (program, error) {
	bin, err := exec.LookPath(cmp.Or(j.Program, "vllm"))
	if err != nil {
		return program{}, usage.Errorf("%s is not installed; get it with `pip install vllm`, or pass --server-bin or --backend llamacpp", cmp.Or(j.Program, "vllm"))
	}
	base := j.Model.Base
	start := []string{bin, "serve", base.Path}
	if strings.HasPrefix(filepath.Base(bin), "python") {
		start = []string{bin, "-m", "vllm.entrypoints.openai.api_server", "--model", base.Path}
	}
	args := []string{
		"--served-model-name", servedName(base), "--max-model-len", strconv.Itoa(size),
		"--generation-config", "vllm", "--enable-prompt-tokens-details",
	}
	if j.Model.Template != "" {
		path, err := j.Conversions.Template(j.Model)
		if err != nil {
			return program{}, err
		}
		args = append(args, "--chat-template", path)
	}
	if len(adapters) > 0 {
		rank := 0
		args = append(args, "--enable-lora", "--lora-modules")
		for _, a := range adapters {
			args, rank = append(args, servedName(a.Part)+"="+a.Path), max(rank, a.Rank)
		}
		at, _ := slices.BinarySearch(vllmRanks, rank)
		args = append(args, "--max-lora-rank", strconv.Itoa(vllmRanks[min(at, len(vllmRanks)-1)]))
	}
	return program{
		name: "vLLM", loads: loaded{base.Snapshot, adapters},
		argv: func(port int) []string {
			return slices.Concat(start, []string{"--host", launch.Host, "--port", strconv.Itoa(port)}, args, j.Args.List)
		},
		// Its workers' own sockets stay on loopback too.
		env: []string{"VLLM_NO_USAGE_STATS=1", "VLLM_HOST_IP=" + cmp.Or(os.Getenv("VLLM_HOST_IP"), launch.Host)},
		describe: func(ctx context.Context, s *Server, env []string) {
			s.DType, s.Device = s.Log.Find(vllmDType), strings.ToUpper(s.Log.Find(vllmDevice))
			if s.Device != "CPU" {
				s.Device = cmp.Or(launch.MachineGPU(ctx, env), s.Device)
			}
		},
	}, nil
}
