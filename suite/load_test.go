package suite_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

const tools = `tools:
  - {name: get_order, description: Look up one café order.}
  - {name: refund, description: Send money back., parameters: {type: object}}
`

const returns = "format: 1\nname: returns\n" + tools + `tasks:
  - id: kettle
    query: Order A-1 arrived broken.
    plan:
      - id: 1
        text: Establish what was bought
        steps:
          - {id: 1.1, text: Find it, tool: get_order, output: {payment: P-77, lines: [{price: 19.90}], zip: 02134}}
          - {id: 1.10, text: Judge it, tool: null}
      - id: 2
        text: Return the money
        tool: refund
        needs: [1.1]
        args: {payment: "${1.1:payment}", amount: "${1.1:lines.0.price}", note: "to ${1.1:zip}"}
`

func load(t testing.TB, name, text string) (*suite.Suite, error) {
	return suite.Load(testkit.WriteFile(t, t.TempDir(), name, text))
}

func TestScalarsStayAsTyped(t *testing.T) {
	task := testkit.Must(load(t, "s.yaml", returns))(t).Tasks[0]
	if id := task.Substeps()[1].ID; id != "1.10" {
		t.Errorf("the id is %q", id)
	}
	got := string(task.Simulate(task.Reference()).Calls[2].Args)
	if want := `{"amount":19.9,"note":"to 02134","payment":"P-77"}`; got != want {
		t.Errorf("the bound arguments are %s, want %s", got, want)
	}
}

func TestSavedFormsGiveOneSuite(t *testing.T) {
	clean := testkit.Must(load(t, "s.yaml", returns))(t)
	encode := func(e encoding.Encoding) string { return testkit.Must(e.NewEncoder().String(returns))(t) }
	for name, text := range map[string]string{
		"bom.yaml":     "\ufeff" + returns,
		"crlf.yaml":    strings.ReplaceAll(returns, "\n", "\r\n"),
		"utf16.yaml":   encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"utf16be.yaml": encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"marks.yaml":   "---\n" + returns + "---\n",
		"spaces.yaml":  strings.ReplaceAll(returns, "tool: refund", `tool: " refund "`),
		"export.json":  string(testkit.Must(clean.JSON())(t)),
		"export.yaml":  string(testkit.Must(clean.YAML())(t)),
	} {
		if s, err := load(t, name, text); err != nil || s.Digest() != clean.Digest() {
			t.Errorf("%s is another suite: %v", name, err)
		}
	}
	folder := fstest.MapFS{
		"a/tools.yml": {Data: []byte(tools)}, "b.yaml": {Data: []byte(strings.Replace(returns, tools, "", 1))},
		"._b.yaml": {Data: []byte{0, 1}}, "README.md": {Data: []byte("# notes")},
	}
	if s, err := suite.LoadFS(folder, "dir"); err != nil || s.Digest() != clean.Digest() {
		t.Errorf("a folder is another suite: %v", err)
	}
}

