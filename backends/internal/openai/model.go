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
	names := slices.Concat([]string{s.model}, strings.Split(s.endpoint.Revision, "+"), s.aliases)
	named := slices.ContainsFunc(names, func(name string) bool { return sameModel(name, answered) })
	if named && s.model == s.endpoint.Model {
		s.answeredBy.CompareAndSwap(nil, &answered)
	}
	first := s.answeredBy.Load()
	switch {
	case named && (s.model != s.endpoint.Model || strings.EqualFold(*first, answered)):
		return nil
	case first == nil:
		return usage.Errorf("%q was asked for, but the reply is from %q. If a gateway fell back to it, try again later. "+
			"If that is the model you mean, pass --revision %[2]q, to which you may add +STEP or the like", s.model, answered)
	}
	return retry.Garbled(fmt.Errorf("the reply is from %q, not from %q; turn the gateway's fallback off, or try again later",
		answered, *first))
}

// A modelName is parted into what must agree, and what one spelling of it may leave out.
type modelName struct{ folder, stem, date, tag string }

var (
	dateSuffix = regexp.MustCompile(`[-_@](latest|\d{4}-\d\d-\d\d|\d\d-\d{4}|\d{3,8})$`)
	letters    = regexp.MustCompile(`\pL+`)
	digits     = regexp.MustCompile(`\d+`)
)

func parseModel(name string) (m modelName) {
	name, m.tag, _ = strings.Cut(strings.TrimSuffix(strings.ToLower(name), ".gguf"), ":")
	m.folder, name = path.Split("/" + name)
	if date := dateSuffix.FindStringSubmatch(name); date != nil {
		name, m.date = strings.TrimSuffix(name, date[0]), strings.Join(digits.FindAllString(date[1], -1), "")
	}
	// The words come in any order, and a version 4.0 is 4, as in claude-sonnet-4-0 and claude-4-sonnet.
	words := slices.Sorted(slices.Values(letters.FindAllString(name, -1)))
	m.stem = strings.TrimSuffix(strings.Join(append(words, digits.FindAllString(name, -1)...), " "), " 0")
	return m
}

// sameModel allows the name that answered to add a date, and either to add a provider in front or a tag.
func sameModel(asked, answered string) bool {
	x, y := parseModel(asked), parseModel(answered)
	return asked != "" && x.stem == y.stem && (x.date == y.date || x.date == "") &&
		(x.tag == y.tag || x.tag == "" || y.tag == "") &&
		(strings.HasSuffix(x.folder, y.folder) || strings.HasSuffix(y.folder, x.folder))
}
