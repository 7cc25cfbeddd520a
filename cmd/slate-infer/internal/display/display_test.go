package display

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

func printed(show func(io.Writer)) string {
	var text strings.Builder
	show(&text)
	return text.String()
}

func wantText(t *testing.T, want string, show func(io.Writer)) {
	t.Helper()
	if got := printed(show); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// wantWords ignores the layout. A phrase that starts with ! must be absent.
func wantWords(t *testing.T, show func(io.Writer), phrases ...string) {
	t.Helper()
	got := strings.Join(strings.Fields(printed(show)), " ")
	for _, phrase := range phrases {
		if words, absent := strings.CutPrefix(phrase, "!"); strings.Contains(got, words) == absent {
			t.Errorf("want %q in %q", phrase, got)
		}
	}
}

func TestTextCannotDriveTheTerminal(t *testing.T) {
	for text, want := range map[string]string{
		"é\t日本\n": "é\t日本\n", "\x1b[2J": `\u001b[2J`, "a\rb\x7f": `a\u000db\u007f`, "\u009b1m": `\u009b1m`,
		"a\u202eb\u2066": `a\u202eb\u2066`,
	} {
		wantText(t, want, func(w io.Writer) {
			if n, err := io.WriteString(Safe(w), text); n != len(text) || err != nil {
				t.Errorf("%q: wrote %d bytes, %v", text, n, err)
			}
		})
		var back string
		encoded := printed(func(w io.Writer) { _ = json.NewEncoder(Safe(w)).Encode(text) })
		if err := json.Unmarshal([]byte(encoded), &back); err != nil || back != text {
			t.Errorf("as JSON, %q comes back as %q, %v", text, back, err)
		}
	}
}

func TestACellCannotBreakItsTable(t *testing.T) {
	wantText(t, "> é      x\n> a b c  y\n> z\n", func(w io.Writer) {
		table(w, "> ", [][]string{{"é", "x"}, {"a\tb\nc", "y"}, {"z", ""}})
	})
}

func TestOnlyShortDurationsHaveTenths(t *testing.T) {
	for seconds, want := range map[float64]string{0: "0.0s", 9.44: "9.4s", 10.4: "10s", 3725.6: "1h2m6s"} {
		if got := duration(seconds); got != want {
			t.Errorf("%g gives %s, want %s", seconds, got, want)
		}
	}
}

func TestALogGetsARateAndTheTimeLeftInEachUnit(t *testing.T) {
	for _, c := range []struct {
		unit        progress.Unit
		done, total int64
		first, then string
	}{
		{progress.Questions, 1000, 4000, "4,000 questions", "1,000 of 4,000 questions, 50/s, 1m0s left"},
		{progress.Episodes, 4, 6, "6 episodes", "4 of 6 episodes, 5.0s each, 10s left"},
		{progress.Bytes, 400e6, 500e6, "500 MB", "400 MB of 500 MB, 20 MB/s, 5.0s left"},
		{progress.Questions, 0, 1, "1 question", "0 of 1 question"},
	} {
		synctest.Test(t, func(t *testing.T) {
			wantText(t, "work: "+c.first+"\nwork: "+c.then+"\n\\u001bnote\n", func(w io.Writer) {
				tell := Progress(w)
				bar := tell.Start("work", c.total, c.unit)
				time.Sleep(20 * time.Second)
				bar.Add(c.done)
				bar.Add(0) // too soon for another line
				bar.Done()
				tell.Notef("\x1bnote")
			})
		})
	}
}

func TestTheLogOfALongRunStaysShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const minutes = 24 * 60
		lines := strings.Count(printed(func(w io.Writer) {
			bar := Progress(w).Start("asking", minutes, progress.Questions)
			for range minutes {
				time.Sleep(time.Minute)
				bar.Add(1)
			}
		}), "\n")
		if lines < 20 || lines > 100 {
			t.Errorf("a day takes %d lines", lines)
		}
	})
}

func TestMessagesAreShownOnlyWhereTheTextIsUnknown(t *testing.T) {
	chat := []prompts.Message{{Role: "system", Content: "Be brief."}, {Role: "user", Content: "Which?"}}
	for want, r := range map[string]backends.Rendered{
		"<s>Which?": {Text: "<s>Which?", Messages: chat},
		"Which?\n":  {Messages: chat[1:]},
		"--- system ---\nBe brief.\n--- user ---\nWhich?\n": {Messages: chat},
	} {
		wantText(t, want, func(w io.Writer) { Prompt(w, r) })
	}
}

