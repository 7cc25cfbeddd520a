package importer

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// functions finds MCP and OpenAI tools, however deep a wrapper holds their list.
func (j *job) functions(d document, n *doc.Node, server string, listed bool) (found []entry) {
	if n.Empty() {
		return nil
	}
	if inner := n.Get("function"); inner != nil && inner.Kind == doc.Map && listed {
		n = inner
	}
	parameters := cmp.Or(n.Get("inputSchema"), n.Get("input_schema"), n.Get("parameters"))
	if name := text(n.Get("name")); listed && n.Get("tools") == nil && n.Get("functions") == nil && n.Kind == doc.Map {
		// A bare name is a tool only in a list of tools, not at the top of any file.
		if name != "" && (parameters != nil || n != d.root) {
			return []entry{{name: cleanName(name), text: text(n.Get("description")), parameters: properties(parameters), server: server, file: d.path}}
		}
		if parameters != nil || n != d.root && n.Get("type") != nil {
			j.notes.count("Left out tools that have no name", j.reader(d).At(n).String())
			return nil
		}
	}
	server = cmp.Or(text(n.Get("server_name")), text(n.Get("serverInfo").Get("name")), server)
	for i, item := range n.Items {
		if n.Kind == doc.List {
			found = append(found, j.functions(d, item, server, listed)...)
		} else if key := n.Keys[i].Text; key != "config" {
			found = append(found, j.functions(d, item, server, (key == "tools" || key == "functions") && item.Kind == doc.List)...)
		}
	}
	return found
}

func cleanName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
