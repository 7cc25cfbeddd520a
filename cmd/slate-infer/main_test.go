package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// The test binary is the program too, for tests that need a process.
const asProgram = "TEST_AS_SLATE_INFER"

func TestMain(m *testing.M) {
	standin.Main()
	if len(os.Args) == 3 && os.Args[1] == asAgent {
		playScript(os.Args[2])
	}
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// inEmptyHome gives the test a working folder and a cache of its own.
func inEmptyHome(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SLATE_CACHE", t.TempDir())
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	t.Setenv(asProgram, "1")
}

// slate runs a command line, whose words hold no spaces, and returns stdout and stderr.
func slate(t *testing.T, code int, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	if got := execute(t.Context(), strings.Fields(line), &out, &errs); got != code {
		t.Fatalf("slate-infer %s: exit %d, want %d\n%s%s", line, got, code, &out, &errs)
	}
	return out.String(), errs.String()
}

func slateJSON[T any](t *testing.T, code int, line string) (value T) {
	t.Helper()
	out, _ := slate(t, code, line+" --json")
	testkit.Check(t, json.Unmarshal([]byte(out), &value))
	return value
}

func process(t *testing.T, line string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testkit.Must(os.Executable())(t), strings.Fields(line)...)
	testkit.Check(t, cmd.Start())
	return cmd
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > 3*time.Minute {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

func wantText(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestExitCodes(t *testing.T) {
	inEmptyHome(t)
	run := "run --suite " + testkit.SuiteFile(t, testkit.Suite(8, 30, 3)) + " --model "
	slate(t, exitDone, run+"baseline:oracle --out good")
	slate(t, exitDone, run+"baseline:random --out bad")
	slate(t, exitDone, run+"baseline:random --out other --seed 1")
	slate(t, exitDone, run+"baseline:random --out killed")
	testkit.Check(t, os.Remove("killed/decisions.jsonl"))
	for line, code := range map[string]int{
		"--version": exitDone, "completion bash": exitDone, "compare bad good --max-drop 0": exitDone,
		"leaderboard good bad other": exitDone,
		"show good task1 --step 2":   exitDone, "export good --out d.parquet": exitDone, "rescore good --policy all": exitDone,
		"compare good bad --max-drop 5": exitGate, "compare good bad --max-drop 5 --metric task_success": exitGate,
		"rescore killed": exitIncomplete, "compare good killed": exitIncomplete,
		"leaderboard good killed": exitIncomplete, "report killed --out r.html": exitIncomplete,
		"rnu": exitUsage, "run": exitUsage, "suite": exitUsage, run + "none.gguf": exitUsage,
		run + "baseline:bm25 --orders 0": exitUsage,
		"compare good other":             exitUsage, "compare good bad --metric luck": exitUsage, "rescore nowhere": exitUsage,
		"rescore good --policy luck": exitUsage,
		"show good":                  exitDone, "show good --step 2": exitUsage,
		"show good task99": exitUsage, "report good": exitUsage, "report good --out good/summary.json": exitUsage,
		"cache prune": exitUsage,
	} {
		slate(t, code, line)
	}
}

func TestEveryVerbHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for _, verb := range cmd.Commands() {
			check(verb)
		}
	}
	check(rootCommand(nil))
}

func TestEscapeCodesDoNotReachTheTerminal(t *testing.T) {
	inEmptyHome(t)
	s := testkit.Suite(4, 2, 2)
	s.Name, s.Tasks[0].Query, s.Tasks[0].Category, s.Tools[0].Description = "\x1b[2J", "\x1b]0;title\a", "\u009b31m", "\x1b[31m"
	for _, line := range []string{"run --model baseline:bm25 --out r --suite " + testkit.SuiteFile(t, s),
		"show r task0 --step 1", "leaderboard r", "compare r r", "export r"} {
		if out, errs := slate(t, exitDone, line); strings.ContainsAny(out+errs, "\x1b\a\u009b") ||
			!strings.Contains(out, `\u001b`) {
			t.Errorf("%s: %q", line, out+errs)
		}
	}
}

func TestAKilledRunRepeatsOnlyAFewQuestions(t *testing.T) {
	inEmptyHome(t)
	server := standin.Start(t, standin.Config{Kind: standin.VLLM, Delay: 20 * time.Millisecond})
	line := "run --model m --revision r --concurrency 2 --suite " + testkit.SuiteFile(t, testkit.Suite(8, 10, 4)) +
		" --url " + server.URL
	asked := func() int { return strings.Count(strings.Join(server.Prompts(), ""), "Request: Case") }
	for i, signal := range []os.Signal{os.Kill, os.Interrupt} {
		cmd := process(t, line)
		await(t, "it is under way", func() bool { return asked() > 30*(i+1) })
		testkit.Check(t, cmd.Process.Signal(signal))
		_ = cmd.Wait()
		if signal == os.Interrupt && cmd.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("after an interrupt: %v", cmd.ProcessState)
		}
	}
	// Those in flight, and the last few again.
	if s := slateJSON[results.Summary](t, exitDone, line); !s.Complete || asked() > 120+2*(2+6) {
		t.Errorf("the server was asked %d times for 120 decisions: %+v", asked(), s.Work)
	}
}

func TestCacheVerbs(t *testing.T) {
	inEmptyHome(t)
	server := standin.Start(t, standin.Config{Kind: standin.VLLM})
	run := "run --model m --suite " + testkit.SuiteFile(t, testkit.Suite(8, 4, 2)) + " --url " + server.URL + " --revision "
	first, second := process(t, run+"one --out a"), process(t, run+"two --out b") // at once, on one cache
	testkit.Check(t, errors.Join(first.Wait(), second.Wait()))
	slate(t, exitDone, run+"three --cache other")
	slate(t, exitDone, "cache merge other")
	again, _ := slate(t, exitDone, "cache merge other")
	pruned, _ := slate(t, exitDone, "cache prune two")
	kept, _ := slate(t, exitDone, "cache prune --days 1")
	wantText(t, again+pruned+kept, "Added 0 records", "Deleted 24 readouts", "Nothing to delete")

	database := filepath.Join(os.Getenv("SLATE_CACHE"), "readouts.db")
	data := testkit.Must(os.ReadFile(database))(t)
	testkit.Check(t, os.WriteFile(database, append(make([]byte, 200), data[200:]...), 0o666))
	_, complaint := slate(t, exitFailed, "cache verify")
	wantText(t, complaint, "is damaged", "cache verify --repair")
	slate(t, exitDone, "cache verify --repair")
	models := slateJSON[[]engine.CachedModel](t, exitDone, "cache ls")
	if len(models) != 2 || models[0].Readouts+models[1].Readouts != 48 {
		t.Errorf("%+v", models)
	}
}
