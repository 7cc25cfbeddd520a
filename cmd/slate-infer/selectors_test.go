package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

var currentStep = regexp.MustCompile(`(?s)Case (\d+)\..*Step (\d+): Part \d+\n\n`)

// shortSighted is a model that finds the right tool of testkit.Suite(30, n, 3) only among so many first options.
func shortSighted(t *testing.T, reach int) string {
	server := standin.Start(t, standin.Config{Kind: standin.VLLM, Adjust: func(prompt string, logits []float64) {
		var task, step int
		if at := currentStep.FindStringSubmatch(prompt); at != nil {
			_, _ = fmt.Sscan(at[1]+" "+at[2], &task, &step)
		}
		if at := strings.Index(prompt, fmt.Sprintf(". t%d: ", (3*task+step-1)%30)); at > 0 &&
			int(prompt[at-1]-'A') < reach {
			logits[standin.Token(prompt[at-1])] += 8
		}
	}})
	return fmt.Sprintf(" --model m --url %s --revision reach%d --orders 1 --suite %s ", server.URL, reach,
		testkit.SuiteFile(t, testkit.Suite(30, 12, 3)))
}

func TestASelectorsGainAndCostAreShownAndItNeverRanksAsPlain(t *testing.T) {
	inEmptyHome(t)
	model := shortSighted(t, 13)
	slate(t, exitDone, "run"+model+"--out runs/plain")
	out, _ := slate(t, exitDone, "run"+model+"--selector groups --out runs/groups")
	wantText(t, out, "m (selector groups)", "tokens computed", "questions inferred")

	c := slateJSON[compare.Comparison](t, exitDone, "compare runs/plain runs/groups --min-gain 15")
	if c.StepAccuracy.New != 1 || c.Verdict != "better" || c.Cost.Unit != "tokens computed" || c.Cost.Ratio <= 1 {
		t.Errorf("got %+v at a cost of %s", c.StepAccuracy, c.Cost)
	}
	for line, want := range map[string]string{
		fmt.Sprint("runs/plain runs/groups --min-gain ", 100*c.StepAccuracy.Value): "inconclusive",
		"runs/plain runs/groups --min-gain 99":                                     "rules out a gain",
		"runs/groups runs/plain --min-gain 0":                                      "rules out a gain",
		"runs/plain runs/plain --min-gain 0":                                       "does not show",
	} {
		_, errs := slate(t, exitGate, "compare "+line)
		wantText(t, errs, want)
	}
	slate(t, exitUsage, "compare runs/plain runs/groups --min-gain 1 --max-drop 1")
	slate(t, exitUsage, "compare runs/plain runs/groups --metric log_loss")

	if l := slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard runs"); len(l.Boards) != 2 {
		t.Errorf("there are %d boards", len(l.Boards))
	}
	ways := slateJSON[report.Report](t, exitDone, "report runs/plain runs/groups").Selectors[0].Ways
	if ways[0].Gain != nil || ways[1].Gain.Value != c.StepAccuracy.Value || ways[1].Cost != *c.Cost.New.Computed {
		t.Errorf("the report has %+v", ways)
	}
	for _, line := range []string{
		"leaderboard runs/groups --format csv", "leaderboard runs/groups --format markdown", "show runs/groups",
		"rescore runs/groups --policy all", "export runs/groups --format model-index", "compare runs/plain runs/groups",
	} {
		out, _ := slate(t, exitDone, line)
		wantText(t, out, "selector groups")
	}
	out, _ = slate(t, exitDone, "show runs/groups task0")
	wantText(t, out, "round 1", "round 2", "(reference)")
	for file, line := range map[string]string{"one.html": "report runs/groups", "all.html": "report runs", "all.csv": "export runs"} {
		slate(t, exitDone, line+" --out "+file)
		wantText(t, testkit.ReadFile(t, file), "selector groups")
	}
	wantText(t, testkit.ReadFile(t, "all.html"), "Step accuracy against cost")
}

