package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// onFirstAnswer returns a Config that does something once a question has been answered.
func onFirstAnswer(cfg engine.Config, do func()) engine.Config {
	once := sync.OnceFunc(do)
	cfg.Progress = func(p engine.Progress) {
		if p.Done > 0 {
			once()
		}
	}
	return cfg
}

// overwrite changes a file in place, as cp does, but leaves no moment at which it is short.
func overwrite(path, from string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

func wantSameValues(t *testing.T, got, want *results.Result) {
	t.Helper()
	if !slices.EqualFunc(decisions(got), decisions(want), func(a, b results.Decision) bool {
		return slices.EqualFunc(a.Logprobs, b.Logprobs, func(x, y *float64) bool { return math.Abs(*x-*y) < 0.02 })
	}) {
		t.Error("some readouts are of other weights")
	}
}

func TestAFileThatIsOverwrittenInMidRunSpoilsNothing(t *testing.T) {
	cfg, first, second := small(t), testkit.GGUF(t, 1), testkit.GGUF(t, 2)
	latest := filepath.Join(t.TempDir(), "latest.gguf")
	testkit.Check(t, overwrite(latest, first))
	meddled := onFirstAnswer(cfg, func() {
		if err := overwrite(latest, second); err != nil {
			t.Error(err)
		}
	})
	if _, err := runIn(t.Context(), meddled, source.Spec{Model: latest}); !strings.Contains(fmt.Sprint(err), "latest.gguf changed") {
		t.Errorf("got %v", err)
	}
	resumed := run(t, cfg, source.Spec{Model: first})
	wantWork(t, resumed, 3, 1)
	wantSameValues(t, resumed, run(t, small(t), source.Spec{Model: first}))
}

func TestACheckpointThatWasConvertedMayBeSavedAgain(t *testing.T) {
	cfg, dir := small(t), testkit.Checkpoint(t, 1)
	meddled := onFirstAnswer(cfg, func() {
		if err := errors.Join(os.RemoveAll(dir), os.RemoveAll(filepath.Join(cfg.Cache.Dir(), "models"))); err != nil {
			t.Error(err)
		}
	})
	result := testkit.Must(runIn(t.Context(), meddled, source.Spec{Model: dir, Backend: "llamacpp"}))(t)
	wantSameValues(t, result, run(t, small(t), source.Spec{Model: testkit.Checkpoint(t, 1), Backend: "llamacpp"}))
}

// runSweep runs models on two suites. Each start of a server first runs the shell command.
func runSweep(ctx context.Context, t *testing.T, cfg engine.Config, atStart string, models ...string) []*sweep.Run {
	dir := filepath.Dir(cfg.Out)
	server := fmt.Sprintf("#!/bin/sh\nif [ $1 = --host ]; then %s; fi\nexec llama-server \"$@\"\n", atStart)
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "llama-server"), []byte(server), 0o777))
	other := testkit.Suite(7, 1, 2)
	other.Name = "other"
	text := fmt.Sprintf("suites: [%s, %s]\norders: 1\ndefaults: {server_bin: ./llama-server}\nmodels: [%s]",
		testkit.SuiteFile(t, cfg.Suite), testkit.SuiteFile(t, other), strings.Join(models, ", "))
	file := testkit.Must(sweep.Load(testkit.WriteFile(t, dir, "sweep.yaml", text)))(t)
	return testkit.Must(file.Run(ctx, sweep.Options{Cache: cfg.Cache, Out: cfg.Out}))(t).Runs
}

func TestAnAdapterThatIsSavedAgainInASweepFailsAlone(t *testing.T) {
	cfg, base := small(t), testkit.Checkpoint(t, 1)
	steady, saved, later := testkit.Adapter(t, base, 1, 0.2), testkit.Adapter(t, base, 2, 0.2), testkit.Adapter(t, base, 3, 0.2)
	// The first model's server waits until all are prepared.
	saveAgain := fmt.Sprintf("until [ $(ls %s/models/*.gguf | wc -l) = 4 ]; do sleep 0.1; done; "+
		"cp %s/adapter_model.safetensors %s",
		cfg.Cache.Dir(), later, saved)
	for i, r := range runSweep(t.Context(), t, cfg, saveAgain, testkit.Checkpoint(t, 2), steady, saved) {
		if failed := strings.Contains(r.Error, "changed"); failed != (i >= 4) || !failed && r.Error != "" {
			t.Errorf("run %d has the error %q", i, r.Error)
		}
	}
	original := source.Spec{Model: testkit.Adapter(t, base, 2, 0.2), Backend: "llamacpp"}
	cfg.Out = ""
	testkit.Check(t, engine.Prune(cfg.Cache, testkit.Must(engine.CachedModels(cfg.Cache))(t)))
	wantSameValues(t, run(t, cfg, original), run(t, small(t), original))
}

func TestAServerThatLoadedOtherWeightsServesNoLaterSuite(t *testing.T) {
	cfg, path := small(t), testkit.GGUF(t, 1)
	for _, r := range runSweep(t.Context(), t, cfg, fmt.Sprintf("cp %s %s", testkit.GGUF(t, 2), path), path) {
		if !strings.Contains(r.Error, "changed") {
			t.Errorf("the run on %s has the error %q", r.Suite, r.Error)
		}
	}
}

func TestAllThatAServersArgumentsNameIsInTheKey(t *testing.T) {
	cfg, dir, model := small(t), t.TempDir(), testkit.GGUF(t, 1)
	// The script stands for a server with flags of its own, which it drops.
	script := testkit.WriteFile(t, t.TempDir(), "serve", `exec llama-server -m "$1" --host "$2" --port "$3" -np 1 -c 1024`)
	command := func(args ...string) source.Spec {
		return source.Spec{Model: model, Backend: "llamacpp",
			Command: append([]string{"sh", script, "{model}", "{host}", "{port}"}, args...)}
	}
	asked := func(spec source.Spec) bool {
		cached, _ := engine.CachedModels(cfg.Cache)
		run(t, cfg, spec)
		return len(testkit.Must(engine.CachedModels(cfg.Cache))(t)) > len(cached)
	}
	for _, arg := range []string{"--tokenizer=" + dir, `--config={"tokenizer": "` + dir + `"}`} {
		for _, name := range []string{"tokenizer.json", "templates/tools.jinja"} {
			testkit.WriteFile(t, dir, name, arg)
			if !asked(command(arg)) {
				t.Errorf("with %s, a change to %s leaves the key as it was", arg, name)
			}
		}
	}
	if !asked(command("-t", "0.5")) || !asked(command("-t", "0.9")) {
		t.Error("a command's -t is taken for llama-server's threads")
	}
	plugin := testkit.WriteFile(t, t.TempDir(), "serve.py", "1")
	asked(command("--no-cache", plugin))
	testkit.WriteFile(t, filepath.Dir(plugin), "serve.py", "2")
	if !asked(command("--no-cache", plugin)) {
		t.Error("a script after a flag is not in the key")
	}
	logging := command("--log-dir", dir, "--prefix", dir)
	asked(logging)
	testkit.WriteFile(t, dir, "today.txt", "started")
	if asked(logging) {
		t.Error("a folder of logs is in the key")
	}
}
