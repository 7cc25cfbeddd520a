package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// withTorch gives the test a small suite, and returns a stand-in for a Python that can run the worker.
func withTorch(t *testing.T) string {
	inEmptyHome(t)
	t.Setenv("SLATE_SUITE", testkit.SuiteFile(t, testkit.Suite(6, 3, 2)))
	return standin.Python(t, "torch", "transformers", "peft")
}

func putOnPath(t *testing.T, program string) {
	t.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// logged returns the lines of a stand-in's log that start with a word.
func logged(t *testing.T, program, word string) (lines []string) {
	for line := range strings.Lines(testkit.ReadFile(t, filepath.Join(filepath.Dir(program), "log"))) {
		if strings.HasPrefix(line, word) {
			lines = append(lines, line)
		}
	}
	return lines
}

func hasEnded(pid string) bool {
	state, _ := exec.Command("ps", "-o", "stat=", "-p", pid).Output()
	return len(state) == 0 || state[0] == 'Z'
}

func TestTransformersKeysItsReadoutsByDType(t *testing.T) {
	python := withTorch(t)
	model := " --backend transformers --server-bin " + python + " --model " + testkit.Checkpoint(t, 1)
	first := slateJSON[results.Summary](t, exitDone, "run"+model)
	again := slateJSON[results.Summary](t, exitDone, "run"+model)
	if m := first.Model; m.Backend != "transformers" || m.DType != "float32" || m.Device != "CPU" || m.Revision == "" ||
		again.Work.Cached != 18 || again.Model.DType != m.DType || len(logged(t, python, "start")) != 1 {
		t.Errorf("%+v, and then %+v", m, again.Work)
	}
	halved := slateJSON[results.Summary](t, exitDone, "run --out halved --server-arg=--dtype=bfloat16"+model)
	compared, _ := slate(t, exitDone, "compare halved "+first.Folder)
	wantText(t, compared, "in bfloat16", "in float32")
	if halved.Work.Cached != 0 {
		t.Errorf("another dtype reused %d readouts", halved.Work.Cached)
	}
	slate(t, exitDone, "doctor"+model)
	prompt, _ := slate(t, exitDone, "prompt --task task0 --step 1"+model)
	wantText(t, prompt, "<|im_start|>user")
}

func TestTheFastestEngineAtHandIsChosen(t *testing.T) {
	python, vllm := withTorch(t), standin.VLLMProgram(t, "")
	testkit.NeedProgram(t, "llama-server")
	wantEngine := func(model, flags, backend string, notes ...string) {
		t.Helper()
		out, errs := slate(t, exitDone, "run --json --limit 1 --out r --model "+model+" "+flags)
		wantText(t, out, fmt.Sprintf(`"backend": %q`, backend))
		wantText(t, errs, notes...)
	}
	early, onCPU := testkit.Checkpoint(t, 1), testkit.Checkpoint(t, 2)
	wantEngine(early, "", "llamacpp", "using llama-server")
	putOnPath(t, python)
	putOnPath(t, vllm)
	t.Setenv("CUDA_VISIBLE_DEVICES", "")
	wantEngine(onCPU, "", "transformers", "using transformers, the fastest")
	wantEngine(early, "--limit 2", "llamacpp", "cached readouts")
	wantEngine(testkit.Checkpoint(t, 3), "--server-bin "+python, "transformers")

	t.Setenv("CUDA_VISIBLE_DEVICES", "0")
	putOnPath(t, testkit.Script(t, t.TempDir(), "nvidia-smi", "echo H100"))
	base := testkit.Checkpoint(t, 4)
	wantEngine(base, "", "openai", "using vLLM")
	wantEngine(onCPU, "--limit 2", "transformers", "cached readouts")
	pissa := testkit.Adapter(t, base, 1, 0.2)
	testkit.Edit(t, pissa+"/adapter_config.json", `"r": 4`, `"r": 4, "init_lora_weights": "pissa"`)
	wantEngine(pissa, "", "transformers")
	for _, backend := range []string{"openai", "llamacpp"} {
		_, refusal := slate(t, exitUsage, "run --model "+pissa+" --backend "+backend)
		wantText(t, refusal, "--backend transformers")
	}
	testkit.Script(t, filepath.Dir(vllm), "vllm", "echo this architecture is not supported; exit 1")
	wantEngine(testkit.Checkpoint(t, 5), "", "transformers", "vLLM")
}

func TestAPythonWithVLLMMeansVLLM(t *testing.T) {
	withTorch(t)
	python := standin.Python(t, "torch", "transformers", "vllm")
	slate(t, exitFailed, "run --server-bin "+python+" --model "+testkit.Checkpoint(t, 1))
	wantText(t, logged(t, python, "start")[0], "-m vllm.entrypoints.cli.main serve")
}

func TestWhatTheWorkerLacksIsNamed(t *testing.T) {
	python, base := withTorch(t), testkit.Checkpoint(t, 1)
	for flags, want := range map[string]string{
		standin.Python(t) + " --model " + base: "-m pip install torch",
		"./none --model " + base:               "pass --server-bin",
		standin.Python(t, "torch", "transformers") + " --model " + testkit.Adapter(t, base, 1, 0.2):                       "-m pip install peft",
		python + " --model " + filepath.Dir(testkit.WriteFile(t, testkit.Checkpoint(t, 2), "refusal", "it does not fit")): "not fit",
	} {
		_, refusal := slate(t, exitUsage, "run --backend transformers --server-bin "+flags)
		wantText(t, refusal, want)
	}
}

func TestASweepLoadsEachModelIntoOneWorker(t *testing.T) {
	python, base := withTorch(t), testkit.Checkpoint(t, 1)
	testkit.NeedProgram(t, "llama-server")
	putOnPath(t, python)
	models := []string{base, testkit.Checkpoint(t, 2), testkit.Adapter(t, base, 1, 0.2)}
	file := fmt.Sprintf("suites: [%s]\nmodels:\n- {name: m0, model: %s}\n- {name: m1, model: %s}\n"+
		"- {name: m2, model: %s, backend: transformers}\n", os.Getenv("SLATE_SUITE"), models[0], models[1], models[2])
	slate(t, exitDone, "sweep "+testkit.WriteFile(t, ".", "s.yaml", file))
	if starts, loads := len(logged(t, python, "start")), len(logged(t, python, "load")); starts != 1 || loads != 3 {
		t.Errorf("%d starts and %d loads", starts, loads)
	}
	testkit.WriteFile(t, ".", "s.yaml", file+"- {name: odd, backend: llamacpp, model: "+base+"}")
	for _, flags := range []string{"", " --find-best"} {
		out, errs := slate(t, exitDone, "sweep s.yaml"+flags)
		wantText(t, strings.Join(strings.Fields(out+errs), " "), "odd on llamacpp", "on transformers")
	}
	for i, model := range models {
		alone := slateJSON[results.Summary](t, exitDone, "run --cache cold --model "+model)
		if swept := slateJSON[results.Summary](t, exitDone, fmt.Sprint("rescore runs/s/chains/m", i)); swept.LogLoss.Value != alone.LogLoss.Value {
			t.Errorf("model %d: %v in the sweep, and %v alone", i, swept.LogLoss, alone.LogLoss)
		}
	}
}

func TestAKillOfUsOrOfTheWorkerLosesNothing(t *testing.T) {
	python := withTorch(t)
	run := "run --server-bin " + python + " --suite " + testkit.SuiteFile(t, testkit.Suite(6, 10, 3)) +
		" --model " + testkit.Checkpoint(t, 1)
	whole := slateJSON[results.Summary](t, exitDone, run)
	for _, victim := range []string{"us", "worker"} {
		before, line := len(logged(t, python, "read")), run+" --cache "+victim
		cmd := process(t, line+" --rate 100")
		await(t, "it is under way", func() bool { return len(logged(t, python, "read")) > before+40 })
		starts, pid := logged(t, python, "start"), cmd.Process.Pid
		if victim == "worker" {
			pid = testkit.Must(strconv.Atoi(strings.Fields(starts[len(starts)-1])[1]))(t)
		}
		testkit.Check(t, syscall.Kill(pid, syscall.SIGKILL))
		_ = cmd.Wait()
		for _, start := range logged(t, python, "start") {
			await(t, "the worker has stopped", func() bool { return hasEnded(strings.Fields(start)[1]) })
		}
		if s := slateJSON[results.Summary](t, exitDone, line); s.LogLoss.Value != whole.LogLoss.Value || s.Work.Cached < 30 {
			t.Errorf("after a kill of %s: %v against %v, with %+v", victim, s.LogLoss, whole.LogLoss, s.Work)
		}
	}
}
