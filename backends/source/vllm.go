package source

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

	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	vllmDType  = regexp.MustCompile(`\bdtype=torch\.(\w+)`)
	vllmDevice = regexp.MustCompile(`device_config=(\w+)`)
	// vLLM takes only these as the largest rank.
	vllmRanks = []int{8, 16, 32, 64, 128, 256, 320, 512}
)

func (s *Source) vllm(_ context.Context, size int, _ []string) (program, error) {
	bin, err := exec.LookPath(cmp.Or(s.spec.ServerBin, "vllm"))
	if err != nil {
		return program{}, usage.Errorf("%s is not installed; get it with `pip install vllm`, or pass --server-bin or --backend llamacpp", cmp.Or(s.spec.ServerBin, "vllm"))
	}
	base := s.model.base
	start := []string{bin, "serve", base.path}
	if strings.HasPrefix(filepath.Base(bin), "python") {
		start = []string{bin, "-m", "vllm.entrypoints.openai.api_server", "--model", base.path}
	}
	args := []string{
		"--served-model-name", base.servedName(), "--max-model-len", strconv.Itoa(size),
		"--generation-config", "vllm", "--enable-prompt-tokens-details",
	}
	if s.model.template != "" {
		path, err := s.saveTemplate()
		if err != nil {
			return program{}, err
		}
		args = append(args, "--chat-template", path)
	}
	if len(s.host.adapters) > 0 {
		rank := 0
		args = append(args, "--enable-lora", "--lora-modules")
		for _, a := range s.host.adapters {
			args, rank = append(args, a.servedName()+"="+a.path), max(rank, a.rank)
		}
		at, _ := slices.BinarySearch(vllmRanks, rank)
		args = append(args, "--max-lora-rank", strconv.Itoa(vllmRanks[min(at, len(vllmRanks)-1)]))
	}
	return program{
		name: "vLLM",
		argv: func(port int) []string {
			return slices.Concat(start, []string{"--host", launch.Host, "--port", strconv.Itoa(port)}, args, s.spec.ServerArgs)
		},
		// Its workers' own sockets stay on loopback too.
		env: []string{"VLLM_NO_USAGE_STATS=1", "VLLM_HOST_IP=" + cmp.Or(os.Getenv("VLLM_HOST_IP"), launch.Host)},
		describe: func(ctx context.Context, s *server, env []string) {
			s.dtype, s.device = s.Log.Find(vllmDType), strings.ToUpper(s.Log.Find(vllmDevice))
			if s.device != "CPU" {
				s.device = cmp.Or(launch.MachineGPU(ctx, env), s.device)
			}
		},
	}, nil
}
