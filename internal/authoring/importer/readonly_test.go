package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/authoring/importer"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func TestReadOnlyComesFromTheSourceOrThePatterns(t *testing.T) {
	dir := t.TempDir()
	testkit.WriteFile(t, dir, "api.yaml", `{openapi: 3.1.0, paths: {/a: {
  get: {operationId: a_get}, head: {operationId: a_head}, post: {operationId: a_find}, delete: {operationId: a_drop}}}}`)
	testkit.WriteFile(t, dir, "mcp.json", `{"tools": [
  {"name": "m_look", "inputSchema": {}, "annotations": {"readOnlyHint": true}},
  {"name": "m_send", "inputSchema": {}, "annotations": {"readOnlyHint": false}}, {"name": "get_unsaid", "inputSchema": {}}]}`)
	testkit.WriteFile(t, dir, "postman.json", `{"info": {"name": "p", "schema": "https://schema.getpostman.com/"}, "item": [
  {"name": "p get", "request": {"url": "https://example.com/p"}},
  {"name": "p put", "request": {"method": "PUT", "url": "https://example.com/p"}}]}`)
	s, _, err := importer.Import(t.Context(), t.TempDir()+"/s.json", importer.Config{Tools: []string{dir}, ReadOnly: []string{"*_find"}})
	testkit.Check(t, err)
	got := map[string]bool{}
	for _, tool := range s.Tools {
		if tool.ReadOnly != nil {
			got[tool.Name] = *tool.ReadOnly
		}
	}
	const want = "map[a_drop:false a_find:true a_get:true a_head:true m_look:true m_send:false p_get:true p_put:false]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
	_, _, err = importer.Import(t.Context(), t.TempDir()+"/s.json", importer.Config{Tools: []string{dir}, ReadOnly: []string{"list_*"}})
	if !strings.Contains(fmt.Sprint(err), "matches no tool") {
		t.Errorf("a pattern that matches nothing gave %v", err)
	}
}
