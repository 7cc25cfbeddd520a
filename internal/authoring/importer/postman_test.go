package importer

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

func importRequests(t *testing.T, items ...string) []suite.Tool {
	file := testkit.WriteFile(t, t.TempDir(), "c.json", `{"info": {"name": "Library"}, "item": [`+strings.Join(items, ",")+`]}`)
	s, _, err := build(context.Background(), Config{Tools: []string{file}})
	testkit.Check(t, err)
	return s.Tools
}

func TestAPlaceholderInAngleBracketsIsAParameter(t *testing.T) {
	tools := importRequests(t, `{"name": "Renew a loan", "request": {"method": "POST", "url": "{{host}}/loans/<loanId>",
		"body": {"mode": "raw", "raw": "{\"days\": <integer>, \"note\": \"a <b> c\"}"}}}`)
	for _, want := range []string{`"loanId"`, `"days"`, `"note"`} {
		if !strings.Contains(string(tools[0].Parameters), want) {
			t.Errorf("no %s in %s", want, tools[0].Parameters)
		}
	}
}

func TestOuterFoldersTellRequestsOfOneTitleApart(t *testing.T) {
	const folder = `{"name": %q, "item": [{"name": "Edits", "item": [{"name": "Rename", "request": "{{host}}/%[1]s"}]}]}`
	tools := importRequests(t, fmt.Sprintf(folder, "shelves"), fmt.Sprintf(folder, "readers"))
	if !strings.HasPrefix(tools[0].Description, "Shelves") || !strings.HasPrefix(tools[1].Description, "Readers") {
		t.Errorf("%+v", tools)
	}
}
