package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// readBFCL reads BFCL's multi-turn questions, and the answers and tools beside them.
func (j *job) readBFCL() error {
	docs, err := j.load(j.Inputs)
	if err != nil {
		return err
	}
	var more []string
	for _, d := range docs {
		if d.has("question") {
			more = append(more, beside(d.path, filepath.Join("possible_answer", filepath.Base(d.path)), 1)...)
			if len(j.Tools) == 0 {
				more = append(more, beside(d.path, "multi_turn_func_doc", 1)...)
			}
		}
	}
	j.notes = notes{} // the inputs are about to be listed again
	if docs, err = j.load(slices.Concat(j.Inputs, j.Tools, more)); err != nil {
		return err
	}
	answers := map[string]*doc.Node{}
	for _, d := range docs {
		switch {
		case d.has("id", "ground_truth"):
			for _, row := range d.rows() {
				answers[text(row.Get("id"))] = row.Get("ground_truth")
			}
		case d.has("name", "description"):
			j.functionRows(d.rows(), "parameters")
			j.notes.addf("Read %d tool rows from %s", len(d.rows()), d.path)
		case !d.has("id", "question"):
			j.skip(d, "BFCL questions, answers or function docs")
		}
	}
	if len(j.library.tools) == 0 {
		return nil
	}
	for _, d := range docs {
		if d.has("id", "question") {
			for _, row := range d.rows() {
				j.bfclTask(j.reader(d).At(row), row, answers[text(row.Get("id"))].Values())
			}
			j.notes.addf("Read %s from %s", human.Plural(len(d.rows()), "task"), d.path)
		}
	}
	j.notes.addf("Made each turn a heading, and each of its calls a step with no text. " +
		"Kept the call whole as its argument, and made each step need the one before")
	j.notes.addf("Cut the descriptions' shared opening. There are no outputs, " +
		"and initial_config and excluded_function are not used")
	return nil
}

// functionRows defines tools whose JSON Schema is under key.
func (j *job) functionRows(rows []*doc.Node, key string) {
	for _, row := range rows {
		description := text(row.Get("description"))
		j.library.define(suite.Tool{
			Name:        cleanName(text(row.Get("name"))),
			Description: summarise(sentences(afterPreamble(description))),
			Parameters:  schemaOf(row.Get(key)),
		}, description)
	}
}

func (j *job) bfclTask(at doc.Place, row *doc.Node, answers []*doc.Node) {
	task, turns := suite.Task{ID: text(row.Get("id"))}, row.Get("question").Values()
	if len(answers) != len(turns) || slices.ContainsFunc(answers, func(turn *doc.Node) bool { return turn.Kind != doc.List }) {
		j.problems.Add(at, "task %q has no list of calls for each turn; use a multi-turn file, "+
			"with its possible_answer folder beside it", task.ID)
		return
	}
	var classes, query []string
	for _, class := range row.Get("involved_classes").Values() {
		classes = append(classes, text(class))
	}
	for t, turn := range turns {
		var said []string
		for _, message := range turn.Values() {
			said = append(said, text(message.Get("content")))
		}
		heading := suite.Step{ID: strconv.Itoa(t + 1), Text: strings.Join(said, " ")}
		query = append(query, heading.Text)
		if len(answers[t].Items) == 0 {
			j.notes.count("Made no-tool steps of turns that have no call", task.ID+" turn "+heading.ID)
			heading.Steps = []suite.Step{{ID: heading.ID + ".1", Tool: suite.NoTool}}
		}
		for c, call := range answers[t].Items {
			step := suite.Step{ID: fmt.Sprintf("%s.%d", heading.ID, c+1), Tool: callName(call.Text)}
			step.Args = literalArgs(doc.Object("call", call))
			j.library.ensure(step.Tool)
			heading.Steps = append(heading.Steps, step)
		}
		task.Plan = append(task.Plan, heading)
	}
	slices.Sort(classes)
	task.Category, task.Query = strings.Join(classes, " + "), strings.TrimSpace(strings.Join(query, "\n"))
	chain(task.Substeps())
	j.keep(task)
}

// afterPreamble drops what BFCL says of a whole API before each tool.
func afterPreamble(text string) string {
	before, own, _ := strings.Cut(text, "Tool description: ")
	return cmp.Or(own, before)
}
