package importer

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// An entry is a tool as its catalogue has it, before it gets its final name.
type entry struct {
	name        string
	summary     string // a title, where the format has one
	text        string
	description string // made from those two
	schema      json.RawMessage
	routes      []string // such as "POST /orders/{id}/refund"
	server      string   // the MCP server, or else the file's name
	api         string   // an OpenAPI document's title and address
	file        string
}

// readCatalogues adds the tools of OpenAPI, MCP and function files to the library.
func (j *job) readCatalogues(paths []string) error {
	docs, err := j.load(paths)
	if err != nil || len(docs) == 0 {
		return err
	}
	var entries []entry
	for _, d := range docs {
		var found []entry
		if d.root.Get("openapi") != nil || d.root.Get("swagger") != nil {
			found = j.openAPI(d)
		} else if found = j.functions(d, d.root, stem(d.path), true); found == nil {
			j.skip(d, "an OpenAPI, MCP or function catalogue")
			continue
		}
		j.notes.addf("Read %s from %s", human.Plural(len(found), "tool"), d.path)
		for i, description := range j.describe(found) {
			found[i].description = description
		}
		entries = append(entries, found...)
	}
	j.notes.addf("Kept the first sentence or two of each description, without markup, and the top level of each tool's parameters")
	j.enter(j.mergeTwins(entries))
	return nil
}

func (j *job) mergeTwins(entries []entry) []entry {
	seen := map[string]bool{}
	return slices.DeleteFunc(entries, func(e entry) bool {
		key := e.digest()
		repeated := seen[key]
		if seen[key] = true; repeated {
			j.notes.count("Merged tools that are listed twice, word for word", e.name)
		}
		return repeated
	})
}

// digest tells apart the tools of two MCP servers, but not those of two copies of a file.
func (e entry) digest() string {
	server := e.server
	if server == stem(e.file) {
		server = ""
	}
	return digest.Of(append([]string{e.name, e.summary, e.text, string(e.schema), server, e.api}, e.routes...)...)
}

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

func slug(text string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(text), "_"), "_")
}

// enter names the tools. All that share a name are renamed alike, so that names
// do not depend on the order of the files.
func (j *job) enter(entries []entry) {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.name
	}
	for _, qualify := range []func(e entry, name string) (mark, qualified string){
		func(e entry, name string) (string, string) { return slug(e.server), slug(e.server) + "." + name },
		func(e entry, name string) (string, string) {
			abs, _ := filepath.Abs(e.file)
			folder := slug(filepath.Base(filepath.Dir(abs)))
			return folder, folder + "." + name
		},
		func(e entry, name string) (string, string) {
			route := slug(cmp.Or(e.routes...))
			return route, strings.TrimSuffix(name+"_"+route, "_")
		},
		func(e entry, name string) (string, string) { return e.digest(), name + "_" + e.digest()[:6] },
	} {
		holders := map[string][]int{}
		for i, name := range names {
			holders[name] = append(holders[name], i)
		}
		for name, places := range holders {
			if len(places) == 1 {
				continue
			}
			first, _ := qualify(entries[places[0]], name)
			if slices.ContainsFunc(places, func(i int) bool { mark, _ := qualify(entries[i], name); return mark != first }) {
				for _, i := range places {
					_, names[i] = qualify(entries[i], name)
				}
			}
		}
	}
	for i, e := range entries {
		if names[i] != e.name {
			j.notes.count("Renamed tools that share a name", e.name+" to "+names[i])
		}
		j.library.add(suite.Tool{Name: names[i], Description: e.description, Parameters: e.schema})
		for _, alias := range slices.Concat([]string{e.name, names[i]}, e.routes) {
			j.library.alias(alias, names[i])
		}
	}
}
