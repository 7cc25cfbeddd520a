package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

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
