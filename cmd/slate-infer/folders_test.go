package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

func rewrite(t *testing.T, path string, change func(string) string) {
	t.Helper()
	before := testkit.ReadFile(t, path)
	after := change(before)
	if after == before {
		t.Fatalf("the edit leaves %s as it was", path)
	}
	testkit.Check(t, os.WriteFile(path, []byte(after), 0o666))
}

func replacing(pattern, with string) func(string) string {
	return func(text string) string {
		at := regexp.MustCompile(pattern).FindStringIndex(text)
		if at == nil {
			return text
		}
		return text[:at[0]] + with + text[at[1]:]
	}
}

// runOn returns a command line that runs a small suite on a stand-in with some weights.
func runOn(t *testing.T, weights uint64, config standin.Config) string {
	config.Kind = standin.VLLM
	server := standin.Start(t, config)
	server.Weights.Store(weights)
	return "run --model m --suite " + testkit.SuiteFile(t, testkit.Suite(4, 6, 3)) + " --url " + server.URL
}

func accuracy(t *testing.T, line string) float64 {
	t.Helper()
	return slateJSON[results.Summary](t, exitDone, line).StepAccuracy.Value
}

func TestTwoRunsDoNotShareAFolder(t *testing.T) {
	inEmptyHome(t)
	other := runOn(t, 1, standin.Config{}) + " --revision two --out run"
	var once sync.Once
	first := accuracy(t, runOn(t, 0, standin.Config{Adjust: func(prompt string, _ []float64) {
		if !strings.Contains(prompt, "Case") {
			return
		}
		once.Do(func() {
			for _, line := range []string{other, "run --model baseline:bm25 --limit 1 --out run"} {
				var complaint bytes.Buffer
				if code := execute(t.Context(), strings.Fields(line), io.Discard, &complaint); code != exitUsage {
					t.Errorf("%s: exit %d", line, code)
				}
				wantText(t, complaint.String(), "another run is using")
			}
		})
	}})+" --revision one --out run")
	if s := slateJSON[results.Summary](t, exitDone, "rescore run"); s.Model.Revision != "one" || s.StepAccuracy.Value != first {
		t.Errorf("the folder holds %+v", s)
	}
}

func TestAnAlteredRunFolderIsRefused(t *testing.T) {
	inEmptyHome(t)
	run := runOn(t, 0, standin.Config{}) + " --revision one --out "
	want := accuracy(t, run+"sound")
	slate(t, exitDone, runOn(t, 1, standin.Config{})+" --revision two --out other")
	from := func(path string) func(string) string {
		return func(string) string { return testkit.ReadFile(t, path) }
	}
	for i, c := range []struct {
		file   string
		change func(string) string
	}{
		{"suite.json", replacing(`"tool": "t0"`, `"tool": "t0", "also": ["t1", "t2", "t3"]`)},
		{"decisions.jsonl", replacing(`"logprobs":\[-[\d.]+`, `"logprobs":[-0.5`)},
		{"decisions.jsonl", replacing(`"logprobs":\[-[\d.]+`, `"logprobs":[-30`)},
		{"decisions.jsonl", from("other/decisions.jsonl")},
		{"manifest.json", from("other/manifest.json")},
		{"manifest.json", replacing(`"orders": 3`, `"orders": 1`)},
		{"manifest.json", func(text string) string { return text[:len(text)/2] }},
		{"manifest.json", func(string) string { return "" }},
	} {
		dir := fmt.Sprint("copy", i)
		testkit.Check(t, os.CopyFS(dir, os.DirFS("sound")))
		rewrite(t, filepath.Join(dir, c.file), c.change)
		_, complaint := slate(t, exitUsage, "rescore "+dir)
		wantText(t, complaint, "repeat the run")
		slate(t, exitUsage, "leaderboard sound "+dir)
		if again := accuracy(t, run+dir); again != want || accuracy(t, "rescore "+dir) != want {
			t.Errorf("repeating the run does not mend %s", c.file)
		}
	}
}

func TestAFolderOfFormat1IsHeldToWhatItRecords(t *testing.T) {
	for file, change := range map[string]func(string) string{
		"suite.json":      replacing(`"query": "`, `"group": "g", "query": "`),
		"decisions.jsonl": replacing(`"logprobs":\[.*?\]`, `"logprobs":[-9,-9.1,-9.2,-9.3,-9.4,-9.5,-1]`),
		"manifest.json":   replacing(`"revision": "v1"`, `"revision": "v2"`),
	} {
		restore(t, func(dump string) string { return dump })
		rewrite(t, "run/"+file, change)
		slate(t, exitUsage, "rescore run")
	}
}

func TestARunFolderMayBeSavedInOtherWays(t *testing.T) {
	inEmptyHome(t)
	want := accuracy(t, runOn(t, 0, standin.Config{})+" --out sound")
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for i, change := range []func(string) string{
		strings.NewReplacer("\n", "\r\n").Replace, strings.NewReplacer("\n", "\r").Replace,
		strings.NewReplacer(`,"`, `, "`, "\n", "\n\n").Replace,
		func(text string) string { return "\ufeff" + text }, func(text string) string {
			return testkit.Must(utf16.String(text))(t)
		},
	} {
		dir := fmt.Sprint("copy", i)
		testkit.Check(t, os.CopyFS(dir, os.DirFS("sound")))
		for _, name := range []string{"manifest.json", "suite.json", "decisions.jsonl"} {
			rewrite(t, filepath.Join(dir, name), change)
		}
		if got := accuracy(t, "rescore "+dir); got != want {
			t.Errorf("form %d gives %g, not %g", i, got, want)
		}
	}
}

func TestRescoreIntoAnotherRunKeepsThatRun(t *testing.T) {
	inEmptyHome(t)
	a, b := accuracy(t, runOn(t, 0, standin.Config{})+" --out a"), accuracy(t, runOn(t, 1, standin.Config{})+" --out b")
	for range 2 {
		slate(t, exitDone, "rescore b --out a")
	}
	aside := testkit.Must(filepath.Glob("a/replaced-*"))(t)
	if a == b || len(aside) != 1 || accuracy(t, "rescore "+aside[0]) != a || accuracy(t, "rescore a") != b {
		t.Errorf("the scores are %g and %g, and the first is now in %v", a, b, aside)
	}
}

func TestAFolderOfOtherFilesIsLeftAlone(t *testing.T) {
	inEmptyHome(t)
	t.Setenv("SLATE_SUITE", testkit.SuiteFile(t, testkit.Suite(8, 2, 3)))
	for _, text := range []string{`{"name": "an app"}`, "not JSON"} {
		testkit.WriteFile(t, "app", "manifest.json", text)
		slate(t, exitUsage, "run --model baseline:bm25 --limit 1 --out app")
	}
	slate(t, exitUsage, "run --model none.gguf --out unborn")
	if _, err := os.Stat("unborn"); err == nil || len(testkit.Must(os.ReadDir("app"))(t)) != 1 {
		t.Error("a refused run left files")
	}
}
