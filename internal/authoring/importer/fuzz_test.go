package importer

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// fuzzImport holds that any input is either refused as bad input, or gives a
// suite that reads back the same.
func fuzzImport(f *testing.F, name, seed string, config func(path string) Config) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text string) {
		path := testkit.WriteFile(t, t.TempDir(), name, text)
		out := filepath.Join(t.TempDir(), "suite.yaml")
		s, _, err := Import(context.Background(), out, config(path))
		if err != nil && (!usage.Is(err) || text == seed) {
			t.Fatal(err)
		}
		if err == nil && testkit.Must(suite.Load(out))(t).Digest() != s.Digest() {
			t.Fatal("the file is not the suite")
		}
	})
}

func as(format string) func(string) Config {
	return func(path string) Config { return Config{Format: format, Inputs: []string{path}} }
}

func FuzzSheet(f *testing.F) {
	tools := testkit.WriteFile(f, f.TempDir(), "tools.json",
		`[{"name": "get_order", "title": "a"}, {"name": "refund_order", "title": "b"}, {"name": "cancel_order", "title": "c"}]`)
	f.Add("task;query;step;text;tool;also;args;output\na;q;1;\"x\"\"\";get_order;refund_order;{a: 1};[2]\n")
	fuzzImport(f, "p.csv", cleanSheet, func(path string) Config { return Config{Tools: []string{tools}, Inputs: []string{path}} })
}

func FuzzCatalogue(f *testing.F) {
	f.Add(mcpReply)
	f.Add(functions)
	f.Add(`{"openapi": "3.1.0", "paths": {"/a": {"post": {"requestBody": {"content": {"a/b": {"schema": {"oneOf": [{"properties": {"x": {"type": ["null"]}}}]}}}}}}}}`)
	fuzzImport(f, "api.yaml", swagger, as("tools"))
}

func FuzzUltraTool(f *testing.F) { fuzzImport(f, "test.json", ultraTool, as("ultratool")) }

func FuzzTraject(f *testing.F) {
	tools := testkit.WriteFile(f, f.TempDir(), "tools.json", `[{"tool name": "a", "tool description": "Do a."}]`)
	fuzzImport(f, "tasks.json", `[{"query": "q", "domain": "d", "tool list": [{"tool name": "a", "tool description": "t", "executed_output": "o",
		"required parameters": [{"name": "n", "value": 1}]}]}]`,
		func(path string) Config {
			return Config{Format: "traject", Tools: []string{tools}, Inputs: []string{path}}
		})
}

func FuzzNestful(f *testing.F) {
	fuzzImport(f, "all.json", `[{"name": "a", "description": "Do a.", "output_parameters": {"x": {}}, "input": "q", "output": [
		{"name": "a", "label": "var1"}, {"name": "b", "label": "var2", "arguments": {"p": "$var1.x[0]$ $var1.y$"}}, {"name": "var_result", "arguments": {"r": "$var2$"}}]}]`, as("nestful"))
}

func FuzzBFCL(f *testing.F) {
	dir := f.TempDir()
	tools := []string{
		testkit.WriteFile(f, dir, "tools.json", `{"name": "cd", "description": "Tool description: Go."}`),
		testkit.WriteFile(f, dir, "answers.json", `{"id": "t", "ground_truth": [["cd('a')"], []]}`),
	}
	f.Add(`{"id": "t", "ground_truth": [["ls()"]]}`)
	fuzzImport(f, "tasks.json",
		`{"id": "t", "question": [[{"content": "Go"}], [{"content": "Thanks"}]], "involved_classes": ["F"]}`,
		func(path string) Config { return Config{Format: "bfcl", Tools: tools, Inputs: []string{path}} })
}
