package importer

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// An api is an OpenAPI or Swagger document. kin-openapi decodes it one piece at
// a time, since its loader refuses a whole document for one fault, and since
// then nothing can be fetched.
type api struct {
	document
	title, basePath string
	notes           *notes
	schemas         map[string]*openapi3.Schema // by reference; nil if broken
	warned          map[string]bool
	indexes         map[*doc.Node]map[string]*doc.Node
}

var (
	methods       = strings.Fields("get put post delete options head patch trace query x-amazon-apigateway-any-method")
	routeVariable = regexp.MustCompile(`\{([^{}]*)\}`)
)

func (j *job) openAPI(d document) (found []entry) {
	a := api{d, text(d.root.Get("info").Get("title")) + string(d.root.Get("servers").JSON()) + text(d.root.Get("host")), basePath(d.root), &j.notes, map[string]*openapi3.Schema{}, map[string]bool{}, map[*doc.Node]map[string]*doc.Node{}}
	for _, hook := range items(d.root.Get("webhooks")) {
		j.notes.count("Left out webhooks, which a model does not call", j.reader(d).At(hook).String())
	}
	for _, paths := range []*doc.Node{d.root.Get("paths"), d.root.Get("x-ms-paths")} {
		for i, item := range items(paths) {
			if paths.Kind == doc.Map && !strings.HasPrefix(paths.Keys[i].Text, "x-") {
				found = append(found, a.pathItem(paths.Keys[i].Text, item)...)
			}
		}
	}
	return found
}

func (a api) pathItem(path string, own *doc.Node) (found []entry) {
	item := own
	if shared := a.follow(own, "Left out paths"); shared != nil && shared != own && shared.Kind == doc.Map {
		item = &doc.Node{Keys: slices.Concat(own.Keys, shared.Keys), Items: slices.Concat(own.Items, shared.Items)}
	}
	for i, key := range item.Keys {
		method, op := strings.ToLower(key.Text), item.Items[i]
		switch {
		case item.Get(key.Text) != op: // the path's own replaces the one that it refers to
		case slices.Contains(methods, method):
			if op = a.follow(op, "Left out operations"); op != nil {
				found = append(found, a.operation(strings.Replace(method, methods[len(methods)-1], "any", 1), path, item, op))
			}
		case op.Get("operationId") != nil || op.Get("responses") != nil || method == "additionaloperations":
			a.notes.count("Left out operations of an unknown method", key.Text+" "+path)
		}
	}
	return found
}

func (a api) operation(method, path string, item, op *doc.Node) entry {
	route := strings.ToUpper(method) + " " + path
	if len(a.schemas) > 1000 { // decoded schemas are large, and most serve one operation
		clear(a.schemas)
	}
	e := entry{
		name: cleanName(text(op.Get("operationId"))), summary: text(op.Get("summary")), text: text(op.Get("description")),
		routes: []string{route}, server: stem(a.path), file: a.path, api: a.title,
	}
	if e.summary+e.text == "" {
		e.summary, e.text = text(item.Get("summary")), text(item.Get("description"))
	}
	if e.name == "" {
		e.name = slug(method + " " + routeVariable.ReplaceAllString(path, "by $1"))
		a.notes.count("Named after their routes, operations that have no operationId", e.name)
	}
	if a.basePath != "" {
		e.routes = append(e.routes, strings.ToUpper(method)+" "+a.basePath+path)
	}
	var parameters []parameter
	for _, n := range slices.Concat(items(item.Get("parameters")), items(op.Get("parameters"))) {
		n = a.follow(n, "Left out parameters")
		switch p := decode[openapi3.Parameter](a, n); {
		case p == nil:
		case p.In == "body": // Swagger's request body
			parameters = append(parameters, a.properties(p.Schema, map[*openapi3.Schema]bool{})...)
		default:
			parameters = append(parameters, parameter{p.Name, cmp.Or(typeOf(a.schema(p.Schema)), text(n.Get("type"))), p.Description, p.Required})
		}
	}
	if body := decode[openapi3.RequestBody](a, a.follow(op.Get("requestBody"), "Left out request bodies")); body != nil && len(body.Content) > 0 {
		if media := cmp.Or(body.Content["application/json"], body.Content[slices.Sorted(maps.Keys(body.Content))[0]]); media != nil {
			parameters = append(parameters, a.properties(media.Schema, map[*openapi3.Schema]bool{})...)
		}
	}
	e.schema = schema(parameters)
	return e
}

func basePath(root *doc.Node) string {
	base := text(root.Get("basePath"))
	if servers := items(root.Get("servers")); len(servers) > 0 {
		if address, err := url.Parse(text(servers[0].Get("url"))); err == nil {
			base = address.Path
		}
	}
	return strings.TrimSuffix(base, "/")
}

// properties merges those of every branch. Of alternatives, none is required.
func (a api) properties(ref *openapi3.SchemaRef, seen map[*openapi3.Schema]bool) (found []parameter) {
	s := a.schema(ref)
	if s == nil || seen[s] {
		return nil
	}
	seen[s] = true
	for _, branch := range slices.Concat(s.OneOf, s.AnyOf) {
		for _, p := range a.properties(branch, seen) {
			p.required = false
			found = append(found, p)
		}
	}
	for _, part := range s.AllOf {
		found = append(found, a.properties(part, seen)...)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		p := parameter{name: name, required: slices.Contains(s.Required, name)}
		if property := a.schema(s.Properties[name]); property != nil {
			p.kind, p.description = typeOf(property), property.Description
		}
		found = append(found, p)
	}
	return found
}

func typeOf(s *openapi3.Schema) string {
	if s == nil {
		return ""
	}
	return cmp.Or(slices.DeleteFunc(slices.Clone(s.Type.Slice()), func(kind string) bool { return kind == "null" })...)
}
