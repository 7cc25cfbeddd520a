package importer

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// importFolder reads a folder of the given files as catalogues.
func importFolder(t *testing.T, files map[string]string) (*suite.Suite, []string, error) {
	dir := t.TempDir()
	for name, text := range files {
		testkit.WriteFile(t, dir, name, text)
	}
	return build(context.Background(), Config{Tools: []string{dir}})
}

func tools(s *suite.Suite, of func(suite.Tool) string) (text string) {
	for _, tool := range s.Tools {
		text += tool.Name + " " + of(tool) + "\n"
	}
	return text
}

func described(tool suite.Tool) string { return tool.Description }
func shaped(tool suite.Tool) string    { return string(tool.Parameters) }

func TestADescriptionSaysWhatTheToolDoes(t *testing.T) {
	for text, want := range map[string]string{
		"Lends a book.\n\n**Usage Plan:**\n\n| Rate | Burst |\n| --- | --- |\n| 1 | 2 |\n\nSee the guide.": "Lends a book.",
		"Lends a book.\n\nRate | Burst\n--- | ---\n1 | 2":                                                  "Lends a book.",
		"Lends a book.<table><tr><td>Rate</td></tr></table>":                                               "Lends a book.",
		`Lends a book.\n\n**Note:** Ids are long. Escape them.`:                                            "Lends a book.",
		"> ⚠️ **Warning:** This is slow. Take care.\n\nLends a book.":                                      "Lends a book.",
		"> [!NOTE]\n> In beta.\n\nLends a book.\n\n:::caution\nSlow.\n:::":                                 "Lends a book.",
		"### Required scopes\n\n- books\n- loans\n\n### Description\n\nLends a book.":                      "Lends a book.",
		"Lends a book. Rate limit: 5 a second.":                                                            "Lends a book.",
		"Lends a book. It fails if:\n- it is out\n- it is lost":                                            "Lends a book.",
		"Lends one of these:\n* a book\n* a film":                                                          "Lends one of these: a book; a film.",
		"> **Warning**\n> In beta.\n\nLends a book.":                                                       "Lends a book.",
		`<div class="warning">Slow.</div><p>Lends a book.</p>`:                                             "Lends a book.",
		"⚠️ May change.\n\nLends a book\n\nHuomio: hidas":                                                  "Lends a book",
		`Lends books\nby title`:                                                                            "Lends books by title",
		"Leiht z. B. Bücher aus.":                                                                          "Leiht z. B. Bücher aus.",
		"Usage: give a title to borrow it.":                                                                "Usage: give a title to borrow it.",
		"Roles - List every role":                                                                          "Roles - List every role",
		"Notes — Add one to a loan.":                                                                       "Notes — Add one to a loan.",
		`Splits C:\notes at each '\n'.`:                                                                    `Splits C:\notes at each '\n'.`,
	} {
		if got := summarise(sentences(text)); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
	for _, aside := range []string{
		"> 📘 Rate limits\n>\n> Ten a second.\n\n", "<Warning>It goes in May.</Warning> ", ".. warning::\n   It is slow.\n\n",
		"{% hint style=\"warning\" %}\nIt is slow.\n{% endhint %}\n", "Wichtig: Nur mittags.\n\n",
		"警告：很慢。\n\n", "**Varoitus:** Hidas.\n\n",
	} {
		if got := summarise(sentences(aside + "Lends a book.\n\n:param id: its id")); got != "Lends a book." {
			t.Errorf("%q gives %q", aside, got)
		}
	}
	s, notes, err := importFolder(t, map[string]string{"api.yaml": `openapi: 3.0.0
paths:
  /loans: {description: Loans of books, get: {operationId: ListLoans}, post: {description: ""}}
  /fines: {get: {operationId: listFines, description: "<table><tr><td>Rate</td></tr></table>"}}`})
	testkit.Check(t, err)
	if tools(s, described) != "ListLoans List loans. Loans of books\npost_loans Post loans. "+
		"Loans of books\nlistFines List fines.\n" {
		t.Error(tools(s, described))
	}
	wantNotes(t, notes, "no description: 1")
}

func TestToolsThatShareATextAreToldApart(t *testing.T) {
	s, _, err := importFolder(t, map[string]string{
		"api.yaml": `{openapi: 3.0.0, paths: {/q: {get: {operationId: FetchQueue, summary: Queues of waiting callers},
			delete: {operationId: DeleteQueue, summary: Queues of waiting callers}}}}`,
		"c.json": `{"info": {}, "item": [{"name": "Loans", "item": [{"name": "Create", "request": "{{base}}/loans"},
			{"name": "example.com/me?token=SECRET copy", "request": "example.com/me?token=SECRET"}]}]}`,
	})
	testkit.Check(t, err)
	if got := tools(s, described); got != "FetchQueue Fetch queue. Queues of waiting callers\n"+
		"DeleteQueue Delete queue. Queues of waiting callers\ncreate Loans create. Create\nget_me Get me.\n" {
		t.Error(got)
	}
}

func TestAPostmanTitleLosesOnlyItsQuery(t *testing.T) {
	s, _, err := importFolder(t, map[string]string{
		"c.json": `{"info": {}, "item": [{"name": "Find late loans ?token=SECRET", "request": "{{base}}/loans"}]}`,
	})
	testkit.Check(t, err)
	if got := tools(s, described); got != "find_late_loans Find late loans\n" {
		t.Error(got)
	}
}

func TestAParameterWithNoNameIsWarnedOf(t *testing.T) {
	_, notes, err := importFolder(t, map[string]string{
		"main.yaml": "{openapi: 3.0.0, paths: {/a: {get: {operationId: lend, parameters: [{$ref: ids.yaml}]}}}}",
		"ids.yaml":  "[{name: id, in: query}]",
	})
	testkit.Check(t, err)
	wantNotes(t, notes, "have no name: 1 (lend)")
}

func TestTheOddPartsOfASplitSpec(t *testing.T) {
	s, notes, err := importFolder(t, map[string]string{
		"main.yaml": `{openapi: 3.0.0, paths: {/a: {$ref: 'paths\a.yaml'}}}`,
		"paths/a.yaml": `post: {operationId: lend, parameters: {$ref: ../shared/ids.yaml},
			requestBody: {content: {application/json: {schema: {type: array}}}}}`,
		"shared/ids.yaml":    "[{name: id, in: query, required: true}]",
		"shared/groups.yaml": "[{name: Books, description: All about books.}]",
	})
	testkit.Check(t, err)
	if got := tools(s, shaped); got != `lend {"properties":{"id":{}},"required":["id"],"type":"object"}`+"\n" {
		t.Error(got)
	}
	wantNotes(t, notes, "no JSON object: 1 (lend)")
}

var splitSpec = map[string]string{
	"api/main.yaml": `openapi: 3.1.0
paths:
  /books: {$ref: "paths/books.yaml"}
  /loans: {post: {$ref: "./all%20ops.json#/lend"}}
  /up: {$ref: ../outside.yaml}
  /web: {$ref: "http://127.0.0.1:1/x.yaml"}
components: {schemas: {Kind: {type: string, enum: [novel, 1984]}}}`,
	"api/paths/books.yaml": `{get: {operationId: listBooks, parameters: [{$ref: "#/x-kind"}]},
  x-kind: {name: kind, in: query, description: A kind., schema: {$ref: "../main.yaml#/components/schemas/Kind"}}}`,
	"api/all ops.json":      `{"lend": {"operationId": "lend", "requestBody": {"content": {"application/json": {"schema": {"$ref": "schemas/loan.yml"}}}}}}`,
	"api/schemas/loan.yml":  `{required: [to, id], properties: {id: {readOnly: true}, to: {$ref: loan.yml}}}`,
	"api/parameters/p.yaml": "{name: page, in: query, description: A page.}",
	"api/tags.yaml":         "[{name: books, description: All about books.}]",
	"outside.yaml":          "get: {operationId: secret}",
}

func TestASplitSpecStaysInItsFolder(t *testing.T) {
	s, notes, err := importFolder(t, splitSpec)
	testkit.Check(t, err)
	got := tools(s, shaped)
	if len(s.Tools) != 2 || !strings.Contains(got, `{"description":"A kind.","enum":["novel","1984"],"type":"string"}`) ||
		strings.Count(got, `"to":`) != deepest || strings.Contains(got, `"id"`) {
		t.Error(got)
	}
	wantNotes(t, notes, "outside the spec's folder", "never fetched")

	dir := t.TempDir()
	testkit.Check(t, os.Symlink(testkit.WriteFile(t, t.TempDir(), "p.yaml", splitSpec["outside.yaml"]), dir+"/link.yaml"))
	_, notes, err = build(context.Background(), Config{Tools: []string{testkit.WriteFile(t, dir, "api.yaml",
		"openapi: 3.0.0\npaths: {/a: {$ref: link.yaml}}")}})
	wantNotes(t, notes, "outside the spec's folder")
	if !usage.Is(err) {
		t.Errorf("a link led out of the folder: %v", err)
	}
}

func TestParametersAreKeptWithinTheirSize(t *testing.T) {
	var wide, values []string
	for i := range 60 {
		wide, values = append(wide, fmt.Sprintf(`"field%d": {"$ref": "#/$defs/wide"}`, i)), append(values, fmt.Sprint(i))
	}
	s, _, err := importFolder(t, map[string]string{"mcp.json": fmt.Sprintf(`{"tools": [
		{"name": "wide", "inputSchema": {"properties": {"a": {"$ref": "#/$defs/wide"}, "n": {"enum": [%s]}}, "$defs": {"wide": {"properties": {%s}}}}},
		{"name": "some", "inputSchema": {"properties": {"either": {"anyOf": [{"type": "string"}, {"type": "integer"}]},
			"maybe": {"anyOf": [{"type": "null"}, {"type": "array", "items": {"properties": {"x": {"enum": [1]}}, "required": ["x"]}}]}}}}]}`,
		strings.Join(values, ","), strings.Join(wide, ","))})
	testkit.Check(t, err)
	const some = `{"properties":{"either":{},"maybe":{"items":{"properties":{"x":{"enum":[1]}},"required":["x"],"type":"object"},"type":"array"}},"type":"object"}`
	if first := shaped(s.Tools[0]); len(first) > largestBytes || !strings.Contains(first, "field59") ||
		strings.Contains(first, "enum") ||
		shaped(s.Tools[1]) != some {
		t.Error(tools(s, shaped))
	}
}

const postman = `{"info": {"name": "Library"}, "item": [
 {"name": "Loans", "item": [
  {"name": "Renew a loan", "request": {"method": "post", "header": [{"key": "Authorization", "value": "SECRET"}],
   "description": {"content": "Renews a loan for **two** weeks, if nobody is waiting."},
   "url": {"raw": "{{base}}/loans/:id?notify=1", "path": ["loans", ":id"], "query": [{"key": "notify"}], "variable": [{"key": "id", "description": "Its number."}]},
   "body": {"mode": "raw", "raw": "{\"by\": {\"weeks\": 2}, // why not\n \"who\": {{user}}, \"key\": \"SECRET//\"}"}}},
  {"name": "List", "request": "https://example.com/loans?open=true"}]},
 {"name": "Books", "item": [{"name": "List", "request": {"url": "{{base}}/books/{{shelf}}"}}, {"name": "Draft", "request": {}}]}]}`

func TestAPostmanCollection(t *testing.T) {
	s, notes, err := importFolder(t,
		map[string]string{"c.json": postman, "env.json": `{"name": "prod", "description": "Ours.", "values": []}`})
	testkit.Check(t, err)
	want := `renew_a_loan {"properties":{"by":{"properties":{"weeks":{"type":"number"}},"type":"object"},"id":{"description":"Its number.","type":"string"},` +
		`"key":{"type":"string"},"notify":{"type":"string"},"who":{}},"required":["id"],"type":"object"}
loans.list {"properties":{"open":{"type":"string"}},"type":"object"}
books.list {"properties":{"shelf":{"type":"string"}},"required":["shelf"],"type":"object"}
`
	if got := tools(s, shaped); got != want || s.Tools[0].Description != "Renews a loan for two weeks, if nobody is waiting." {
		t.Error(got, tools(s, described))
	}
	wantNotes(t, notes, "no URL: 1")
}

func TestRepeatedKeysStopOnlyWhatTheyWouldChange(t *testing.T) {
	for paths, want := range map[string]int{
		"{/a: {get: {responses: {200: {a: 1}, 200: {a: 2}}}}, /b: {get: {x-n: 1, x-n: 2}}}": 2,
		"{/a: {get: {}}, /a: {put: {summary: x, summary: x}}}":                              2,
		"{/a: {get: {operationId: one}, get: {operationId: other}}}":                        0,
	} {
		s, notes, err := importFolder(t, map[string]string{"api.yaml": "openapi: 3.0.0\npaths: " + paths})
		if want == 0 && !strings.Contains(fmt.Sprint(err), "already on line 2") ||
			want > 0 && (err != nil || len(s.Tools) != want) {
			t.Errorf("%s: %v", paths, err)
		} else if want > 0 {
			wantNotes(t, notes, "repeated keys")
		}
	}
}

func TestASheetFromPandasOrAPipe(t *testing.T) {
	const clean = "task,query,step,text,tool,needs\n7,q,1,A,find_reader,\n,,2,B,,\n,,2.1,C,lend_book,1\n,,3,D,renew_loan,\"1, 2.1\"\n"
	dir := t.TempDir()
	want, _, err := importFile(t, dir, "p.csv", clean)
	testkit.Check(t, err)
	floats, _, err := importFile(t, dir, "p.csv", strings.NewReplacer("7,", "7.0,", ",1,", ",1.0,", ",2,", ",2.0,",
		",3,", ",3.0,", `"1,`, `"1.0,`).Replace(clean))
	testkit.Check(t, err)
	r, w, err := os.Pipe()
	testkit.Check(t, err)
	defer r.Close()
	testkit.Must(w.WriteString(clean))(t)
	testkit.Check(t, w.Close())
	piped, _, err := build(context.Background(), Config{Tools: []string{dir + "/tools.json"}, Inputs: []string{fmt.Sprint("/dev/fd/", r.Fd())}})
	testkit.Check(t, err)
	if floats.Digest() != want.Digest() || piped.Digest() != want.Digest() {
		t.Error(outline(floats), outline(piped))
	}
}

func TestTrajectGivesNoAnswerAwayAndLosesOnlyWhatItMust(t *testing.T) {
	dir := t.TempDir()
	testkit.WriteFile(t, dir, "tools.json",
		`[{"tool name": "lend", "tool description": "Lends a book. Really."}, {"tool name": "renew"}]`)
	const lend = `{"tool name": "lend", "tool description": "Lends a book. Really."}`
	testkit.WriteFile(t, dir, "tasks.json", `[
		{"query": "a", "trajectory_type": "Parallel", "tool list": [`+lend+`, {"tool name": "renew", "tool description": "Renews."}]},
		{"query": "b", "tool list": [`+lend+`, {"tool name": "renew", "tool description": "Keep it longer"}]},
		{"query": "c", "tool list": [`+lend+`, {"tool name": "burn"}]}]`)
	s, notes, err := build(context.Background(), Config{Format: "traject", Inputs: []string{dir}})
	testkit.Check(t, err)
	if outline(s) != "/traject-1/a | 1  = lend | 2  = renew\n/traject-2/b | 1  = lend | 2 Keep it longer = renew\n" ||
		s.Tasks[0].Plan[1].Needs != nil || s.Tasks[1].Plan[1].Needs == nil {
		t.Error(outline(s))
	}
	wantNotes(t, notes, "traject-3 calls burn", "no description: 1")
}

func TestAnImportReviewsItsOwnResult(t *testing.T) {
	const plan = `{"question": "q", "tools": [{"name": "lend_book", "description": "Lend it."}, {"name": "renew_loan", "description": "Renew a reader's old loan."}],
		"plan": [{"step": "1. %s", "tool": "renew_loan()"}, {"step": "2. Think", "tool": "%s"}, {"step": "3. Reply", "tool": "%s"}]}`
	read := func(text, second, third string, noTool ...string) (*suite.Suite, []string, error) {
		path := testkit.WriteFile(t, t.TempDir(), "test.json", fmt.Sprintf(plan, text, second, third))
		return build(context.Background(), Config{Format: "ultratool", Inputs: []string{path}, NoTool: noTool})
	}
	for _, marker := range []string{"无需工具", "Kein Werkzeug nötig", "NO_API"} {
		if _, _, err := read("Go", marker, marker); !usage.Is(err) || !strings.Contains(err.Error(), "--no-tool") {
			t.Errorf("%s: %v", marker, err)
		}
		if s, _, err := read("Go", marker, marker+".", marker); err != nil || len(s.Tools) != 2 {
			t.Errorf("%s: %v", marker, err)
		}
	}
	for _, marker := range []string{"no-tool", "No tool required"} {
		if s, _, err := read("Go", marker, marker); err != nil || len(s.Tools) != 2 {
			t.Errorf("%s: %v", marker, err)
		}
	}
	half := strings.Repeat(`{"question": "q", "tools": [{"name": "lend", "description": "Lend it."}], `+
		`"plan": [{"step": "1. Go", "tool": "lend()"}, {"step": "2. Think", "tool": "Kein-Tool"}]}`+"\n", 10)
	_, _, err := build(context.Background(), Config{Format: "ultratool", Inputs: []string{testkit.WriteFile(t, t.TempDir(), "test.json", half)}})
	if !strings.Contains(fmt.Sprint(err), "--no-tool") {
		t.Errorf("a marker on half of the steps: %v", err)
	}
	_, notes, _ := read("Renew a reader's old loan", "lend_book()", "sans outil")
	wantNotes(t, notes, Warning+"these have no spec", Warning+"the answer is given away")
}

func FuzzPostman(f *testing.F) { fuzzImport(f, "c.json", postman, as("postman")) }

func FuzzSplitSpec(f *testing.F) {
	fuzzImport(f, "books.yaml", splitSpec["api/paths/books.yaml"], func(path string) Config {
		spec := strings.TrimSuffix(path, "books.yaml") + "main.yaml"
		_ = os.WriteFile(spec, []byte(strings.Replace(splitSpec["api/main.yaml"], "paths/", "", 1)), 0o666) // the import says if it is not there
		return Config{Tools: []string{spec}}
	})
}
