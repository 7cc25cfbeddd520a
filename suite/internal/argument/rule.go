// Package argument decides by fixed rules which of a step's arguments a careful
// agent could know, and whether a call has them right.
package argument

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

// A Basis says why an argument is checked, or why not.
type Basis string

// The bases. The first three are checked, and BySuite goes either way.
const (
	FromOutput   Basis = "from_output"
	InText       Basis = "in_text"
	InEnum       Basis = "in_enum"
	BySuite      Basis = "by_suite"
	Prose        Basis = "prose"
	NotGiven     Basis = "not_given"
	Undeclared   Basis = "undeclared"
	BreaksSchema Basis = "breaks_schema"
)

// A Rule is how one argument of a step is judged.
type Rule struct {
	Name      string
	Reference *doc.Node
	Basis     Basis

	accepts check // nil if any value will do
	needed  bool  // it may not be left out
	ordered bool  // it is a list whose order counts
}

// Checked reports whether some values are wrong.
func (r Rule) Checked() bool { return r.accepts != nil }

// Rules judge the calls of one step to one tool.
type Rules struct {
	List []Rule
	// excused are the arguments in which the reference itself breaks the schema.
	excused   []string
	toolAlone bool
}

// ForTask returns the Rules of a valid task by substep, and then by each tool that the substep accepts.
func ForTask(t *suite.Task, schemaOf func(tool string) *Schema) []map[string]*Rules {
	steps, trace := t.Substeps(), t.Simulate(t.Reference())
	stated := factsOf(t)
	all := make([]map[string]*Rules, len(steps))
	seen := map[string]map[string]*doc.Node{} // by step: the outputs that an agent has once it has executed
	for i, step := range steps {
		k := knowledge{stated, map[string]*doc.Node{}}
		for _, id := range step.Needs {
			maps.Copy(k.outputs, seen[id])
		}
		seen[step.ID] = maps.Clone(k.outputs)
		if step.Tool == suite.NoTool { // nothing shows an agent its output
			continue
		}
		seen[step.ID][step.ID], all[i] = Parse(step.Output), map[string]*Rules{}
		for _, tool := range append([]string{step.Tool}, step.Also...) {
			all[i][tool] = k.rules(step, Parse(trace.Calls[i].Args), schemaOf(tool))
		}
	}
	for i := range all {
		for tool, rules := range all[i] {
			for _, others := range slices.Concat(all[:i], all[i+1:]) {
				rules.tellApart(others[tool])
			}
		}
	}
	return all
}

// knowledge is what an agent is sure to have seen when a step may execute.
type knowledge struct {
	facts
	outputs map[string]*doc.Node // by step
}

func (k knowledge) rules(step *suite.Step, bound *doc.Node, schema *Schema) *Rules {
	if bound == nil {
		return &Rules{toolAlone: true}
	}
	rules, written := new(Rules), Parse(step.Args)
	_, breaches := schema.Read(bound)
	for _, b := range breaches {
		rules.excused = append(rules.excused, b.Name)
	}
	for i, key := range bound.Keys {
		r := Rule{Name: key.Text, Reference: bound.Items[i], needed: schema.top.lists("required", key.Text)}
		field := schema.top.field(r.Name)
		forced, said := step.Check[r.Name]
		switch {
		case said && forced:
			r.Basis, r.accepts, r.needed = BySuite, equals(r.Reference), true
		case said:
			r.Basis = BySuite
		case !field.declared():
			r.Basis = Undeclared
		case slices.Contains(rules.excused, r.Name):
			r.Basis = BreaksSchema
		default:
			r.accepts, r.Basis = k.judge(written.Get(r.Name), r.Reference, field)
			if field.member(r.Reference) == nil {
				k.heedName(step.Tool, &r, written.Get(r.Name))
			}
		}
		r.ordered = r.Checked() && r.Reference.Kind == doc.List && (forced || orderCounts(step.Tool, r.Name))
		rules.List = append(rules.List, r)
	}
	return rules
}

var wholeReference = regexp.MustCompile(`^\$\{([^:{}"]+):[^{}"]*\}$`)

