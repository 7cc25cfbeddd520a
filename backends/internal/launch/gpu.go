package launch

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// Output runs a short query of a program and returns what it printed.
func Output(ctx context.Context, env []string, argv ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Env, cmd.WaitDelay = env, time.Second
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// MachineGPU names the first GPU that a process with this environment could
// use, or returns "".
func MachineGPU(ctx context.Context, env []string) string {
	argv := []string{"nvidia-smi", "--query-gpu=name", "--format=csv,noheader"}
	for _, setting := range slices.Backward(env) {
		if visible, ok := strings.CutPrefix(setting, "CUDA_VISIBLE_DEVICES="); ok {
			first, _, _ := strings.Cut(visible, ",")
			if first == "" || first == "-1" {
				return ""
			}
			argv = append(argv, "--id="+first)
			break
		}
	}
	if out, err := Output(ctx, env, argv...); err == nil {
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
