// Package grading says whether a call has a step's arguments. It goes by what the suite says, and by structure.
// Where those leave a case open, it names the case and does not guess.
package grading

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// A Grader is for one valid suite. It is safe for concurrent use.
type Grader struct {
	suite     *suite.Suite
	schemas   map[string]func() *Schema
	toolsOnly bool
}

// New returns a suite's Grader. With toolsOnly it checks no values.
func New(s *suite.Suite, toolsOnly bool) *Grader {
	g := &Grader{s, map[string]func() *Schema{}, toolsOnly}
	for _, tool := range s.Tools {
		g.schemas[tool.Name] = sync.OnceValue(func() *Schema { return newSchema(tool) })
	}
	return g
}

// Schema returns that of one of the suite's tools.
func (g *Grader) Schema(tool string) *Schema { return g.schemas[tool]() }

// Rules judge the calls of one step to one tool.
type Rules struct {
	schema    *Schema
	written   *doc.Node // the step's arguments, before outputs are put in
	reference *doc.Node
	checks    map[string]suite.Check // by path, the step's over the tool's
	anyOrder  [][]string
	// given has the parts of the reference that an agent can know, and those that hold such a part.
	given map[*doc.Node]bool
	// excused are the arguments in which the reference itself breaks the schema.
	excused   []string
	toolsOnly bool
	open      []Case
}

// Rules returns those of a task by substep, and then by each tool that the substep accepts.
func (g *Grader) Rules(t *suite.Task) []map[string]*Rules {
	told := []string{t.Query, t.Context}
	t.Walk(func(step *suite.Step, _ int) { told = append(told, step.Text) })
	steps := t.Substeps()
	all := make([]map[string]*Rules, len(steps))
	seen := map[string]map[string]passage{} // by step: the outputs that an agent has once it has executed
	for i, step := range steps {
		k := knowledge{"": passageOf(told...)}
		for _, id := range step.Needs {
			maps.Copy(k, seen[id])
		}
		seen[step.ID] = maps.Clone(k)
		if step.Tool == suite.NoTool { // nothing shows an agent its output
			continue
		}
		seen[step.ID][step.ID], all[i] = passageOf(texts(Parse(step.Output))...), map[string]*Rules{}
		for _, tool := range append([]string{step.Tool}, step.Also...) {
			all[i][tool] = g.rules(t, step, g.Schema(tool), k)
		}
	}
	return all
}

func (g *Grader) rules(t *suite.Task, step *suite.Step, schema *Schema, k knowledge) *Rules {
	r := &Rules{
		schema: schema, reference: &doc.Node{Kind: doc.Map}, checks: map[string]suite.Check{},
		anyOrder: slices.Concat(step.AnyOrder, schema.tool.AnyOrder), given: map[*doc.Node]bool{}, toolsOnly: g.toolsOnly,
	}
	maps.Copy(r.checks, schema.tool.Check)
	for path, c := range step.Check {
		r.checks[path] = suite.Check{Free: c.Free, OneOf: t.Bind(c.OneOf), Contains: t.Bind(c.Contains)}
	}
	if r.written = Parse(step.Args); r.written != nil {
		r.reference = Parse(t.Bind(step.Args))
	}
	_, breaches := schema.Read(r.reference)
	for _, b := range breaches {
		r.excused = append(r.excused, b.Name)
	}
	s := survey{r, k, t, step}
	for _, name := range r.reference.Names() {
		s.visit(name, r.written.Get(name), r.reference.Get(name), schema.top.field(name), false)
	}
	s.noteBreaches()
	return r
}

// knowledge is what an agent is sure to have read when a step may execute: outputs by step, and the task itself.
type knowledge map[string]passage

// gives minds no marks round a text, so that W12 gives #W12.
func (k knowledge) gives(value *doc.Node) bool {
	bare := *value
	if value.Kind == doc.String {
		bare.Text = strings.TrimFunc(value.Text, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) })
	}
	number, isNumber := readNumber(value.Text)
	for _, p := range k {
		if value.Kind != doc.Bool && p.holds(&bare) || isNumber && p.holdsNumber(number, true) {
			return true
		}
	}
	return false
}

// Giver returns whether a text, or the JSON that it holds, gives a value by the rule that grading goes by.
func Giver(source *doc.Node) func(value *doc.Node) bool {
	return knowledge{"": passageOf(texts(source)...)}.gives
}

var wholeReference = regexp.MustCompile(`^\$\{([^:{}"]+):[^{}"]*\}$`)

// A survey finds which parts of a step's reference are given, and which cases are open.
type survey struct {
	*Rules
	knowledge
	task *suite.Task
	step *suite.Step
}

// visit takes a value as the suite wrote it, and with its references filled in.
func (s survey) visit(path string, written, value *doc.Node, form shape, copied bool) {
	if source := wholeReference.FindStringSubmatch(written.Text); source != nil && !copied {
		_, copied = s.knowledge[strings.TrimSpace(source[1])]
		written = value
	}
	s.given[value] = value.Kind < doc.List && !value.Empty() && (copied || s.gives(value))
	for i, item := range value.Items {
		if value.Kind == doc.List {
			s.visit(path, written.Items[i], item, form.item(), copied)
		} else {
			name := value.Keys[i].Text
			s.visit(path+"."+name, written.Get(name), item, form.field(name), copied)
		}
		s.given[value] = s.given[value] || s.given[item]
	}
	several := slices.ContainsFunc(value.Items, func(item *doc.Node) bool {
		return string(item.JSON()) != string(value.Items[0].JSON())
	})
	switch {
	case value.Kind == doc.List && several && s.group(path) == nil:
		s.note(path, ListOrder, value)
	case value.Kind == doc.String && !s.given[value] && !form.settles(value):
		s.note(path, UngivenText, value)
	}
}

func (s survey) noteBreaches() {
	for _, name := range s.excused {
		lacking := []string{name}
		if value := s.reference.Get(name); !value.Empty() {
			s.given[value] = false
			s.note(name, BreaksSchema, value)
			continue
		} else if name == "" && len(s.reference.Keys) == 0 { // the schema wants any of its parameters
			lacking = Parse(s.schema.tool.Parameters).Get("properties").Names()
		}
		for _, name := range lacking {
			if name != "" && s.checks[name].Equal() { // true settles nothing, with no value to be equal to
				s.add(name, NoValue, nil)
			}
		}
	}
}

func (s survey) note(path string, why Why, value *doc.Node) {
	if !s.checked(path) {
		s.add(path, why, value)
	}
}

func (s survey) add(path string, why Why, value *doc.Node) {
	if s.schema.tool.Changes() && !s.toolsOnly {
		_, own := s.step.Check[path]
		s.open = append(s.open, Case{s.schema.tool.Name, path, why, s.task.ID, s.step.ID, value.JSON(), own})
	}
}

func within(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }

// checked reports whether the suite has a check of a path, or of one that holds it.
func (r *Rules) checked(path string) bool {
	for outer := range r.checks {
		if within(path, outer) {
			return true
		}
	}
	return false
}

// group returns the lists whose order is freed together with this one's, or nil.
func (r *Rules) group(path string) []string {
	for _, group := range r.anyOrder {
		if slices.Contains(group, path) {
			return group
		}
	}
	return nil
}
