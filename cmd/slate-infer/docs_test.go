package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

var (
	shellBlock  = regexp.MustCompile("(?s)```sh\n(.*?)```")
	makeTarget  = regexp.MustCompile("(?m)(?:^|`)make ([a-z0-9-]+)")
	link        = regexp.MustCompile(`\]\(([^)]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

// runPage runs a page's shell blocks, and returns what slate-infer printed.
func runPage(t *testing.T, text string) (printed string) {
	for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
		for line := range strings.Lines(block[1]) {
			line, _, _ = strings.Cut(line, " #")
			if args, ours := strings.CutPrefix(line, "slate-infer "); ours {
				out, _ := slate(t, exitDone, args)
				printed += out
			} else {
				testkit.Check(t, exec.Command("sh", "-c", line).Run())
			}
		}
	}
	return printed
}

// manual lists the pages in the order of reading: the README and the walk-throughs make files that the others use.
func manual(t *testing.T) []string {
	docs := filepath.Join(testkit.Root(), "docs")
	pages := []string{filepath.Join(testkit.Root(), "README.md")}
	for _, name := range []string{"scoring.md", "training.md", "agents.md"} {
		pages = append(pages, filepath.Join(docs, name))
	}
	for _, page := range testkit.Must(filepath.Glob(filepath.Join(docs, "*.md")))(t) {
		if !slices.Contains(pages, page) {
			pages = append(pages, page)
		}
	}
	return pages
}

// shopTask writes a suite of one task of shop and its tools. Under the race detector, all of shop takes seconds to load.
func shopTask(t *testing.T, id string) string {
	s := testkit.Must(shop.Load())(t)
	s.Tasks = slices.DeleteFunc(s.Tasks, func(task suite.Task) bool { return task.ID != id })
	var used []string
	for _, step := range s.Tasks[0].Substeps() {
		used = slices.Concat(used, []string{step.Tool}, step.Also, step.Candidates)
	}
	s.Tools = slices.DeleteFunc(s.Tools, func(tool suite.Tool) bool { return !slices.Contains(used, tool.Name) })
	return testkit.SuiteFile(t, s)
}

// TestTheManual runs the commands of each page. A tiny model and a stand-in hub and agent take the place of real ones,
// and one task takes the place of shop.
func TestTheManual(t *testing.T) {
	gguf := testkit.ReadFile(t, testkit.GGUF(t, 1))
	testkit.Hub(t, map[string]string{"Qwen3-4B-Q8_0.gguf": gguf}, nil)
	inEmptyHome(t)
	testkit.WriteFile(t, ".", "ckpt.gguf", gguf)
	idle := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: func(standin.Chat) standin.Move {
		return standin.Move{Text: "Done."}
	}})
	testkit.Check(t, os.CopyFS("examples", os.DirFS(filepath.Join(testkit.Root(), "examples"))))
	testkit.Check(t, os.CopyFS("output/checkpoint-100", os.DirFS(testkit.Checkpoint(t, 2))))
	testkit.Check(t, os.CopyFS("output/checkpoint-200", os.DirFS(testkit.Checkpoint(t, 3))))
	oneTask := shopTask(t, "double-tap-air-fryer")
	leaderboard := testkit.ReadFile(t, "examples/leaderboard.yaml")
	testkit.WriteFile(t, ".", "examples/leaderboard.yaml", strings.Replace(leaderboard, "[shop]", "["+oneTask+"]", 1))
	t.Setenv("SLATE_SUITE", oneTask)
	t.Setenv("SLATE_SAMPLE", "1")
	t.Setenv("SLATE_ORDERS", "1")
	t.Setenv("SLATE_CANDIDATES", "4")
	standIns := strings.NewReplacer(
		"agent.gguf", "m --revision v1 --url "+idle.URL,
		"hf:HuggingFaceTB/SmolLM2-135M-Instruct", "ckpt.gguf",
		// With 4 options, the tiny model has too little label mass to be ranked.
		`\ncandidates: 4\norders: 1\n`, `\ncandidates: 10\norders: 1\nsuites: [`+oneTask+`]\n`,
		"suite audit shop", "suite audit "+oneTask,
		"--sample 3", "--sample 1",
		"--sample 6", "--sample 1",
	)
	for _, page := range manual(t) {
		if filepath.Base(page) != improving { // which has a test of its own
			runPage(t, standIns.Replace(testkit.ReadFile(t, page)))
		}
	}
	wantText(t, testkit.ReadFile(t, "returns.html"), "Step accuracy", "list_orders")
	wantText(t, testkit.ReadFile(t, "training.html"), "What changed", "checkpoint-200")
}

func TestTheManualsLinksAndTargetsExist(t *testing.T) {
	for _, page := range manual(t) {
		text := testkit.ReadFile(t, page)
		for _, target := range makeTarget.FindAllStringSubmatch(text, -1) {
			testkit.Check(t, exec.Command("make", "-C", testkit.Root(), "-n", target[1]).Run())
		}
		for _, target := range link.FindAllStringSubmatch(text, -1) {
			name, anchor, anchored := strings.Cut(target[1], "#")
			path := filepath.Join(filepath.Dir(page), cmp.Or(name, filepath.Base(page)))
			testkit.Must(os.Stat(path))(t)
			if anchored && !slices.Contains(anchors(testkit.ReadFile(t, path)), anchor) {
				t.Errorf("%s links to %s, which is no heading there", page, target[1])
			}
		}
	}
}

// anchors gives the names by which a page's headings can be linked to.
func anchors(page string) []string {
	var names []string
	for _, title := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return names
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	const module = "github.com/slate-infer/slate-infer/"
	// A package may depend on no layer after its own. One that is not listed is in the first.
	layers := [][]string{
		{"internal/migrate/launches"}, {"suite", "internal/grading", "internal/authoring"},
		{"prompts", "internal/selector"}, {"backends", "internal/baseline"},
		{"results", "internal/env", "internal/migrate", "internal/ranking", "internal/runfolder", "internal/report", "internal/export"},
		{"internal/serve", "internal/program"}, {"engine"}, {"internal/sweep"}, {"cmd", "internal/testkit"},
	}
	layerOf := func(path string) int {
		holds := func(folder string) bool { return strings.HasPrefix(path+"/", module+folder+"/") }
		return max(0, slices.IndexFunc(layers, func(folders []string) bool { return slices.ContainsFunc(folders, holds) }))
	}
	list := exec.Command("go", "list", "-f", `{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./...")
	list.Dir = testkit.Root()
	var public []string
	for line := range strings.Lines(string(testkit.Must(list.Output())(t))) {
		paths := strings.Fields(line)
		if name := strings.TrimPrefix(paths[0], module); !strings.Contains(name, "internal/") && !strings.HasPrefix(name, "cmd/") {
			public = append(public, name)
		}
		for _, path := range paths[1:] {
			if layerOf(path) > layerOf(paths[0]) || layerOf(paths[0]) == 4 && layerOf(path) == 3 { // scores know no server
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
	if got := strings.Join(public, " "); got != "backends backends/source cache engine prompts results suite suite/shop" {
		t.Errorf("the public packages are %s", got)
	}
}
