package importer

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

const swagger = `swagger: "2.0"
basePath: /v1
paths:
  /pets/{id}:
    put:
      summary: Update pet
      description: "This endpoint is used to change **one** [pet](https://example.com)'s record.<br>Args: none"
      parameters:
        - {name: id, in: path, required: true, type: integer}
        - {name: body, in: body, schema: {$ref: "#/definitions/Pet"}}
        - $ref: "#/parameters/Gone"
    get: {operationId: search}
definitions:
  Pet:
    allOf: [{$ref: "#/definitions/Pet"}]
    properties:
      name: {type: string}
      owner: {$ref: "REMOTE/owner.json"}
`

const (
	mcpReply  = `{"jsonrpc": "2.0", "result": {"tools": [{"name": "search", "description": "Search the web.", "inputSchema": {"type": "object"}}]}}`
	functions = `[{"type": "function", "function": {"name": "get_time", "description": "Tell the time."}}, {"type": "web_search"}]`
)

func TestCatalogues(t *testing.T) {
	remote := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a reference was fetched")
	}))
	defer remote.Close()
	dir := t.TempDir()
	files := []string{
		testkit.WriteFile(t, dir, "pets.yaml", strings.Replace(swagger, "REMOTE", remote.URL, 1)),
		testkit.WriteFile(t, dir, "web.json", mcpReply), testkit.WriteFile(t, dir, "clock.json", functions),
		testkit.WriteFile(t, dir, "copy.json", functions),
	}
	s, notes, err := build(context.Background(), Config{Tools: files})
	testkit.Check(t, err)
	var got []string
	for _, tool := range s.Tools {
		got = append(got, tool.Name+": "+tool.Description)
	}
	want := []string{"put_pets_by_id: Update pet. This endpoint is used to change one pet's record.", "pets.search: Search.",
		"web.search: Search the web.", "get_time: Tell the time."}
	if !slices.Equal(got, want) ||
		string(s.Tools[0].Parameters) != `{"properties":{"id":{"type":"integer"},"name":{"type":"string"},"owner":{}},"required":["id"],"type":"object"}` {
		t.Errorf("%q\n%s", got, s.Tools[0].Parameters)
	}
	wantNotes(t, notes, "#/parameters/Gone", "never fetched", "no operationId", "no name", "listed twice", "search to web.search")
	slices.Reverse(files)
	if again, _, err := build(context.Background(), Config{Tools: files}); err != nil || again.Digest() != s.Digest() {
		t.Errorf("the order of the files changes the suite, or %v", err)
	}
}

func TestToolsThatOnlyLookTheSameAreBothKept(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"orders", "products"} {
		testkit.WriteFile(t, dir, name+".yaml",
			`{openapi: 3.0.3, paths: {/search: {get: {operationId: search, summary: Search the `+name+`.}}}}`)
	}
	testkit.WriteFile(t, dir, "people.json", `[{"name": "Ana"}]`)
	testkit.WriteFile(t, dir, "spec.txt", "")
	s, notes, err := build(context.Background(), Config{Tools: []string{dir}})
	if err != nil || len(s.Tools) != 2 {
		t.Fatal(s, err)
	}
	wantNotes(t, notes, "people.json", "spec.txt")
}

func TestTheUsefulSentenceIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"# Delete a customer\nRequires the admin scope.":       "Delete a customer. Requires the admin scope.",
		"**Note:** This is rate limited.\n\nRefunds an order.": "Refunds an order.",
		"<h3>Overview</h3><p>Close it.</p><style>p{}</style>":  "Close it.",
	} {
		if got := new(job).describe([]entry{{text: text}})[0].description; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

const ultraTool = `{"question": "Save a note", "domain": "Document", "tools": [{"name": "file_write", "description": "Write a file.", "arguments": {"type": "object"}}],` +
	` "plan": [{"step": "1. Save it", "tool": "null"}, {"step": "1.1 Get the text", "tool": "No tool required"}, {"step": "1.2 Store it", "tool": "file_write(path='a"}]}
{"question": "Hello", "plan": [{"step": "1. Greet", "tool": "No tool required"}], "tools": []}`

func TestUltraTool(t *testing.T) {
	s, notes, err := build(context.Background(), Config{Format: "ultratool",
		Inputs: []string{testkit.WriteFile(t, t.TempDir(), "test.json", ultraTool)}})
	testkit.Check(t, err)
	task := s.Tasks[0]
	if len(s.Tasks) != 1 || !slices.Equal(task.Reference(), []string{suite.NoTool, "file_write"}) ||
		task.Plan[0].Steps[1].Text != "Store it" {
		t.Errorf("%+v", s.Tasks)
	}
	wantNotes(t, notes, "call no tool: 1 (ultratool-2)")
}

func TestARepeatedKeyInAnEnumCostsNoParameter(t *testing.T) {
	s, _, err := importFolder(t, map[string]string{"tools.json": `[{"name": "pay", "description": "Pay.",
		"parameters": {"type": "object", "properties": {"how": {"enum": [{"k": 1, "k": 1}]}, "amount": {}}}}]`})
	if err != nil || !strings.Contains(string(s.Tools[0].Parameters), `"amount"`) || s.Validate() != nil {
		t.Errorf("got %+v, %v", s, err)
	}
}
