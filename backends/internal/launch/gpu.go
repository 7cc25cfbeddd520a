package launch

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/internal/progress"
)

// Output runs a short query of a program and returns what it printed.
func Output(ctx context.Context, tell progress.Func, env []string, argv ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	defer tell.While("waiting for " + filepath.Base(argv[0]) + " to say what it has")()
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Env, cmd.WaitDelay = env, time.Second
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// VisibleGPUs returns the GPUs that an environment confines a server to, if it does.
func VisibleGPUs(env []string) (gpus []string, confined bool) {
	for _, setting := range slices.Backward(env) {
		if list, ok := strings.CutPrefix(setting, "CUDA_VISIBLE_DEVICES="); ok {
			gpus = strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
			if slices.Index(gpus, "-1") == 0 {
				return nil, true
			}
			return gpus, true
		}
	}
	return nil, false
}

// MachineGPU names the first GPU that a process with this environment could
// use, or returns "".
func MachineGPU(ctx context.Context, tell progress.Func, env []string) string {
	argv := []string{"nvidia-smi", "--query-gpu=name", "--format=csv,noheader"}
	if visible, confined := VisibleGPUs(env); len(visible) > 0 {
		argv = append(argv, "--id="+visible[0])
	} else if confined {
		return ""
	}
	if out, err := Output(ctx, tell, env, argv...); err == nil {
		name, _, _ := strings.Cut(strings.TrimSpace(out), "\n")
		return name
	}
	if _, err := os.Stat("/dev/kfd"); err == nil {
		return "an AMD GPU"
	}
	if runtime.GOOS == "darwin" && runtime.GOARCH == "arm64" {
		return "an Apple GPU"
	}
	return ""
}

var amdGPU = regexp.MustCompile(`(?m)^(?:GPU: |GPU\[)(\d+)`)

// ListGPUs returns the numbers of the machine's GPUs, NVIDIA's or else AMD's.
func ListGPUs(ctx context.Context) []string {
	listing, err := Output(ctx, nil, os.Environ(), "nvidia-smi", "--query-gpu=index", "--format=csv,noheader")
	if err == nil {
		return strings.Fields(listing)
	}
	var gpus []string
	// AMD's libraries count within this variable, which its tools do not heed.
	if limit, limited := os.LookupEnv("ROCR_VISIBLE_DEVICES"); limited {
		for i := range strings.FieldsFunc(limit, func(r rune) bool { return r == ',' }) {
			gpus = append(gpus, strconv.Itoa(i))
		}
		return gpus
	}
	for _, query := range [][]string{{"amd-smi", "list"}, {"rocm-smi", "--showid"}} {
		listing, _ := Output(ctx, nil, os.Environ(), query...) // one that is absent lists none
		for _, m := range amdGPU.FindAllStringSubmatch(listing, -1) {
			gpus = append(gpus, m[1])
		}
		if gpus != nil {
			break
		}
	}
	return slices.Compact(gpus)
}
