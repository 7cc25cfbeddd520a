package openai

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
)

// keyNames are the names that tools' parameters are sent under, by tool and then by the suite's name.
type keyNames map[string]map[string]string

// portable returns a chat whose tools every hosted API takes, and the names that it changed for that.
func portable(chat prompts.Chat) (prompts.Chat, keyNames) {
	names := keyNames{}
	chat.Tools, chat.Messages = slices.Clone(chat.Tools), slices.Clone(chat.Messages)
	for i, tool := range chat.Tools {
		if schema, err := doc.Parse("parameters.json", tool.Parameters); err == nil {
			names[tool.Name] = renameKeys(schema)
			addItems(schema)
			chat.Tools[i].Parameters = schema.Schema()
		}
	}
	for i := range chat.Messages {
		chat.Messages[i].Calls = names.rename(chat.Messages[i].Calls, false)
	}
	return chat, names
}

var refusedInKey = regexp.MustCompile(`[^A-Za-z0-9_.-]+`)

func renameKeys(schema *doc.Node) map[string]string {
	const longest = 64
	properties, names := schema.Get("properties"), map[string]string{}
	for i, key := range properties.Names() {
		if key != "" && len(key) <= longest && !refusedInKey.MatchString(key) {
			continue
		}
		stem := cmp.Or(strings.Trim(refusedInKey.ReplaceAllString(key, "_"), "_"), "parameter")
		stem = stem[:min(len(stem), longest-5)]
		name := stem
		for n := 2; properties.Get(name) != nil; n++ {
			name = stem + "_" + strconv.Itoa(n)
		}
		names[key], properties.Keys[i].Text = name, name
	}
	for _, required := range schema.Get("required").Values() {
		required.Text = cmp.Or(names[required.Text], required.Text)
	}
	return names
}

// rename gives the calls' arguments the names that are sent, or with back the suite's.
func (k keyNames) rename(calls []prompts.Call, back bool) []prompts.Call {
	calls = slices.Clone(calls)
	for i, call := range calls {
		if len(k[call.Function.Name]) == 0 || !json.Valid([]byte(call.Function.Arguments)) {
			continue
		}
		arguments, err := doc.Parse("arguments.json", []byte(call.Function.Arguments))
		if err != nil || arguments.Kind != doc.Map {
			continue
		}
		for from, to := range k[call.Function.Name] {
			if back {
				from, to = to, from
			}
			if at := slices.Index(arguments.Names(), from); at >= 0 {
				arguments.Keys[at].Text = to
			}
		}
		calls[i].Function.Arguments = string(arguments.JSON())
	}
	return calls
}

// anyItem says what a missing "items" means, in the words that every API has.
var anyItem, _ = doc.Parse("items.json",
	[]byte(`{"anyOf":[{"type":"string"},{"type":"number"},{"type":"boolean"},{"type":"object"}]}`))

func addItems(schema *doc.Node) {
	for _, key := range []string{"properties", "$defs", "definitions", "anyOf", "oneOf", "allOf"} {
		for _, part := range schema.Get(key).Values() {
			addItems(part)
		}
	}
	for _, key := range []string{"items", "additionalProperties"} {
		if part := schema.Get(key); part != nil {
			addItems(part)
		}
	}
	isArray := func(n *doc.Node) bool { return n != nil && n.Text == "array" }
	if kind := schema.Get("type"); isArray(kind) || slices.ContainsFunc(kind.Values(), isArray) {
		schema.Supply("items", &doc.Node{Kind: doc.Map})
		if items := schema.Get("items"); items.Kind == doc.Map && len(items.Keys) == 0 {
			*items = *anyItem
		}
	}
}

// mostTools is OpenAI's limit.
const mostTools = 128

// lastNamed keeps the first tool, with which an agent searches, and those that the conversation named last.
// A search brings back any that it drops.
func lastNamed(chat prompts.Chat) prompts.Chat {
	var said strings.Builder
	for _, m := range chat.Messages {
		said.WriteString(m.Content)
		for _, call := range m.Calls {
			said.Write(doc.Quote(call.Function.Name))
		}
	}
	named := map[string]int{}
	for _, tool := range chat.Tools {
		named[tool.Name] = strings.LastIndex(said.String(), string(doc.Quote(tool.Name)))
	}
	others := slices.Clone(chat.Tools[1:])
	slices.SortStableFunc(others, func(a, b prompts.Tool) int { return named[b.Name] - named[a.Name] })
	chat.Tools = append(chat.Tools[:1:1], others[:mostTools-1]...)
	return chat
}
