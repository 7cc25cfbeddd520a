package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// agents starts one agent that follows the plans, and one that refunds the wrong payment.
func agents(t *testing.T, tasks int) (suiteFile string, good, bad *standin.Server) {
	s := testkit.Orders(tasks)
	careless := func(chat standin.Chat) standin.Move {
		move := testkit.Follower(s)(chat)
		if len(chat.Calls) == 1 {
			move.Calls[0].Args, move.Text = `{"payment": "=<b>P"}`, "\x1b[2J<script>"
		}
		return move
	}
	start := func(agent func(standin.Chat) standin.Move) *standin.Server {
		return standin.Start(t, standin.Config{Kind: standin.NoLogprobs, Agent: agent})
	}
	return testkit.SuiteFile(t, s), start(testkit.Follower(s)), start(careless)
}

func TestEveryVerbTakesAgentRuns(t *testing.T) {
	inEmptyHome(t)
	file, good, bad := agents(t, 8)
	agent := "agent --model m --orders 2 --suite " + file + " --url "
	slate(t, exitDone, agent+good.URL+" --revision good --out good --price 1,4")
	printed, _ := slate(t, exitDone, agent+bad.URL+" --revision bad --out bad")
	wantText(t, printed, "Clean success", "harm 16, of 16 episodes", "payment of refund_payment 16",
		"0.0% of 16 missed steps")
	slate(t, exitDone, "run --model baseline:oracle --orders 2 --out labels --suite "+file)
	slate(t, exitDone, agent+good.URL+" --revision good --out searching --shortlist search --max-calls 3")
	good.Close()
	bad.Close()

	priced := slateJSON[results.Summary](t, exitDone, "rescore good --price 2,8")
	stored := slateJSON[results.Summary](t, exitDone, "rescore good")
	if *priced.Agent.CostPerSolved != 2**stored.Agent.CostPerSolved {
		t.Errorf("got %+v and %+v", priced.Agent, stored.Agent)
	}
	c := slateJSON[compare.Comparison](t, exitDone, "compare bad good")
	if c.TaskSuccess.Verdict != "better" || c.StepsReached.Base != 1.0/3 || len(c.Fixed) != 16 || c.StepAccuracy != nil {
		t.Errorf("%+v", c)
	}
	l := slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard bad labels good searching")
	if len(l.Boards) != 3 || len(l.Boards[0].Rows) != 2 || l.Boards[0].Rows[0].Model.Revision != "good" ||
		l.Boards[0].Metric != "task_success" {
		t.Errorf("%+v", l.Boards[0])
	}
	slate(t, exitDone, "report good bad labels --out all.html")
	slate(t, exitDone, "report bad --out bad.html")
	wantText(t, testkit.ReadFile(t, "all.html"), "Task success against cost a task", "Task success against seconds", "Step accuracy")
	wantText(t, testkit.ReadFile(t, "bad.html"), "wrong argument (payment)", `\u003cscript\u003e`, "not priced")
	for line, want := range map[string]string{
		"show bad task1":                  `wrong argument (payment); step 2 is refund_payment {"payment":"P-1"}`,
		"show bad":                        "task1  order 0 failed",
		"show good --json":                `"task": "task1"`,
		"show bad task1 --order 1":        `\u001b[2J`,
		"show bad task1 --json":           `"tool_call_id": "call00002"`,
		"leaderboard good bad":            "Cost a solved task",
		"leaderboard good --format md":    "Seconds a task",
		"compare good bad":                "Steps reached",
		"export bad --format model-index": "type: clean_success",
	} {
		out, _ := slate(t, exitDone, line)
		wantText(t, out, want)
	}
	for line, rows := range map[string]int{"export good bad": 33, "leaderboard good labels --format csv": 3} {
		out, _ := slate(t, exitDone, line)
		if records := testkit.Must(csv.NewReader(strings.NewReader(out)).ReadAll())(t); len(records) != rows ||
			!strings.Contains(out, "cost") {
			t.Errorf("%s: %s", line, out)
		}
	}
	for line, code := range map[string]int{
		"export good bad --out e.parquet": exitDone, "compare bad good --max-drop 1": exitDone,
		"compare good bad --max-drop 1":                        exitGate,
		"compare good bad --max-drop 1 --metric steps_reached": exitGate,
		"compare good bad --max-drop 1 --metric step_accuracy": exitUsage,
		"compare good labels":                                  exitUsage, "compare good searching": exitUsage,
		"export good labels":        exitUsage,
		"rescore good --policy all": exitUsage, "rescore labels --price 1,2": exitUsage, "show good task0 --step 1": exitUsage,
		"agent --model baseline:bm25": exitUsage, "agent --model baseline:oracle --price 1": exitUsage,
		"agent --model baseline:oracle --max-calls 0": exitUsage, "agent --model baseline:oracle --shortlist serch": exitUsage,
		"agent --model m --url 127.0.0.1:1 --backend systemone": exitUsage,
	} {
		slate(t, code, line)
	}

	rewrite(t, "bad/replies.jsonl", replacing(`=<b>P`, "P-0"))
	_, complaint := slate(t, exitUsage, "rescore bad")
	wantText(t, complaint, "replies.jsonl:2 is damaged")
	testkit.Check(t, os.Remove("bad/replies.jsonl"))
	slate(t, exitDone, "rescore bad")
	slate(t, exitIncomplete, "rescore bad --cache none --out unfinished")
	wantText(t, testkit.ReadFile(t, "unfinished/episodes.jsonl"), `"success":null`)
}

