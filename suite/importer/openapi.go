package importer

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// An api is an OpenAPI or Swagger document. kin-openapi decodes it one piece at
// a time, since its loader refuses a whole document for one fault, and since
// then nothing can be fetched.
type api struct {
	document
	notes   *notes
	schemas map[string]*openapi3.Schema // by reference; nil if broken
	warned  map[string]bool
}

var (
	methods       = strings.Fields("get put post delete options head patch trace")
	routeVariable = regexp.MustCompile(`\{([^{}]*)\}`)
)

func (j *job) openAPI(d document) (found []entry) {
	a := api{d, &j.notes, map[string]*openapi3.Schema{}, map[string]bool{}}
	for _, hook := range items(d.root.Get("webhooks")) {
		j.notes.count("Left out webhooks, which a model does not call", j.reader(d).At(hook).String())
	}
	paths := d.root.Get("paths")
	if paths.Empty() {
		return nil
	}
	for i, key := range paths.Keys {
		item := a.follow(paths.Items[i], "Left out paths")
		if item == nil || strings.HasPrefix(key.Text, "x-") {
			continue
		}
		for m, method := range item.Keys {
			if verb := strings.ToLower(method.Text); slices.Contains(methods, verb) {
				found = append(found, a.operation(verb, key.Text, item, item.Items[m]))
			}
		}
	}
	return found
}

func (a api) operation(method, path string, item, op *doc.Node) entry {
	route := strings.ToUpper(method) + " " + path
	e := entry{
		name: cleanName(text(op.Get("operationId"))), summary: text(op.Get("summary")), text: text(op.Get("description")),
		routes: []string{route}, server: stem(a.path), file: a.path,
	}
	if e.summary+e.text == "" {
		e.summary, e.text = text(item.Get("summary")), text(item.Get("description"))
	}
	if e.name == "" {
		e.name = slug(method + " " + routeVariable.ReplaceAllString(path, "by $1"))
		a.notes.count("Named after their routes, operations that have no operationId", e.name)
	}
	if base := a.basePath(); base != "" {
		e.routes = append(e.routes, strings.ToUpper(method)+" "+base+path)
	}
	for _, n := range slices.Concat(items(item.Get("parameters")), items(op.Get("parameters"))) {
		n = a.follow(n, "Left out parameters")
		switch p := decode[openapi3.Parameter](a, n); {
		case p == nil:
		case p.In == "body": // Swagger's request body
			e.parameters = append(e.parameters, a.properties(p.Schema, map[*openapi3.Schema]bool{})...)
		default:
			e.parameters = append(e.parameters, parameter{p.Name, cmp.Or(typeOf(a.schema(p.Schema)), text(n.Get("type"))), p.Description, p.Required})
		}
	}
	if body := decode[openapi3.RequestBody](a, a.follow(op.Get("requestBody"), "Left out request bodies")); body != nil && len(body.Content) > 0 {
		if media := cmp.Or(body.Content["application/json"], body.Content[slices.Sorted(maps.Keys(body.Content))[0]]); media != nil {
			e.parameters = append(e.parameters, a.properties(media.Schema, map[*openapi3.Schema]bool{})...)
		}
	}
	return e
}

func (a api) basePath() string {
	base := text(a.root.Get("basePath"))
	if servers := items(a.root.Get("servers")); len(servers) > 0 {
		if address, err := url.Parse(text(servers[0].Get("url"))); err == nil {
			base = address.Path
		}
	}
	return strings.TrimSuffix(base, "/")
}

func decode[T any](a api, n *doc.Node) *T {
	if n.Empty() {
		return nil
	}
	value := new(T)
	if err := json.Unmarshal(n.JSON(), value); err != nil {
		a.warn("Left out schemas that are not valid OpenAPI", doc.Place{File: a.path, Line: n.Line}.String())
		return nil
	}
	return value
}

func (a api) warn(remark, example string) {
	if !a.warned[remark+example] {
		a.warned[remark+example] = true
		a.notes.count(remark, example)
	}
}

// follow returns what a node refers to, or the node itself, or nil.
func (a api) follow(n *doc.Node, loss string) *doc.Node {
	if ref := text(n.Get("$ref")); ref != "" {
		return a.resolve(ref, loss)
	}
	return n
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func (a api) resolve(ref, loss string) *doc.Node {
	const longestChain = 20
	for range longestChain {
		pointer, local := strings.CutPrefix(ref, "#/")
		if !local {
			a.warn(loss+" in other files, which are never fetched (bundle the spec into one file)", ref)
			return nil
		}
		if plain, err := url.PathUnescape(pointer); err == nil {
			pointer = plain
		}
		n := a.root
		for key := range strings.SplitSeq(pointer, "/") {
			if i, err := strconv.Atoi(key); err == nil && n != nil && n.Kind == doc.List && i >= 0 && i < len(n.Items) {
				n = n.Items[i]
			} else {
				n = n.Get(pointerEscapes.Replace(key))
			}
		}
		if n.Empty() {
			break
		}
		if text(n.Get("$ref")) == "" {
			return n
		}
		ref = text(n.Get("$ref"))
	}
	a.warn(loss+" whose $ref leads nowhere", ref)
	return nil
}

func (a api) schema(ref *openapi3.SchemaRef) *openapi3.Schema {
	if ref == nil {
		return nil
	}
	if ref.Ref == "" {
		return ref.Value
	}
	if _, known := a.schemas[ref.Ref]; !known {
		a.schemas[ref.Ref] = decode[openapi3.Schema](a, a.resolve(ref.Ref, "Left out schemas"))
	}
	return a.schemas[ref.Ref]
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
