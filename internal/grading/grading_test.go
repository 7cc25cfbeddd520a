package grading_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

func load(t *testing.T, text string) *suite.Suite {
	t.Helper()
	s, err := suite.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(text)}}, "s")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func withSchema(schema string, readOnly bool) *suite.Suite {
	return &suite.Suite{Tools: []suite.Tool{{Name: "act", Parameters: []byte(schema), ReadOnly: &readOnly}}}
}

func TestArgumentsAreRespeltAsTheSchemaHasThem(t *testing.T) {
	schema := grading.New(withSchema(`{"properties": {"n": {"type": "integer"}, "s": {"type": "string"},
		"b": {"type": "boolean"}, "e": {"enum": ["Large", "large", "Small"]}, "l": {"items": {"type": "number"}},
		"either": {"type": ["string", "number"]}}}`, false), false).Schema("act")
	for given, want := range map[string]string{
		`{"n":" 1e2","s":12,"b":"TRUE"}`: `{"b":true,"n":100,"s":"12"}`,
		`{"e":"small ","l":["0.50",2]}`:  `{"e":"Small","l":[0.5,2]}`,
		`{"e":"large","either":"007"}`:   `{"e":"large","either":"007"}`,
		`{"n":null}`:                     `{}`,
	} {
		if got, breaches := schema.Read(grading.Parse([]byte(given))); string(got.JSON()) != want || breaches != nil {
			t.Errorf("%s is read as %s with %v, want %s", given, got.JSON(), breaches, want)
		}
	}
}

// These words are part of conversations, under whose digests replies are stored.
func TestBreachesAreWordedAsAnAPIWould(t *testing.T) {
	const object = `{"required": ["id"], "properties": {"id": {"type": "integer", "minimum": 1},
		"size": {"enum": ["S"]}, "to": {"required": ["zip"], "properties": {"zip": {}}}}}`
	for _, c := range []struct {
		schema, args string
		readOnly     bool
		want         string
	}{
		{object, `{"z": 1}`, false, "[{id id is required} {z z is not a parameter}]"},
		{object, `{"id": 1, "z": 1}`, true, "[]"},
		{object, `{"id": "x"}`, false, "[{id id must be of type integer}]"},
		{object, `{"id": 0}`, false, "[{id id does not fit the schema}]"},
		{object, `{"id": 1, "size": "M"}`, false, "[{size size is not one of the allowed values}]"},
		{object, `{"id": 1, "to": {"z": 1}}`, false, "[{to to lacks zip} {to to.z is not a parameter}]"},
		{`{"minProperties": 1}`, `{}`, false, "[{ the arguments do not fit the schema}]"},
	} {
		_, got := grading.New(withSchema(c.schema, c.readOnly), false).Schema("act").Read(grading.Parse([]byte(c.args)))
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s gives %v, want %s", c.args, got, c.want)
		}
	}
}

func TestAFitNamesTheWrongArgumentsAndRanksTheRightCalls(t *testing.T) {
	s := load(t, `
tools:
  - {name: act, read_only: false, check: {note: false, site: false}, any_order: [[items]]}
tasks:
  - id: t
    query: Send A-1 to York.
    plan:
      - id: a
        tool: act
        args: {id: A-1, site: York, note: Hello, items: [{n: 1}, {n: 2}]}
        check: {site: true, items.n: {one_of: [1]}}`)
	fit := func(toolsOnly bool, args string) grading.Fit {
		g := grading.New(s, toolsOnly)
		return g.Rules(&s.Tasks[0])[0]["act"].Fit(g.Schema("act").Read(grading.Parse([]byte(args))))
	}
	own := fit(false, `{"id": "A-1", "site": "York", "note": "Hello", "items": [{"n": 1}, {"n": 2}]}`)
	reworded := fit(false, `{"id": "A-1", "site": "York", "note": "Hi", "items": [{"n": 1}, {"n": 2}]}`)
	if !own.Matches() || !reworded.Matches() || own.Nearness <= reworded.Nearness {
		t.Errorf("the step's own call fits as %+v, and one with other prose as %+v", own, reworded)
	}
	// The step's check of the site overrules the tool's.
	const astray = `{"site": "Hull", "extra": 1, "items": [{"n": 1}, {"n": 1}]}`
	if got := fit(false, astray); got.Matches() || !slices.Equal(got.Wrong, []string{"extra", "id", "site"}) {
		t.Errorf("got %+v", got)
	}
	if got := fit(true, astray); !got.Matches() {
		t.Errorf("with no values checked it fits as %+v", got)
	}
}

func TestAnItemThatFitsSeveralLeavesTheOthersTheirs(t *testing.T) {
	s := load(t, `{tools: [{name: find, read_only: true}],
  tasks: [{id: t, query: Find A-1., plan: [{id: a, tool: find, args: {terms: [ungiven, A-1]}}]}]}`)
	rules := grading.New(s, false).Rules(&s.Tasks[0])[0]["find"]
	for args, want := range map[string]bool{`{"terms": ["A-1", "any"]}`: true, `{"terms": ["A-2", "any"]}`: false} {
		if got := rules.Fit(grading.Parse([]byte(args)), nil); got.Matches() != want {
			t.Errorf("%s fits as %+v", args, got)
		}
	}
}

func TestOnlyTheTaskAndEarlierToolsThatAStepNeedsGiveAValue(t *testing.T) {
	s := load(t, `
tools: [{name: find, read_only: true}, {name: act, read_only: false}]
tasks:
  - id: t
    query: Help with Q-1.
    context: Today is C-1.
    plan:
      - {id: far, tool: find, output: F-1}
      - {id: aside, tool: find, output: S-1}
      - {id: thought, tool: null, needs: [far], output: T-1}
      - id: last
        text: Use X-1
        tool: act
        needs: [thought]
        args: {query: Q-1, context: C-1, text: X-1, far: F-1, aside: S-1, thought: T-1, own: O-1}
        output: O-1`)
	g := grading.New(s, false)
	rules := g.Rules(&s.Tasks[0])
	open := g.Open(rules, rules)
	var got []string
	for _, c := range open.Cases {
		got = append(got, fmt.Sprintf("%s=%s", c.Parameter, c.Value))
	}
	if want := []string{`aside="S-1"`, `own="O-1"`, `thought="T-1"`}; !slices.Equal(got, want) || open.Unmarked {
		t.Errorf("%q are open, want %q", got, want)
	}
	if err := open.Err(); !usage.Is(err) || !strings.Contains(err.Error(), "3 open parameters") {
		t.Errorf("got %v", err)
	}
}

func TestReferencesThatMultiplyAreRefusedAndThoseThatRecurAreNot(t *testing.T) {
	// Each level refers twice to the one below it.
	doubling := func(levels int) string {
		defs := `"d0": {"type": "string"}`
		for i := range levels {
			defs += fmt.Sprintf(`, "d%d": {"allOf": [{"$ref": "#/$defs/d%d"}, {"$ref": "#/$defs/d%[2]d"}]}`, i+1, i)
		}
		return fmt.Sprintf(`{"$defs": {%s}, "$ref": "#/$defs/d%d"}`, defs, levels)
	}
	for _, schema := range []string{doubling(10), `{"properties": {"left": {"$ref": "#"}, "right": {"$ref": "#"}}}`} {
		if err := grading.CheckSizes(withSchema(schema, false)); err != nil {
			t.Errorf("%.60s: %v", schema, err)
		}
	}
	err := grading.CheckSizes(withSchema(doubling(70), false))
	if !usage.Is(err) || !strings.Contains(err.Error(), "parameters of act") {
		t.Errorf("got %v", err)
	}
}
