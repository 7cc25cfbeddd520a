package main

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func TestExportedQuestionsAreThoseThatAreAsked(t *testing.T) {
	inEmptyHome(t)
	s, server := testkit.Suite(6, 3, 2), standin.Start(t, standin.Config{Kind: standin.VLLM})
	flags := " --orders 2 --candidates 5 --seed 7 --suite " + testkit.SuiteFile(t, s)
	slate(t, exitDone, "run --model m --url "+server.URL+flags)
	exported, _ := slate(t, exitDone, "prompt --all"+flags)
	asked, lines := strings.Join(server.Prompts(), ""), 0
	for line := range strings.Lines(exported) {
		var e struct {
			Task, Step         string
			Prompt, Completion []prompts.Message
		}
		testkit.Check(t, json.Unmarshal([]byte(line), &e))
		question, tool := e.Prompt[len(e.Prompt)-1].Content, s.Tasks[e.Task[4]-'0'].Plan[e.Step[0]-'1'].Tool
		labelled := regexp.MustCompile(`(?m)^\W*` + e.Completion[0].Content + `\W+` + tool + `\b`)
		if !strings.Contains(asked, question+"<|im_end|>") || !labelled.MatchString(question) ||
			e.Completion[0].Role != "assistant" || !strings.Contains(line, `"chat_template_kwargs":{"enable_thinking":false`) {
			t.Errorf("this was not asked, or its label is not that of %s: %s", tool, line)
		}
		lines++
	}
	if lines != 12 {
		t.Errorf("%d lines", lines)
	}
}

func TestWhatGivesAwayShopLeadsToShopTrain(t *testing.T) {
	inEmptyHome(t)
	copied := " --suite " + shopTask(t, "double-tap-air-fryer")
	testkit.Edit(t, strings.Fields(copied)[1], `"shop"`, `"mine"`)
	slate(t, exitDone, "agent --model baseline:oracle --orders 1 --out oracle"+copied)
	for _, line := range []string{"prompt --all --orders 1" + copied, "export oracle --out rows.jsonl"} {
		_, warning := slate(t, exitDone, line)
		wantText(t, warning, "1 of shop's 100 tasks", "cannot be scored", "--suite shop-train")
	}
	slate(t, exitDone, "run --model baseline:oracle --orders 1 --out labels"+copied)
	if _, refusal := slate(t, exitUsage, "export labels --out none.jsonl"); strings.Contains(refusal, "gives away") {
		t.Errorf("nothing was exported, and yet: %s", refusal)
	}
	rows, warning := slate(t, exitDone, "prompt --all --orders 1 --candidates 2 --suite shop-train")
	if strings.Count(rows, "\n") < 4000 || warning != "" {
		t.Errorf("shop-train gives %d rows, and the warning %q", strings.Count(rows, "\n"), warning)
	}
}

func TestBuiltInNamesAreNoPaths(t *testing.T) {
	inEmptyHome(t)
	testkit.WriteFile(t, ".", "sweeps/s.yaml", "models: [baseline:oracle]\nsuites: [shop-train]\nlimit: 1\norders: 1\n")
	out, _ := slate(t, exitDone, "sweep sweeps/s.yaml --dry-run --json")
	wantText(t, out, `"shop-train"`)
	_, errs := slate(t, exitUsage, "suite stats shop_train")
	wantText(t, errs, `did you mean "shop-train"?`)
	slate(t, exitDone, "suite split shop --out split")
	wantText(t, testkit.ReadFile(t, "split/train.yaml"), "name: shop-train-part")
}

