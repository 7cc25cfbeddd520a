package source_test

import (
	"os"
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
		if t.Setenv("CUDA_VISIBLE_DEVICES", c.visible); c.visible == "unset" {
			testkit.Check(t, os.Unsetenv("CUDA_VISIBLE_DEVICES"))
		}
		if got, err := source.ParseGPUs(t.Context(), c.list); strings.Join(got, " ") != c.want || usage.Is(err) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}
