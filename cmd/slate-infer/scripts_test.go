package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
)

// A stand-in for micromamba notes what it is asked to install.
func TestTheInstallerChoosesABuildThatSuitsTheMachine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a choice of builds")
	}
	for smi, want := range map[string][]string{
		"echo 'GPU 0: NVIDIA H100 (UUID: GPU-1)'": {"llama-server-cuda --", "llama.cpp=*=cuda*"},
		"echo 'No devices were found'; exit 6":    {"llama-server --", "llama.cpp=*=cpu*"},
	} {
		dir := t.TempDir()
		testkit.Script(t, dir, "nvidia-smi", smi)
		testkit.Script(t, dir, "micromamba", `echo "$@"; mkdir -p "$5"`)
		for _, name := range []string{"grep", "uname", "rm", "mkdir", "touch"} {
			testkit.Check(t, os.Symlink(testkit.NeedProgram(t, name), filepath.Join(dir, name)))
		}
		install := exec.Command(filepath.Join(testkit.Root(), "scripts", "tool"), "llama-server")
		install.Env = []string{"PATH=" + dir, "HOME=" + dir}
		wantText(t, string(testkit.Must(install.CombinedOutput())(t)), want...)
	}
}
