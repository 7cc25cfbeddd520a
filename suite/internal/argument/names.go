package argument

import (
	"regexp"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

var (
	describingName  = regexp.MustCompile(`(?i)(type|kind|category|reason|note|summary|description|comment|subject|query)$`)
	identifyingName = regexp.MustCompile(`(^|_)(?i:id|code|sku|slug|key|handle|username)$|[a-z](Id|ID|Code|Key)$`)
	idsName         = regexp.MustCompile(`(^|_)(?i:ids)$|[a-z]I[Dd]s$`)
	pagingName      = regexp.MustCompile(`(?i)^(limit|offset|page|page_?size|per_?page|max_?results|top_?k)$`)
)

// heedName corrects a Rule where the argument's name says more than its value does.
func (k knowledge) heedName(tool string, r *Rule, written *doc.Node) {
	text := r.Reference.Text
	words := r.Reference.Kind == doc.String && !isCode(r.Reference)
	switch {
	case r.Checked() && r.Reference.Kind == doc.List && idsName.MatchString(r.Name):
		r.accepts = either(r.accepts, equals(asTexts(r.Reference))) // these numbers have no order
	case r.Basis == FromOutput && words && text == strings.ToLower(text) && describingName.MatchString(r.Name) &&
		!strings.HasSuffix(written.Text, r.Name+"}"):
		// Nothing tells an agent to copy words into a free label of another name, such as a case's type.
		r.accepts, r.Basis = nil, Prose
	case r.Basis == FromOutput && isCode(r.Reference) && !identifyingName.MatchString(r.Name):
		// Nothing says whether such an argument takes a thing's id or the thing itself.
		for _, output := range k.outputs {
			for _, thing := range thingsOf(output, r.Reference) {
				r.accepts = either(r.accepts, equals(thing))
			}
		}
	case r.Basis == Prose && words && !strings.Contains(text, " ") && k.mentions(r.Reference) &&
		(identifyingName.MatchString(r.Name) || strings.Contains(text, "-") && !describingName.MatchString(r.Name)):
		r.accepts, r.Basis = equals(r.Reference), InText // an id that reads like a word
	case r.Basis == InText && !r.needed && pagingName.MatchString(r.Name):
		r.accepts, r.Basis = nil, NotGiven // the same number is in the texts by chance
	case r.Basis == InText && !r.needed:
		r.accepts = k.orWider(tool, r)
	}
}

func asTexts(list *doc.Node) *doc.Node {
	texts := &doc.Node{Kind: doc.List}
	for _, item := range list.Items {
		if item.Kind == doc.Number {
			item = &doc.Node{Kind: doc.String, Text: item.Text}
		}
		texts.Items = append(texts.Items, item)
	}
	return texts
}

func either(a, b check) check { return func(given *doc.Node) bool { return a(given) || b(given) } }

// thingsOf returns what an id stands for in an output, such as the address beside an address_id.
func thingsOf(output, id *doc.Node) (things []*doc.Node) {
	if output.Empty() {
		return nil
	}
	for i, key := range output.Keys {
		name, isID := strings.CutSuffix(key.Text, "_id")
		if thing := output.Get(name); isID && output.Items[i].Text == id.Text && !thing.Empty() && thing.Kind == doc.String {
			things = append(things, thing)
		}
	}
	for _, item := range output.Items {
		things = append(things, thingsOf(item, id)...)
	}
	return things
}
