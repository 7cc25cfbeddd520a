package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

const undescribed = "Described by their names, tools that have no description"

// A library is the tools found so far.
type library struct {
	tools       []suite.Tool
	names       map[string]bool
	notes       *notes
	texts       map[string]string // each name's first whole description
	aliases     map[string][]string
	spellings   []string // of the aliases, for suggestions
	misses      int
	unspecified []string
}

func newLibrary(n *notes) library {
	return library{notes: n, names: map[string]bool{}, texts: map[string]string{}, aliases: map[string][]string{}}
}

func (l *library) has(name string) bool { return l.names[name] }

// describes reports whether some spec has the tool.
func (l *library) describes(name string) bool {
	return l.has(name) && !slices.Contains(l.unspecified, name)
}

// add keeps the first definition of a name.
func (l *library) add(tool suite.Tool) {
	if l.has(tool.Name) {
		l.notes.count("Merged repeated tool rows", tool.Name)
		return
	}
	if tool.Description == "" {
		tool.Description = fromName(tool.Name)
		l.notes.count(undescribed, tool.Name)
	}
	l.names[tool.Name], l.tools = true, append(l.tools, tool)
}

// define is add for a source that may describe one name in several ways.
func (l *library) define(tool suite.Tool, full string) {
	const several = "Kept the first description of names that have several"
	if first, seen := l.texts[tool.Name]; !seen {
		l.texts[tool.Name] = full
	} else if first != full && !slices.Contains(l.notes.cases[several], tool.Name) {
		l.notes.count(several, tool.Name)
	}
	l.add(tool)
}

var pathParameter = regexp.MustCompile(`\{[^/{}]*\}|/:[^/]+`)

// aliasKey ignores case, spacing and what a route's parameters are called.
func aliasKey(name string) string {
	name = pathParameter.ReplaceAllStringFunc(strings.ToLower(cleanName(name)), func(found string) string {
		return found[:strings.IndexAny(found, "{:")] + "{}"
	})
	return strings.TrimSuffix(name, "/")
}

// alias lets people call a tool something other than its name.
func (l *library) alias(alias, name string) {
	if key := aliasKey(alias); !slices.Contains(l.aliases[key], name) {
		l.aliases[key], l.spellings = append(l.aliases[key], name), append(l.spellings, alias)
	}
}

// find returns the name of the tool that a person means.
func (l *library) find(written string) (string, error) {
	names := l.aliases[aliasKey(written)]
	switch {
	case l.has(written):
		return written, nil
	case len(names) == 1:
		return names[0], nil
	case len(names) > 1:
		return "", fmt.Errorf("%q could be %s; write one of those", written, strings.Join(names, " or "))
	}
	// Each suggestion reads the whole library.
	l.misses++
	if l.misses > 100 {
		return "", fmt.Errorf("unknown tool %q", written)
	}
	return "", fmt.Errorf("unknown tool %q; %s", written, usage.Suggest(written, l.spellings,
		"write its name or its METHOD /path, add its file with --tools, or pass it as --no-tool if it means that"))
}

// ensure adds a tool that tasks call but nothing describes.
func (l *library) ensure(name string) {
	if !l.has(name) {
		l.add(suite.Tool{Name: name, Description: fromName(name)})
		l.unspecified = append(l.unspecified, name)
	}
	if slices.Contains(l.unspecified, name) {
		l.notes.count("Kept calls of tools that have no spec, and described each tool by its name", name)
	}
}

// safe says whether HTTP defines a method to change nothing. It is nil for none.
func safe(method string) *bool {
	if method == "" {
		return nil
	}
	return new(slices.Contains([]string{"GET", "HEAD", "OPTIONS", "TRACE", "QUERY"}, strings.ToUpper(method)))
}

func (j *job) markReadOnly(tools []suite.Tool) error {
	for _, pattern := range j.ReadOnly {
		matcher, err := regexp.Compile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$")
		if err != nil || !slices.ContainsFunc(tools, func(t suite.Tool) bool { return matcher.MatchString(t.Name) }) {
			return usage.Errorf("--read-only %q matches no tool; write a name such as %q, with * for any text",
				pattern, tools[0].Name)
		}
		for i, tool := range tools {
			if matcher.MatchString(tool.Name) {
				tools[i].ReadOnly = new(true)
			}
		}
	}
	for _, tool := range tools {
		if !tool.Changes() {
			j.notes.count("Marked as read-only", tool.Name)
		}
	}
	return nil
}
