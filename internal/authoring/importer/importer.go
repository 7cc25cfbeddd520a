// Package importer builds suites from API specifications, spreadsheets of
// procedures and public benchmarks.
package importer

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// A Config says what to import.
type Config struct {
	Format string   // of the Inputs: one of Formats, or "" for sheets, Markdown, logs in .jsonl, or no inputs
	Inputs []string // files or folders of tasks
	Tools  []string // files or folders of tools in any known format, or addresses of running MCP servers
	Name   string
	// Columns gives a sheet's own heading for any of the standard ones.
	Columns map[string]string

	// Encoding names that of the files which are not UTF-8, or UTF-16 with its mark.
	Encoding string
	// NoTool lists a source's own ways to say that a step needs no tool.
	NoTool []string
	// ReadOnly has patterns, in which * is any text, of the names of more tools that change nothing.
	ReadOnly []string
	// Embed, if set, suggests tools by meaning for the steps that have none yet.
	Embed suite.Embedder

	out string // which is never an input
}

// A job is one import.
type job struct {
	Config
	library  library
	tasks    []suite.Task
	notes    notes
	problems doc.Problems
	numbered map[string]int
	sheetOf  map[string]string // by task
	parts    map[string]bool   // the files that specs refer to
	choices  choices
	pages    []page
	listed   []document        // by running servers, and not read yet
	encoding encoding.Encoding // nil unless the Config names one
}

// taskReaders has a row for each --format. Each reads its tools too, from the Config's Tools or its own files.
var taskReaders = map[string]func(*job) error{
	"sheet": (*job).readSheets, "markdown": (*job).readSheets, "logs": (*job).readLogs,
	"traject": (*job).readTraject, "nestful": (*job).readNestful, "bfcl": (*job).readBFCL, "ultratool": (*job).readUltraTool,
}

// Formats returns the formats that tasks can be read in.
func Formats() []string { return slices.Sorted(maps.Keys(taskReaders)) }

// Import writes a valid suite to a YAML or JSON file. Its notes tell all that was read, merged and left out, and some
// start with Warning. For steps that have no tool yet it keeps a file beside that one, and returns an UndecidedError.
func Import(ctx context.Context, path string, cfg Config) (*suite.Suite, []string, error) {
	cfg.out = path
	s, notes, err := build(ctx, cfg)
	if err != nil {
		return nil, notes, err
	}
	kept, err := s.Save(path)
	if kept != "" {
		notes = append(notes, fmt.Sprintf("Kept the earlier %s as %s", path, kept))
	}
	return s, notes, err
}

func build(ctx context.Context, cfg Config) (*suite.Suite, []string, error) {
	j := &job{Config: cfg, numbered: map[string]int{}, sheetOf: map[string]string{}, parts: map[string]bool{}}
	j.library = newLibrary(&j.notes)
	read, err := j.chooseReader()
	if err != nil {
		return nil, nil, err
	}
	if j.encoding, err = htmlindex.Get(j.Encoding); err != nil && j.Encoding != "" {
		return nil, nil, usage.Errorf("there is no encoding %q; use a name such as windows-1252, koi8-r, shift_jis or gbk", j.Encoding)
	}
	if err := j.listRunning(ctx); err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(read(j), j.problems.Err()); err != nil {
		return nil, nil, err
	}
	if err := j.offerChoices(ctx); err != nil {
		return nil, j.notes.lines(), err
	}
	s := &suite.Suite{Name: cfg.Name, Tools: j.library.tools, Tasks: j.tasks}
	if len(j.tasks) > 0 && j.Format != "sheet" && j.Format != "markdown" && j.Format != "logs" { // others take the name of their file
		s.Name = cmp.Or(s.Name, j.Format)
	}
	if len(s.Tools) == 0 {
		return nil, j.notes.lines(), usage.Errorf("found no tools; name their files with --tools, and check --format")
	}
	if len(j.Inputs) > 0 && len(j.tasks) == 0 {
		return nil, j.notes.lines(),
			usage.Errorf("found no %s tasks in %s; check the path and --format", j.Format, strings.Join(j.Inputs, ", "))
	}
	if err := j.markReadOnly(s.Tools); err != nil {
		return nil, j.notes.lines(), err
	}
	if j.Format == "logs" {
		j.keepWritesAsOutcomes()
	}
	if err = s.Validate(); err == nil {
		err = j.review(s)
	}
	return s, j.notes.lines(), err
}

func (j *job) chooseReader() (func(*job) error, error) {
	// The format of a catalogue is detected, but naming it does no harm.
	if slices.Contains(catalogueFormats, j.Format) {
		j.Format, j.Tools, j.Inputs = "", slices.Concat(j.Tools, j.Inputs), nil
	}
	if j.Format == "" && len(j.Inputs) > 0 && !slices.ContainsFunc(j.Inputs, func(path string) bool { return extension(path) != ".jsonl" }) {
		j.Format = "logs"
	}
	j.Format = cmp.Or(j.Format, "sheet")
	switch {
	case taskReaders[j.Format] == nil:
		return nil, usage.Errorf("there is no format %q; %s", j.Format,
			usage.Suggest(j.Format, Formats(), "use one of "+strings.Join(Formats(), ", ")))
	case len(j.Inputs) > 0:
		return taskReaders[j.Format], nil
	case len(j.Tools) > 0 && j.Format == "sheet":
		return func(j *job) error { return j.readCatalogues(j.Tools) }, nil
	}
	return nil, usage.Errorf("no input is named; give the files or folders to import")
}

// notes gathers remarks, and counts the cases of each.
type notes struct {
	order []string
	cases map[string][]string
}

// addf makes a remark that stands alone.
func (n *notes) addf(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); !slices.Contains(n.order, line) {
		n.order = append(n.order, line)
	}
}

// count adds a case to a remark.
func (n *notes) count(remark, example string) {
	if n.cases == nil {
		n.cases = map[string][]string{}
	}
	if n.cases[remark] == nil {
		n.order = append(n.order, remark)
	}
	n.cases[remark] = append(n.cases[remark], example)
}

func (n *notes) lines() []string {
	var lines []string
	for _, remark := range n.order {
		if cases := n.cases[remark]; cases != nil {
			shown := strings.Join(cases[:min(len(cases), 3)], "; ")
			if len(cases) > 3 {
				shown += "; ..."
			}
			remark = fmt.Sprintf("%s: %d (%s)", remark, len(cases), shown)
		}
		lines = append(lines, remark)
	}
	return lines
}
