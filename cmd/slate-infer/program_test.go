package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/program"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// With this argument and a folder, the test binary is an agent.
const asAgent = "as-agent"

// A sighting is all that the agent was told in one episode.
type sighting struct {
	program.Brief
	URL            string
	Pid            int
	Tools, Results []string
}

// playScript follows the lines of the file that is named after its task, and notes what it sees beside that.
func playScript(dir string) {
	must := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	seen, ctx := sighting{URL: os.Getenv("SLATE_MCP_URL"), Pid: os.Getpid()}, context.Background()
	must(json.NewDecoder(os.Stdin).Decode(&seen.Brief))
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).
		Connect(ctx, &mcp.StreamableClientTransport{Endpoint: seen.URL}, nil)
	must(err)
	for tool, err := range session.Tools(ctx, nil) {
		must(err)
		seen.Tools = append(seen.Tools, tool.Name)
	}
	note := func() {
		text, _ := json.Marshal(seen)
		must(atomicfile.Write(fmt.Sprintf("%s/%s-%d.%d.seen", dir, seen.Task, seen.Order, os.Getpid()), text))
	}
	script, _ := os.ReadFile(filepath.Join(dir, seen.Task))
	for line := range strings.Lines(string(script)) {
		switch tool, arguments, _ := strings.Cut(strings.TrimSpace(line), " "); tool {
		case "crash":
			note()
			log.Fatal("the agent's own last words")
		case "hang":
			sleeper := exec.Command("sleep", "300")
			must(sleeper.Start())
			seen.Pid = sleeper.Process.Pid
			note()
			must(sleeper.Wait())
		default:
			result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
			must(err)
			seen.Results = append(seen.Results, result.Content[0].(*mcp.TextContent).Text)
		}
	}
	note()
	fmt.Println("Done.\n" + `{"input_tokens": 100, "output_tokens": 7}`)
	os.Exit(0)
}

// refunding is the right calls for a task of testkit.Orders.
func refunding(task int) string {
	return fmt.Sprintf(
		"get_order_status {\"order_id\": \"%d\"}\nrefund_payment {\"payment\": \"P-%d\"}\n",
		1042+task,
		task,
	) +
		`email_buyer {"body": "Sent."}` + "\n"
}

// scripted writes each task's script, and returns the command line of a run of them with FLAGS in it.
func scripted(t *testing.T, scripts ...string) func(flags string) string {
	inEmptyHome(t)
	for i, script := range scripts {
		testkit.WriteFile(t, "scripts", fmt.Sprint("task", i), script)
	}
	t.Setenv("SLATE_SUITE", testkit.SuiteFile(t, testkit.Orders(len(scripts))))
	t.Setenv("SLATE_ORDERS", "1")
	return func(flags string) string {
		return fmt.Sprintf("agent --name mine %s -- %s %s scripts", flags, testkit.Must(os.Executable())(t), asAgent)
	}
}

// sightings returns those since the last call.
func sightings(t *testing.T) (all []sighting) {
	for _, path := range testkit.Must(filepath.Glob("scripts/*.seen"))(t) {
		var s sighting
		testkit.Check(t, json.Unmarshal([]byte(testkit.ReadFile(t, path)), &s))
		testkit.Check(t, os.Remove(path))
		all = append(all, s)
	}
	return all
}

func summaryOf(t *testing.T, code int, line string) (s results.Summary) {
	t.Helper()
	out, _ := slate(t, code, line)
	testkit.Check(t, json.Unmarshal([]byte(out), &s))
	return s
}

func verdictsIn(t *testing.T, dir string) (all []string) {
	for e := range testkit.Must(engine.Load(t.Context(), "", dir))(t)[0].Run.Episodes {
		all = append(all, fmt.Sprint(e.Verdict(), e.Calls, e.Tools))
	}
	return all
}