func TestEscalationHandsOverTheStepsThatTheCheapModelGuessesAt(t *testing.T) {
	inEmptyHome(t)
	slate(t, exitDone, "run"+shortSighted(t, 13)+"--out cheap")
	slate(t, exitDone, "run"+shortSighted(t, 99)+"--out strong")
	e := slateJSON[compare.Comparison](t, exitDone, "compare cheap strong --escalate").Escalation
	none, some, all := e.Shares[0], e.Shares[len(e.Shares)-3], e.Shares[len(e.Shares)-1]
	if e.ChosenOn != 6 || e.MeasuredOn != 6 || none.HandedOver != 0 || *none.StrongTokens != 0 || all.StepAccuracy.Value != 1 ||
		some.HandedOver == 0 || some.StepAccuracy.Value <= some.AtRandom ||
		*some.StrongTokens <= 0 ||
		math.Abs(none.AtRandom-none.StepAccuracy.Value) > 1e-9 {
		t.Errorf("got %+v", e)
	}
	out, _ := slate(t, exitDone, "compare cheap strong --escalate")
	wantText(t, out, "chosen on 6 tasks", "New alone")
	slate(t, exitDone, "run"+shortSighted(t, 99)+"--success-only --out short")
	slate(t, exitUsage, "compare cheap short --escalate")
}

func TestASweepTakesASelectorForAllOrForOneModel(t *testing.T) {
	inEmptyHome(t)
	url := standin.Start(t, standin.Config{Kind: standin.VLLM}).URL
	testkit.WriteFile(
		t,
		".",
		"s.yaml",
		fmt.Sprintf(`{orders: 1, suites: [%s], selector: narrow, defaults: {url: %q}, models: [
		{name: a, model: m, revision: r}, {name: b, model: m, revision: r, selector: plain}, "baseline:oracle"]}`,
			testkit.SuiteFile(t, testkit.Suite(30, 2, 2)), url),
	)
	boards := func(flags string) (names []string) {
		r := slateJSON[sweep.Report](t, exitDone, "sweep s.yaml "+flags)
		if r.Runs[0].Left != 0 {
			t.Errorf("%d decisions are left", r.Runs[0].Left)
		}
		for _, b := range r.Leaderboard.Boards {
			names = append(names, fmt.Sprint(b.Settings.Selector, len(b.Rows), b.Rows[0].StepAccuracy.Value == 1))
		}
		return names
	}
	if got := fmt.Sprint(boards(""), boards("--selector groups"), boards("--selector plain")); got !=
		"[narrow2 true 1 false] [groups3 true] [3 true]" {
		t.Errorf("the boards are %s", got)
	}
	_, errs := slate(t, exitUsage, "sweep s.yaml --find-best")
	wantText(t, errs, "one selector")
	testkit.Edit(t, "s.yaml", "narrow", "narow")
	_, errs = slate(t, exitUsage, "sweep s.yaml")
	wantText(t, errs, "s.yaml:1", "use plain, narrow or groups")
}

// served starts serve model as a process, and returns once it answers.
func served(t *testing.T, flags string) (server *exec.Cmd, url string) {
	server = exec.CommandContext(t.Context(), testkit.Must(os.Executable())(t),
		strings.Fields("serve model --json --listen 127.0.0.1:0 "+flags)...)
	out := testkit.Must(server.StdoutPipe())(t)
	testkit.Check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the test's context has killed it
	var s serving
	testkit.Check(t, json.NewDecoder(out).Decode(&s))
	return server, s.URL
}

func picksIn(t *testing.T, dir string) (picks []results.Name) {
	for _, d := range testkit.Must(engine.Load(t.Context(), "", dir))(t)[0].Run.Each {
		picks = append(picks, d.Picked)
	}
	return picks
}

