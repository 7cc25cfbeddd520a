package runfolder

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/segmentio/encoding/json"
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// Check fails if a run could not be written to dir without harm.
func Check(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return usage.Errorf("%s is a file; pass a folder as --out", dir)
	}
	if m, err := readManifest(dir); err == nil || m.Format <= results.Format && wasARun(dir) {
		return nil
	}
	for _, name := range files {
		if holdsFile(dir, name) {
			return usage.Errorf("%s holds a %s but is not a run folder that this version wrote; pass another --out", dir, name)
		}
	}
	return nil
}

func holdsFile(dir, name string) bool { return atomicfile.Exists(filepath.Join(dir, name)) }

// wasARun reports whether a folder whose manifest is lost or damaged shows other signs of a run.
func wasARun(dir string) bool {
	if summary, err := readSummary(dir); err == nil && summary.Suite.Digest != "" && summary.Format <= results.Format {
		return true
	}
	manifest, _ := doc.ReadFile(filepath.Join(dir, manifestFile))
	return holdsFile(dir, manifestFile) && !json.Valid(manifest) &&
		(holdsFile(dir, suiteFile) || bytes.Contains(manifest, []byte(`"program": "slate-infer`)))
}

// Start writes a run's manifest and suite. Results that the folder holds of any
// other run move to a subfolder, which it returns. So do complete ones of this
// run, if it is about to ask again. One process at a time may write a folder.
func Start(dir string, m results.Manifest, s *suite.Suite, asking bool) (setAside string, err error) {
	return start(dir, m, s, func(old results.Manifest) bool {
		if !old.Sealed || runMark(old) != runMark(m) {
			return false
		}
		// Nothing shows that two unpinned runs would give the same readouts.
		summary, err := readSummary(dir)
		return err != nil || !summary.Complete || !asking && m.Model.Revision != ""
	})
}

// Write writes a whole run folder. Any other decisions that it holds move to a
// subfolder, which it returns.
func Write(dir string, r *results.Result) (setAside string, err error) {
	setAside, err = start(dir, r.Manifest, r.Suite, func(results.Manifest) bool { return holds(dir, r) })
	if err != nil {
		return setAside, err
	}
	return setAside, Finish(dir, r.Run, r.Summary)
}

// answers returns the file that holds what the model gave in a run, and what writes it.
func answers(m results.Manifest, run results.Run) (name string, write func(io.Writer) error) {
	if len(run) > 0 && run[0].Episodes != nil {
		return repliesFile, func(w io.Writer) error { return writeReplies(w, m, run) }
	}
	return decisionsFile, func(w io.Writer) error { return writeDecisions(w, m, run) }
}

// holds reports whether a folder's decisions or replies are those of r, byte for byte.
func holds(dir string, r *results.Result) bool {
	name, write := answers(r.Manifest, r.Run)
	f, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return false
	}
	defer f.Close()
	theirs, ours := sha256.New(), sha256.New()
	_, err = io.Copy(theirs, f)
	return err == nil && write(ours) == nil && bytes.Equal(theirs.Sum(nil), ours.Sum(nil))
}

// start asks replaceable whether decisions that are there may be overwritten.
func start(dir string, m results.Manifest, s *suite.Suite,
	replaceable func(old results.Manifest) bool) (setAside string, err error) {
	if err := Check(dir); err != nil {
		return "", err
	}
	for _, name := range files {
		atomicfile.RemoveLeftovers(filepath.Join(dir, name))
	}
	old, _ := readManifest(dir)
	if (holdsFile(dir, decisionsFile) || holdsFile(dir, repliesFile)) && !replaceable(old) {
		if setAside, err = moveAside(dir); err != nil {
			return "", err
		}
	}
	text, err := s.JSON()
	if err != nil {
		return "", err
	}
	m.Sealed = true
	if err := atomicfile.Fill(filepath.Join(dir, manifestFile), func(w io.Writer) error { return WriteJSON(w, m) }); err != nil {
		return "", usage.Errorf("cannot write the run folder: %w; pass another --out", err)
	}
	return setAside, atomicfile.Write(filepath.Join(dir, suiteFile), text)
}

func moveAside(dir string) (string, error) {
	aside, err := os.MkdirTemp(dir, "replaced-")
	if err != nil {
		return "", err
	}
	for _, name := range files {
		if err := os.Rename(filepath.Join(dir, name), filepath.Join(aside, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}

// Finish writes a run's decisions or episodes and, last, its summary.
func Finish(dir string, run results.Run, summary *results.Summary) error {
	m, err := readManifest(dir)
	if err != nil {
		return usage.Errorf("the run folder was changed during the run (%w); repeat the command", err)
	}
	if !describes(m, summary) { // where the file system has no locks
		return usage.Errorf("another run has taken over %s; repeat the command with another --out", dir)
	}
	name, write := answers(m, run)
	err = atomicfile.Fill(filepath.Join(dir, name), write)
	if err == nil && name == repliesFile {
		err = atomicfile.Fill(filepath.Join(dir, episodesFile), func(w io.Writer) error { return writeEpisodes(w, run) })
	}
	if err != nil {
		return err
	}
	return atomicfile.Fill(filepath.Join(dir, summaryFile), func(w io.Writer) error { return WriteJSON(w, summary) })
}

func writeDecisions(w io.Writer, m results.Manifest, run results.Run) error {
	const tasksAtOnce = 64
	mark := runMark(m)
	for tasks := range slices.Chunk(run, tasksAtOnce) {
		texts, err := iter.MapErr(tasks, func(r *results.TaskRun) ([]byte, error) {
			var text bytes.Buffer
			enc := json.NewEncoder(&text)
			enc.SetEscapeHTML(false)
			for _, d := range (results.Run{*r}).Each {
				if err := enc.Encode(&line{*d, checksum(mark, d)}); err != nil {
					return nil, err
				}
			}
			return text.Bytes(), nil
		})
		if err != nil {
			return err
		}
		for _, text := range texts {
			if _, err := w.Write(text); err != nil {
				return err
			}
		}
	}
	return nil
}
