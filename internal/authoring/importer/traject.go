package importer

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// readTraject reads TRAJECT-Bench's tasks and its tool files.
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
	var toolFiles, taskFiles []document
	for _, d := range append(docs, more...) {
		switch {
		case isTools(d):
			toolFiles = append(toolFiles, d)
		case d.has("query", "tool list"):
			taskFiles = append(taskFiles, d)
		default:
			j.skip(d, "TRAJECT-Bench tasks or tools")
		}
	}
	var domains []string
	for _, d := range taskFiles {
		for _, row := range d.rows() {
			domains = append(domains, text(row.Get("domain")))
		}
	}
	// Where files describe a tool differently, that of the tasks' own domain wins.
	foreign := func(d document) int {
		return slices.IndexFunc(domains, func(domain string) bool {
			return domain != "" && strings.HasPrefix(stem(d.path), domain)
		})
	}
	slices.SortStableFunc(toolFiles, func(a, b document) int { return cmp.Compare(min(0, foreign(b)), min(0, foreign(a))) })
	for _, d := range toolFiles {
		j.trajectTools(d)
	}
	for _, d := range taskFiles {
		j.trajectTasks(d)
	}
	if 2*len(j.tasks) < len(domains) {
		j.notes.addf(Warning+"only %d of %d tasks were kept; add the other tools' files with --tools, "+
			"or pass as --no-tool a name that means no tool", len(j.tasks), len(domains))
	}
	j.notes.addf("Kept only the first sentence of each description, so that 52 options fit a small context, " +
		"and dropped the tools' code")
	j.notes.addf("Made each step of a sequential task need the one before, " +
		"since the source has only that implied chain; sequence_name became group")
	return nil
}

func (j *job) trajectTools(d document) {
	r := j.reader(d)
	for _, row := range d.rows() {
		var parameters []parameter
		for _, key := range []string{"required_parameters", "optional_parameters"} {
			for _, p := range row.Get(key).Values() {
				parameters = append(parameters,
					parameter{name: text(p.Get("name")), schema: p, required: key == "required_parameters"})
			}
		}
		name, description := r.Text(row, "tool name"), r.Text(row, "tool description")
		if name == "" {
			j.problems.Add(r.At(row), "this tool has no \"tool name\"; add one")
		}
		j.library.define(suite.Tool{Name: name, Description: firstSentence(description),
			Parameters: schema(parameters, within(nil))}, description)
	}
	j.notes.addf("Read %d tool rows from %s", len(d.rows()), d.path)
}

func (j *job) trajectTasks(d document) {
	r := j.reader(d)
	for _, row := range d.rows() {
		domain := r.Text(row, "domain")
		task := suite.Task{ID: j.newID(domain), Category: domain, Group: r.Text(row, "sequence_name"),
			Query: r.Text(row, "query")}
		for i, call := range r.List(row, "tool list") {
			args := &doc.Node{Kind: doc.Map}
			required, optional := call.Get("required parameters"), call.Get("optional parameters")
			for _, p := range slices.Concat(required.Values(), optional.Values()) {
				if name, value := p.Get("name"), p.Get("value"); name != nil && value != nil {
					args.Supply(name.Text, value)
				}
			}
			task.Plan = append(task.Plan, suite.Step{
				ID: strconv.Itoa(i + 1), Text: r.Text(call, "tool description"), Tool: r.Text(call, "tool name"),
				Args: literalArgs(args), Output: call.Get("executed_output").JSON(),
			})
		}
		// The published files lie in parallel/DOMAIN or sequential/DOMAIN.
		kind := cmp.Or(text(row.Get("trajectory_type")), filepath.Base(filepath.Dir(filepath.Dir(absolute(d.path)))))
		j.keepTraject(task, strings.EqualFold(kind, "parallel"))
	}
	j.notes.addf("Read %s from %s", human.Plural(len(d.rows()), "task"), d.path)
}

// keepTraject takes from a task what would give its answers away, and leaves it out if it calls an unlisted tool.
func (j *job) keepTraject(task suite.Task, parallel bool) {
	for _, step := range task.Substeps() {
		if j.meansNoTool(step.Tool) {
			step.Tool, step.Args = suite.NoTool, nil
			continue
		}
		if !j.library.has(step.Tool) {
			j.notes.count("Left out tasks that call a tool which no file lists", task.ID+" calls "+step.Tool)
			return
		}
		// In a parallel set, what stands as a step's text is its tool's description.
		if parallel || step.Text != "" && firstSentence(step.Text) == firstSentence(j.library.texts[step.Tool]) {
			step.Text = ""
			j.notes.count("Dropped step texts that are their tool's own description", task.ID+" "+step.ID)
		}
	}
	if !parallel {
		chain(task.Substeps())
	}
	j.keep(task)
}
