package sweep

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// skilled returns a sweep of stand-ins, of which each later one leans further to the right tool.
func skilled(t *testing.T, kind standin.Kind, models int, more string) *Sweep {
	s := testkit.Suite(6, 27, 1)
	for i := range s.Tasks {
		s.Tasks[i].Plan[0].Tool = "t0"
	}
	right := regexp.MustCompile(`(?m)^\W*(\w)\W+t0\b`)
	text := fmt.Sprintf("suites: [%s]\norders: 2\nmodels:\n", testkit.SuiteFile(t, s))
	for i := range models {
		server := standin.Start(t, standin.Config{Kind: kind, Adjust: func(prompt string, logits []float64) {
			if m := right.FindStringSubmatch(prompt); m != nil {
				logits[standin.Token(m[1][0])] += 0.8 * float64(i-2)
			}
		}})
		server.Weights.Store(uint64(i))
		text += fmt.Sprintf("  - {name: m%d, model: m, url: %q, revision: v%[1]d}\n", i, server.URL)
	}
	return testkit.Must(Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", text+more)))(t)
}

func inferred(r *Report) (n int) {
	for _, run := range r.Runs[:8] { // a baseline is never cached
		n += run.Inferred
	}
	return n
}

func TestARaceScoresOnlyItsFinalistsInFull(t *testing.T) {
	s := skilled(t, standin.VLLM, 8, "  - {name: lost, model: none.gguf}\n  - baseline:random")
	o := Options{Cache: testkit.Cache(t), Out: t.TempDir()}
	r := testkit.Must(s.FindBest(t.Context(), o))(t)
	folders := testkit.Must(filepath.Glob(filepath.Join(o.Out, "chains", "*")))(t)
	if r.Best != "m7" || len(r.Race.Tied)+len(r.Race.Fallen) != 7 || r.Failed() != 1 || len(folders) != 3 ||
		len(r.Leaderboard.Boards[0].Rows) != 3 {
		t.Fatalf("%s, %+v, %v", r.Best, r.Race, folders)
	}
	for _, run := range r.Runs[:8] {
		fell := slices.ContainsFunc(r.Race.Fallen, func(f leaderboard.Fallen) bool {
			return f.Name == run.Name && f.Round < len(r.Race.Rounds)
		})
		if fell != (run.Folder == "") || fell != (run.Left > 0) || run.Cached != 0 || run.Inferred+run.Left != 54 {
			t.Errorf("%+v", run)
		}
	}
	again := testkit.Must(s.FindBest(t.Context(), o))(t)
	full := testkit.Must(s.Run(t.Context(), o))(t)
	if inferred(again) > 0 || again.Best != r.Best || inferred(r)+inferred(full) != 8*54 || inferred(r) > 8*54/2 {
		t.Errorf("the race inferred %d, its repeat %d, and the full sweep %d", inferred(r), inferred(again), inferred(full))
	}
}

func TestLogLossIsRefusedWhereValuesLackButARaceGoesOn(t *testing.T) {
	s := skilled(t, standin.Hosted, 3, "candidates: 7")
	o := Options{Cache: testkit.Cache(t), Out: t.TempDir(), Metric: results.LogLoss, Sample: 8}
	if r, err := s.Run(t.Context(), o); !usage.Is(err) || !strings.Contains(fmt.Sprint(r.Leaderboard.Unranked), "no log loss") {
		t.Errorf("got %v", err)
	}
	if r := testkit.Must(s.FindBest(t.Context(), o))(t); r.Race.Metric != results.StepAccuracy ||
		r.Leaderboard.Boards[0].Tasks != 8 {
		t.Errorf("%+v", r.Race)
	}
	o.SuccessOnly, o.Out = true, filepath.Join(o.Out, "none")
	_, err := s.Run(t.Context(), o)
	if _, absent := os.Stat(o.Out); !usage.Is(err) || absent == nil {
		t.Errorf("a success-only sweep was not refused beforehand: %v", err)
	}
	if r := testkit.Must(s.FindBest(t.Context(), o))(t); r.Race.Metric != results.TaskSuccess {
		t.Errorf("%+v", r.Race)
	}
}

func TestASuccessOnlyRaceKeepsToItsGPUs(t *testing.T) {
	dir, vllm := t.TempDir(), standin.VLLMProgram(t, "")
	text := fmt.Sprintf("suites: [%s]\norders: 1\nsuccess_only: true\ndefaults: {server_bin: %s}\nmodels:\n",
		testkit.SuiteFile(t, testkit.Suite(6, 27, 6)), testkit.Script(t, dir, "vllm",
			`[ "$CUDA_VISIBLE_DEVICES" = 3 ] && exec `+vllm+` "$@"`))
	for seed := range uint64(6) {
		text += "  - " + testkit.Checkpoint(t, seed) + "\n"
	}
	s, o := testkit.Must(Load(testkit.WriteFile(t, dir, "s.yaml", text)))(t), Options{
		Cache:  testkit.Cache(t),
		Out:    dir,
		GPUs:   []string{"3"},
		Sample: 26,
	}
	testkit.Must(s.Run(t.Context(), o))(t)
	o.Sample = 0
	if r := testkit.Must(s.FindBest(t.Context(), o))(t); r.Failed() > 0 || len(r.Leaderboard.Boards[0].Rows) != 2 {
		t.Errorf("%d failed, and %+v", r.Failed(), r.Race)
	}
}

func TestAModelThatIsNotAnsweringWinsNoRace(t *testing.T) {
	right := regexp.MustCompile(`(?m)^\W*(\w)\W+t0\b`)
	rambler := standin.Start(t, standin.Config{Kind: standin.VLLM, Adjust: func(prompt string, logits []float64) {
		if m := right.FindStringSubmatch(prompt); m != nil {
			logits[standin.Token(m[1][0])], logits[standin.Token('.')] = 12, 20
		}
	}})
	s := skilled(t, standin.VLLM, 4, fmt.Sprintf("  - {name: rambler, model: m, url: %q, revision: r}\n", rambler.URL))
	r := testkit.Must(s.FindBest(t.Context(), Options{Cache: testkit.Cache(t), Out: t.TempDir()}))(t)
	if unranked := fmt.Sprint(r.Leaderboard.Unranked); r.Best != "m3" || r.Failed() > 0 ||
		!strings.Contains(unranked, "rambler") || !strings.Contains(unranked, "not answering") {
		t.Errorf("%s won, and not ranked are %s", r.Best, unranked)
	}
}
