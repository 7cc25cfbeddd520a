package sweep

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func TestEntriesExpand(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run [1]")
	for _, name := range []string{"out/step-1000/x", "out/step-200/x", "out/.hidden/x", "a.gguf", "b.gguf"} {
		testkit.WriteFile(t, dir, name, "")
	}
	s := testkit.Must(Load(testkit.WriteFile(t, dir, "sweep.yaml", `
defaults: {backbone: base}
models:
  - {name: base, model: "hf:org/repo"}
  - out/*
  - {name: q, model: "hf:org/repo", revisions: [v1, 1.10]}
  - {name: lora, model: a.gguf, lora: "b*.gguf"}
  - {model: "qwen3:4b", backend: ollama, backbone: null}`)))(t)
	var got []string
	for _, m := range s.file.Models {
		got = append(got, strings.ReplaceAll(fmt.Sprintf("%s=%s%v<%s", m.Name, m.Model, m.LoRA, m.Backbone), dir, "."))
	}
	want := []string{
		"base=hf:org/repo[]<", "step-200=./out/step-200[]<base", "step-1000=./out/step-1000[]<base",
		"q@v1=hf:org/repo[]<base", "q@1.10=hf:org/repo[]<base", "lora/b.gguf=./a.gguf[./b.gguf]<base", "qwen3:4b=qwen3:4b[]<",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	_, err := Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", `order: 3
timeout: soon
models:
  - none-*.gguf
  - {model: a.gguf, command: "serve --port {port}"}
  - {model: a.gguf, backbone: b.gguf}
slurm: {options: [gpu]}`))
	for _, want := range []string{`1: unknown key "order"`, "2: timeout", "4: nothing matches", "5: command is a list",
		"6: the model on line 5", `did you mean "a.gguf"`, "7: \"gpu\" is not"} {
		if !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in %v", want, err)
		}
	}
}

func TestShardsCoverEachModelOnce(t *testing.T) {
	for _, first := range []int{0, 1} {
		held := make([]int, 7)
		for i := first; i < first+3; i++ {
			for place := range held {
				if testkit.Must(ParseShard(fmt.Sprintf("%d/3", i)))(t).holds(place) {
					held[place]++
				}
			}
		}
		if slices.Min(held) != 1 || slices.Max(held) != 1 {
			t.Errorf("counting from %d: %v", first, held)
		}
	}
	for _, bad := range []string{"4/3", "1/0", "1", "-1/2", "1/2x"} {
		if _, err := ParseShard(bad); !usage.Is(err) {
			t.Errorf("%q was taken", bad)
		}
	}
}

func TestSpareGPUsBecomeReplicas(t *testing.T) {
	gpus := strings.Split("01234567", "")
	for groups, want := range map[int][]int{1: {8}, 3: {3, 3, 2}, 8: {1, 1, 1, 1, 1, 1, 1, 1}} {
		var started sync.WaitGroup
		started.Add(groups)
		shares, places := make([][]string, groups), make(chan int, groups)
		for i := range groups {
			places <- i
		}
		close(places)
		spread(places, func() int { return len(places) }, gpus, func(i int, own []string) {
			shares[i] = own
			started.Done()
			started.Wait()
		})
		if !slices.Equal(slices.Concat(shares...), gpus) ||
			!slices.EqualFunc(shares, want, func(own []string, n int) bool { return len(own) == n }) {
			t.Errorf("%d groups got %v", groups, shares)
		}
	}
}

func TestTheSlurmScripts(t *testing.T) {
	testkit.Hub(t, map[string]string{"config.json": "{}"}, nil)
	s := testkit.Must(Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", `
suites: [`+testkit.SuiteFile(t, testkit.Suite(4, 2, 2))+`]
models: ["hf:org/a", "baseline:bm25", "hf:org/b@v2"]
slurm: {options: ["--gres=gpu:1", "--time 60"], setup: [module load cuda], max_parallel: 4}`)))(t)
	r := testkit.Must(s.Submit(t.Context(), Options{Cache: testkit.Cache(t), Out: t.TempDir()},
		Submission{Program: "/it's/slate-infer", DryRun: true}))(t)
	array, merge := r.Jobs[0].Script, r.Jobs[1].Script
	if !strings.Contains(array, "#SBATCH --array=1,3%4\n#SBATCH --gres=gpu:1\n#SBATCH --time 60\nset -e\nmodule load "+
		"cuda\nexec '/it'\\''s/slate-infer' sweep ") ||
		strings.Contains(merge, "gres") || !strings.Contains(merge, "--time 60") ||
		r.Runs[2].Model != "hf:org/b@"+testkit.HubCommit {
		t.Error(array, merge, r.Runs[2])
	}
}

func TestTheExamplesLoad(t *testing.T) {
	for name, models := range map[string]int{"leaderboard.yaml": 11, "leaderboard-llamacpp.yaml": 7} { // with baseline:bm25
		s := testkit.Must(Load(filepath.Join(testkit.Root(), "examples", name)))(t)
		if p := testkit.Must(s.plan(Options{Cache: testkit.Cache(t)}, false))(t); len(p.units) != models {
			t.Errorf("%s has %d models", name, len(p.units))
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("orders: 2\nrate: 1\ndefaults: {backend: openai}\nmodels: [a, 's*', {model: 'hf:a/b', revisions: [x], " +
		"command: [a], lora: b}]\nslurm: {options: [-x], tasks: 1}")
	f.Fuzz(func(t *testing.T, text string) {
		// A glob must not wander over the machine.
		if strings.ContainsAny(text, "*?") && (strings.Contains(text, "..") || strings.Count(text, "/") > 1) {
			return
		}
		if s, err := Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", text)); !usage.Is(err) &&
			(err != nil || len(s.file.Models) == 0) {
			t.Fatal(err, s)
		}
	})
}

func TestAMergeJobThatAPartitionRefusesAsksForAGPU(t *testing.T) {
	bin := t.TempDir()
	testkit.Script(t, bin, "sbatch",
		`for script; do :; done; grep -q gres "$script" && echo 7 || { echo QOSMinGRES >&2; exit 1; }`)
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	s := testkit.Must(Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", `
models: [{model: m, url: "http://127.0.0.1:1"}]
limit: 1
slurm: {options: [--partition=gpu, "--tres-per-task=gres/gpu:1"]}`)))(t)
	submit := func(dry bool) []Job {
		return testkit.Must(s.Submit(t.Context(), Options{Cache: testkit.Cache(t), Out: t.TempDir()},
			Submission{DryRun: dry}))(t).Jobs
	}
	if planned, sent := submit(true)[1], submit(false)[1]; strings.Contains(planned.Script, "gres") || sent.ID != "7" {
		t.Errorf("it planned %+v and sent %+v", planned, sent)
	}
}
