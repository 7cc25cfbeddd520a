package report_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// grouped has tasks of several lengths, some of which are in groups, and a category of one task.
func grouped() *suite.Suite {
	s := testkit.Suite(8, 17, 5)
	for i := range s.Tasks {
		task := &s.Tasks[i]
		task.Plan = task.Plan[:3+i%3]
		if i < 7 {
			task.Group = fmt.Sprint("group", i/3)
		}
	}
	s.Tasks[16].Category, s.Tasks[16].ID = markup, longTask
	return s
}

func TestCheckpointsArePlottedAgainstTheirStep(t *testing.T) {
	bm25 := baseline(t, engine.Config{Suite: grouped()}, "bm25")
	runs := []*results.Result{bm25, checkpoint(bm25, "base", 0, 1)}
	for _, step := range []int{4000, 500, 1000} {
		runs = append(runs, checkpoint(bm25, fmt.Sprint("fast/checkpoint-", step), step, 1+float64(step)/1000),
			checkpoint(bm25, fmt.Sprint("slow/checkpoint-", step), 0, 1+float64(step)/4000)) // the step is only in its name
	}
	b := browse(t, page(t, runs...))
	b.want(".best", "fast/checkpoint-4000", "training step 4,000, revision "+runs[2].Summary.Model.Revision[:12])
	b.want("figure:first-child", "Step accuracy", "training step", "4k")
	b.want("figure:first-child .key.line", "fast/checkpoint-*", "slow/checkpoint-*")
	b.want("figure:first-child .key.guide", "base, ", "baseline:bm25, "+human.Percent(bm25.Summary.StepAccuracy.Value))
	x := dots(b)
	if len(x) != 3 || (x[2]-x[1])/(x[1]-x[0]) < 5.9 || (x[2]-x[1])/(x[1]-x[0]) > 6.1 {
		t.Errorf("the steps 500, 1000 and 4000 lie at %v", x)
	}
	b.want(".ranks", "Label mass", "0.90")
	b.want("#headline", "From base to fast/checkpoint-4000", "better")
	b.wantFit("training")
	b.click(".ranks tr:last-child a")
	b.wantInView("#headline")
	b.want("#headline", "From fast/checkpoint-4000 to baseline:bm25", "worse")
}

func TestLateAndEarlyCheckpoints(t *testing.T) {
	random := baseline(t, engine.Config{Suite: grouped()}, "random")
	for _, first := range []int{0, 140_000} {
		runs := []*results.Result{checkpoint(random, "base", 0, 0)}
		for _, step := range []int{first, first + 500} {
			r := checkpoint(random, fmt.Sprint("checkpoint-", step), step, 2)
			r.Summary.Model.Backbone, runs = "base", append(runs, r)
		}
		b := browse(t, page(t, runs...))
		b.want(".best", "cannot be told from it: checkpoint-")
		if x := dots(b); len(x) != 2 || x[1]-x[0] < 300 {
			t.Errorf("the steps %d and %d lie at %v", first, first+500, x)
		}
	}
}

func dots(b tab) []float64 {
	return evaluate[[]float64](b, `[...document.querySelector("g.line").querySelectorAll("circle")].map((c) => c.cx.baseVal.value)`)
}

func TestModelsWithNoStepArePlottedByName(t *testing.T) {
	cfg := engine.Config{Suite: awkward(), Label: markup}
	oracle := baseline(t, cfg, "oracle")
	pinned, unpinned := confusing(oracle, "skill-3.0"), confusing(oracle, "skill-3.0", 0)
	unpinned.Summary.Model.Revision = ""
	pinned.Summary.LabelMass, unpinned.Summary.LabelMass = nil, nil
	b := browse(t, page(t, unpinned, pinned, oracle))
	b.want(".lineup:first-child > span", "skill-3.0|skill-3.0 [r]|")
	b.want(".lineup .key", markup+" (baseline:oracle), 100.0%")
	if text := b.text("section, header"); strings.Contains(text, "[]") || strings.Contains(text, "Label mass") {
		t.Error(text)
	}
	b.wantFit("lineup")
}

// within returns the run on the tasks of one category, or of all for "All tasks".
func within(r *results.Result, category string) *results.Result {
	part := *r
	part.Run = slices.DeleteFunc(slices.Clone(r.Run), func(t results.TaskRun) bool {
		return category != "All tasks" && t.Task.Category != category
	})
	part.Summary = results.Score(part.Manifest, part.Run)
	return &part
}

// wantAsCompare holds each figure of the page's table to what compare gives for those tasks.
func wantAsCompare(b tab, base, changed *results.Result, metrics ...results.Measure) {
	b.Helper()
	b.choose("#base", base.Summary.Model.Title())
	b.choose("#new", changed.Summary.Model.Title())
	for _, m := range metrics {
		b.choose("#metric", string(m))
		for i, category := range b.texts("#categories td:first-child") {
			c := testkit.Must(compare.Runs(within(base, category), within(changed, category)))(b)
			d := c.Of(m)
			bounds := m.Difference(d.Low) + " to " + m.Difference(d.High)
			if d.Clusters < 2 {
				bounds = "too few tasks"
			}
			b.want(fmt.Sprintf("#categories tr:nth-child(%d) td", i+2), fmt.Sprintf("|%d|%s|%s|%s (%s)||%d|%d",
				c.Tasks, m.Value(d.Base), m.Value(d.New), m.Difference(d.Value), bounds, len(c.Broken), len(c.Fixed)))
			if i == 0 {
				b.want("#headline", m.Words(), fmt.Sprintf("%s (%s)", d.Verdict, human.P(d.P)))
			}
		}
	}
}

