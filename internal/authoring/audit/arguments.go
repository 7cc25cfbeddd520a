package audit

import (
	"encoding/json"

	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/suite"
)

// Arguments says how many of a suite's reference arguments an agent is held to, and what is open.
type Arguments struct {
	Total     int            `json:"total"`
	Checked   int            `json:"checked"`
	CheckedBy map[string]int `json:"checked_by"` // by grading's Basis
	OfWrites  int            `json:"of_writes"`
	Unchecked []Unchecked    `json:"unchecked"`
	Open      grading.Open   `json:"open"`
}

// An Unchecked is an argument for which any value passes. Of a write, only the suite can free one.
type Unchecked struct {
	Task   string          `json:"task"`
	Step   string          `json:"step"`
	Name   string          `json:"name"`
	Value  json.RawMessage `json:"value"`
	Reason string          `json:"reason"`
	Write  bool            `json:"write"`
}

func countArguments(s *suite.Suite) Arguments {
	a, grader := Arguments{CheckedBy: map[string]int{}, Unchecked: []Unchecked{}}, grading.New(s, false)
	if grading.CheckSizes(s) != nil { // no agent can be graded on it
		return a
	}
	all := make([][]map[string]*grading.Rules, len(s.Tasks))
	for i := range s.Tasks {
		task := &s.Tasks[i]
		all[i] = grader.Rules(task)
		for j, step := range task.Substeps() {
			if step.Tool != suite.NoTool {
				a.add(task, step, all[i][j][step.Tool], grader.Schema(step.Tool).Writes())
			}
		}
	}
	a.Open = grader.Open(all...)
	return a
}

func (a *Arguments) add(task *suite.Task, step *suite.Step, rules *grading.Rules, write bool) {
	for _, name := range rules.Arguments().Names() {
		a.Total++
		if write {
			a.OfWrites++
		}
		if rules.Holds(name) {
			a.Checked++
			a.CheckedBy[rules.Basis(name)]++
		} else {
			value := rules.Arguments().Get(name).JSON()
			a.Unchecked = append(a.Unchecked, Unchecked{task.ID, step.ID, name, value, rules.Basis(name), write})
		}
	}
}
