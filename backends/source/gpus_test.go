package source_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func TestParseGPUs(t *testing.T) {
	for _, c := range []struct{ visible, list, want string }{
		{"unset", "0,1+2", "0 1,2"},
		{"4,5,6", "0,2", "4 6"},
		{"4,5,6", "5,6", "5 6"},
		{"GPU-a1,GPU-b2", "all", "GPU-a1 GPU-b2"},
		{"4,5", "0,2", ""},
		{"", "0", ""},
		{"unset", "0,0", ""},
		{"unset", "0,x", ""},
	} {
		t.Setenv("CUDA_VISIBLE_DEVICES", c.visible)
		if c.visible == "unset" {
			testkit.Check(t, os.Unsetenv("CUDA_VISIBLE_DEVICES"))
		}
		got, err := source.ParseGPUs(t.Context(), c.list)
		if strings.Join(got, " ") != c.want || usage.Is(err) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestAMDsGPUsAreFoundAndCounted(t *testing.T) {
	for _, variable := range []string{"CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"} {
		t.Setenv(variable, "")
		testkit.Check(t, os.Unsetenv(variable))
	}
	for program, listing := range map[string]string{
		"amd-smi":  `GPU: 0\n    BDF: 0000:05:00.0\n\nGPU: 1\n    BDF: 0000:26:00.0\n`,
		"rocm-smi": `GPU[0] : Device Name: MI300X\nGPU[0] : Device ID: 0x74a1\nGPU[1] : Device Name: MI300X\n`,
	} {
		t.Setenv("PATH", filepath.Dir(testkit.Script(t, t.TempDir(), program, "printf '"+listing+"'")))
		if got, err := source.ParseGPUs(t.Context(), "all"); !slices.Equal(got, []string{"0", "1"}) {
			t.Errorf("%s gives %q, %v", program, got, err)
		}
	}
	t.Setenv("HIP_VISIBLE_DEVICES", "4,5")
	if got, err := source.ParseGPUs(t.Context(), "1"); !slices.Equal(got, []string{"5"}) {
		t.Errorf("got %q, %v", got, err)
	}
}
