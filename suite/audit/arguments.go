package audit

import (
	"encoding/json"

	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/internal/argument"
)

// Arguments says how many of a suite's reference arguments an agent is held to.
type Arguments struct {
	Total   int `json:"total"`
	Checked int `json:"checked"`
	// CheckedBy counts those by how an agent can know them: from_output, in_text, in_enum or by_suite.
	CheckedBy map[string]int `json:"checked_by"`
	Unchecked []Unchecked    `json:"unchecked"`
}

// An Unchecked is an argument that an agent could not know exactly, so that any value passes.
type Unchecked struct {
	Task  string          `json:"task"`
	Step  string          `json:"step"`
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
	// Reason is prose, not_given, undeclared, breaks_schema or by_suite.
	Reason string `json:"reason"`
}

func countArguments(s *suite.Suite) Arguments {
	tools, schemas := map[string]suite.Tool{}, map[string]*argument.Schema{}
	for _, tool := range s.Tools {
		tools[tool.Name] = tool
	}
	schemaOf := func(name string) *argument.Schema {
		if schemas[name] == nil {
			schemas[name] = argument.NewSchema(tools[name])
		}
		return schemas[name]
	}
	a := Arguments{CheckedBy: map[string]int{}, Unchecked: []Unchecked{}}
	for i := range s.Tasks {
		task := &s.Tasks[i]
		byStep := argument.ForTask(task, schemaOf)
		for j, step := range task.Substeps() {
			if step.Tool != suite.NoTool {
				a.add(task, step, byStep[j][step.Tool].List)
			}
		}
	}
	return a
}

func (a *Arguments) add(task *suite.Task, step *suite.Step, rules []argument.Rule) {
	for _, r := range rules {
		a.Total++
		if r.Checked() {
			a.Checked++
			a.CheckedBy[string(r.Basis)]++
		} else {
			a.Unchecked = append(a.Unchecked, Unchecked{task.ID, step.ID, r.Name, r.Reference.JSON(), string(r.Basis)})
		}
	}
}
