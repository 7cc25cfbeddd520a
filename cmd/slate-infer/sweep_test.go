package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// writeSweep writes a sweep of two checkpoints, two adapters of the first, and
// one that is cut short. Each start of a server adds its pid and GPU to "starts".
func writeSweep(t *testing.T) {
	inEmptyHome(t)
	base, broken := testkit.Checkpoint(t, 1), testkit.Checkpoint(t, 3)
	testkit.Check(t, os.Truncate(broken+"/model.safetensors", 5000))
	testkit.Check(t, os.WriteFile("llama-server", fmt.Appendf(nil,
		"#!/bin/sh\n[ $1 = --host ] && echo $$ $CUDA_VISIBLE_DEVICES >>\"${0%%/*}/starts\"\nexec %s \"$@\"\n",
		testkit.NeedProgram(t, "llama-server")), 0o777))
	testkit.WriteFile(t, ".", "starts", "")
	testkit.WriteFile(t, ".", "s.yaml", fmt.Sprintf(`
suites: [%s]
orders: 2
rate: 40
defaults: {server_bin: ./llama-server, server_args: [--threads, 1]}
models:
  - {name: base, model: %s}
  - {name: broken, model: %s}
  - {name: other, model: %s}
  - {name: lora1, model: %s, backbone: base}
  - {name: lora2, model: %s, backbone: base}
slurm: {options: [--cpus-per-task=1], setup: [echo ready]}`,
		testkit.SuiteFile(t, testkit.Suite(8, 4, 3)), base, broken, testkit.Checkpoint(t, 2),
		testkit.Adapter(t, base, 1, 0.2), testkit.Adapter(t, base, 2, 0.2)))
}

func starts(t *testing.T) []string {
	return slices.Collect(strings.Lines(testkit.ReadFile(t, "starts")))
}

func total(r sweep.Report, count func(*sweep.Run) int) (n int) {
	for _, run := range r.Runs {
		n += count(run)
	}
	return n
}

func inferred(r *sweep.Run) int { return r.Inferred }

func wantRanked(t *testing.T, l *leaderboard.Leaderboard, ranked, unranked int) {
	t.Helper()
	if len(l.Boards) != 1 || len(l.Boards[0].Rows) != ranked || len(l.Unranked) != unranked {
		t.Fatalf("want %d ranked and %d not: %s", ranked, unranked, testkit.Must(json.Marshal(l))(t))
	}
}

func wantSamePicks(t *testing.T, one, other string) {
	t.Helper()
	for _, name := range []string{"base", "other", "lora1", "lora2"} {
		if a, b := decisions(t, one, name), decisions(t, other, name); !slices.EqualFunc(a, b, func(x, y results.Decision) bool {
			top := x.Top(2)
			return x.Picked == y.Picked || top[1].Probability > 0.95*top[0].Probability
		}) {
			t.Errorf("%s picks otherwise", name)
		}
	}
}

func decisions(t *testing.T, out, name string) (all []results.Decision) {
	for _, d := range testkit.Must(engine.Rescore(t.Context(), out+"/chains/"+name, engine.RescoreConfig{}))(t).Run.Each {
		all = append(all, *d)
	}
	return all
}

func TestASweepSurvivesAKillAndACorruptCheckpoint(t *testing.T) {
	writeSweep(t)
	t.Setenv("CUDA_VISIBLE_DEVICES", "6,7")
	killed := process(t, "sweep s.yaml --gpus 0,1")
	await(t, "a run is done", func() bool { _, err := os.Stat("runs/s/chains/base/summary.json"); return err == nil })
	testkit.Check(t, killed.Process.Kill())
	_ = killed.Wait()
	var gpus []string
	for _, line := range starts(t) {
		gpus = append(gpus, strings.Fields(line)[1])
		await(t, "its server has stopped", func() bool { return hasEnded(strings.Fields(line)[0]) })
	}
	slices.Sort(gpus)
	if !slices.Equal(gpus, []string{"6", "7"}) {
		t.Errorf("servers were started on %q", gpus)
	}

	planned := slateJSON[sweep.Report](t, exitIncomplete, "sweep s.yaml --dry-run")
	left, before := total(planned, func(r *sweep.Run) int { return r.Left }), len(starts(t))
	resumed := slateJSON[sweep.Report](t, exitIncomplete, "sweep s.yaml")
	wantRanked(t, resumed.Leaderboard, 4, 1)
	wantText(t, resumed.Runs[1].Error, "model.safetensors")
	if n := total(resumed, inferred); n != left || n == 0 || n > 3*24 || len(starts(t)) > before+2 {
		t.Errorf("%d were left, %d were inferred, and %d servers started", left, n, len(starts(t))-before)
	}
	before = len(starts(t))
	again := slateJSON[sweep.Report](t, exitIncomplete, "sweep s.yaml")
	if total(again, inferred) > 0 || len(starts(t)) > before {
		t.Error("a cached sweep inferred something, or started a server")
	}

	// Adapters that have a server each must pick as those that share one.
	shard := "sweep s.yaml --cache sharded --out sharded/out "
	for i, code := range []int{exitDone, exitIncomplete, exitDone, exitDone, exitDone} {
		slate(t, code, shard+fmt.Sprintf("--shard %d/5", i+1))
		if i == 0 {
			wantRanked(t, slateJSON[sweep.Report](t, exitIncomplete, shard+"--merge").Leaderboard, 1, 4)
		}
	}
	wantRanked(t, slateJSON[sweep.Report](t, exitIncomplete, shard+"--merge").Leaderboard, 4, 1)
	wantSamePicks(t, "runs/s", "sharded/out")
}

