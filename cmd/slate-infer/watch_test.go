package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// watch starts a watcher, and returns it with a function that waits for its next line.
func watch(t *testing.T) (*exec.Cmd, func() sweep.Scored) {
	cmd := exec.CommandContext(t.Context(), testkit.Must(os.Executable())(t), "sweep", "s.yaml", "--watch", "--json",
		"--metric", "log_loss")
	lines := bufio.NewReader(testkit.Must(cmd.StdoutPipe())(t))
	testkit.Check(t, cmd.Start())
	deadline := time.AfterFunc(3*time.Minute, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() { deadline.Stop() })
	return cmd, func() (scored sweep.Scored) {
		testkit.Check(t, json.Unmarshal(testkit.Must(lines.ReadBytes('\n'))(t), &scored))
		return scored
	}
}

func TestARunCanDropItsGGUFAndKeepItsReadouts(t *testing.T) {
	testkit.NeedProgram(t, "llama-server")
	inEmptyHome(t)
	run := "run --orders 1 --backend llamacpp --drop-converted --model " + testkit.Checkpoint(t, 1) +
		" --suite " + testkit.SuiteFile(t, testkit.Suite(4, 1, 2))
	slate(t, exitDone, run)
	if kept := testkit.Must(source.Converted(os.Getenv("SLATE_CACHE")))(t); len(kept) > 0 {
		t.Error(kept)
	}
	if again := slateJSON[results.Summary](t, exitDone, run); again.Work.Inferred > 0 {
		t.Errorf("%+v", again.Work)
	}
}

func TestAWatchedTrainingRun(t *testing.T) {
	inEmptyHome(t)
	suite := testkit.SuiteFile(t, testkit.Suite(4, 2, 2))
	// The trainer acts as a server starts, which is in the middle of a run.
	testkit.Script(t, ".", "llama-server", fmt.Sprintf(`[ $1 = --host ] && [ -e act ] && { sh act; rm act; }; exec %s "$@"`,
		testkit.NeedProgram(t, "llama-server")))
	testkit.WriteFile(t, ".", "s.yaml",
		"suites: ["+suite+"]\norders: 1\nmodels: [{model: out/checkpoint-*, server_bin: ./llama-server}]")
	save := func(step int, seed uint64) string {
		dir := fmt.Sprint("out/checkpoint-", step)
		testkit.Check(t, os.CopyFS(dir, os.DirFS(testkit.Checkpoint(t, seed))))
		testkit.WriteFile(t, dir, "trainer_state.json", fmt.Sprintf(`{"global_step": %d}`, step))
		return dir
	}
	want := func(got sweep.Scored, step int, seed uint64) {
		t.Helper()
		alone := slateJSON[results.Summary](
			t,
			exitDone,
			fmt.Sprintf("run --orders 1 --suite %s --server-bin %s/llama-server --model %s",
				suite, testkit.Must(os.Getwd())(t), testkit.Checkpoint(t, seed)),
		)
		if *got.Step != step || got.Model.Revision != alone.Model.Revision || alone.Work.Inferred > 0 {
			t.Fatalf("want step %d with the weights of seed %d, got %s: %+v", step, seed, got.Name, got.Model)
		}
	}
	watcher, next := watch(t)
	await(t, "there is an empty leaderboard", func() bool { _, err := os.Stat("runs/s/report.html"); return err == nil })
	half := save(20, 2) + "/model.safetensors"
	whole := testkit.Must(os.ReadFile(half))(t)
	testkit.Check(t, os.Truncate(half, int64(len(whole)/2)))
	save(10, 1)
	want(next(), 10, 1)
	testkit.Check(t, os.WriteFile(half, whole, 0o666))
	testkit.WriteFile(t, "out/checkpoint-20", "trainer_state.json", `{"global_step": 20}`)
	want(next(), 20, 2)

	testkit.Check(t, watcher.Process.Kill())
	_ = watcher.Wait()
	testkit.Check(t, os.RemoveAll("out/checkpoint-10"))
	save(30, 3)
	save(40, 4)
	testkit.WriteFile(
		t,
		".",
		"act",
		fmt.Sprintf("rm -r out/checkpoint-40; cp %s/model.safetensors out/checkpoint-30; touch out/checkpoint-30/*",
			testkit.Checkpoint(t, 5)),
	)
	watcher, next = watch(t)
	want(next(), 20, 2)
	want(next(), 30, 3) // it had been converted, so the new save did not reach the server
	want(next(), 30, 5)
	testkit.WriteFile(t, "out/checkpoint-20", "config.json", "{")
	await(t, "the spoilt checkpoint is no longer ranked", func() bool {
		board, _ := os.ReadFile("runs/s/leaderboard.md")
		return strings.Contains(string(board), "config.json")
	})
	if kept := testkit.Must(source.Converted(os.Getenv("SLATE_CACHE")))(t); len(kept) > 1 { // the deleted one's may be
		t.Errorf("the cache still holds %v", kept)
	}
	testkit.Check(t, watcher.Process.Signal(os.Interrupt))
	_ = watcher.Wait()
	for _, file := range []string{"leaderboard.md", "report.html"} {
		text := testkit.ReadFile(t, "runs/s/"+file)
		wantText(t, text, "checkpoint-10", "checkpoint-20", "checkpoint-30", "Log loss")
		if strings.Contains(text, "checkpoint-40") || watcher.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("it ended with %v, and %s has:\n%s", watcher.ProcessState, file, text)
		}
	}
}
