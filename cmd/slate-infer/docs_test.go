package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	makeTarget = regexp.MustCompile("(?m)(?:^|`)make ([a-z0-9-]+)")
	link       = regexp.MustCompile(`\]\(([^)#]+)`)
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

// TestTheManual runs the commands of each page, the README's first. A tiny model
// and a stand-in hub and agent take the place of real ones, on a sample of the suite.
func TestTheManual(t *testing.T) {
	root, gguf := testkit.Root(), string(testkit.Must(os.ReadFile(testkit.GGUF(t, 1)))(t))
	testkit.Hub(t, map[string]string{"Qwen3-4B-Q8_0.gguf": gguf}, nil)
	inEmptyHome(t)
	testkit.WriteFile(t, ".", "ckpt.gguf", gguf)
	idle := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: func(standin.Chat) standin.Move {
		return standin.Move{Text: "Done."}
	}})
	testkit.Check(t, os.CopyFS("examples", os.DirFS(filepath.Join(root, "examples"))))
	testkit.Check(t, os.CopyFS("output/checkpoint-100", os.DirFS(testkit.Checkpoint(t, 2))))
	const small = "\nlimit: 1\norders: 1\ncandidates: 4\n"
	for _, name := range []string{"examples/checkpoints.yaml", "examples/leaderboard.yaml"} {
		testkit.WriteFile(t, ".", name, string(testkit.Must(os.ReadFile(name))(t))+small)
	}
	for name, value := range map[string]string{"SLATE_LIMIT": "1", "SLATE_ORDERS": "1", "SLATE_CANDIDATES": "4"} {
		t.Setenv(name, value)
	}
	for _, page := range append([]string{filepath.Join(root, "README.md")},
		testkit.Must(filepath.Glob(filepath.Join(root, "docs", "*.md")))(t)...) {
		text := string(testkit.Must(os.ReadFile(page))(t))
		if filepath.Base(page) != improving { // which has a test of its own
			runPage(t, strings.ReplaceAll(text, "tuned.gguf", "m --revision v1 --url "+idle.URL))
		}
		for _, target := range makeTarget.FindAllStringSubmatch(text, -1) {
			testkit.Check(t, exec.Command("make", "-C", root, "-n", target[1]).Run())
		}
		for _, target := range link.FindAllStringSubmatch(text, -1) {
			testkit.Must(os.Stat(filepath.Join(filepath.Dir(page), target[1])))(t)
		}
	}
	wantText(t, string(testkit.Must(os.ReadFile("returns.html"))(t)), "Step accuracy", "damaged-kettle")
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	const module = "github.com/slate-infer/slate-infer/"
	allowed := map[string]string{"suite": "", "cache": "", "internal": "", "prompts": "suite", "backends": "prompts",
		"results": "suite prompts"}
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = testkit.Root()
	for line := range strings.Lines(string(testkit.Must(list.Output())(t))) {
		paths := strings.Fields(line)
		from, _, _ := strings.Cut(strings.TrimPrefix(paths[0], module), "/")
		others, limited := allowed[from]
		for _, path := range paths[1:] {
			name, ours := strings.CutPrefix(path, module)
			to, _, _ := strings.Cut(name, "/")
			if ours && limited && !strings.HasSuffix(paths[0], "/testkit") &&
				!slices.Contains(append(strings.Fields(others), from, "internal"), to) {
				t.Errorf("%s imports %s", paths[0], name)
			}
		}
	}
}