func TestCommandTemplatesAndRunningServers(t *testing.T) {
	inEmptyHome(t)
	model := testkit.GGUF(t, 1)
	testkit.WriteFile(t, ".", "s.yaml", fmt.Sprintf(`
suites: [%s]
models:
  - {name: own, model: %s, backend: openai, command: [llama-server, -m, "{model}", -a, "{name}", --host, "{host}", --port, "{port}", -c, "{context}", -np, 1, -t, 1]}
  - {name: crash, model: %[2]s, backend: openai, command: [sh, -c, "echo out of memory; exit 7", "{model}"]}
  - {name: running, model: m, url: "%s", revision: v1}`,
		testkit.SuiteFile(t, testkit.Suite(12, 2, 2)), model, standin.Start(t, standin.Config{Kind: standin.VLLM}).URL))
	r := slateJSON[sweep.Report](t, exitIncomplete, "sweep s.yaml --shard 1/1")
	wantText(t, r.Runs[1].Error, "exit status 7", "out of memory")
	wantRanked(t, slateJSON[sweep.Report](t, exitIncomplete, "sweep s.yaml --merge").Leaderboard, 2, 1)
	r = slateJSON[sweep.Report](t, exitDone, "sweep s.yaml --dry-run")
	if r.Runs[0].Cached != 12 || r.Runs[1].Left != 12 || r.Runs[2].Cached != 12 {
		t.Errorf("%+v %+v %+v", r.Runs[0], r.Runs[1], r.Runs[2])
	}
}

func TestSlurm(t *testing.T) {
	if os.Getenv("SLATE_TEST_SLURM") == "" {
		t.Skip("it needs a Slurm of its own; `make test-slurm` starts one")
	}
	writeSweep(t)
	submit := func(cancel bool) (*leaderboard.Leaderboard, sweep.Report) {
		r := slateJSON[sweep.Report](t, exitIncomplete, "sweep s.yaml --slurm")
		if cancel {
			await(t, "the first task has started its server", func() bool { return len(starts(t)) > 0 })
			testkit.Check(t, exec.Command("scancel", r.Jobs[0].ID+"_1").Run())
		}
		await(t, "the queue is empty", func() bool {
			return len(testkit.Must(exec.Command("squeue", "--noheader").Output())(t)) == 0
		})
		var l leaderboard.Leaderboard
		testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile("runs/s/leaderboard.json"))(t), &l))
		return &l, r
	}
	l, _ := submit(true)
	wantRanked(t, l, 3, 2)
	l, r := submit(false)
	wantRanked(t, l, 4, 1)
	wantText(t, r.Jobs[0].Script, "--array=1\n")
	slate(t, exitIncomplete, "sweep s.yaml --cache local --out local/out")
	wantSamePicks(t, "runs/s", "local/out")
}

func TestTheReportOfARaceSaysHowItWent(t *testing.T) {
	inEmptyHome(t)
	testkit.WriteFile(t, ".", "s.yaml", fmt.Sprintf(`
suites: [%s]
defaults: {url: "%s"}
models: [{name: a, model: m, revision: v1}, {name: b, model: m, revision: v2}]`,
		testkit.SuiteFile(t, testkit.Suite(4, 2, 2)), standin.Start(t, standin.Config{Kind: standin.VLLM}).URL))
	slate(t, exitDone, "sweep s.yaml --find-best")
	slate(t, exitDone, "report runs/s --out race.html")
	wantText(t, testkit.ReadFile(t, "race.html"), `id="race"`, "The best by step accuracy was")

	// A full sweep leaves no verdict that its own runs might contradict.
	slate(t, exitDone, "sweep s.yaml")
	out, _ := slate(t, exitDone, "report runs/s --json")
	if strings.Contains(out, `"race"`) {
		t.Error("the report of a full sweep tells of a race")
	}
}
