package bench

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// A process starts with its parent's peak, so the benchmark that needs little comes first.
func BenchmarkMemoryOf300Runs(b *testing.B) {
	dir, url := b.TempDir(), instant(b, standin.LlamaCpp)
	// The models share a revision, so only the first is asked. Each is still read, scored and written.
	var models []string
	for n := range 300 {
		models = append(models, fmt.Sprintf("  - {name: m%d, model: %s, url: %q, revision: r}", n, standin.Model, url))
	}
	file := testkit.WriteFile(b, dir, "sweep.yaml", "models:\n"+strings.Join(models, "\n"))
	const target = "at most 500"
	row("MB to sweep 300 runs of shop", slate(b, "sweep", file, "--cache", dir+"/cache", "--out", dir+"/runs").megabytes, target)
	row("MB to rank them", slate(b, "leaderboard", dir+"/runs").megabytes, target)
}

func BenchmarkMemoryOf5000Tasks(b *testing.B) {
	s, dir := testkit.Must(shop.Load())(b), b.TempDir()
	tasks := s.Tasks
	s.Tasks = nil
	for n := range 50 {
		for _, task := range tasks {
			task.ID, task.Query = fmt.Sprint(task.ID, "-", n), fmt.Sprintf("%s (case %d)", task.Query, n)
			s.Tasks = append(s.Tasks, task)
		}
	}
	url, file := instant(b, standin.LlamaCpp), testkit.SuiteFile(b, s)
	const target = "at most 1,500"
	row("MB to run 5,000 tasks", coldRun(b, url, dir, "--suite", file).megabytes, target)
	row("MB to run them again from the cache", coldRun(b, url, dir, "--suite", file).megabytes, target)
	row("MB to rescore them", slate(b, "rescore", dir+"/run").megabytes, target)
	row("MB to write their report", slate(b, "report", dir+"/run", "--out", dir+"/report.html").megabytes, target)
	row("MB of their decisions", float64(testkit.Must(os.Stat(dir+"/run/decisions.jsonl"))(b).Size())/1e6, "")
}
