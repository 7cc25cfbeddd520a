package runfolder_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// result returns a complete run of one step in one order.
func result(revision string, agent bool) *results.Result {
	s := &suite.Suite{Name: "s", Tools: []suite.Tool{{Name: "find"}},
		Tasks: []suite.Task{{ID: "t", Query: "Look.", Plan: []suite.Step{{ID: "a", Tool: "find"}}}}}
	m := results.Manifest{Format: results.Format, Model: results.Model{Revision: revision},
		Suite: results.SuiteInfo{Digest: s.Digest()}, Settings: results.Settings{Orders: 1}}
	r := results.TaskRun{Task: &s.Tasks[0]}
	if agent {
		m.Settings.Agent = &results.AgentSettings{Rules: results.Rules}
		turn := results.Turn{Conversation: "c1", Reply: prompts.Reply{Finish: prompts.Whole, Content: "Done."}}
		r.Success, r.Episodes = []bool{true}, []results.Episode{{
			Task: "t", Success: true, Ended: results.Stopped, ToolSteps: 1,
			Conversations: []string{"c1"}, Turns: []results.Turn{turn},
		}}
	} else {
		r.Decisions = [][]results.Decision{{{
			Task: "t", Step: "a", Question: "q", Status: results.Answered, Picked: "find",
			Options: []results.Name{"find", suite.NoTool}, Logprobs: []*float64{new(-0.25), nil},
		}}}
		r.Judge()
	}
	return &results.Result{Manifest: m, Suite: s, Run: results.Run{r}, Summary: results.Score(m, results.Run{r})}
}

func write(t *testing.T, dir string, r *results.Result) (setAside string) {
	t.Helper()
	setAside, err := runfolder.Write(dir, r)
	check(t, err)
	return setAside
}

func put(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, []byte(text), 0o666))
}

// read returns a folder's decisions, or an agent's episodes, after every check that it has.
func read(path string) (any, error) {
	f, err := runfolder.Open(path)
	if err != nil {
		return nil, err
	}
	s, err := f.Suite()
	if err != nil {
		return nil, err
	}
	if f.Manifest.Settings.Agent == nil {
		return f.Decisions()
	}
	run, err := f.Episodes([]*suite.Task{&s.Tasks[0]})
	if err != nil {
		return nil, err
	}
	return run[0].Episodes, f.CheckScores(results.Score(f.Manifest, run))
}

func TestAFolderGivesBackWhatWasWritten(t *testing.T) {
	decisions := result("v1", false).Run[0].Decisions[0]
	decisions[0].Options = nil // they follow from the suite
	for agent, want := range map[bool]any{false: decisions, true: result("v1", true).Run[0].Episodes} {
		dir := t.TempDir()
		write(t, dir, result("v1", agent))
		got, err := read(filepath.Join(dir, "summary.json")) // a file stands for its folder
		check(t, err)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		if !runfolder.Owns(filepath.Join(dir, "suite.json")) || runfolder.Owns(filepath.Join(dir, "report.html")) {
			t.Error("it does not own just its own files")
		}
	}
}

func TestAnAlteredValueIsRefusedAndAnotherSpellingIsNot(t *testing.T) {
	dirs := map[bool]string{false: t.TempDir(), true: t.TempDir()}
	for agent, dir := range dirs {
		write(t, dir, result("v1", agent))
	}
	for _, c := range []struct {
		agent                bool
		file, old, new, want string
	}{
		{false, "decisions.jsonl", "-0.25", " -2.5e-1", ""},
		{false, "decisions.jsonl", "-0.25", "-0.26", "decisions.jsonl:1 is damaged"},
		{false, "decisions.jsonl", "\n", "\n\n{", "decisions.jsonl:3 is damaged"},
		{false, "manifest.json", `"v1"`, `"v2"`, "fails its checksum"},
		{false, "manifest.json", `"format": 1`, `"format": 99`, "upgrade slate-infer"},
		{false, "manifest.json", `"orders": 1`, `"orders": 0`, "is not the manifest of a run"},
		{false, "suite.json", "Look.", "See.", "suite.json was altered"},
		{true, "replies.jsonl", "Done.", "Undone.", "replies.jsonl:1 is damaged"},
		{true, "episodes.jsonl", `"success":true`, `"success":false`, "does not fit the other files"},
		{true, "episodes.jsonl", `"outcomes_reached":false`, `"outcomes_reached":true`, "does not fit the other files"},
		{true, "episodes.jsonl", `"order":0`, `"order":1`, "does not fit the other files"},
		{true, "episodes.jsonl", `"c1"`, `"c2"`, "does not fit the other files"},
	} {
		path := filepath.Join(dirs[c.agent], c.file)
		text, err := os.ReadFile(path)
		check(t, err)
		put(t, path, strings.Replace(string(text), c.old, c.new, 1))
		_, err = read(path)
		if c.want == "" && err != nil || c.want != "" && (!usage.Is(err) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q in %s gives %v, want %q", c.new, c.file, err, c.want)
		}
		put(t, path, string(text))
	}
}

