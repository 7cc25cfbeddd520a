package export

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/results"
)

// A row is one decision. Here "no tool" is text, and null is only ever unknown.
type row struct {
	Run              string   `parquet:"run,dict"`
	Model            string   `parquet:"model,dict"`
	Revision         string   `parquet:"revision,dict"`
	Readout          string   `parquet:"readout,dict"`
	Profile          string   `parquet:"profile,dict"`
	Suite            string   `parquet:"suite,dict"`
	SuiteDigest      string   `parquet:"suite_digest,dict"`
	Seed             int64    `parquet:"seed"`
	Task             string   `parquet:"task,dict"`
	Category         string   `parquet:"category,dict"`
	Group            string   `parquet:"group,dict"`
	Step             string   `parquet:"step,dict"`
	Order            int      `parquet:"order"`
	Status           string   `parquet:"status,dict"`
	Reference        string   `parquet:"reference,dict"`
	Picked           *string  `parquet:"picked,dict"`
	Correct          *bool    `parquet:"correct"`
	Executed         bool     `parquet:"executed"`
	TaskSuccess      bool     `parquet:"task_success"`
	PickedLogprob    *float64 `parquet:"picked_logprob"`
	ReferenceLogprob *float64 `parquet:"reference_logprob"`
	Renormalised     bool     `parquet:"renormalised"`
	Options          []option `parquet:"options,list"`
	LowLabelMass     bool     `parquet:"low_label_mass"` // of the whole run
	Selector         string   `parquet:"selector,dict"`
}

type option struct {
	Name    string   `parquet:"name,dict" json:"name"`
	Logprob *float64 `parquet:"logprob" json:"logprob"`
}

func decisionRows(s *results.Summary, task results.TaskRun) (rows []row) {
	for _, d := range (results.Run{task}).Each {
		rows = append(rows, newRow(s, task, d))
	}
	return rows
}

func newRow(s *results.Summary, task results.TaskRun, d *results.Decision) row {
	r := row{
		Run: s.Folder, Model: s.Model.Title(), Revision: s.Model.Revision, Readout: s.Model.Readout, Profile: s.Model.Profile,
		Suite: s.Suite.Name, SuiteDigest: s.Suite.Digest, Seed: s.Settings.Seed,
		Task: d.Task, Category: task.Task.Category, Group: task.Task.Group, Step: d.Step, Order: d.Order,
		Status:    string(d.Status),
		Reference: string(d.Reference), Executed: d.Executed, TaskSuccess: task.Success[d.Order], Renormalised: d.Renormalised,
		ReferenceLogprob: d.Logprobs[slices.Index(d.Options, d.Reference)], LowLabelMass: s.LowLabelMass(),
		Selector: cmp.Or(s.Model.Selector, selector.PlainName),
	}
	if d.Status != results.Skipped { // a step that was never asked is not wrong
		r.Correct = &d.Correct
	}
	if d.Status == results.Answered {
		r.Picked, r.PickedLogprob = (*string)(&d.Picked), d.Logprobs[slices.Index(d.Options, d.Picked)]
	}
	for i, name := range d.Options {
		r.Options = append(r.Options, option{string(name), d.Logprobs[i]})
	}
	return r
}
