// Package bench measures slate-infer against its targets. `make bench` runs it,
// and docs/measurements.md has the results.
package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/internal/testkit"
)

// row prints one result beside its target.
func row(what string, value float64, target string) {
	fmt.Printf("=> %-74s %8.3f   %s\n", what, value, target)
}

// alternate runs the sides in turn, and returns each one's median.
func alternate(rounds int, sides ...func() float64) []float64 {
	samples := make([][]float64, len(sides))
	for range rounds {
		for i, side := range sides {
			samples[i] = append(samples[i], side())
		}
	}
	medians := make([]float64, len(sides))
	for i, values := range samples {
		fmt.Printf("   side %d: %.3f\n", i+1, values)
		slices.Sort(values)
		medians[i] = (values[(rounds-1)/2] + values[rounds/2]) / 2
	}
	return medians
}

func seconds(work func()) float64 {
	began := time.Now()
	work()
	return time.Since(began).Seconds()
}

// A cost is what one whole process took.
type cost struct{ seconds, cpu, megabytes float64 }

// slate runs bin/slate-infer.
func slate(b *testing.B, args ...string) (c cost) {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), filepath.Join(testkit.Root(), "bin", "slate-infer"), args...)
	c.seconds = seconds(func() {
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	})
	c.cpu = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	c.megabytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024 // on Linux
	return c
}