func TestAnyTwoRunsArePairedAsCompareDoes(t *testing.T) {
	random := baseline(t, engine.Config{Suite: grouped(), Settings: results.Settings{Orders: 2}}, "random")
	runs := []*results.Result{checkpoint(random, "again", 1, 2)}
	for i, skill := range []float64{2, 2.2, 1, 5} {
		runs = append(runs, checkpoint(random, fmt.Sprint("m", i), 1, skill))
	}
	b := browse(t, page(t, runs...))
	for i := range runs {
		wantAsCompare(b, runs[i], runs[(i+1)%len(runs)], results.StepAccuracy, results.TaskSuccess, results.LogLoss)
	}
	if b.count("#categories tr") != 5 {
		t.Errorf("the categories are %q", b.texts("#categories td:first-child"))
	}
	for _, share := range []float64{0.0625, 0.1875, 0.3125, 0.0015, 0.71849, 1} {
		if got := evaluate[string](b, `scoreText(Number(%s))`, fmt.Sprint(share)); got != human.Percent(share) {
			t.Errorf("%g is written %s", share, got)
		}
	}
}

func TestAChangedStepShowsBothRuns(t *testing.T) {
	edits := suite.Edits{"t1": {Name: "first_tool", Description: "Do only the first."}}
	before := confusing(baseline(t, engine.Config{Suite: awkward()}, "random"), "before", 1, 2)
	after := confusing(baseline(t, engine.Config{Suite: awkward(), Settings: results.Settings{Edits: edits}}, "random"), "after")
	b := browse(t, page(t, before, after))
	b.want("#edited td", "t1 Do 1.|first_tool Do only the first.|3|0")
	b.want("#verdict", "the gain is flattered")
	b.click("#edited a")
	b.want("#tool, #count", "Only steps of t1 ✕|3 of 3 steps")
	b.click("#swap")
	b.click("#categories tr:nth-child(2) a")
	b.focus("#kind")
	b.press(kb.Tab + kb.ArrowDown)
	b.wantFocus("#list > :nth-child(2)")
	wantView := func() {
		t.Helper()
		b.want("#count, #step h3, "+chosenOrder, "3 of 3 steps|task2, step 3|Order 1: right, then not right")
		b.want(".side:first-child", "after", "✓ right", "The task passed", "t2 picked, needed71.8%")
		b.want(".side:last-child", "before", "✗ wrong", "The task failed", "Picked t1Do 1.", "t1 picked71.8%")
	}
	wantView()
	b.do(chromedp.Reload())
	wantView()
	link := b.hash()
	b.choose("#kind", "fixed")
	b.want("#count", "0 of 3")
	b.back()
	wantView()
	b.open(link)
	b.wantInView("#step h3")
	wantView()
	b.wantFit("edits")
	b.open("#base=gone")
	b.want("#verdict", `no run "gone"`)
}

func TestAgentsAndSuccessOnlyRunsArePairedOnTheirOwnBoards(t *testing.T) {
	able, unable := played(t, "able", testkit.Follower), played(t, "clumsy", clumsy)
	cfg := engine.Config{Suite: awkward(), Settings: results.Settings{SuccessOnly: true}}
	b := browse(t, page(t, able, unable, baseline(t, cfg, "random"), baseline(t, cfg, "oracle")))
	b.want("#board-0 figcaption", "Task success against cost a task", "Task success against seconds a task")
	wantAsCompare(b, able, unable, results.TaskSuccess, results.CleanSuccess, results.StepsReached)
	b.want(".side", "✓ executed", "✗ missed", `order_id was "9999"`)
	b.do(chromedp.SendKeys(chromedp.CSS("#search"), "preview_refund"))
	b.want("#count, .side", "1 of 5 steps", "Picked preview_refund")
	b.wantFit("agents")
	b.choose("#board", "1")
	b.want("#verdict", "From baseline:random to baseline:oracle, task success", "no step can be called broken")
	b.do(chromedp.Reload())
	b.want("#headline", "baseline:oracle")
}

func TestARace(t *testing.T) {
	random := baseline(t, engine.Config{Suite: awkward()}, "random")
	r := report.New(confusing(random, "a", 0), confusing(random, "b"))
	r.Race = &leaderboard.RaceOutcome{Best: "b", Race: leaderboard.Race{
		Metric: results.StepAccuracy,
		Rounds: []leaderboard.Round{{Models: 3, Tasks: 2, Orders: 1}, {Models: 2, Tasks: 6, Orders: 3}},
		Fallen: []leaderboard.Fallen{{Name: markup, Round: 1, Worse: true}},
	}}
	b := browse(t, html(t, r))
	b.want("#race", "The best by step accuracy was b")
	b.want("#race td", "1|3|2|1|2|2|6|3|"+markup+"|1|worse")
	b.wantFit("race")
}

func TestALeaderboardAloneMakesAPage(t *testing.T) {
	random := baseline(t, engine.Config{Suite: awkward()}, "random")
	board := leaderboard.Rank([]*outline.Outline{outline.Of(random), outline.Of(confusing(random, "a"))},
		results.StepAccuracy)
	text := html(t, &report.Report{Leaderboard: board})
	if !strings.Contains(text, "Best model by") || strings.Contains(text, `id="changes"`) {
		t.Error(text)
	}
}
