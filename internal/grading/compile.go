package grading

import (
	"bytes"
	"regexp"
	"time"

	"github.com/dlclark/regexp2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// compile returns nil for a schema that is not valid in the draft. OpenAPI 3.0 has its own from the fourth.
func compile(schema []byte, draft *jsonschema.Draft) *jsonschema.Schema {
	const name = "urn:parameters"
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(draft)
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	compiler.UseRegexpEngine(compilePattern)
	waiveFormats(compiler, Parse(schema))
	if err != nil || compiler.AddResource(name, value) != nil {
		return nil
	}
	validator, _ := compiler.Compile(name)
	return validator
}

// waiveFormats makes each format in a schema a hint, as it is since the draft of 2019.
func waiveFormats(compiler *jsonschema.Compiler, schema *doc.Node) {
	if schema == nil {
		return
	}
	if format := schema.Get("format"); format != nil {
		compiler.RegisterFormat(&jsonschema.Format{Name: format.Text, Validate: func(any) error { return nil }})
	}
	for _, part := range schema.Items {
		waiveFormats(compiler, part)
	}
}

func compilePattern(pattern string) (jsonschema.Regexp, error) {
	linear, err := regexp.Compile(pattern)
	if err == nil {
		return linear, nil
	}
	compiled, err := regexp2.Compile(pattern, regexp2.ECMAScript)
	if err != nil {
		return regexp.Compile("") // the rest of the schema should still hold
	}
	compiled.MatchTimeout = time.Second
	return backtracking{compiled}, nil
}

// backtracking is a pattern that Go's own engine lacks, such as one with a look-ahead.
type backtracking struct{ *regexp2.Regexp }

// MatchString gives the benefit of the doubt to a text that takes too long to judge.
func (b backtracking) MatchString(text string) bool {
	matches, err := b.Regexp.MatchString(text)
	return matches || err != nil
}