func TestAServedModelPicksAsItsRunDoesAndKeepsNoRequest(t *testing.T) {
	gguf := testkit.GGUF(t, 1)
	inEmptyHome(t)
	t.Setenv("SLATE_SERVE_KEY", "secret")
	t.Setenv("SLATE_API_KEY", "secret")
	tasks := " --orders 1 --suite " + testkit.SuiteFile(t, testkit.Suite(14, 2, 2))
	for _, selector := range []string{"plain", "narrow", "groups"} {
		model, kept := "--concurrency 1 --model "+gguf+" --selector "+selector, t.TempDir()
		slate(t, exitDone, "run --out direct "+model+tasks)
		server, url := served(t, model+" --context 1024 --cache "+kept)
		s := slateJSON[results.Summary](t, exitDone, "run --out remote --backend systemone --model m --url "+url+tasks)
		if diff := cmp.Diff(picksIn(t, "direct"), picksIn(t, "remote")); diff != "" {
			t.Errorf("%s: %s", selector, diff)
		}
		if s.Model.Selector != strings.TrimPrefix(selector, "plain") || s.Work.PerStep.Computed == nil {
			t.Errorf("%s is named %q, at a cost of %s", selector, s.Model.Selector, s.Work.PerStep)
		}
		testkit.Check(t, server.Process.Signal(syscall.SIGTERM))
		testkit.Check(t, server.Wait())
		for _, m := range slateJSON[[]engine.CachedModel](t, exitDone, "cache ls --cache "+kept) {
			if m.Readouts+m.Provisional > 0 {
				t.Errorf("the server kept %+v", m)
			}
		}
	}
}

func TestServeRefusesBeforeItLoadsAModel(t *testing.T) {
	inEmptyHome(t)
	for flags, want := range map[string]string{
		"--model absent.gguf --listen 0.0.0.0:0": "SLATE_SERVE_KEY", "--model absent.gguf --listen 8000": "a host and a port",
		"--model baseline:bm25": "cannot be served", "--model absent.gguf --selector best": "no selector",
	} {
		_, errs := slate(t, exitUsage, "serve model "+flags)
		wantText(t, errs, want)
	}
}

func TestAServersSelectorIsPartOfWhatItsReadoutsAreCachedUnder(t *testing.T) {
	inEmptyHome(t)
	url := standin.Start(t, standin.Config{Kind: standin.SystemOne}).URL
	model := " --backend systemone --model m --revision r1 --url "
	run := "run --orders 1 --suite " + testkit.SuiteFile(t, testkit.Suite(14, 1, 2)) + model
	slate(t, exitDone, run+url)
	var replicas []string
	for _, selector := range []string{"narrow", "groups"} {
		_, own := served(t, "--selector "+selector+model+url)
		s := slateJSON[results.Summary](t, exitDone, run+own)
		if s.Work.Inferred != 2 || s.Model.Selector != selector || !strings.Contains(s.Folder, selector) {
			t.Errorf("%s: got %+v", selector, s)
		}
		for _, line := range []string{"show --json " + s.Folder, "show --json " + s.Folder + " task0"} {
			out, _ := slate(t, exitDone, line)
			wantText(t, out, `"selector": "`+selector)
		}
		replicas = append(replicas, own)
	}
	_, errs := slate(t, exitUsage, run+strings.Join(replicas, " --url "))
	wantText(t, errs, "differs in: selector")
}

func TestAModelThatIsUnfitToRankIsSoWhenServedToo(t *testing.T) {
	inEmptyHome(t)
	tasks := " --orders 1 --suite " + testkit.SuiteFile(t, testkit.Suite(14, 2, 2))
	for kind, want := range map[standin.Kind]string{standin.VLLM: "not answering in this format", standin.Ollama: "lower bounds"} {
		server := standin.Start(t, standin.Config{Kind: kind, Adjust: func(prompt string, logits []float64) {
			logits[standin.Token('A')] += 5
			rambles := strings.Contains(prompt, "Case 1") || kind == standin.VLLM && strings.Contains(prompt, "Case 0")
			for b := byte('!'); b < 'A' && rambles; b++ {
				logits[standin.Token(b)] += 20
			}
		}})
		_, url := served(t, "--model m --url "+server.URL)
		direct := slateJSON[results.Summary](t, exitDone, "run --out direct --model m --url "+server.URL+tasks)
		remote := slateJSON[results.Summary](t, exitDone, "run --out remote --backend systemone --model m --url "+url+tasks)
		if wantText(t, remote.Unfit, want); remote.Unfit != direct.Unfit ||
			!slices.Equal(picksIn(t, "direct"), picksIn(t, "remote")) {
			t.Errorf("%s: the runs differ, and the direct one is unfit as %q", kind, direct.Unfit)
		}
	}
}