func TestResultsThatMayNotComeAgainAreSetAside(t *testing.T) {
	for _, c := range []struct {
		name, old, new         string
		complete, asking, want bool
	}{
		{"another run", "v1", "v2", false, false, true},
		{"resuming", "v1", "v1", false, true, false},
		{"all cached", "v1", "v1", true, false, false},
		{"asking again", "v1", "v1", true, true, true},
		{"unpinned", "", "", true, false, true},
	} {
		dir, old, next := t.TempDir(), result(c.old, false), result(c.new, false)
		old.Summary.Complete = c.complete
		write(t, dir, old)
		aside, err := runfolder.Start(dir, next.Manifest, next.Suite, c.asking)
		if check(t, err); (aside != "") != c.want {
			t.Errorf("%s: it set aside %q", c.name, aside)
		}
		if aside == "" {
			continue
		}
		if kept, err := read(aside); err != nil || len(kept.([]results.Decision)) != 1 {
			t.Errorf("%s: it kept %+v: %v", c.name, kept, err)
		}
	}
}

func TestWritingSetsAsideOnlyOtherDecisionsAndKeepsTheirRunOut(t *testing.T) {
	dir, first := t.TempDir(), result("v1", false)
	if write(t, dir, first)+write(t, dir, first) != "" || write(t, dir, result("v2", false)) == "" {
		t.Error("it does not set aside just the other run")
	}
	err := runfolder.Finish(dir, first.Run, first.Summary)
	if !usage.Is(err) || !strings.Contains(err.Error(), "taken over") {
		t.Errorf("got %v", err)
	}
}

func TestSomeoneElsesFilesAreNeverOverwritten(t *testing.T) {
	for _, c := range []struct {
		file, text string
		refused    bool
	}{
		{"notes.txt", "mine", false},
		{"summary.json", `{"mine": true}`, true},
		{"manifest.json", `{"name": "an extension"}`, true},
		{"manifest.json", `{"format": 99}`, true},
		{"manifest.json", `{"format": 1, "program": "slate-infer 1`, false}, // ours, cut short
	} {
		path := filepath.Join(t.TempDir(), c.file)
		put(t, path, c.text)
		if err := runfolder.Check(filepath.Dir(path)); usage.Is(err) != c.refused || !usage.Is(runfolder.Check(path)) {
			t.Errorf("%s in %s gives %v, and as the folder %v", c.text, c.file, err, runfolder.Check(path))
		}
	}
}

func TestRunsAreFoundInNaturalOrderButNotThoseSetAside(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"runs/step-10", "runs/step-9", "runs/step-9/replaced-1", "runs/a/deep"} {
		put(t, filepath.Join(dir, "manifest.json"), "{}")
	}
	if got := runfolder.Find("runs"); !slices.Equal(got, []string{"runs/a/deep", "runs/step-9", "runs/step-10"}) {
		t.Errorf("got %q", got)
	}
	_, err := runfolder.Open(runfolder.Find("none")[0])
	if !usage.Is(err) || !strings.HasPrefix(err.Error(), "none is not a run") {
		t.Errorf("got %v", err)
	}
}

func TestASlugIsOnePlainFolderName(t *testing.T) {
	for name, want := range map[string]string{
		"hf:Qwen/Qwen3.5-9B@main": "hf-Qwen-Qwen3.5-9B-main", "../my model.gguf": "my-model",
		"..": "unnamed", "模型": "unnamed", strings.Repeat("a", 300): strings.Repeat("a", 80),
	} {
		if got := runfolder.Slug(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestARunWhoseManifestIsGoneIsNotFinished(t *testing.T) {
	r := result("v1", false)
	if err := runfolder.Finish(t.TempDir(), r.Run, r.Summary); !usage.Is(err) {
		t.Errorf("got %v", err)
	}
}
