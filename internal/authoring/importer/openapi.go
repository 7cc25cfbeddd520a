package importer

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// An api is an OpenAPI or Swagger document. It is read a piece at a time, since
// libraries refuse a whole document for one fault, and may fetch what it names.
type api struct {
	document
	job             *job
	title, basePath string
	warned          map[string]bool
	indexes         map[*doc.Node]map[string]*doc.Node
	parts           map[string]part // by their paths from its folder, and "" for itself
}

func isOpenAPI(root *doc.Node) bool { return root.Get("openapi") != nil || root.Get("swagger") != nil }

var (
	methods       = strings.Fields("get put post delete options head patch trace query x-amazon-apigateway-any-method")
	routeVariable = regexp.MustCompile(`\{([^{}]*)\}`)
)

func (j *job) openAPI(d document) (found []entry) {
	a := api{
		document: d, job: j, basePath: basePath(d.root),
		title:  text(d.root.At("info", "title")) + string(d.root.Get("servers").JSON()) + text(d.root.Get("host")),
		warned: map[string]bool{}, indexes: map[*doc.Node]map[string]*doc.Node{},
		parts: map[string]part{"": {root: d.root}},
	}
	for _, hook := range d.root.Get("webhooks").Values() {
		j.notes.count("Left out webhooks, which a model does not call", j.reader(d).At(hook).String())
	}
	for _, paths := range []*doc.Node{d.root.Get("paths"), d.root.Get("x-ms-paths")} {
		paths = a.follow(paths, "Left out paths")
		for i, item := range paths.Values() {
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
			op = a.follow(op, "Left out operations")
			if op != nil {
				found = append(found, a.operation(strings.Replace(method, methods[len(methods)-1], "any", 1), path, item, op))
			}
		case op.Get("operationId") != nil || op.Get("responses") != nil || method == "additionaloperations":
			a.job.notes.count("Left out operations of an unknown method", key.Text+" "+path)
		}
	}
	return found
}

func (a api) operation(method, path string, item, op *doc.Node) entry {
	route := strings.ToUpper(method) + " " + path
	e := entry{
		name: cleanName(text(op.Get("operationId"))), summary: text(op.Get("summary")),
		text:   a.description(op.Get("description")),
		routes: []string{route}, server: stem(a.path), file: a.path, api: a.title, readOnly: safe(method),
	}
	if e.summary+e.text == "" {
		e.summary, e.text = text(item.Get("summary")), text(item.Get("description"))
		e.ofPath = e.summary+e.text != ""
	}
	if e.name == "" {
		e.name = routeName(method, path)
		a.job.notes.count("Named after their routes, operations that have no operationId", e.name)
	}
	if a.basePath != "" {
		e.routes = append(e.routes, strings.ToUpper(method)+" "+a.basePath+path)
	}
	e.schema = schema(a.parameters(item, op), a.followSchema)
	return e
}

func routeName(method, path string) string {
	return slug(method + " " + routeVariable.ReplaceAllString(path, "by $1"))
}

// parameters returns an operation's own, those of its path that it does not replace, and its body's.
func (a api) parameters(item, op *doc.Node) (parameters []parameter) {
	listed := func(n *doc.Node) []*doc.Node { return a.follow(n.Get("parameters"), "Left out parameters").Values() }
	for _, n := range slices.Concat(listed(item), listed(op)) {
		n = a.follow(n, "Left out parameters")
		name := text(n.Get("name"))
		if text(n.Get("in")) == "body" { // Swagger's request body
			parameters = append(parameters, a.bodyParameters(op, n.Get("schema"))...)
		} else if name != "" {
			parameters = slices.DeleteFunc(parameters, func(p parameter) bool { return p.name == name })
			parameters = append(parameters, parameter{name, text(n.Get("description")), cmp.Or(n.Get("schema"), n),
				text(n.Get("required")) == "true"})
		} else if n != nil {
			a.warn("Left out parameters that have no name", titleOf(op))
		}
	}
	content := a.follow(op.Get("requestBody"), "Left out request bodies").Get("content")
	if media := content.Values(); len(media) > 0 {
		parameters = append(parameters, a.bodyParameters(op, cmp.Or(content.Get("application/json"), media[0]).Get("schema"))...)
	}
	return parameters
}

func (a api) bodyParameters(op, schema *doc.Node) []parameter {
	if kind := text(a.followSchema(schema).Get("type")); kind != "" && kind != "object" {
		a.warn("Left out request bodies that are no JSON object", titleOf(op))
	}
	return properties(schema, a.followSchema)
}

func titleOf(op *doc.Node) string {
	return cmp.Or(text(op.Get("operationId")), text(op.Get("summary")))
}

func basePath(root *doc.Node) string {
	base := text(root.Get("basePath"))
	if servers := root.Get("servers").Values(); len(servers) > 0 {
		if address, err := url.Parse(text(servers[0].Get("url"))); err == nil {
			base = address.Path
		}
	}
	return strings.TrimSuffix(base, "/")
}