func TestAfterIsANeedThatIsSavedAsWritten(t *testing.T) {
	with := func(after string) (*suite.Suite, error) {
		return load(t, "s.yaml", returns+"      - {id: 3, tool: get_order, needs: [1.1], after: "+after+"}\n")
	}
	s := testkit.Must(with("[2]"))(t)
	if calls := s.Tasks[0].Simulate([]string{"get_order", suite.NoTool, "", "get_order"}).Calls; calls[3].Executed {
		t.Error("step 3 did not wait for step 2")
	}
	saved := testkit.Must(load(t, "s.json", string(testkit.Must(s.JSON())(t))))(t)
	if step := saved.Tasks[0].Plan[2]; fmt.Sprint(step.Needs, step.After) != "[1.1 2] [2]" || saved.Digest() != s.Digest() {
		t.Errorf("it was saved as %+v", step)
	}
	for after, want := range map[string]string{
		"[9]": `after names "9"`, "[1]": `after names the heading "1"`, "3": `after "3", which does not come earlier`,
	} {
		if _, err := with(after); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in: %v", want, err)
		}
	}
	if s.Tasks[0].Plan[2].Needs = nil; s.Validate() == nil {
		t.Error("a step built with After alone would not wait")
	}
	s.Tasks[0].Plan[2].Needs, s.Tasks[0].Plan[2].After = []string{"2", "2"}, []string{"2", "1.1"}
	if s.Validate() == nil {
		t.Error("a repeated need hid one that is missing")
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	_, err := load(t, "bad.yaml", tools+`  - {name: refund}
tasks:
  - id: a
    query: q
    outcomes: [nine]
    plan:
      - {id: one, tool: get_ordr, needs: [two]}
      - {id: two, tool: refund, neds: [one], args: {p: "${one:x}"}}
      - {id: two, tool: refund, needs: [one, ghost], args: {p: "${one:x}"}}
      - {id: four, text: Think, then act}
  - {id: a, query: q, plan: [{id: s, tool: null}]}
`)
	for _, want := range []string{
		`bad.yaml:4: duplicate tool "refund"`, `bad.yaml:6: task "a": outcomes names "nine"`,
		`bad.yaml:10: task "a", step "one": unknown tool "get_ordr"; did you mean "get_order"?`,
		`needs "two", which does not come earlier`, `bad.yaml:11: unknown key "neds" in a step; did you mean "needs"?`,
		`no prerequisite yields the argument ${one:x}; add "one" to needs`, `add "x" to the output of step "one"`,
		`duplicate step id`, `needs names "ghost"`, `has no tool key`, `put quotes round text that holds a comma`,
		`duplicate task id "a"`, `no step uses a tool`,
	} {
		if !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 10))
	}
	for text, want := range map[string]string{
		"":                          "is empty",
		"format: 2\nsomething: new": "upgrade slate-infer",
		"name: a\nname: b":          "s.yaml:2: the key \"name\" is already on line 1",
		"tools:\n\t- x":             "s.yaml:2: not valid YAML",
		"name: caf\xe9 é":           "not UTF-8 text",
		returns + "---\n" + returns: "a second document",
		bomb:                        "aliases expand",
		"a: &a [*a]":                "levels deep",
		"tools: [{name: No Tool}]":  "names the option that calls nothing",
		strings.Repeat("[", 300) + strings.Repeat("]", 300): "levels deep",
	} {
		if _, err := load(t, "s.yaml", text); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(returns))
	f.Add([]byte(`{"tools":[{"name":"\ud83d\ude00"}],"tasks":[{"id":"a","query":"q","plan":[{"id":1,"tool":"😀","output":[1e3," a\n"]}]}]}`))
	f.Add([]byte("tools: [&t {name: a}, {<<: *t, name: b}]"))
	read := func(name string, data []byte) (*suite.Suite, error) {
		return suite.LoadFS(fstest.MapFS{name: {Data: data}}, "s")
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := read("s.yaml", data)
		if err != nil {
			return
		}
		for name, write := range map[string]func() ([]byte, error){"s.json": s.JSON, "s.yaml": s.YAML} {
			text := testkit.Must(write())(t)
			if again, err := read(name, text); err != nil || again.Digest() != s.Digest() {
				t.Errorf("%s does not load as the same suite: %v\n%s", name, err, text)
			}
		}
	})
}

func TestAHashDoesNotSilentlyCutText(t *testing.T) {
	_, err := suite.Load(testkit.WriteFile(t, t.TempDir(), "s.yaml",
		"tools:\n  - name: a # a comment\n    description: Refund order #1042 today\n"))
	text := fmt.Sprint(err)
	if !strings.Contains(text, `s.yaml:3: YAML ends the text at the # after "Refund order"`) ||
		strings.Contains(text, "problems") {
		t.Error(err)
	}
}
