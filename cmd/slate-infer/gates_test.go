package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

func TestAnUnfitScorePassesNoGateAndHasNoRank(t *testing.T) {
	inEmptyHome(t)
	run := "run --orders 1 --model m --suite " + testkit.SuiteFile(t, testkit.Suite(8, 8, 2)) + " --url "
	slate(t, exitDone, run+standin.Start(t, standin.Config{Kind: standin.VLLM}).URL+" --out fit --min-score 0")
	for name, c := range map[string]struct {
		server standin.Config
		why    string
	}{
		"rambling": {standin.Config{Kind: standin.VLLM, Adjust: func(_ string, logits []float64) {
			logits[standin.Token('.')] = 20
		}}, "not answering"},
		"bounded": {standin.Config{Kind: standin.Hosted, Adjust: func(prompt string, logits []float64) {
			logits[standin.Token('A')] = 9
			if strings.Contains(prompt, "Case 3") { // no label is among the top 20, whatever its bias
				for id := standin.Token('A'); id <= standin.Token('z'); id++ {
					logits[id] -= 200
				}
			}
		}}, "lower bounds"},
	} {
		command := run + standin.Start(t, c.server).URL + " --out " + name
		slate(t, exitDone, command)
		for line, code := range map[string]int{
			command + " --min-score 0": exitGate, "compare NAME fit --max-drop 100": exitGate,
			"compare fit NAME --max-drop 100": exitGate, "compare fit NAME": exitDone, "leaderboard fit NAME": exitDone,
			"leaderboard fit NAME --format csv": exitDone, "export NAME --format model-index": exitUsage,
		} {
			out, errs := slate(t, code, strings.ReplaceAll(line, "NAME", name))
			wantText(t, out+errs, c.why)
		}
		wantRanked(t, new(slateJSON[leaderboard.Leaderboard](t, exitDone, "leaderboard fit "+name)), 1, 1)
		slate(t, exitDone, "report fit "+name+" --out report.html")
		wantText(t, testkit.ReadFile(t, "report.html"), "Not ranked", c.why)
		var line strings.Builder
		display.Scored(&line, sweep.Scored{Summary: new(slateJSON[results.Summary](t, exitDone, "rescore "+name))})
		if strings.Contains(line.String(), "%") {
			t.Errorf("a watch would say %s", &line)
		}
	}
}

func TestTheVerdictGoesByTheMetric(t *testing.T) {
	inEmptyHome(t)
	run := "run --suite " + testkit.SuiteFile(t, testkit.Suite(30, 12, 9)) + " --model baseline:"
	slate(t, exitDone, run+"random --out random")
	slate(t, exitDone, run+"oracle --out oracle")
	for flag, want := range map[string]string{"": "step_accuracy", " --metric task_success": "task_success"} {
		if c := slateJSON[compare.Comparison](t, exitDone, "compare random oracle"+flag); string(c.Metric) != want || c.Verdict != "better" {
			t.Errorf("%q: %s by %s", flag, c.Verdict, c.Metric)
		}
	}
}

func TestShowGivesTheServersWordsForAnIncompleteRun(t *testing.T) {
	inEmptyHome(t)
	s := testkit.Orders(2)
	refuses := func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if r.Body = io.NopCloser(bytes.NewReader(body)); bytes.Contains(body, []byte("order 1043")) {
				http.Error(w, "the licence has lapsed", http.StatusBadRequest)
				return
			}
			next.ServeHTTP(w, r)
		})
	}
	server := standin.Start(t, standin.Config{Kind: standin.Hosted, Agent: testkit.Follower(s), Wrap: refuses})
	for _, verb := range []string{"run", "agent"} {
		slate(t, exitIncomplete, fmt.Sprintf("%s --model m --suite %s --url %s --out %[1]s", verb, testkit.SuiteFile(t, s), server.URL))
		for _, line := range []string{"show " + verb, "show " + verb + " task1"} {
			out, _ := slate(t, exitDone, line)
			wantText(t, out, "unfinished", "the licence has lapsed")
		}
	}
}

func TestReferencesThatMultiplyAreRefused(t *testing.T) {
	inEmptyHome(t)
	for _, double := range []string{`{"allOf": [%[1]s, %[1]s]}`, `{"properties": {"a": %[1]s, "b": %[1]s}, "required": ["a", "b"]}`} {
		s, defs := testkit.Orders(1), `"d40": {"type": "string"}`
		for i := range 40 {
			defs += fmt.Sprintf(`, "d%d": `, i) + fmt.Sprintf(double, fmt.Sprintf(`{"$ref": "urn:s#/$defs/d%d"}`, i+1))
		}
		s.Tools[1].Parameters = []byte(`{"$id": "urn:s", "properties": {"payment": {"$ref": "#/$defs/d0"}}, "$defs": {` + defs + `}}`)
		file := testkit.SuiteFile(t, s)
		for _, line := range []string{"agent --model baseline:oracle --suite ", "suite audit "} {
			_, errs := slate(t, exitUsage, line+file)
			wantText(t, errs, "refund_payment", "$refs")
		}
		slate(t, exitDone, "run --model baseline:oracle --suite "+file)
	}
}
