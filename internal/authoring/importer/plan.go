package importer

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// chain makes each step need the one before.
func chain(steps []*suite.Step) {
	for i := 1; i < len(steps); i++ {
		steps[i].Needs = []string{steps[i-1].ID}
	}
}

// literalArgs keeps a source's "${a:b}" from reading as a reference.
func literalArgs(args *doc.Node) json.RawMessage {
	if args.Empty() || args.Kind != doc.Map || len(args.Keys) == 0 {
		return nil
	}
	return json.RawMessage(strings.ReplaceAll(string(args.JSON()), "${", "$ {"))
}

// newID numbers tasks from 1 within each prefix.
func (j *job) newID(prefix string) string {
	prefix = cmp.Or(strings.ToLower(strings.Join(strings.Fields(prefix), "-")), j.Format)
	j.numbered[prefix]++
	return prefix + "-" + strconv.Itoa(j.numbered[prefix])
}

// under reports whether a step's id is below a heading's, as 1.2 is below 1.
func under(id, heading string) bool {
	return strings.HasPrefix(id, strings.TrimSuffix(heading, ".")+".")
}

// nest makes each step with no tool a heading of those that are numbered under
// it. Where there are none, it calls lone and makes it a no-tool step.
func nest(flat []suite.Step, lone func(id string)) []suite.Step {
	var plan []suite.Step
	for len(flat) > 0 {
		step, end := flat[0], 1
		for step.Tool == "" && end < len(flat) && under(flat[end].ID, step.ID) {
			end++
		}
		step.Steps = nest(flat[1:end], lone)
		if step.Tool == "" && end == 1 {
			step.Tool = suite.NoTool
			lone(step.ID)
		}
		plan, flat = append(plan, step), flat[end:]
	}
	return plan
}

// keep adds a benchmark's task, unless there is nothing to score in it.
func (j *job) keep(task suite.Task) {
	if task.Query == "" || task.ToolSteps() == 0 {
		j.notes.count("Left out tasks that have no query or call no tool", task.ID)
		return
	}
	j.tasks = append(j.tasks, task)
}

// callName is the function's name in a call such as cd(folder='temp').
func callName(call string) string {
	name, _, _ := strings.Cut(call, "(")
	return cleanName(name)
}
