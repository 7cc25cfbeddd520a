package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

const improving = "improving.md"

// confused knows the tool of each step of the example, but takes preview_refund for refund_order while it is called so.
func confused(t *testing.T) string {
	procedures := testkit.ReadFile(t, "examples/returns/procedures.md")
	routes := strings.NewReplacer("POST /orders/{id}/refund", "refund_order",
		"POST /orders/{id}/return-label", "post_orders_by_id_return_label", "(no tool)", "`no tool`")
	tools := map[string]string{}
	for _, m := range regexp.MustCompile("(?m)^\\d\\. (.*) `(.*)`$").FindAllStringSubmatch(routes.Replace(procedures), -1) {
		tools[m[1]] = m[2]
	}
	step := regexp.MustCompile(`(?m)^Step \d: (.*)$`)
	return standin.Start(t, standin.Config{Kind: standin.VLLM, Adjust: func(prompt string, logits []float64) {
		steps := step.FindAllStringSubmatch(prompt, -1)
		if steps == nil {
			return
		}
		tool := tools[steps[len(steps)-1][1]]
		leanings := map[string]float64{tool: 10, map[string]string{"preview_refund": "estimate_amount_owed"}[tool]: 10}
		if tool == "refund_order" {
			leanings["preview_refund"] = 20
		}
		for name, lean := range leanings {
			if m := regexp.MustCompile(`(?m)^\W*(\w)\W+` + name + `:`).FindStringSubmatch(prompt); m != nil && name != "" {
				logits[standin.Token(m[1][0])] += lean
			}
		}
	}}).URL
}

func TestTheWalkThroughOfImprovingAnAPI(t *testing.T) {
	inEmptyHome(t)
	testkit.Check(t, os.CopyFS("examples", os.DirFS(filepath.Join(testkit.Root(), "examples"))))
	page := testkit.ReadFile(t, filepath.Join(testkit.Root(), "docs", improving))
	model := "m --revision v1 --url " + confused(t)
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	printed := squeezed(runPage(t, strings.ReplaceAll(page, "ckpt.gguf", model)))
	slate(t, exitDone, "report runs/before --edits-out again.yaml")
	slate(t, exitUsage, "report runs/before --edits-out edits.yaml")
	printed += squeezed(testkit.ReadFile(t, "again.yaml"))
	for _, block := range regexp.MustCompile("(?s)```(?:text|yaml)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(block[1]) {
			wantText(t, printed, squeezed(line))
		}
	}
	c := slateJSON[compare.Comparison](t, exitDone, "compare runs/before runs/after")
	if c.StepAccuracy.Verdict != "better" || !strings.Contains(strings.Join(c.Warnings, ""), "suite split") {
		t.Errorf("%+v, %q", c.StepAccuracy, c.Warnings)
	}
	back := slateJSON[compare.Comparison](t, exitDone, "compare runs/after runs/before")
	if len(back.Edited[0].BrokenAsDistractor) != 7 {
		t.Errorf("%+v", back.Edited)
	}

	// With few options, some questions do not show the edited tool.
	run := "run --suite desk.yaml --candidates 3 --model " + model
	slate(t, exitDone, run)
	edited := slateJSON[results.Summary](t, exitDone, run+" --edits edits.yaml")
	exported, _ := slate(t, exitDone, "prompt --all --suite desk.yaml --candidates 3 --edits edits.yaml")
	showing := 0
	for line := range strings.Lines(exported) {
		showing += min(1, strings.Count(line, "estimate_amount_owed"))
	}
	if w := edited.Work; w.Cached == 0 || w.Inferred > showing || w.Cached < edited.Decisions-showing ||
		strings.Contains(exported, "preview_refund") {
		t.Errorf("%d questions show the tool, and the work was %+v", showing, w)
	}

	testkit.WriteFile(t, ".", "s.yaml",
		"suites: [desk.yaml]\nmodels: ['baseline:bm25', {name: new, model: 'baseline:bm25', edits: edits.yaml}]")
	wantRanked(t, slateJSON[sweep.Report](t, exitDone, "sweep s.yaml").Leaderboard, 2, 0)
	out, _ := slate(t, exitDone, "sweep s.yaml --edits edits.yaml")
	wantText(t, out, "baseline:bm25 (with edits)")
}

func TestCandidatesGoByTheStepsTextAlone(t *testing.T) {
	inEmptyHome(t)
	// Texts are near if they have the same last digit.
	embed := func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Input []string }
		_ = json.NewDecoder(r.Body).Decode(&request)
		var vectors [][10]float64
		for _, text := range request.Input {
			var v [10]float64
			v[text[strings.LastIndexAny(text, "0123456789")]-'0'] = 1
			vectors = append(vectors, v)
		}
		_ = json.NewEncoder(w).Encode(map[string][][10]float64{"embeddings": vectors})
	}
	routes := http.NewServeMux()
	routes.HandleFunc("/api/embed", embed)
	ollama := httptest.NewServer(routes)
	defer ollama.Close()
	path := testkit.SuiteFile(t, testkit.Suite(30, 2, 3))
	for range 2 {
		slate(t, exitDone, "suite candidates "+path+" --count 3 --model e --url "+ollama.URL)
	}
	s, backups := testkit.Must(suite.Load(path))(t), testkit.Must(filepath.Glob(path+".bak*"))(t)
	own, other := s.Tasks[0].Plan[1].Candidates, s.Tasks[1].Plan[1].Candidates
	if !slices.Equal(own[:2], []string{"t11", "t21"}) ||
		!slices.Equal(other[:3], []string{"t1", "t11", "t21"}) || !slices.Equal(own[2:], other[3:]) || len(backups) != 1 {
		t.Errorf("the candidates are %v and %v, and the backups %v", own, other, backups)
	}
	_, refusal := slate(t, exitUsage,
		"suite candidates "+path+" --model m --url "+standin.Start(t, standin.Config{Kind: standin.VLLM}).URL)
	wantText(t, refusal, "no embeddings")
	slate(t, exitUsage, "suite candidates shop --model e --url "+ollama.URL)
}