func TestASplitKeepsGroupsWholeAndLeaksAreFound(t *testing.T) {
	inEmptyHome(t)
	s := testkit.Suite(200, 20, 3)
	for i := range s.Tasks {
		s.Tasks[i].Group, s.Tasks[i].Query = fmt.Sprint("g", i/2), fmt.Sprintf("Alpha%d beta%[1]d gamma%[1]d delta%[1]d.", i)
	}
	split := "suite split " + testkit.SuiteFile(t, s) + " --out split "
	slate(t, exitDone, split)
	slate(t, exitDone, split)
	slate(t, exitUsage, split+"--seed 1")
	slate(t, exitUsage, split+"--test 20")
	train, test := testkit.Must(suite.Load("split/train.yaml"))(t), testkit.Must(suite.Load("split/test.yaml"))(t)
	if len(train.Tasks) != 16 || len(test.Tasks) != 4 || len(test.Tools) != 200 {
		t.Errorf("%d and %d tasks", len(train.Tasks), len(test.Tasks))
	}
	leaks := func() int {
		out, _ := slate(t, exitDone, "suite audit --json --against split/train.yaml "+testkit.SuiteFile(t, test))
		return strings.Count(out, `"leaked_task"`)
	}
	before := leaks()
	test.Tasks[0].Query, test.Tasks[3].Group = strings.ToUpper(train.Tasks[5].Query), train.Tasks[0].Group
	if after := leaks(); before != 0 || after != 2 {
		t.Errorf("%d leaks, and then %d", before, after)
	}
}

func TestASampleGoesAcrossCategoriesAndCanBeGated(t *testing.T) {
	inEmptyHome(t)
	many := testkit.Suite(8, 44, 2)
	for i := range many.Tasks {
		many.Tasks[i].Category = fmt.Sprint("kind ", i/4)
	}
	t.Setenv("SLATE_SUITE", testkit.SuiteFile(t, many))
	const run = "run --orders 1 --candidates 4 --sample 11 --model baseline:"
	s := slateJSON[results.Summary](t, exitDone, run+"oracle --min-score 100 --name best --out a")
	if len(s.Categories) != 11 || s.Model.Label != "best" {
		t.Errorf("%s has %d categories", s.Model.Title(), len(s.Categories))
	}
	slate(t, exitGate, run+"random --min-score 80 --seed 1 --out b")
	_, refusal := slate(t, exitUsage, "compare a b")
	wantText(t, refusal, "--sample")
	for _, flags := range []string{"--limit 3", "--min-score 0.8", "--min-score 50 --metric log_loss"} {
		slate(t, exitUsage, run+"random "+flags)
	}
}

func TestLogLossRanksAndGatesDownwards(t *testing.T) {
	inEmptyHome(t)
	s := testkit.Suite(4, 12, 1)
	for i := range s.Tasks {
		s.Tasks[i].Plan[0].Tool = "t0"
	}
	right := regexp.MustCompile(`(?m)^\W*(\w)\W+t0\b`)
	run := "run --model m --orders 1 --suite " + testkit.SuiteFile(t, s)
	for name, lean := range map[string]float64{"weak": 0, "strong": 4} {
		server := standin.Start(t, standin.Config{Kind: standin.VLLM, Adjust: func(prompt string, logits []float64) {
			if m := right.FindStringSubmatch(prompt); m != nil {
				logits[standin.Token(m[1][0])] += lean
			}
		}})
		slate(t, exitDone, fmt.Sprintf("%s --url %s --revision %s --name %[3]s --out %[3]s", run, server.URL, name))
	}
	c := slateJSON[compare.Comparison](t, exitDone, "compare weak strong --metric log_loss --max-drop 0")
	calibrated := slateJSON[report.Report](t, exitDone, "report weak").Runs[0].Analysis.Calibration.LogLoss
	if c.LogLoss.Verdict != "better" || c.LogLoss.Value > -0.5 || math.Abs(c.LogLoss.Base-calibrated) > 1e-9 {
		t.Errorf("%+v, where the report has %g", c.LogLoss, calibrated)
	}
	slate(t, exitGate, "compare strong weak --metric log_loss --max-drop 0.5")
	out, _ := slate(t, exitDone, "compare strong weak --metric log_loss --max-drop 5")
	wantText(t, out, "5 nats", "profile default")
	byLoss := slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard weak strong --metric log_loss")
	if b := byLoss.Boards[0]; b.Rows[0].Name != "strong" {
		t.Errorf("%+v leads", b.Rows[0])
	}
	slate(t, exitDone, run+" --model baseline:oracle --success-only --out partial")
	slate(t, exitUsage, "leaderboard weak partial --metric log_loss")
}
