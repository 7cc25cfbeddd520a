package env

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// A toolbox is a suite's tools as an agent is offered them, under names that every API takes.
type toolbox struct {
	byName  map[string]prompts.Tool // by the suite's name
	ownName map[string]string       // by the offered name
	edits   suite.Edits
	renamed map[string]string // the suite's name, by the one that an edit gave
}

var refusedInName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

const longestName = 64

// acceptable returns a name as the strictest API would take it. Most names stay as they are.
func acceptable(name string) string {
	if refusedInName.MatchString(name) {
		name = strings.Trim(refusedInName.ReplaceAllString(name, "_"), "_")
	}
	if name == "" || strings.ContainsAny(name[:1], "-0123456789") {
		name = "tool_" + name
	}
	return name[:min(len(name), longestName)]
}

// newToolbox takes the tools as edited. It gives none of them one of the reserved names.
func newToolbox(tools []suite.Tool, edits suite.Edits, reserved ...string) toolbox {
	box := toolbox{map[string]prompts.Tool{}, map[string]string{}, edits, map[string]string{}}
	for name := range edits {
		box.renamed[edits.Name(name)] = name
	}
	// Names that need no change go first, so that they keep them.
	changes := func(t suite.Tool) string {
		return strconv.FormatBool(acceptable(t.Name) != t.Name || slices.Contains(reserved, t.Name)) + t.Name
	}
	byKey := map[string]suite.Tool{}
	for _, tool := range tools {
		byKey[changes(tool)] = tool
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		tool := byKey[key]
		stem := acceptable(tool.Name)
		name := stem
		for n := 2; box.ownName[name] != "" || slices.Contains(reserved, name); n++ {
			suffix := "_" + strconv.Itoa(n)
			name = stem[:min(len(stem), longestName-len(suffix))] + suffix
		}
		own := cmp.Or(box.renamed[tool.Name], tool.Name)
		box.ownName[name] = own
		box.byName[own] = prompts.Tool{Name: name, Description: tool.Description, Parameters: objectSchema(tool.Parameters)}
	}
	return box
}

// own returns the suite's name for what an agent called. A plan may give that name itself.
func (box toolbox) own(called string) string {
	if name := cmp.Or(box.ownName[called], box.renamed[called]); name != "" {
		return name
	}
	if box.edits[called].Name != "" {
		return called + oldName
	}
	return called
}

// oldName marks a call by a name that an edit has replaced, and which no longer works.
const oldName = " (its old name)"

// offered is the reverse of own. It also mends a name that the agent made up.
func (box toolbox) offered(own string) string {
	if tool, known := box.byName[own]; known {
		return tool.Name
	}
	return acceptable(strings.TrimSuffix(own, oldName))
}

// objectSchema adds what servers insist on to a tool's parameters, which may be nil.
func objectSchema(parameters json.RawMessage) json.RawMessage {
	schema, err := doc.Parse("parameters.json", parameters)
	if err != nil {
		schema = &doc.Node{Kind: doc.Map}
	}
	schema.Supply("type", &doc.Node{Kind: doc.String, Text: "object"})
	schema.Supply("properties", &doc.Node{Kind: doc.Map})
	return schema.Schema()
}
