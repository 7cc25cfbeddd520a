// Package runfolder writes and reads the folder that a run leaves behind.
package runfolder

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/fvbommel/sortorder"
	"github.com/sourcegraph/conc/iter"

	"github.com/segmentio/encoding/json" // several times faster on lists of numbers

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

const (
	manifestFile  = "manifest.json"
	suiteFile     = "suite.json"
	decisionsFile = "decisions.jsonl"
	summaryFile   = "summary.json"
)

var files = []string{summaryFile, decisionsFile, suiteFile, manifestFile}

// WriteJSON writes a value as the folder's files hold it.
func WriteJSON(w io.Writer, value any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(value)
}

var unsafeInName = regexp.MustCompile(`[^\w.]+`)

// Slug turns a name into one for a folder.
func Slug(name string) string {
	name = unsafeInName.ReplaceAllString(strings.TrimSuffix(name, ".gguf"), "-")
	return cmp.Or(strings.Trim(name[:min(len(name), 80)], "-."), "unnamed")
}

// Start writes a run's manifest and suite. Results that the folder holds of any
// other run move to a subfolder, which it returns. So do complete ones of this
// run, if it is about to ask again.
func Start(dir string, m results.Manifest, s *suite.Suite, asking bool) (setAside string, err error) {
	if setAside, err = makeRoom(dir, m, asking); err != nil {
		return "", err
	}
	text, err := s.JSON()
	if err != nil {
		return "", err
	}
	if err := atomicfile.Fill(filepath.Join(dir, manifestFile), func(w io.Writer) error { return WriteJSON(w, m) }); err != nil {
		return "", usage.Errorf("cannot write the run folder: %w; pass another --out", err)
	}
	return setAside, atomicfile.Write(filepath.Join(dir, suiteFile), text)
}

// Check fails if a run could not be written to dir without harm.
func Check(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return usage.Errorf("%s is a file; pass a folder as --out", dir)
	}
	if _, err := readManifest(dir); err == nil {
		return nil
	}
	for _, name := range files {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return usage.Errorf("%s holds a %s but is not a run folder that this version wrote; pass another --out", dir, name)
		}
	}
	return nil
}

// Owns reports whether path is one of a run folder's own files.
func Owns(path string) bool {
	_, err := readManifest(filepath.Dir(path))
	return err == nil && slices.Contains(files, filepath.Base(path))
}

func makeRoom(dir string, m results.Manifest, asking bool) (string, error) {
	if err := Check(dir); err != nil {
		return "", err
	}
	old, _ := readManifest(dir)
	if _, err := os.Stat(filepath.Join(dir, decisionsFile)); err != nil {
		return "", nil //nolint:nilerr // there is nothing to keep
	}
	if old.Fingerprint() == m.Fingerprint() {
		var summary results.Summary
		if !asking || readJSON(filepath.Join(dir, summaryFile), &summary) != nil || !summary.Complete {
			return "", nil //nolint:nilerr // without a summary it did not finish
		}
	}
	aside, err := os.MkdirTemp(dir, "replaced-")
	for _, name := range files {
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			err = os.Rename(filepath.Join(dir, name), filepath.Join(aside, name))
		}
	}
	return aside, err
}

// Finish writes a run's decisions and, last, its summary.
func Finish(dir string, run results.Run, summary *results.Summary) error {
	lines, err := iter.MapErr(run, func(r *results.TaskRun) ([]byte, error) {
		var text bytes.Buffer
		enc := json.NewEncoder(&text)
		enc.SetEscapeHTML(false)
		for _, d := range (results.Run{*r}).Each {
			if err := enc.Encode(d); err != nil {
				return nil, err
			}
		}
		return text.Bytes(), nil
	})
	if err == nil {
		err = atomicfile.Write(filepath.Join(dir, decisionsFile), bytes.Join(lines, nil))
	}
	if err != nil {
		return err
	}
	return atomicfile.Fill(filepath.Join(dir, summaryFile), func(w io.Writer) error { return WriteJSON(w, summary) })
}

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
		return nil, usage.Errorf("%s is not a run folder, since it has no %s; name the folder that `slate-infer run` printed", path, manifestFile)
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
		if _, err := os.Stat(filepath.Join(dir, manifestFile)); err == nil {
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
		return m, usage.Errorf("%s has format %d, and this slate-infer reads format %d; upgrade slate-infer", path, m.Format, results.Format)
	case err == nil && (m.Format < 1 || m.Suite.Digest == "" || m.Settings.Orders < 1):
		return m, usage.Errorf("%s is not the manifest of a run; name the folder that `slate-infer run` printed", path)
	}
	return m, err
}

// Suite returns the suite that the folder holds.
func (f *Folder) Suite() (*suite.Suite, error) { return suite.Load(filepath.Join(f.Dir, suiteFile)) }

// Decisions returns the folder's decisions, less their options, which follow
// from the suite. A run that was killed has none.
func (f *Folder) Decisions() ([]results.Decision, error) {
	path := filepath.Join(f.Dir, decisionsFile)
	text, err := doc.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	lines := bytes.Split(text, []byte("\n"))
	decisions, faults := make([]results.Decision, len(lines)), make([]error, len(lines))
	iter.ForEachIdx(lines, func(i int, line *[]byte) {
		if len(bytes.TrimSpace(*line)) > 0 {
			faults[i] = json.Unmarshal(*line, &struct {
				*results.Decision
				Options json.RawMessage `json:"options"`
			}{Decision: &decisions[i]})
		}
	})
	kept := decisions[:0]
	for i, fault := range faults {
		if fault != nil {
			return nil, usage.Errorf("%s:%d is damaged (%w); copy it again, or delete that line to take it from the cache", path, i+1, fault)
		}
		if decisions[i].Question != "" {
			kept = append(kept, decisions[i])
		}
	}
	return kept, nil
}
