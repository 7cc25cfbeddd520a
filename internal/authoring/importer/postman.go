package importer

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// collection returns the Postman collection that a document is, or nil.
func collection(root *doc.Node) *doc.Node {
	c := cmp.Or(root.Get("collection"), root) // as Postman's own API wraps it
	if c.Get("info") == nil || c.Get("item") == nil {
		return nil
	}
	return c
}

// postman makes a tool of each request. It keeps no value, header or script, since those may hold secrets.
func (j *job) postman(d document, folder *doc.Node, above []string) (found []entry) {
	name := cmp.Or(strings.Join(above[max(0, len(above)-1):], ""), stem(d.path))
	for _, item := range folder.Get("item").Values() {
		if item.Get("item") != nil {
			found = append(found, j.postman(d, item, append(slices.Clip(above), cmp.Or(text(item.Get("name")), name)))...)
			continue
		}
		request := item.Get("request")
		address := cmp.Or(request.Get("url"), request) // either may be just the URL
		path, query := splitAddress(address)
		if path == "" {
			j.notes.count("Left out requests that have no URL", j.reader(d).At(item).String())
			continue
		}
		method := strings.ToUpper(cmp.Or(text(request.Get("method")), "GET"))
		e := entry{
			summary: text(item.Get("name")), text: cmp.Or(prose(request.Get("description")), prose(item.Get("description"))),
			routes: []string{method + " " + path}, server: name, folders: above, file: d.path, readOnly: safe(method),
		}
		e.summary = queryInTitle.ReplaceAllString(e.summary, "")
		if namedByURL.MatchString(e.summary) {
			e.summary = ""
		}
		e.name, e.title = cmp.Or(slug(e.summary), routeName(method, path)), e.summary
		parameters := slices.Concat(pathParameters(path, address), query, j.bodyParameters(request.Get("body"), e.name))
		e.schema = schema(parameters, within(nil))
		found = append(found, e)
	}
	return found
}

// tellApart gives requests of one title in folders of one name as many outer folders as it takes to differ.
func tellApart(requests []entry) []entry {
	for depth := 2; ; depth++ {
		namesakes, grown := map[string][]*entry{}, false
		for i := range requests {
			namesakes[requests[i].fullName()] = append(namesakes[requests[i].fullName()], &requests[i])
		}
		for _, alike := range namesakes {
			apart := slices.ContainsFunc(alike, func(e *entry) bool { return !slices.Equal(e.folders, alike[0].folders) })
			for _, e := range alike {
				if apart && len(e.folders) >= depth {
					e.server, grown = strings.Join(e.folders[len(e.folders)-depth:], " "), true
				}
			}
		}
		if !grown {
			return requests
		}
	}
}

// prose reads a description, which may be text or hold it as content.
func prose(n *doc.Node) string { return cmp.Or(text(n.Get("content")), text(n)) }

var (
	namedByURL      = regexp.MustCompile(`^([A-Z]+ )?(/|\{\{|\w+://|[\w-]+([.:][\w-]+)+/)\S*( (?i:copy)( \d+)?)*$|\?\S+=`)
	queryInTitle    = regexp.MustCompile(` \?\S+=.*`) // its values may be secrets
	origin          = regexp.MustCompile(`^(\w+://)?[^/]*`)
	postmanVariable = regexp.MustCompile(`\{\{([^{}]*)\}\}|<([^<>/]+)>`)
	colonVariable   = regexp.MustCompile(`/:([^/]+)`)
)

// splitAddress returns a URL's path as OpenAPI would write it, and the parameters of its query.
func splitAddress(address *doc.Node) (path string, query []parameter) {
	raw := cmp.Or(text(address.Get("raw")), text(address))
	raw, rawQuery, _ := strings.Cut(raw, "?")
	path = origin.ReplaceAllString(raw, "")
	if segments := address.Get("path"); segments != nil {
		path = "/" + strings.TrimPrefix(segments.Text, "/")
		for _, segment := range segments.Items {
			path = strings.TrimSuffix(path, "/") + "/" + cmp.Or(text(segment.Get("value")), text(segment))
		}
	}
	if path == "" && raw != "" {
		path = "/"
	}
	query = keyed(address.Get("query"))
	for pair := range strings.SplitSeq(rawQuery, "&") {
		if name, _, _ := strings.Cut(pair, "="); name != "" && address.Get("query") == nil {
			name, _ = url.QueryUnescape(name)
			query = append(query, parameter{name: name, schema: typed("string")})
		}
	}
	return colonVariable.ReplaceAllString(postmanVariable.ReplaceAllString(path, "{$1$2}"), "/{$1}"), query
}

func typed(kind string) *doc.Node { return doc.Object("type", &doc.Node{Kind: doc.String, Text: kind}) }

// keyed reads a list of keys and values.
func keyed(list *doc.Node) (parameters []parameter) {
	for _, n := range list.Values() {
		// Postman marks these so when it imports a spec.
		description, required := strings.CutPrefix(prose(n.Get("description")), "(Required) ")
		if name := text(n.Get("key")); name != "" {
			parameters = append(parameters, parameter{name, description, typed("string"), required})
		}
	}
	return parameters
}

func pathParameters(path string, address *doc.Node) (parameters []parameter) {
	described := keyed(address.Get("variable"))
	for _, m := range routeVariable.FindAllStringSubmatch(path, -1) {
		p := parameter{name: m[1], schema: typed("string"), required: true}
		if i := slices.IndexFunc(described, func(other parameter) bool { return other.name == p.name }); i >= 0 {
			p.description = described[i].description
		}
		parameters = append(parameters, p)
	}
	return parameters
}

// Strings are matched first, so that what is inside one stays.
var notJSON = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\{\{[^{}]*\}\}|<[^<>"]*>|//[^\n]*|/\*(?s:.*?)\*/`)

// bodyParameters takes the shape of a request's example.
func (j *job) bodyParameters(body *doc.Node, tool string) []parameter {
	mode := text(body.Get("mode"))
	if mode == "urlencoded" || mode == "formdata" {
		return keyed(body.Get(mode))
	}
	example := cmp.Or(text(body.At("graphql", "variables")), text(body.Get("raw")))
	example = notJSON.ReplaceAllStringFunc(example, func(found string) string {
		return map[byte]string{'"': found, '{': "null", '<': "null", '/': ""}[found[0]]
	})
	n, err := doc.ParseLoosely("body.json", []byte(example))
	if err != nil || n == nil || n.Kind != doc.Map || !json.Valid([]byte(example)) {
		if example != "" {
			j.notes.count("Left out request bodies that are no JSON object", tool)
		}
		return nil
	}
	return fields(shapeOf(n).Get("properties"))
}

// shapeOf returns the JSON Schema of an example.
func shapeOf(example *doc.Node) *doc.Node {
	types := map[doc.Kind]string{
		doc.Bool: "boolean", doc.Number: "number", doc.String: "string", doc.List: "array", doc.Map: "object",
	}
	shape := typed(types[example.Kind])
	switch {
	case example.Kind == doc.Map:
		properties := &doc.Node{Kind: doc.Map, Keys: example.Keys}
		for _, item := range example.Items {
			properties.Items = append(properties.Items, shapeOf(item))
		}
		shape.Supply("properties", properties)
	case len(example.Items) > 0:
		shape.Supply("items", shapeOf(example.Items[0]))
	}
	return shape
}
