package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// readTraject reads TRAJECT-Bench's sequential tasks and its tool files.
func (j *job) readTraject() error {
	docs, err := j.load(j.Inputs)
	if err != nil {
		return err
	}
	isTools := func(d document) bool { return d.has("tool name") }
	if len(j.Tools) == 0 && !slices.ContainsFunc(docs, isTools) {
		j.Tools = beside(docs[0].path, "tools", 3)
	}
	more, err := j.load(j.Tools)
	if err != nil {
		return err
	}
	var toolFiles []document
	for _, d := range append(docs, more...) {
		switch {
		case isTools(d):
			toolFiles = append(toolFiles, d)
		case d.has("query", "tool list"):
			j.trajectTasks(d)
		default:
			j.skip(d, "TRAJECT-Bench tasks or tools")
		}
	}
	// Where files describe a tool differently, that of the tasks' own domain wins.
	foreign := func(d document) int {
		return slices.IndexFunc(j.tasks, func(t suite.Task) bool { return t.Category != "" && strings.HasPrefix(stem(d.path), t.Category) })
	}
	slices.SortStableFunc(toolFiles, func(a, b document) int { return cmp.Compare(min(0, foreign(b)), min(0, foreign(a))) })
	for _, d := range toolFiles {
		j.trajectTools(d)
	}
	j.notes.addf("Kept only the first sentence of each description, so that 52 options fit a small context, and dropped the tools' code")
	j.notes.addf("Made each step need the one before, since the source has only that implied chain; sequence_name became group")
	return nil
}

func (j *job) trajectTools(d document) {
	r := j.reader(d)
	for _, row := range d.rows() {
		var parameters []parameter
		for _, key := range []string{"required_parameters", "optional_parameters"} {
			for _, p := range items(row.Get(key)) {
				parameters = append(parameters, parameter{text(p.Get("name")), text(p.Get("type")), text(p.Get("description")), key == "required_parameters"})
			}
		}
		name, description := r.Text(row, "tool name"), r.Text(row, "tool description")
		if name == "" {
			j.problems.Add(r.At(row), "this tool has no \"tool name\"; add one")
		}
		j.library.define(suite.Tool{Name: name, Description: firstSentence(description), Parameters: schema(parameters)}, description)
	}
	j.notes.addf("Read %d tool rows from %s", len(d.rows()), d.path)
}

func (j *job) trajectTasks(d document) {
	r := j.reader(d)
	for _, row := range d.rows() {
		domain := r.Text(row, "domain")
		task := suite.Task{ID: j.newID(domain), Category: domain, Group: r.Text(row, "sequence_name"), Query: r.Text(row, "query")}
		for i, call := range r.List(row, "tool list") {
			args := &doc.Node{Kind: doc.Map}
			for _, p := range slices.Concat(items(call.Get("required parameters")), items(call.Get("optional parameters"))) {
				if name, value := p.Get("name"), p.Get("value"); name != nil && value != nil && args.Get(name.Text) == nil {
					args.Keys, args.Items = append(args.Keys, name), append(args.Items, value)
				}
			}
			task.Plan = append(task.Plan, suite.Step{
				ID: strconv.Itoa(i + 1), Text: r.Text(call, "tool description"), Tool: r.Text(call, "tool name"),
				Args: literalArgs(args), Output: call.Get("executed_output").JSON(),
			})
		}
		chain(task.Substeps())
		j.keep(task)
	}
	j.notes.addf("Read %d tasks from %s", len(d.rows()), d.path)
}