func TestAProgramGetsTheVerdictsOfOurOwnLoopAndIsAnOrdinaryRun(t *testing.T) {
	scripts := []string{
		refunding(0), refunding(1) + `refund_payment {"payment": "P-1"}`, "made_up {}\n" + refunding(2), "",
		strings.Repeat("made_up {}\n", 40),
	}
	line := scripted(t, scripts...)
	s := summaryOf(t, exitDone, line("--json --out mine --orders 2 --price 1,1"))
	if s.TaskSuccess.Value != 0.4 || s.Agent.Harm.Value != 0.2 || s.Agent.Endings[results.OutOfCalls] != 2 {
		t.Errorf("got %+v and %+v", s.TaskSuccess, s.Agent)
	}
	suite := testkit.Orders(len(scripts))
	model := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: func(chat standin.Chat) standin.Move {
		lines := slices.Collect(strings.Lines(scripts[testkit.TaskOf(suite, chat).ID[4]-'0']))
		if len(chat.Calls) == len(lines) {
			return standin.Move{Text: "Done."}
		}
		tool, arguments, _ := strings.Cut(lines[len(chat.Calls)], " ")
		return standin.Move{Calls: []standin.Call{{Tool: tool, Args: arguments}}}
	}})
	slate(t, exitDone, "agent --out loop --orders 2 --model m --url "+model.URL)
	slate(t, exitDone, "rescore mine --out again")
	for _, dir := range []string{"mine", "again"} {
		if diff := cmp.Diff(verdictsIn(t, "loop"), verdictsIn(t, dir)); diff != "" {
			t.Errorf("%s: %s", dir, diff)
		}
	}
	urls := map[string]bool{}
	for _, seen := range sightings(t) {
		e := testkit.Must(engine.Load(t.Context(), "", "loop"))(t)[0].Run[seen.Task[4]-'0'].Episodes[seen.Order]
		if urls[seen.URL] = true; !slices.Equal(seen.Tools, e.Tools) || seen.System != e.Messages[0].Content ||
			seen.Request != e.Messages[1].Content {
			t.Errorf("it saw %+v", seen)
		}
	}
	if len(urls) < 8 {
		t.Errorf("the episodes had %d addresses", len(urls))
	}
	for _, verb := range []string{"compare loop mine", "leaderboard loop mine", "report loop mine --out a.html", "report mine --out b.html"} {
		slate(t, exitDone, verb)
	}
	if models := slateJSON[[]engine.CachedModel](t, exitDone, "cache ls"); len(models) > 0 {
		t.Errorf("the cache has %+v", models)
	}
}

func TestACrashOrATimeoutIsNoFailureAndOnlyThatEpisodeIsPlayedAgain(t *testing.T) {
	line := scripted(t, refunding(0), refunding(1)+`email_buyer {"body": "Again."}`+"\ncrash", refunding(2))
	s := summaryOf(t, exitIncomplete, line("--json"))
	if s.TaskSuccess != nil || len(s.Missing) != 1 || len(sightings(t)) != 3 {
		t.Fatalf("got %+v", s)
	}
	out, _ := slate(t, exitDone, "show "+s.Folder+" task1")
	wantText(t, out, "unfinished", "exit status 1", "the agent's own last words")
	testkit.WriteFile(t, "scripts", "task1", "hang")
	_, errs := slate(t, exitIncomplete, line("--timeout 3s"))
	wantText(t, errs, "did not finish within --timeout 3s")
	wantEnded(t, sightings(t))
	testkit.WriteFile(t, "scripts", "task1", refunding(1))
	for _, played := range []int{1, 0} {
		s = summaryOf(t, exitDone, line("--json"))
		if n := len(sightings(t)); n != played || s.TaskSuccess.Value != 1 || *s.Agent.PerTask.InputTokens != 100 ||
			s.Work.Inferred != 4*played {
			t.Errorf("it played %d episodes, to %+v", n, s)
		}
	}
	wantText(t, strings.Join(s.Warnings, ""), "in the run folder already", "did harm and then crashed")
}

func wantEnded(t *testing.T, all []sighting) {
	for _, seen := range all {
		await(t, "the agent's child has ended", func() bool {
			state, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", seen.Pid))
			return syscall.Kill(seen.Pid, 0) != nil || strings.Contains(string(state), ") Z ")
		})
	}
}

