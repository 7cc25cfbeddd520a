package importer

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// Catalogues names, in prose, the formats that job.catalogue tells apart by their structure.
const Catalogues = "OpenAPI, Postman, MCP or function"

// catalogueFormats are the same, as --format may name them.
var catalogueFormats = []string{"openapi", "swagger", "postman", "mcp", "functions", "openai", "tools"}

// An entry is a tool as its catalogue has it, before it gets its final name.
type entry struct {
	name        string
	summary     string // a title, where the format has one
	text        string
	ofPath      bool   // those two are its path's, and not its own
	declared    bool   // it has a schema or a wrapper that only a tool would
	title       string // another name that people know it by
	description string // made from those two
	schema      json.RawMessage
	readOnly    *bool    // as MCP's hint or the HTTP method says
	routes      []string // such as "POST /orders/{id}/refund"
	server      string   // the MCP server, or else the file's name
	folders     []string // that a Postman request is in, from the outermost
	api         string   // an OpenAPI document's title and address
	file        string
}

// fullName has a Postman request's folder too, which its title may rely on.
func (e entry) fullName() string {
	if e.title != "" {
		return e.server + " " + e.name
	}
	return e.name
}

// readCatalogues adds the tools of some files to the library.
func (j *job) readCatalogues(paths []string) error {
	docs, err := j.load(slices.DeleteFunc(slices.Clone(paths), isRunning))
	if docs, j.listed = append(docs, j.listed...), nil; err != nil || len(docs) == 0 {
		return err
	}
	var entries []entry
	// Specs go first, since other files may turn out to be their parts.
	specs := slices.DeleteFunc(slices.Clone(docs), func(d document) bool { return !isOpenAPI(d.root) })
	for _, d := range append(specs, slices.DeleteFunc(docs, func(d document) bool { return isOpenAPI(d.root) })...) {
		found, isCatalogue := j.catalogue(d, specs)
		if !isCatalogue {
			continue
		}
		j.notes.addf("Read %s from %s", human.Plural(len(found), "tool"), d.path)
		entries = append(entries, j.describe(found)...)
	}
	j.notes.addf("Kept the first sentence or two of each description, without markup, and up to %d levels "+
		"and %s bytes of each tool's parameters", deepest, human.Number(largestBytes))
	j.enter(j.mergeTwins(entries))
	return nil
}

// catalogue has a case for each format with a sign of its own. What has none is searched for functions.
func (j *job) catalogue(d document, specs []document) (found []entry, isCatalogue bool) {
	switch c := collection(d.root); {
	case isOpenAPI(d.root):
		return j.openAPI(d), true
	case c != nil:
		return tellApart(j.postman(d, c, nil)), true
	case j.parts[absolute(d.path)]:
		return nil, false
	case d.root.Get("requests") != nil && d.root.Get("order") != nil:
		j.problems.Add(doc.Place{File: d.path, Line: 1}, "this is a Postman collection of version 1; export it as version 2.1")
		return nil, false
	}
	found = j.functions(d, d.root, stem(d.path), true)
	// Beside a spec, what has only a name and a description is more likely one of its tags or parameters.
	besideASpec := slices.ContainsFunc(specs, func(spec document) bool {
		return strings.HasPrefix(absolute(d.path), filepath.Dir(absolute(spec.path))+"/")
	})
	if found == nil || !d.named && besideASpec && !slices.ContainsFunc(found, func(e entry) bool { return e.declared }) {
		j.skip(d, "an "+Catalogues+" catalogue")
		return nil, false
	}
	return found, true
}

func (j *job) mergeTwins(entries []entry) []entry {
	seen := map[string]bool{}
	return slices.DeleteFunc(entries, func(e entry) bool {
		key := e.digest()
		repeated := seen[key]
		seen[key] = true
		if repeated {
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
	for _, qualify := range []func(e entry, name string) string{
		func(e entry, name string) string { return slug(e.server) + "." + name },
		func(e entry, name string) string {
			return slug(filepath.Base(filepath.Dir(absolute(e.file)))) + "." + name
		},
		func(e entry, name string) string { return strings.TrimSuffix(name+"_"+slug(cmp.Or(e.routes...)), "_") },
		func(e entry, name string) string { return name + "_" + e.digest()[:6] },
	} {
		holders := map[string][]int{}
		for i, name := range names {
			holders[name] = append(holders[name], i)
		}
		for name, places := range holders {
			differs := func(i int) bool { return qualify(entries[i], name) != qualify(entries[places[0]], name) }
			if slices.ContainsFunc(places[1:], differs) {
				for _, i := range places {
					names[i] = qualify(entries[i], name)
				}
			}
		}
	}
	for i, e := range entries {
		if names[i] != e.name {
			j.notes.count("Renamed tools that share a name", e.name+" to "+names[i])
		}
		j.library.add(suite.Tool{Name: names[i], Description: e.description, Parameters: e.schema, ReadOnly: e.readOnly})
		for _, alias := range slices.Concat([]string{e.name, names[i], cmp.Or(e.title, e.name)}, e.routes) {
			j.library.alias(alias, names[i])
		}
	}
}
