package leaderboard_test

import (
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func model(name string, s *suite.Suite, accuracy float64, seed uint64) *results.Result {
	return testkit.Result(name, s, testkit.Run(s, 1, testkit.RightWith(accuracy, seed)))
}

func TestTheBestOfEqualModelsIsNotCalledBetter(t *testing.T) {
	s := testkit.Suite(4, 60, 5)
	var runs []*results.Result
	for seed := range 40 {
		runs = append(runs, model(fmt.Sprint(seed), s, 0.7, uint64(seed)))
	}
	b := rank(runs, results.StepAccuracy).Boards[0]
	if h := b.HeldOut; h.Score < 0.74 || math.Abs(h.Value-0.7) > 0.025 {
		t.Errorf("the true accuracy is 0.7, and the best has %+v", h)
	}
	if worst := b.Rows[39].Versus.StepAccuracy; worst.P > 0.05 || worst.Holm < 0.05 || b.Family != 780 {
		t.Errorf("the worst has %+v in a family of %d", worst, b.Family)
	}
}

func TestBackbonesBaselinesAndOtherQuestions(t *testing.T) {
	s := testkit.Suite(4, 40, 5)
	tuned, oracle := model("tuned", s, 0.7, 2), model("baseline:oracle", s, 1, 3)
	tuned.Summary.Model.Backbone, oracle.Summary.Model.Baseline = "base", true
	l := rank([]*results.Result{
		model("base", s, 0.4, 1), tuned, oracle, model("large", s, 0.9, 4), model("sampled", testkit.Suite(4, 5, 5), 1, 5),
	}, results.StepAccuracy)
	var got []string
	for _, row := range l.Boards[0].Table()[1:] {
		got = append(got, row[1]+"<"+row[5])
	}
	if want := "baseline:oracle<large large< tuned<base base<large"; strings.Join(got, " ") != want || len(l.Boards) != 2 {
		t.Errorf("%d boards, the first with %q", len(l.Boards), got)
	}
}

func TestNamesStayText(t *testing.T) {
	s := testkit.Suite(4, 8, 2)
	l := rank([]*results.Result{model("=cmd|<b>", s, 1, 1), model("same", s, 0.5, 2),
		model("same", s, 0, 3)}, results.StepAccuracy)
	var table, markdown bytes.Buffer
	testkit.Check(t, l.WriteCSV(&table))
	testkit.Check(t, l.WriteMarkdown(&markdown))
	records := testkit.Must(csv.NewReader(&table).ReadAll())(t)
	if records[1][4] != "'=cmd|<b>" || records[2][4] == records[3][4] || !strings.Contains(markdown.String(), `| =cmd\|\<b\> |`) {
		t.Errorf("%q\n%s", records, &markdown)
	}
}

func TestAWideGapShowsOnFewTasks(t *testing.T) {
	s := testkit.Suite(4, 10, 10)
	var runs []*results.Result
	for i := range 40 {
		runs = append(runs, model(fmt.Sprint(i), s, 0.3+0.5*float64(i)/39, uint64(i)))
	}
	b := rank(runs, results.StepAccuracy).Boards[0]
	near, far, notes := b.Rows[1].Versus.StepAccuracy, b.Rows[39].Versus.StepAccuracy, strings.Join(b.Notes(), " ")
	if far.Holm >= 0.05 || near.Holm < 0.05 || !strings.Contains(notes, "too few") {
		t.Errorf("the second has %+v, and the last %+v. %s", near, far, notes)
	}
}

var boards = flag.Int("boards", 20, "how many boards of equal models to try")

func TestFewTasksSeldomPartEqualModels(t *testing.T) {
	s, alarms := testkit.Suite(4, 10, 10), 0
	for board := range *boards {
		var runs []*results.Result
		for i := range 40 {
			seed := 40*board + i
			if board%2 == 1 { // most are one model, as at the end of training
				seed = 40*board + min(i, 3)
			}
			runs = append(runs, model(fmt.Sprint(i), s, 0.7, uint64(seed)))
		}
		rows := rank(runs, results.StepAccuracy).Boards[0].Rows
		if slices.ContainsFunc(rows[1:], func(row *leaderboard.Row) bool { return row.Versus.StepAccuracy.Holm < 0.05 }) {
			alarms++
		}
	}
	t.Logf("%d of %d boards called some model worse", alarms, *boards)
	if 20*alarms > *boards {
		t.Fail()
	}
}

func rank(runs []*results.Result, metric results.Measure) *leaderboard.Leaderboard {
	var entries []*outline.Outline
	for _, r := range runs {
		entries = append(entries, outline.Of(r))
	}
	return leaderboard.Rank(entries, metric)
}

func TestTheCSVHasEveryMetricOfItsRuns(t *testing.T) {
	s := testkit.Suite(4, 8, 2)
	best, failed := model("best", s, 1, 1), model("failed", s, 0.5, 2)
	failed.Summary.Unfit = "it is incomplete"
	var table bytes.Buffer
	testkit.Check(t, rank([]*results.Result{failed, best}, results.TaskSuccess).WriteCSV(&table))
	records := testkit.Must(csv.NewReader(&table).ReadAll())(t)
	cell := func(row int, column string) string { return records[row][slices.Index(records[0], column)] }
	for _, m := range best.Summary.Settings.Measures() {
		if !slices.Contains(records[0], string(m)+"_p_holm") {
			t.Errorf("%s is missing from %q", m, records[0])
		}
	}
	if cell(1, "step_accuracy") != "1" || cell(1, "not_ranked") != "" ||
		cell(2, "step_accuracy") != "" || cell(2, "not_ranked") != "it is incomplete" {
		t.Errorf("got %q", records)
	}
}