// judge takes a value as the suite wrote it, and with its references filled in.
func (k knowledge) judge(written, value *doc.Node, s shape) (check, Basis) {
	if source := wholeReference.FindStringSubmatch(written.Text); source != nil {
		if k.outputs[strings.TrimSpace(source[1])] != nil && !isSentence(value) {
			return equals(value), FromOutput
		}
		written = value
	}
	switch {
	case value.Empty():
		return nil, NotGiven
	case s.member(value) != nil:
		return equals(value), InEnum
	case value.Kind == doc.List:
		return k.judgeList(written, value, s.item())
	case value.Kind == doc.Map:
		return k.judgeFields(written, value, s)
	}
	if accepts := k.stated(value); accepts != nil {
		return accepts, InText
	}
	// A suite that was made from logs has the value itself, and no reference to it.
	for _, output := range k.outputs {
		if contains(output, value) && isDistinctive(value) {
			return equals(value), FromOutput
		}
	}
	if value.Kind == doc.String && !isCode(value) && (strings.Contains(value.Text, " ") || k.mentions(value)) {
		return nil, Prose
	}
	return nil, NotGiven
}

// parts sums up the checks of a list's items or a map's fields.
type parts struct {
	checks  []check
	basis   Basis // of the first that is checked, or else of the last
	checked bool
}

func (p *parts) add(accepts check, basis Basis) {
	p.checks = append(p.checks, accepts)
	if !p.checked {
		p.basis, p.checked = basis, accepts != nil
	}
}

func (k knowledge) judgeList(written, value *doc.Node, item shape) (check, Basis) {
	p := parts{basis: NotGiven}
	for i := range value.Items {
		p.add(k.judge(written.Items[i], value.Items[i], item))
	}
	if !p.checked {
		return nil, p.basis
	}
	return func(given *doc.Node) bool { return holds(value, p.checks, given) }, p.basis
}

func (k knowledge) judgeFields(written, value *doc.Node, s shape) (check, Basis) {
	p := parts{basis: NotGiven}
	for i, key := range value.Keys {
		if field := s.field(key.Text); field.declared() {
			p.add(k.judge(written.Get(key.Text), value.Items[i], field))
		} else {
			p.add(nil, Undeclared)
		}
	}
	if !p.checked {
		return nil, p.basis
	}
	return func(given *doc.Node) bool {
		held := false // an object with none of its checked fields is not this one
		for i, key := range value.Keys {
			field := given.Get(key.Text)
			if p.checks[i] == nil || field.Empty() && !s.lists("required", key.Text) {
				continue
			}
			if !p.checks[i](field) {
				return false
			}
			held = true
		}
		return held
	}, p.basis
}

// tellApart makes optional arguments needed where only they differ from another step's, which may be nil.
func (rules *Rules) tellApart(other *Rules) {
	if other == nil {
		return
	}
	var differing []int
	for i, r := range rules.List {
		j := slices.IndexFunc(other.List, func(theirs Rule) bool { return theirs.Name == r.Name })
		if !r.Checked() || j >= 0 && r.accepts(other.List[j].Reference) {
			continue
		}
		if r.needed {
			return
		}
		differing = append(differing, i)
	}
	for _, i := range differing {
		rules.List[i].needed = true
	}
}

// A Fit is how a call's arguments compare with a step's.
type Fit struct {
	Wrong    []string // the checked arguments that are wrong or missing
	Breaches []Breach // but for those that are excused
	Equal    int      // arguments that are the reference's, checked or not
}

// Matches reports whether the call is the step's.
func (f Fit) Matches() bool { return len(f.Wrong)+len(f.Breaches) == 0 }

// Fit takes what Schema.Read returned.
func (rules *Rules) Fit(args *doc.Node, breaches []Breach) (f Fit) {
	if rules.toolAlone {
		return f
	}
	excused := slices.Clone(rules.excused)
	for _, r := range rules.List {
		given := args.Get(r.Name)
		if r.ordered && misordered(r.Reference, given) {
			f.Wrong = append(f.Wrong, r.Name)
			continue
		}
		if same(r.Reference, given) { // in a spelling that a pattern may not allow
			f.Equal, excused = f.Equal+1, append(excused, r.Name)
			continue
		}
		blank := r.Reference.Kind == doc.String && r.Reference.Text == ""
		if r.Checked() && (given != nil || r.needed && !blank) && !r.accepts(given) {
			f.Wrong = append(f.Wrong, r.Name)
		}
	}
	f.Breaches = slices.DeleteFunc(slices.Clone(breaches), func(b Breach) bool { return slices.Contains(excused, b.Name) })
	return f
}