func TestASweepOfAgents(t *testing.T) {
	inEmptyHome(t)
	file, good, bad := agents(t, 2)
	text := fmt.Sprintf(`mode: agent
suites: %s
orders: 1
price: [1, 4]
models:
  - {name: good, model: m, url: %q, revision: good, price: "2,8", thinking: false}
  - {name: bad, model: m, url: %q, revision: bad, max_tokens: 50}
  - baseline:oracle`, file, good.URL, bad.URL)
	testkit.WriteFile(t, ".", "agents.yaml", text)
	if r := slateJSON[sweep.Report](t, exitDone, "sweep agents.yaml --dry-run"); r.Runs[0].Left != 2 || len(good.Chats()) > 0 {
		t.Errorf("%+v", r.Runs[0])
	}
	for _, line := range []string{"sweep agents.yaml", "sweep agents.yaml", "sweep agents.yaml --merge"} {
		rows := slateJSON[sweep.Report](t, exitDone, line).Leaderboard.Boards[0].Rows
		if len(rows) != 3 || rows[2].Name != "bad" || *rows[0].Agent.PerTask.Cost < 1.9**rows[2].Agent.PerTask.Cost {
			t.Errorf("%s: %+v", line, rows)
		}
	}
	if chats := bad.Chats(); len(chats) != 8 || string(chats[0].Fields["max_completion_tokens"]) != "50" {
		t.Errorf("%+v", chats)
	}
	for edit, want := range map[[2]string]string{
		{"mode: agent", ""}: "price is a setting of an agent", {"mode: agent", "mode: agents"}: "there is no mode",
		{"[1, 4]", "free"}: "is not a price", {"orders: 1", "success_only: true"}: "is for runs of labels",
		{"orders: 1", "shortlist: none.jsonl"}: "none.jsonl",
	} {
		testkit.WriteFile(t, ".", "wrong.yaml", strings.Replace(text, edit[0], edit[1], 1))
		_, complaint := slate(t, exitUsage, "sweep wrong.yaml")
		wantText(t, complaint, want)
	}
}

func TestAKilledAgentGoesOnMidEpisode(t *testing.T) {
	inEmptyHome(t)
	s := testkit.Orders(10)
	slow := func(chat standin.Chat) standin.Move {
		time.Sleep(20 * time.Millisecond)
		return testkit.Follower(s)(chat)
	}
	server := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: slow})
	agent := "agent --model m --orders 2 --concurrency 2 --suite " + testkit.SuiteFile(t, s) + " --url " + server.URL
	slate(t, exitDone, agent+" --revision clean --out clean")
	turns := len(server.Chats())
	for _, flags := range []string{" --revision killed --out pinned", " --out unpinned"} {
		before, cmd := len(server.Chats()), process(t, agent+flags)
		await(t, "it is under way", func() bool { return len(server.Chats()) > before+turns/2+1 })
		testkit.Check(t, cmd.Process.Kill())
		_ = cmd.Wait()
		slate(t, exitDone, agent+flags)
		// Those in flight, and the last few again.
		if asked := len(server.Chats()) - before; asked > turns+2+6 {
			t.Errorf("the server was asked %d times for %d turns", asked, turns)
		}
	}
	if clean := testkit.ReadFile(t, "clean/episodes.jsonl"); testkit.ReadFile(t, "pinned/episodes.jsonl") != clean ||
		testkit.ReadFile(t, "unpinned/episodes.jsonl") != clean {
		t.Error("the episodes differ from a clean run's")
	}
}
