package suite_test

import (
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

const editable = `
tools:
  - {name: get_order, description: Find one.}
  - {name: get_order_notes, description: Use after get_order.}
  - {name: search, description: Look for things.}
tasks:
  - id: t
    query: Do a search, then get_order.
    plan:
      - {id: a, text: Use search for a search, tool: search, output: {next: get_order, get_order: 1}}
      - {id: b, text: "Not a search or ` + "`search`" + `: get_order_notes, get_order.", tool: get_order}`

func editsOf(t *testing.T, tools string) (*suite.Suite, suite.Edits, error) {
	s := testkit.Must(suite.Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", editable)))(t)
	edits, err := suite.LoadEdits(testkit.WriteFile(t, t.TempDir(), "e.yaml", "tools: "+tools))
	if err == nil {
		edits, err = edits.For(s)
	}
	return s, edits, err
}

func TestARenameReachesAllThatAModelReads(t *testing.T) {
	s, edits, err := editsOf(t, `{get_order: {name: search}, search: {name: 'find"it'}}`)
	testkit.Check(t, err)
	before := s.Digest()
	task := edits.In(s).Task(&s.Tasks[0])
	got := strings.Join([]string{task.Query, task.Plan[0].Text, string(task.Plan[0].Output), task.Plan[1].Text, task.Plan[1].Tool,
		edits.In(s).Tools()[1].Description}, " | ")
	want := `Do a search, then search. | Use find"it for a search | {"get_order":1,"next":"search"} | ` +
		"Not a search or `find\"it`: get_order_notes, search. | search | Use after search."
	if got != want || s.Digest() != before {
		t.Error(got)
	}
}

func TestARenameLeavesLongerNamesAndOrdinaryWords(t *testing.T) {
	s := &suite.Suite{Tools: []suite.Tool{
		{Name: "get-user"}, {Name: "get-user-orders"}, {Name: "crm.get-user"}, {Name: "search"},
		{Name: "pay", Description: "Use search engines, get-user-orders, crm.get-user or get-user.id. Or use search.",
			Parameters: []byte(`{"description":"From get-user.","enum":["get-user"]}`)},
	}}
	shown := suite.Edits{"get-user": {Name: "who"}, "search": {Name: "find"}}.In(s).Tools()[4]
	if shown.Description != "Use search engines, get-user-orders, crm.get-user or who.id. Or use find." ||
		string(shown.Parameters) != `{"description":"From who.","enum":["get-user"]}` {
		t.Errorf("%s %s", shown.Description, shown.Parameters)
	}
}

func TestAnOrdinaryWordIsRenamedWhereItIsCalled(t *testing.T) {
	for _, rest := range []string{"using the id", "before paying", "by name", "instead", "until it is found", "twice"} {
		s := &suite.Suite{Tools: []suite.Tool{{Name: "search"}, {Name: "pay", Description: "Call search " + rest}}}
		shown := suite.Edits{"search": {Name: "find"}}.In(s).Tools()[1]
		if shown.Description != "Call find "+rest {
			t.Error(shown.Description)
		}
	}
}

func TestBadEditsAreRefusedAndIdleOnesDropped(t *testing.T) {
	for tools, want := range map[string]string{
		"{search: {name: Get_Order}}":               "collides with get_order",
		"{search: {name: x}, get_order: {name: x}}": "collides",
		"{search: {name: no tool}}":                 "collides",
		`{search: {name: "a\nb"}}`:                  "one line",
		"{get_ordr: {name: search}}":                `did you mean "get_order"`,
		"{search: {descriptio: x}}":                 `did you mean "description"`,
		"{search: {description: ''}}":               "is empty",
		"[search]":                                  "by each tool's name",
	} {
		if _, _, err := editsOf(t, tools); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", tools, err)
		}
	}
	// The spec has taken up the second.
	if _, edits, err := editsOf(t,
		"{search: {name: search, description: Look for things.}, fetch: {name: get_order}}"); edits != nil ||
		err != nil {
		t.Error(edits, err)
	}
}

func FuzzEdits(f *testing.F) {
	f.Add("{get_order: {name: search, description: x}, search: {name: b}}")
	f.Fuzz(func(t *testing.T, tools string) {
		s, edits, err := editsOf(t, tools)
		if err != nil && !usage.Is(err) {
			t.Fatal(err)
		}
		if err == nil {
			testkit.Check(t, (&suite.Suite{Tools: edits.In(s).Tools(),
				Tasks: []suite.Task{*edits.In(s).Task(&s.Tasks[0])}}).Validate())
		}
	})
}
