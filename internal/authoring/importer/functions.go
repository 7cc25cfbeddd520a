package importer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/doc"
)

var toolLists = []string{"tools", "functions", "functionDeclarations", "function_declarations"}

// function reads one definition. A name alone could be that of anything.
func function(n *doc.Node) (e entry, isTool bool) {
	inner := cmp.Or(n.Get("function"), n.Get("toolSpec"))
	if inner != nil && inner.Kind == doc.Map {
		n = inner
	}
	parameters := cmp.Or(n.Get("inputSchema"), n.Get("input_schema"), n.Get("parameters"))
	e = entry{
		name:     cleanName(text(n.Get("name"))),
		summary:  text(n.Get("title")),
		text:     text(n.Get("description")),
		schema:   schemaOf(cmp.Or(parameters.Get("json"), parameters)),
		declared: n == inner || parameters != nil && parameters.Kind == doc.Map,
	}
	if hint := n.At("annotations", "readOnlyHint"); hint != nil && hint.Kind == doc.Bool {
		e.readOnly = new(strings.EqualFold(hint.Text, "true"))
	}
	// An OpenAPI parameter, tag or schema has a name and a description too.
	foreign := slices.ContainsFunc([]string{"in", "schema", "externalDocs", "properties", "url", "values"},
		func(key string) bool { return n.Get(key) != nil })
	return e, e.name != "" && (e.declared || !foreign) &&
		(n == inner || parameters != nil || n.Get("description") != nil || e.summary != "")
}

// functions finds MCP and OpenAI tools, however deep a wrapper holds their list.
func (j *job) functions(d document, n *doc.Node, server string, listed bool) (found []entry) {
	if n.Empty() {
		return nil
	}
	if text(n.Get("nextCursor")) != "" {
		j.notes.addf("%s is one page of a longer list, since it has a nextCursor; add the other pages", d.path)
	}
	if listed && n.Kind == doc.Map &&
		!slices.ContainsFunc(n.Keys, func(key *doc.Node) bool { return slices.Contains(toolLists, key.Text) }) {
		// At the top of a file, a name and a description are more likely a package's.
		if e, isTool := function(n); isTool && (n != d.root || n.Get("version") == nil) {
			e.server, e.file = server, d.path
			return []entry{e}
		}
	}
	server = cmp.Or(text(n.Get("server_name")), text(n.Get("serverInfo").Get("name")), server)
	for i, item := range n.Items {
		if n.Kind == doc.List {
			found = append(found, j.functions(d, item, server, listed)...)
		} else if key := n.Keys[i].Text; key != "config" {
			found = append(found, j.functions(d, item, server, slices.Contains(toolLists, key) && item.Kind == doc.List)...)
		}
	}
	if listed && n != d.root && n.Kind != doc.List && found == nil {
		j.notes.count("Left out entries that have no name, or nothing else of a tool", j.reader(d).At(n).String())
	}
	return found
}

func cleanName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
