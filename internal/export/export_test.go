package export

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/parquet-go/parquet-go"
	"go.yaml.in/yaml/v3"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func sample() []*results.Result {
	s := testkit.Suite(3, 2, 2)
	s.Tasks[0].ID = "=1+1"
	return []*results.Result{testkit.Result("@model: x", s, testkit.Run(s, 1, func(step *suite.Step, d *results.Decision) {
		d.Status, d.Picked = results.Unanswered, ""
		if d.Task == "=1+1" {
			d.Status, d.Picked = results.Answered, results.Name(step.Tool)
			d.Logprobs[slices.Index(d.Options, d.Picked)] = new(-0.25)
		}
	}))}
}

func TestParquetKeepsUnknownsNull(t *testing.T) {
	var file bytes.Buffer
	testkit.Check(t, Parquet(&file, sample()))
	got := testkit.Must(parquet.Read[row](bytes.NewReader(file.Bytes()), int64(file.Len())))(t)
	diff := cmp.Diff(slices.Collect(rowsOf[row](decisionRows).all(sample())), got)
	if diff != "" || got[3].Picked != nil || got[3].Options[0].Logprob != nil {
		t.Error(diff, got[3])
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	var file bytes.Buffer
	testkit.Check(t, CSV(&file, sample()))
	records := testkit.Must(csv.NewReader(&file).ReadAll())(t)
	for column, want := range map[string]string{"model": "'@model: x", "task": "'=1+1", "picked": "t0",
		"picked_logprob": "-0.25", "task_success": "true"} {
		if got := records[1][slices.Index(records[0], column)]; got != want {
			t.Errorf("%s is %q, want %q", column, got, want)
		}
	}
}

func TestModelIndex(t *testing.T) {
	var file bytes.Buffer
	var card map[string][]modelEntry
	if err := ModelIndex(&file, sample()); !strings.Contains(fmt.Sprint(err), "only lower bounds") {
		t.Errorf("a lower bound gave %v", err)
	}
	s := testkit.Suite(3, 2, 2)
	half := testkit.Run(s, 1, func(step *suite.Step, d *results.Decision) {
		if d.Task == s.Tasks[0].ID {
			d.Picked = results.Name(step.Tool)
		}
	})
	testkit.Check(t, ModelIndex(&file, []*results.Result{testkit.Result("@model: x", s, half)}))
	testkit.Check(t, yaml.Unmarshal(file.Bytes(), &card))
	m := card["model-index"][0]
	if m.Name != "@model: x" || m.Results[0].Metrics[1].Type != "step_accuracy" || m.Results[0].Metrics[1].Value != 50 {
		t.Error(&file)
	}
}
