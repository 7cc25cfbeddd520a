package suite

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Load reads and validates a YAML or JSON file, or a folder of them. The error
// lists every problem, each with its file and line.
func Load(name string) (*Suite, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return LoadFS(os.DirFS(name), name)
	}
	var l loader
	root, err := doc.Load(name)
	if err != nil {
		return nil, err
	}
	l.file(name, root)
	return l.finish(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
}

// LoadFS is Load for the files of fsys, in the order of their paths, and then for those of each of more.
// Messages call the folder dir.
func LoadFS(fsys fs.FS, dir string, more ...fs.FS) (*Suite, error) {
	var l loader
	var unparsed doc.Problems
	for _, fsys := range append([]fs.FS{fsys}, more...) {
		files, err := suiteFiles(fsys, dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			name := filepath.Join(dir, file)
			root, err := parseFile(fsys, file, name)
			if err != nil {
				unparsed.Add(doc.Place{}, "%v", err)
				continue
			}
			l.file(name, root)
		}
	}
	// A file that does not parse would make each of its tools look unknown.
	if err := unparsed.Err(); err != nil {
		return nil, err
	}
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return l.finish(filepath.Base(dir))
}

func suiteFiles(fsys fs.FS, dir string) ([]string, error) {
	files, err := doc.Files(fsys, ".")
	if err != nil {
		return nil, usage.Errorf("cannot read %s: %w", dir, err)
	}
	files = slices.DeleteFunc(files, func(file string) bool {
		return !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(file)))
	})
	if len(files) == 0 {
		return nil, usage.Errorf("%s holds no .yaml, .yml or .json file; name a suite file or its folder", dir)
	}
	return files, nil
}

func parseFile(fsys fs.FS, file, name string) (*doc.Node, error) {
	text, err := doc.ReadFS(fsys, file, name)
	if err != nil {
		return nil, err
	}
	return doc.Parse(name, text)
}

// A loader builds one suite from any number of files.
type loader struct {
	suite    Suite
	problems doc.Problems
	tooNew   error
}

func (l *loader) finish(fallbackName string) (*Suite, error) {
	if l.tooNew != nil {
		return nil, l.tooNew
	}
	l.suite.Name = cmp.Or(l.suite.Name, fallbackName)
	l.suite.check(&l.problems)
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	return &l.suite, nil
}

func (l *loader) file(name string, root *doc.Node) {
	r := doc.Reader{File: name, Problems: &l.problems}
	if format := r.Int(root, "format", Format); format > Format {
		l.tooNew = usage.NewerFormat(name, format, Format)
	} else if format < 1 {
		l.problems.Add(r.At(root.Get("format")), "there is no format %d; write format: %d", format, Format)
	}
	if !r.Map(root, "a suite", "format", "name", "version", "tools", "tasks", "$schema") {
		return
	}
	setOnce := func(field *string, key string) {
		value := r.Text(root, key)
		if value != "" && *field != "" && value != *field {
			l.problems.Add(r.At(root.Get(key)), "%s is %q here and %q in another file; a folder is one suite", key, value, *field)
		}
		*field = cmp.Or(*field, value)
	}
	setOnce(&l.suite.Name, "name")
	setOnce(&l.suite.Version, "version")
	for _, n := range r.List(root, "tools") {
		if r.Map(n, "a tool", "name", "description", "parameters", "read_only", "check", "any_order") {
			tool := Tool{
				Name: r.Text(n, "name"), Description: r.Text(n, "description"), Parameters: n.Get("parameters").Schema(),
				Checks: readChecks(r, n), at: r.At(n),
			}
			if !n.Get("read_only").Empty() {
				tool.ReadOnly = new(r.Bool(n, "read_only", false))
			}
			l.suite.Tools = append(l.suite.Tools, tool)
		}
	}
	for _, n := range r.List(root, "tasks") {
		if r.Map(n, "a task", "id", "category", "group", "query", "context", "plan", "outcomes") {
			l.suite.Tasks = append(l.suite.Tasks, Task{
				ID: r.Text(n, "id"), Category: r.Text(n, "category"), Group: r.Text(n, "group"), Query: r.Text(n, "query"),
				Context: r.Text(n, "context"), Plan: readSteps(r, n, "plan"), Outcomes: r.Texts(n, "outcomes"), at: r.At(n),
			})
		}
	}
}

func readSteps(r doc.Reader, parent *doc.Node, key string) []Step {
	var steps []Step
	for _, n := range r.List(parent, key) {
		if !r.Map(n, "a step", "id", "text", "steps", "tool", "also", "candidates", "needs", "after", "args",
			"output", "check", "any_order") {
			continue
		}
		step := Step{
			ID: r.Text(n, "id"), Text: r.Text(n, "text"), Steps: readSteps(r, n, "steps"),
			Tool: r.Text(n, "tool"), Also: r.Texts(n, "also"), Candidates: r.Texts(n, "candidates"), Needs: r.Texts(n, "needs"),
			After: r.Texts(n, "after"), Args: r.JSON(n, "args"), Output: r.JSON(n, "output"),
			Checks: readChecks(r, n), at: r.At(n),
		}
		step.Needs = append(step.ValueNeeds(), step.After...)
		if tool := n.Get("tool"); tool != nil && tool.Kind == doc.Null && len(step.Steps) == 0 {
			step.Tool = NoTool
		}
		steps = append(steps, step)
	}
	return steps
}
