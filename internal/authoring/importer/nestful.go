package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// readNestful reads NESTFUL's data files and the spec files beside them.
func (j *job) readNestful() error {
	if len(j.Tools) == 0 {
		for _, path := range j.Inputs {
			if name, isData := strings.CutSuffix(path, "-data.json"); isData && atomicfile.Exists(name+"-spec.json") {
				j.Tools = append(j.Tools, name+"-spec.json")
			}
		}
	}
	docs, err := j.load(slices.Concat(j.Inputs, j.Tools))
	if err != nil {
		return err
	}
	yields := map[string][]parameter{}
	for _, d := range docs {
		if d.has("name", "description") {
			j.nestfulTools(d, yields)
		} else if !d.has("input", "output") {
			j.skip(d, "NESTFUL data or specs")
		}
	}
	if len(j.library.tools) == 0 {
		return nil
	}
	for _, d := range docs {
		if !d.has("input", "output") {
			continue
		}
		category := strings.TrimSuffix(strings.TrimPrefix(stem(d.path), "non-executable-"), "-data")
		for _, row := range d.rows() {
			j.nestfulTask(suite.Task{ID: j.newID(category), Category: category, Query: text(row.Get("input"))},
				row.Get("output").Values(), yields)
		}
		j.notes.addf("Read %s from %s", human.Plural(len(d.rows()), "task"), d.path)
	}
	j.notes.addf("Gave the steps no text, since the source has none; var_result became the outcomes")
	j.notes.addf("Made each output a placeholder with the fields that its tool's spec lists, since the source records none")
	return nil
}

func (j *job) nestfulTools(d document, yields map[string][]parameter) {
	for _, row := range d.rows() {
		var parameters []parameter
		for _, key := range []string{"path_parameters", "query_parameters", "parameters", "arguments"} {
			parameters = append(parameters, fields(row.Get(key))...)
		}
		name, description := text(row.Get("name")), text(row.Get("description"))
		if !j.library.has(name) {
			yields[name] = fields(row.Get("output_parameters"))
		}
		j.library.define(suite.Tool{Name: name, Description: summarise(sentences(description)),
			Parameters: schema(parameters, within(nil)), ReadOnly: safe(text(row.Get("method")))}, description)
	}
	j.notes.addf("Read %d tool rows from %s", len(d.rows()), d.path)
}

// A variable is $var1$, $var1.field$ or $var1.field.deeper$.
var variable = regexp.MustCompile(`\$(var\w*)(?:\.([^$.\["{}:]+))?([^$"{}]*)\$`)

func (j *job) nestfulTask(task suite.Task, calls []*doc.Node, yields map[string][]parameter) {
	labelled := map[string]suite.Step{}
	for _, call := range calls {
		step := suite.Step{ID: strconv.Itoa(len(task.Plan) + 1), Tool: text(call.Get("name"))}
		args := variable.ReplaceAllStringFunc(string(literalArgs(call.Get("arguments"))), func(written string) string {
			m := variable.FindStringSubmatch(written)
			source, known := labelled[m[1]]
			if !known {
				j.notes.count("Kept as plain text references to no earlier call", task.ID+" "+written)
				return written
			}
			if !slices.Contains(step.Needs, source.ID) {
				step.Needs = append(step.Needs, source.ID)
			}
			if slices.ContainsFunc(yields[source.Tool], func(p parameter) bool { return p.name == m[2] }) {
				return "${" + source.ID + ":" + m[2] + "}" + m[3]
			}
			// Adding this field to the output would hint at the step that uses it.
			return "${" + source.ID + ":}" + written[1+len(m[1]):len(written)-1]
		})
		if step.Tool == "var_result" {
			task.Outcomes = append(task.Outcomes, step.Needs...)
			continue
		}
		if args != "" {
			step.Args = []byte(args)
		}
		label := cmp.Or(strings.Trim(text(call.Get("label")), "$"), "var"+step.ID)
		if _, taken := labelled[label]; taken {
			j.notes.count("Took a reused label to mean its latest call", task.ID+" "+label)
		}
		j.library.ensure(step.Tool)
		step.Output = placeholder(step.ID, yields[step.Tool])
		labelled[label], task.Plan = step, append(task.Plan, step)
	}
	j.keep(task)
}

func placeholder(stepID string, fields []parameter) []byte {
	output := &doc.Node{Kind: doc.Map}
	for _, field := range fields {
		output.Supply(field.name, &doc.Node{Kind: doc.String, Text: "..."})
	}
	if fields == nil {
		return doc.Quote("the result of step " + stepID)
	}
	return output.JSON()
}
