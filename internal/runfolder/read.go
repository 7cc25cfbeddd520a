package runfolder

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sort"

	"github.com/fvbommel/sortorder"
	"github.com/segmentio/encoding/json" // several times faster on lists of numbers
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/migrate"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A Folder is a run folder with its manifest read.
type Folder struct {
	Dir      string
	Manifest results.Manifest
}

// Open opens a run folder, given its path or that of a file in it.
func Open(path string) (*Folder, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		path = filepath.Dir(path)
	}
	m, err := readManifest(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, usage.Errorf("%s is not a run folder, since it has no %s; "+
			"name the folder that `slate-infer run` printed", path, manifestFile)
	}
	return &Folder{path, m}, err
}

// Find returns the run folders in path, in natural order, or else path itself.
func Find(path string) []string {
	var dirs []string
	_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		dir := filepath.Join(path, name)
		if err != nil || !entry.IsDir() {
			return nil //nolint:nilerr // Open says what is wrong with path
		}
		if holdsFile(dir, manifestFile) {
			dirs = append(dirs, dir)
			return fs.SkipDir
		}
		return nil
	})
	if dirs == nil {
		return []string{path}
	}
	sort.Sort(sortorder.Natural(dirs))
	return dirs
}

func readJSON(path string, into any) error {
	text, err := doc.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, into); err != nil {
		return usage.Errorf("%s is damaged (%w); copy it again, or repeat the run", path, err)
	}
	return nil
}

func readManifest(dir string) (m results.Manifest, err error) {
	path := filepath.Join(dir, manifestFile)
	err = readJSON(path, &m)
	switch {
	case m.Format > results.Format: // whatever else failed to parse
		return m, usage.NewerFormat(path, m.Format, results.Format)
	case err == nil && (m.Format < 1 || m.Suite.Digest == "" || m.Settings.Orders < 1):
		return m, usage.Errorf("%s is not the manifest of a run; name the folder that `slate-infer run` printed", path)
	}
	return m, err
}

func readSummary(dir string) (summary results.Summary, err error) {
	err = readJSON(filepath.Join(dir, summaryFile), &summary)
	return summary, err
}

// Faults returns the errors that left the run incomplete: its last, and each task's. A run that was killed has none.
func (f *Folder) Faults() (cause string, byTask map[string]string) {
	summary, _ := readSummary(f.Dir)
	byTask = map[string]string{}
	for _, gap := range summary.Missing {
		byTask[gap.Task] = gap.Error
	}
	return summary.Cause, byTask
}

// Cost returns what the run's decisions took, or nil. Only the summary has it,
// so that equal readouts give equal decisions whatever a server had cached.
func (f *Folder) Cost() *results.Cost {
	summary, _ := readSummary(f.Dir)
	if !describes(f.Manifest, &summary) {
		return nil
	}
	return summary.Work.PerStep
}

// Suite returns the suite that the folder holds, and refuses one that is not the run's.
func (f *Folder) Suite() (*suite.Suite, error) {
	path := filepath.Join(f.Dir, suiteFile)
	s, err := suite.Load(path)
	if err != nil || s.Digest() == f.Manifest.Suite.Digest {
		return s, err
	}
	if text, _ := doc.ReadFile(path); migrate.SuiteDigest(text) == f.Manifest.Suite.Digest {
		return s, nil
	}
	return nil, usage.Errorf("%s was altered, and is not the suite that the run was made on; copy it again, or repeat the run. "+
		"To score on an edited suite, pass it to rescore as --suite", path)
}

// Decisions returns the folder's decisions, less their options, which follow
// from the suite. It refuses those that were altered or are another run's. A run
// that was killed has none.
func (f *Folder) Decisions() ([]results.Decision, error) {
	// Without checksums, only the summary shows which run wrote the decisions.
	if summary, err := readSummary(f.Dir); err == nil && !f.Manifest.Sealed && holdsFile(f.Dir, decisionsFile) &&
		!describes(f.Manifest, &summary) {
		return nil, usage.Errorf("the %s and the %s in %s are of different runs; repeat the run", manifestFile,
			summaryFile, f.Dir)
	}
	mark := runMark(f.Manifest)
	decisions, err := readLines(f.Dir, decisionsFile, func(text []byte, into *results.Decision) error {
		read := struct {
			*results.Decision
			Options  unread `json:"options"`
			Checksum string `json:"checksum"`
		}{Decision: into}
		err := json.Unmarshal(text, &read)
		if err == nil && f.Manifest.Sealed && read.Checksum != checksum(mark, into) {
			return errChecksum
		}
		return err
	})
	return slices.DeleteFunc(decisions, func(d results.Decision) bool { return d.Question == "" }), err
}

// readLines decodes the lines that are not blank. A file that is absent has none.
func readLines[T any](dir, name string, decode func(text []byte, into *T) error) ([]T, error) {
	path := filepath.Join(dir, name)
	var blocks [][]T
	before := 0 // lines
	err := doc.EachBlock(path, func(lines [][]byte) error {
		var filled []int
		for i, text := range lines {
			if len(bytes.TrimSpace(text)) > 0 {
				filled = append(filled, i)
			}
		}
		values, faults := make([]T, len(filled)), make([]error, len(filled))
		iter.ForEachIdx(filled, func(i int, line *int) { faults[i] = decode(lines[*line], &values[i]) })
		if i := slices.IndexFunc(faults, func(err error) bool { return err != nil }); i >= 0 {
			return usage.Errorf("%s:%d is damaged (%w); copy it again, repeat the run, "+
				"or delete that line to take it from the cache",
				path, before+filled[i]+1, faults[i])
		}
		before, blocks = before+len(lines), append(blocks, values)
		return nil
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return slices.Concat(blocks...), nil
}

var errChecksum = errors.New("it fails its checksum, so it or the manifest was altered, or they are of different runs")

type unread struct{}

func (*unread) UnmarshalJSON([]byte) error { return nil }
