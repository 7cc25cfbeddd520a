package openai

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// checkModel refuses a reply that says it is from another model, as when a gateway falls back.
func (s *session) checkModel(answered string) error {
	if answered == "" {
		return nil
	}
	answered = s.wire.Secrets.Distinct().Text(answered)
	named := slices.ContainsFunc(append([]string{s.model, s.endpoint.Revision}, s.aliases...),
		func(name string) bool { return sameModel(name, answered) })
	if named && s.model == s.endpoint.Model {
		s.answeredBy.CompareAndSwap(nil, &answered)
	}
	first := s.answeredBy.Load()
	switch {
	case named && (s.model != s.endpoint.Model || sameModel(*first, answered)):
		return nil
	case first == nil:
		return usage.Errorf("%q was asked for, but the reply is from %q. If a gateway fell back to it, try again later. "+
			"If that is the model you mean, pass --revision %[2]q", s.model, answered)
	}
	return retry.Garbled(fmt.Errorf("the reply is from %q, not from %q; turn the gateway's fallback off, or try again later",
		answered, *first))
}

// A modelName is parted into what must agree, and what one spelling of it may leave out.
type modelName struct{ stem, date, tag string }

var (
	dateSuffix = regexp.MustCompile(`[-_@](latest|\d{4}-\d\d-\d\d|\d\d-\d{4}|\d{3,8})$`)
	letters    = regexp.MustCompile(`\pL+`)
	digits     = regexp.MustCompile(`\d+`)
)

func parseModel(name string) (m modelName) {
	name, m.tag, _ = strings.Cut(strings.TrimSuffix(strings.ToLower(name), ".gguf"), ":")
	name = path.Base(name)
	if date := dateSuffix.FindStringSubmatch(name); date != nil {
		name, m.date = strings.TrimSuffix(name, date[0]), strings.Join(digits.FindAllString(date[1], -1), "")
	}
	// Gateways put the words in another order, as in claude-4-sonnet.
	words := slices.Sorted(slices.Values(letters.FindAllString(name, -1)))
	m.stem = strings.Join(append(words, digits.FindAllString(name, -1)...), " ")
	return m
}

// sameModel allows one name to add a provider, a date or a tag to the other.
func sameModel(a, b string) bool {
	x, y := parseModel(a), parseModel(b)
	agree := func(p, q string) bool { return p == q || p == "" || q == "" }
	return a != "" && x.stem == y.stem && agree(x.date, y.date) && agree(x.tag, y.tag)
}
