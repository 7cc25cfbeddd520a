package env

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// searchResults is the most tools that one search finds.
const searchResults = 8

// search answers a call to the search tool, and offers what it finds. An agent
// has as many searches as calls, and any more are spent as calls.
func (p *Episode) search(arguments string) string {
	p.record.Searches++
	if p.record.Searches > p.task.maxCalls {
		p.spent++
		return `{"error":"no searches are left"}`
	}
	var given struct{ Query *string }
	if json.Unmarshal([]byte(arguments), &given) != nil || given.Query == nil {
		return `{"error":"invalid arguments: query is required, and must be of type string"}`
	}
	names := p.env.library.Search(*given.Query, searchResults)
	for i, name := range names {
		names[i] = cmp.Or(p.env.toolbox.renamed[name], name)
	}
	p.offer(names)
	found := make([]string, len(names))
	for i, name := range names {
		tool := p.env.toolbox.byName[name]
		found[i] = `{"name":` + string(doc.Quote(tool.Name)) + `,"description":` + string(doc.Quote(tool.Description)) + `}`
	}
	return `{"tools":[` + strings.Join(found, ",") + `]}`
}
