package grading

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// Why is the reason that a Case is open.
type Why string

// The reasons.
const (
	UngivenText  Why = "text that nothing gives"
	ListOrder    Why = "a list whose order may count"
	NoValue      Why = "required, but not in the step's args"
	BreaksSchema Why = "the step's own value breaks the schema"
)

// A Case is a parameter of a write that the suite leaves open, with one step at which it does.
type Case struct {
	Tool      string          `json:"tool"`
	Parameter string          `json:"parameter"`
	Why       Why             `json:"why"`
	Task      string          `json:"task"`
	Step      string          `json:"step"`
	Value     json.RawMessage `json:"value,omitempty"`

	onStep bool // a line on the tool would be overruled, or would free other steps' values too
}

// Open is all that keeps an agent from being graded on some tasks.
type Open struct {
	// Unmarked is set if no tool says whether it is read-only.
	Unmarked bool   `json:"unmarked"`
	Cases    []Case `json:"cases"`

	suite   *suite.Suite
	onSteps []Case // all that must be settled there
}

// Open names each open tool parameter once.
func (g *Grader) Open(rules ...[]map[string]*Rules) Open {
	o := Open{suite: g.suite, Cases: []Case{}}
	o.Unmarked = !slices.ContainsFunc(g.suite.Tools, func(t suite.Tool) bool { return t.ReadOnly != nil })
	valued := map[[2]string]bool{}
	for _, byTool := range slices.Concat(rules...) {
		for tool, r := range byTool {
			o.Cases = append(o.Cases, r.open...)
			for _, name := range r.reference.Names() {
				valued[[2]string{tool, name}] = true
			}
		}
	}
	for i := range o.Cases {
		c := &o.Cases[i]
		if c.onStep = c.Why == NoValue && (c.onStep || valued[[2]string{c.Tool, c.Parameter}]); c.onStep {
			o.onSteps = append(o.onSteps, *c)
		}
	}
	byParameter := func(a, b Case) int { return cmp.Or(cmp.Compare(a.Tool, b.Tool), cmp.Compare(a.Parameter, b.Parameter)) }
	// A case with a value comes first, since it is the one that the tool's line settles.
	slices.SortStableFunc(o.Cases, func(a, b Case) int {
		return cmp.Or(byParameter(a, b), cmp.Compare(min(len(b.Value), 1), min(len(a.Value), 1)))
	})
	o.Cases = slices.CompactFunc(o.Cases, func(a, b Case) bool { return byParameter(a, b) == 0 })
	return o
}

// Err is nil if nothing is open.
func (o Open) Err() error {
	if advice := o.Advice(); advice != "" {
		return usage.Errorf("an agent cannot be graded on the suite %q until it says more. %s", o.suite.Name, advice)
	}
	return nil
}

// Advice ends in the YAML that settles all that is open. It is "" if nothing is.
func (o Open) Advice() string {
	var advice string
	if o.Unmarked {
		advice = "No tool has read_only, so each counts as a write. Set it to true on those that change nothing, " +
			"or import with --read-only 'get_*'. Their arguments need no check.\n"
	}
	if len(o.Cases) > 0 {
		advice += fmt.Sprintf("The writes have %s. A check is true for a value that must be the step's own, "+
			"false for prose, or {one_of: [...]} or {contains: [...]}. If an agent could not know a value, give it in the "+
			"task's context. --tools-only checks no values.\n", human.Plural(len(o.Cases), "open parameter"))
	}
	if advice == "" {
		return ""
	}
	return advice + "Add these lines where they belong:\n" + under("tools", o.toolLines()) + under("tasks", o.stepLines())
}

func under(key, lines string) string {
	if lines == "" {
		return ""
	}
	return "\n" + key + ":" + lines
}

func (o Open) stepLines() string {
	var out strings.Builder
	var last Case
	for _, c := range o.onSteps {
		if c.Task != last.Task {
			fmt.Fprintf(&out, "\n  - id: %s\n    plan:", yamlText(c.Task))
		}
		if c.Task != last.Task || c.Step != last.Step {
			fmt.Fprintf(&out, "\n      - id: %s\n        check:", yamlText(c.Step))
		}
		fmt.Fprintf(&out, "\n          %s: false  # %s. Better, add it there", yamlText(c.Parameter), c.Why)
		last = c
	}
	return out.String()
}

func (o Open) toolLines() string {
	cases := map[string][]Case{}
	for _, c := range o.Cases {
		if !c.onStep {
			cases[c.Tool] = append(cases[c.Tool], c)
		}
	}
	used := map[string]bool{}
	for i := range o.suite.Tasks {
		o.suite.Tasks[i].Walk(func(step *suite.Step, _ int) { used[step.Tool] = true })
	}
	const mostUnused = 50 // beyond that, a pattern marks them sooner
	var out strings.Builder
	for _, tool := range o.suite.Tools {
		listed := o.Unmarked && (used[tool.Name] || len(o.suite.Tools) <= mostUnused)
		if !listed && cases[tool.Name] == nil {
			continue
		}
		out.WriteString(strings.TrimSuffix(fmt.Sprintf("\n  - name: %s  # %s", yamlText(tool.Name), tool.Place()), "  # "))
		if o.Unmarked {
			out.WriteString("\n    read_only: false  # or true")
		}
		writeCheck(&out, tool, cases[tool.Name])
	}
	return out.String()
}

// writeCheck repeats what the tool's check has already, so that the lines can replace it.
func writeCheck(out *strings.Builder, tool suite.Tool, cases []Case) {
	if cases == nil {
		return
	}
	lines := map[string]string{}
	for name, check := range tool.Check {
		text, _ := check.MarshalJSON() // its lists were read as JSON
		lines[name] = string(text)
	}
	for _, c := range cases {
		example := fmt.Sprintf("task %q, step %q", c.Task, c.Step)
		if c.Value != nil {
			example = fmt.Sprintf("%.60s in %s", c.Value, example)
		}
		lines[c.Parameter] = fmt.Sprintf("%t  # %s: %s", c.Why != NoValue, c.Why, example)
		if c.Why == NoValue {
			lines[c.Parameter] += ". Better, add it there"
		}
		if c.Why == ListOrder {
			lines[c.Parameter] += fmt.Sprintf(". If it does not, add any_order: [[%s]]", yamlText(c.Parameter))
		}
	}
	out.WriteString("\n    check:")
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		fmt.Fprintf(out, "\n      %s: %s", yamlText(name), lines[name])
	}
}

var plainInYAML = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)

func yamlText(text string) string {
	if plainInYAML.MatchString(text) {
		return text
	}
	return string(doc.Quote(text))
}