func TestAKilledRunKeepsItsEpisodesAndLeavesNoChildAndNoOpenAddress(t *testing.T) {
	line := scripted(t, refunding(0), "hang")
	run := process(t, line("--out mine --concurrency 1"))
	var seen []sighting
	await(t, "the second episode hangs", func() bool { seen = append(seen, sightings(t)...); return len(seen) == 2 })
	resp := testkit.Must(http.Post(seen[0].URL, "application/json", strings.NewReader("{}")))(t)
	if testkit.Check(t, resp.Body.Close()); resp.StatusCode != http.StatusNotFound {
		t.Errorf("an episode that is over answers %s", resp.Status)
	}
	testkit.Check(t, run.Process.Kill())
	_ = run.Wait()
	wantEnded(t, seen)
	testkit.WriteFile(t, "scripts", "task1", refunding(1))
	if s := summaryOf(t, exitDone, line("--json --out mine")); len(sightings(t)) != 1 || s.TaskSuccess.Value != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestAFinishedRunDoesNotStandForAProgramThatHasChanged(t *testing.T) {
	scripted(t, "")
	for i, c := range []struct {
		script, config, key string
		starts              int
	}{{"a", "a", "a", 1}, {"a", "a", "a", 1}, {"b", "a", "a", 2}, {"b", "b", "a", 3}, {"b", "b", "b", 4}} {
		testkit.WriteFile(t, ".", "agent.sh", "echo >> $1; sleep 100 & # "+c.script)
		testkit.WriteFile(t, ".", "config", c.config)
		s := summaryOf(t, exitDone, "agent --json --name mine -- sh agent.sh starts --config=config --key sk-"+c.key)
		if starts := len(testkit.ReadFile(t, "starts")); starts != c.starts ||
			strings.Contains(testkit.ReadFile(t, s.Folder+"/manifest.json"), "sk-") {
			t.Errorf("after %d runs it has started %d times, as %q", i+1, starts, s.Settings.Agent.Program)
		}
	}
	for bad, want := range map[string]string{
		"agent -- sh": "needs a name", "agent --name a sh": "go after --", "agent --name a": "there is no agent",
		"agent --name a --thinking -- sh": "--thinking is for a model", "agent --name a -- absent-program": "not found",
	} {
		_, errs := slate(t, exitUsage, bad)
		wantText(t, errs, want)
	}
}

func TestAProgramThatSearchesHasTwoFixedTools(t *testing.T) {
	line := scripted(
		t,
		`search_tools {"query": "order"}`+"\n"+`call_tool {"name": "get_order_status", "arguments": {"order_id": "1042"}}`,
	)
	s, seen := summaryOf(t, exitDone, line("--json --shortlist search")), sightings(t)[0]
	if fmt.Sprint(seen.Tools) != "[search_tools call_tool]" || seen.Results[1] != `{"payment":"P-0"}` ||
		s.StepsReached.Value != 1.0/3 {
		t.Errorf("it saw %+v", seen)
	}
	wantText(t, seen.Results[0], `"name":"get_order_status"`, `"required":["order_id"]`)
}

func TestAnOwnSystemTextAndNoPlanReachBothKindsOfAgentAndArePaired(t *testing.T) {
	line := scripted(t, refunding(0))
	testkit.WriteFile(t, ".", "system.txt", "\ufeffBe kind.\r\nBe {brief}.\r\n")
	const own = " --system system.txt --no-plan"
	slate(t, exitDone, line("--out usual"))
	sightings(t)
	slate(t, exitDone, line("--out own"+own))
	model := standin.Start(
		t,
		standin.Config{Kind: standin.VLLM, Agent: func(standin.Chat) standin.Move { return standin.Move{Text: "No."} }},
	)
	for _, flags := range []string{"", own} { // the first's replies must not be taken for the second's
		if s := slateJSON[results.Summary](t, exitDone, "agent --out loop --model m --revision r --url "+model.URL+flags); s.Work.Inferred != 1 {
			t.Errorf("%q inferred %d", flags, s.Work.Inferred)
		}
	}
	sent, seen := testkit.Must(engine.Load(t.Context(), "", "loop"))(t)[0].Run[0].Episodes[0].Messages, sightings(t)[0]
	if seen.System != "Be kind.\nBe {brief}." || seen.Request != "Request: Refund order 1042." ||
		sent[0].Content != seen.System || sent[1].Content != seen.Request {
		t.Errorf("the program saw %+v, and the model %+v", seen.Brief, sent)
	}
	wantText(t, slateJSON[compare.Comparison](t, exitDone, "compare usual own").New.Title(), "mine (no plan, system text ")
	if l := slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard usual own loop"); len(l.Boards) != 2 ||
		len(l.Boards[1].Rows) != 2 {
		t.Errorf("the boards are %+v", l.Boards)
	}
	testkit.WriteFile(
		t,
		".",
		"s.yaml",
		fmt.Sprintf("{mode: agent, suites: [%s], orders: 1, system: system.txt, no_plan: true, "+
			"models: [{model: m, revision: r, url: %q}]}", os.Getenv("SLATE_SUITE"), model.URL),
	)
	out, _ := slate(t, exitDone, "sweep s.yaml")
	wantText(t, out, "m@r (no plan, system text ")
}

func TestOnlySuccessfulEpisodesExportAsConversations(t *testing.T) {
	line := scripted(t, refunding(0), "")
	testkit.WriteFile(t, ".", "edits.yaml", "tools: {email_buyer: {name: buyers.write}}")
	testkit.Edit(t, "scripts/task0", "email_buyer", "buyers_write")
	slate(t, exitDone, line("--out mine --edits edits.yaml"))
	out, _ := slate(t, exitDone, "export mine --format conversations")
	wantText(
		t,
		out,
		`"function":{"name":"buyers_write","arguments":{"body":"Sent."}}`,
		`"function":{"name":"buyers_write","description"`,
		`{"role":"tool","content":"{\"payment\":\"P-0\"}"`,
	)
	if strings.Count(out, "\n") != 1 || strings.Contains(out, "email_buyer") {
		t.Errorf("got %s", out)
	}
	slate(t, exitDone, "run --model baseline:oracle --out labels")
	slate(t, exitUsage, "export labels --format conversations")
}
