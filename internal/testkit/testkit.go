// Package testkit makes the suites, tiny models and real servers that tests use.
package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/suite"
)

// Root is the top of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Tests that are given a Python need its torch, and so do the processes that vLLM starts with -c.
func init() {
	if os.Getenv("SLATE_TEST_VLLM")+os.Getenv("SLATE_TEST_TORCH") == "" {
		_ = os.Setenv("PYTHONPATH", filepath.Join(Root(), "internal", "testkit", "testdata", "no-torch"))
	}
}

// missing skips a test, or fails it in a CI that should have had everything.
func missing(tb testing.TB, reason string) {
	tb.Helper()
	if _, err := os.Stat(filepath.Join(Root(), "..", "shared")); err == nil && os.Getenv("CI") == "true" {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

// NeedProgram returns the path of a program that is on PATH by one of its names.
func NeedProgram(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(tb, names[0]+" is not on PATH; see docs/architecture.md")
	return ""
}

// NeedData returns the path of public data in ../shared/data.
func NeedData(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(), "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		missing(tb, "../shared/data/"+name+" is not there")
	}
	return path
}

// Must returns a function that fails the test on an error, and else gives the value.
func Must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		Check(tb, err)
		return value
	}
}

// Check fails the test on an error.
func Check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// WriteFile writes a file, with its folders, and returns its path.
func WriteFile(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	path := filepath.Join(dir, name)
	Check(tb, os.MkdirAll(filepath.Dir(path), 0o777))
	Check(tb, os.WriteFile(path, []byte(text), 0o666))
	return path
}

// ReadFile returns a file's text.
func ReadFile(tb testing.TB, path string) string {
	tb.Helper()
	return string(Must(os.ReadFile(path))(tb))
}

// Edit replaces the first place where a file has old.
func Edit(tb testing.TB, path, old, replacement string) {
	tb.Helper()
	text := ReadFile(tb, path)
	if !strings.Contains(text, old) {
		tb.Fatalf("%s lacks %q", path, old)
	}
	Check(tb, os.WriteFile(path, []byte(strings.Replace(text, old, replacement, 1)), 0o666))
}

// Script writes a shell script that can be run, and returns its path.
func Script(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	path := WriteFile(tb, dir, name, "#!/bin/sh\n"+text+"\n")
	Check(tb, os.Chmod(path, 0o777))
	return path
}

// Cache opens an empty cache.
func Cache(tb testing.TB) *cache.Cache {
	tb.Helper()
	c := Must(cache.Open(tb.TempDir()))(tb)
	tb.Cleanup(func() { _ = c.Close() })
	return c
}

// Suite returns a suite of short texts whose tasks are chains of steps.
func Suite(tools, tasks, steps int) *suite.Suite {
	s := &suite.Suite{Name: "chains"}
	for i := range tools {
		s.Tools = append(s.Tools,
			suite.Tool{Name: fmt.Sprintf("t%d", i), Description: fmt.Sprintf("Do %d.", i), ReadOnly: new(true)})
	}
	for i := range tasks {
		task := suite.Task{ID: fmt.Sprintf("task%d", i), Category: []string{"even", "odd"}[i%2],
			Query: fmt.Sprintf("Case %d.", i)}
		for j := range steps {
			step := suite.Step{ID: fmt.Sprint(j + 1), Text: fmt.Sprintf("Part %d", j), Tool: s.Tools[(i*steps+j)%tools].Name}
			if j > 0 {
				step.Needs = []string{fmt.Sprint(j)}
			}
			task.Plan = append(task.Plan, step)
		}
		s.Tasks = append(s.Tasks, task)
	}
	return s
}

// SuiteFile writes a suite as JSON.
func SuiteFile(tb testing.TB, s *suite.Suite) string {
	tb.Helper()
	return WriteFile(tb, tb.TempDir(), "suite.json", string(Must(s.JSON())(tb)))
}
