package suite

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

type suiteFile struct {
	Format  int        `json:"format"`
	Name    string     `json:"name,omitempty"`
	Version string     `json:"version,omitempty"`
	Tools   []toolFile `json:"tools"`
	Tasks   []taskFile `json:"tasks"`
}

type toolFile struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters,omitempty"`
	ReadOnly    *bool           `json:"read_only,omitempty"`
	Checks
}

type taskFile struct {
	ID       string     `json:"id"`
	Category string     `json:"category,omitempty"`
	Group    string     `json:"group,omitempty"`
	Query    string     `json:"query"`
	Context  string     `json:"context,omitempty"`
	Outcomes []string   `json:"outcomes,omitempty"`
	Plan     []stepFile `json:"plan"`
}

type stepFile struct {
	ID         string          `json:"id"`
	Text       string          `json:"text,omitempty"`
	Steps      []stepFile      `json:"steps,omitempty"`
	Tool       json.RawMessage `json:"tool,omitempty"` // absent on a heading, null for no tool
	Also       []string        `json:"also,omitempty"`
	Candidates []string        `json:"candidates,omitempty"`
	Needs      []string        `json:"needs,omitempty"`
	After      []string        `json:"after,omitempty"`
	Args       json.RawMessage `json:"args,omitempty"`
	Output     json.RawMessage `json:"output,omitempty"`
	Checks
}

func (s *Suite) file() suiteFile {
	f := suiteFile{Format: Format, Name: s.Name, Version: s.Version, Tools: []toolFile{}, Tasks: []taskFile{}}
	for _, t := range s.Tools {
		f.Tools = append(f.Tools, toolFile{t.Name, t.Description, t.Parameters, t.ReadOnly, t.Checks})
	}
	for _, t := range s.Tasks {
		f.Tasks = append(f.Tasks, taskFile{t.ID, t.Category, t.Group, t.Query, t.Context, t.Outcomes, stepFiles(t.Plan)})
	}
	return f
}

func stepFiles(steps []Step) []stepFile {
	var files []stepFile
	for _, s := range steps {
		f := stepFile{s.ID, s.Text, stepFiles(s.Steps), nil, s.Also, s.Candidates, s.ValueNeeds(), s.After,
			s.Args, s.Output, s.Checks}
		if s.Tool == NoTool {
			f.Tool = json.RawMessage("null")
		} else if s.Tool != "" {
			f.Tool = doc.Quote(s.Tool)
		}
		files = append(files, f)
	}
	return files
}

func (f suiteFile) encode(indent string) ([]byte, error) {
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", indent)
	err := enc.Encode(f)
	return out.Bytes(), err
}

// JSON returns the suite as one JSON file that Load reads back.
func (s *Suite) JSON() ([]byte, error) { return s.file().encode("  ") }

// YAML returns the suite as one YAML file that Load reads back.
func (s *Suite) YAML() ([]byte, error) {
	text, err := s.file().encode("")
	if err != nil {
		return nil, err
	}
	return doc.ToYAML(text)
}

// Digest is the SHA-256 of a valid suite's content. Its name, its version, the
// order of its tools and parameters, and the layout of its files do not count.
func (s *Suite) Digest() string {
	f := s.file()
	f.Name, f.Version = "", ""
	for i := range f.Tools {
		f.Tools[i].Parameters = doc.Sorted(f.Tools[i].Parameters)
	}
	slices.SortFunc(f.Tools, func(a, b toolFile) int { return cmp.Compare(a.Name, b.Name) })
	text, _ := f.encode("") // only values that Validate refuses can fail
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// Save writes the suite as JSON if the path ends so, and else as YAML. What was there may hold
// someone's own work, so if it differs it is kept in a .bak file, whose path Save returns.
func (s *Suite) Save(path string) (kept string, err error) {
	encode := s.YAML
	if strings.EqualFold(filepath.Ext(path), ".json") {
		encode = s.JSON
	}
	text, err := encode()
	if err != nil {
		return "", err
	}
	if kept, err = atomicfile.Replace(path, text); err != nil {
		return kept, usage.Errorf("cannot write %s: %w; pass another --out", path, err)
	}
	return kept, nil
}
