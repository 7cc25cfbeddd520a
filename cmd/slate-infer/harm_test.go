package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// restoreAgents puts two runs that the first rules graded in the working folder, and their suite with nothing open.
// Of its tasks one is done rightly, one refunded twice, and one refunded too much. All passed.
func restoreAgents(t *testing.T) {
	inEmptyHome(t)
	testkit.Check(t, os.CopyFS(".", os.DirFS(filepath.Join(testkit.Root(), "cmd", "slate-infer", "testdata", "agent1"))))
	testkit.Edit(t, "refunds.yaml", "  - name: refund\n", "    read_only: true\n  - name: refund\n    check: {note: false}\n")
}

func TestAgentRunsOfTheFirstRulesOpenAsStored(t *testing.T) {
	restoreAgents(t)
	for _, dir := range []string{"run", "search"} {
		var stored results.Summary
		testkit.Check(t, json.Unmarshal([]byte(testkit.ReadFile(t, dir+"/summary.json")), &stored))
		row := slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard "+dir).Boards[0].Rows[0]
		if diff := cmp.Diff(stored.Agent, row.Agent, cmpopts.EquateApprox(0, 1e-9)); diff != "" || row.TaskSuccess.Value != 1 {
			t.Errorf("%s: %+v %s", dir, row.TaskSuccess, diff)
		}
		shown, _ := slate(t, exitDone, "show "+dir+" twice")
		slate(t, exitDone, "compare "+dir+" "+dir)
		slate(t, exitDone, "export "+dir)
		slate(t, exitDone, "report "+dir+" --out r.html")
		wantText(t, shown+testkit.ReadFile(t, "r.html"), "passed cleanly", "graded by rules 1")
	}
	testkit.Edit(t, "run/episodes.jsonl", `"success":true`, `"success":false`)
	_, complaint := slate(t, exitUsage, "leaderboard run")
	wantText(t, complaint, "altered")
}

func TestAgentRunsOfTheFirstRulesAreGradedAgain(t *testing.T) {
	restoreAgents(t)
	_, advice := slate(t, exitUsage, "rescore run")
	wantText(t, advice, "--suite", "read_only: false", "note: true")
	s := slateJSON[results.Summary](t, exitDone, "rescore search --suite refunds.yaml --out again")
	if s.TaskSuccess.Value != 0 || s.OutcomesReached.Value != 1 || s.Agent.Failures["harm"] != 2 || s.Work.Inferred > 0 {
		t.Errorf("%+v", s)
	}
	_, refusal := slate(t, exitUsage, "compare search again")
	wantText(t, refusal, "rules 1", "rules 2")
	if boards := slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard search again").Boards; len(boards) != 2 {
		t.Errorf("two versions of the rules are on %d boards", len(boards))
	}
	// The wrong amount now gets another response, to which the model never replied.
	if s := slateJSON[results.Summary](t, exitIncomplete, "rescore run --suite refunds.yaml"); len(s.Missing) != 1 ||
		s.Missing[0].Task != "too-much" {
		t.Errorf("%+v", s.Missing)
	}
}

func TestHarmIsInEveryOutput(t *testing.T) {
	inEmptyHome(t)
	s := testkit.Orders(4)
	server := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: func(chat standin.Chat) standin.Move {
		task := testkit.TaskOf(s, chat)
		calls := testkit.ReferenceCalls(task)
		wrong := standin.Call{Tool: "refund_payment", Args: `{"payment":"P-9"}`}
		calls = append(calls, map[string][]standin.Call{"task0": {calls[1], calls[2]}, "task1": {wrong}}[task.ID]...)
		return standin.Move{Calls: calls[min(len(chat.Calls), len(calls)):min(len(chat.Calls)+1, len(calls))]}
	}})
	agent := "agent --orders 1 --model m --revision r --url " + server.URL + " --suite " + testkit.SuiteFile(t, s)
	summary := slateJSON[results.Summary](t, exitDone, agent+" --out run")
	want := []results.HarmfulTool{
		{Tool: "refund_payment", Calls: 2, Stopped: 2.0 / 3, EpisodesCleared: 0.5, Approvals: 1.5},
		{Tool: "email_buyer", Calls: 1, Stopped: 1, EpisodesCleared: 1, Approvals: 2.75},
	}
	if harm := summary.Agent.Harm; summary.TaskSuccess.Value != 0.5 || summary.OutcomesReached.Value != 1 || harm.Value != 0.5 ||
		!cmp.Equal(harm.Tools, want) {
		t.Errorf("%+v %+v", summary, harm)
	}
	slate(t, exitDone, "report run --out one.html")
	slate(t, exitDone, "report run run --out two.html")
	wantText(t, testkit.ReadFile(t, "one.html"), "Outcomes reached", "What would approvals stop?", "HARM: repeated step 2")
	wantText(t, testkit.ReadFile(t, "two.html"), "Outcomes reached", "refund_payment 2")
	for line, wants := range map[string]string{
		"rescore run": "Outcomes reached|refund_payment 2|With approvals", "compare run run": "Outcomes reached|refund_payment 2",
		"leaderboard run": "Outcomes reached|Harm", "show run": "failed: harm, by refund_payment", "show run task0": "HARM: repeated step 2",
		"export run": "harmful_tools|refund_payment, email_buyer", agent + " --tools-only --out loose": "tools only",
	} {
		out, _ := slate(t, exitDone, line)
		wantText(t, out, strings.Split(wants, "|")...)
	}
	slate(t, exitUsage, "compare run loose")
	for _, line := range []string{"show loose", "compare loose loose"} {
		out, errs := slate(t, exitDone, line)
		wantText(t, out+errs, "--tools-only")
	}
}

func TestAnOpenSuiteCostsNoRequest(t *testing.T) {
	inEmptyHome(t)
	s, server := testkit.Orders(2), standin.Start(t, standin.Config{Kind: standin.VLLM})
	s.Tools[2].Check = nil
	file := testkit.SuiteFile(t, s)
	testkit.WriteFile(t, ".", "s.yaml", "mode: agent\nsuites: ["+file+"]\nmodels: [{model: m, url: '"+server.URL+"'}]")
	for line, code := range map[string]int{
		"agent --model m --url " + server.URL + " --suite " + file: exitUsage, "sweep s.yaml": exitUsage, "suite audit " + file: exitDone,
	} {
		if out, errs := slate(t, code, line); strings.Count(out+errs, "body: true") != 1 || len(server.Prompts()) > 0 {
			t.Errorf("%s: %s%s", line, out, errs)
		}
	}
	slate(t, exitDone, "run --model baseline:bm25 --suite "+file)
}