func TestACheckupDoesNotShowWhatIsUnknownAsZero(t *testing.T) {
	wantWords(t, func(w io.Writer) { Checkup(w, &engine.Checkup{Lanes: 1}) }, "Revision unpinned",
		"Device not reported", "Label mass not reported", "prompt was accepted", "!room for", "!at once", "!, in")
	known := &engine.Checkup{Model: results.Model{Device: "H100", DType: "bfloat16"}, LabelMass: new(0.0), Lanes: 4,
		Longest: 2600, Context: 4095, Reported: 5, Labels: 52, Left: 30, Decisions: 90, Seconds: 60}
	wantWords(t, func(w io.Writer) { Checkup(w, known) }, "H100, in bfloat16", "Label mass 0.00", "5 of 52",
		"2,600 tokens; there is room for 4,095", "1m0s for the 30 of 90 decisions", "up to 4 run at once")
}

func TestASummaryShowsAScoreOnlyAsFarAsItHolds(t *testing.T) {
	s := &results.Summary{Decisions: 9, Work: results.Work{Inferred: 5, Cached: 4}, Warnings: []string{"Hot."}}
	s.TaskSuccess = &results.Metric{ByOrder: []float64{0.2, 0.3}, SD: 0.05}
	s.TaskSuccess.Value = 0.25
	show := func(w io.Writer) { Summary(w, s) }
	wantWords(t, show, "Incomplete", "!25.0%", "5 inferred, 4 from the cache", "!request", "Warning: Hot.")
	s.Complete = true
	wantWords(t, show, "!Incomplete", "Task success 25.0%", "20.0, 30.0 (SD 5.0)")
	s.LowerBound = true
	wantWords(t, show, "Task success at least 25.0%")
}

func TestGapsAreGroupedByTaskAndCutAtThirty(t *testing.T) {
	wantText(t, "No readout for:\n  task b: step 1, 3\n  task a: step 2\n", func(w io.Writer) {
		Missing(w, []results.Gap{{Task: "b", Step: "1"}, {Task: "a", Step: "2"}, {Task: "b", Step: "3"}})
	})
	var gaps []results.Gap
	for i := range 31 {
		gaps = append(gaps, results.Gap{Task: fmt.Sprint(i + 1), Orders: []int{0, 2}})
	}
	wantWords(t, func(w io.Writer) { Missing(w, gaps) }, "No finished episode", "task 30: order 0, 2 and 1 ", "!task 31")
	wantWords(t, func(w io.Writer) { Missing(w, gaps[:30]) }, "task 30", "!more")
}

func TestACacheKeepsProvisionalReadoutsAndDryRunsApart(t *testing.T) {
	models := []engine.CachedModel{{Readouts: 1200, Provisional: 3}}
	models[0].Model.Name = "m"
	wantWords(t, func(w io.Writer) { CachedModels(w, models) }, "1,200 + 3 provisional")
	wantWords(t, func(w io.Writer) { CachedModels(w, nil) }, "no readouts", "!Key")
	wantWords(t, func(w io.Writer) { Pruned(w, models, []string{"m.gguf"}, true) },
		"Would delete 1,200 readouts of m", "Would delete m.gguf", "!Deleted")
	wantText(t, "Deleted m.gguf\n", func(w io.Writer) { Pruned(w, nil, []string{"m.gguf"}, false) })
	wantText(t, "Nothing to delete.\n", func(w io.Writer) { Pruned(w, nil, nil, false) })
}

func TestASweepGivesEachWarningOnceAndEachFailuresCause(t *testing.T) {
	hot := []string{"Hot."}
	report := &sweep.Report{Runs: []*sweep.Run{
		{Name: "a", Suite: "one", Warnings: hot}, {Name: "a", Suite: "two", Warnings: hot},
		{Name: "b", Suite: "one", Warnings: hot, Cached: 1, Inferred: 2, Left: 3, Error: "out of memory"},
	}}
	wantWords(t, func(w io.Writer) { Sweep(w, report) },
		"b one 1 2 failed", "Warning: a, b: Hot.", "!Hot. Warning", "b failed: out of memory", "!a failed")
}
