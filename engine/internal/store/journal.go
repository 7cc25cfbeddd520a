package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/segmentio/encoding/json"

	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/record"
)

// provisionalDir holds a folder of Journals for each model. Nothing that reads
// confirmed readouts looks there.
const provisionalDir = "provisional"

// A Journal is provisional readouts that one server gave without a break. It is
// a file that outlives a kill, and is locked by the process that has it open.
type Journal struct {
	Readouts []Readout
	Server   int // its number in this run, or 0 for an earlier run's
	// Suspect is set if its server had not been checked, or has shown other weights since.
	Suspect bool

	path   string
	stored Model
	guard  string         // the mark of the Guard that its server had passed
	lock   *filelock.Lock // nil until there is a file
	file   *os.File
}

func (s Model) journalDir() string { return filepath.Join(s.Cache.Dir(), provisionalDir, s.Key) }

// NewJournal returns an empty Journal for a server that has passed g, which may be nil.
func (s Model) NewJournal(g *Guard) *Journal { return &Journal{stored: s, guard: g.mark()} }

// Add appends a readout. Once it returns, killing the process does not lose it.
func (j *Journal) Add(r Readout) error {
	j.Readouts = append(j.Readouts, r)
	if j.stored.Cache == nil {
		return nil
	}
	var err error
	if j.file == nil {
		err = j.create()
	}
	if err == nil {
		value := fmt.Appendf(nil, "%d %s", r.Began, r.text)
		_, err = j.file.Write(record.Record{Scope: j.stored.Key, Key: r.Digest, Written: r.Ended, Value: value}.Bytes())
	}
	if err != nil {
		return fmt.Errorf("the cache in %s: %w", j.stored.Cache.Dir(), err)
	}
	return nil
}

func (j *Journal) create() (err error) {
	// Another run may take a new file for one that was abandoned.
	for err = filelock.ErrHeld; errors.Is(err, filelock.ErrHeld); {
		j.path = filepath.Join(j.stored.journalDir(), rand.Text()+"-"+j.guard+".log")
		j.lock, err = filelock.Try(j.path)
	}
	if err != nil {
		return err
	}
	j.file, err = os.OpenFile(j.path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666)
	return err
}

// suspectKey is that of a record which holds no readout.
const suspectKey = "suspect"

// Distrust makes the Journal Suspect, for later runs too. If it cannot write that down, it deletes the file.
func (j *Journal) Distrust() {
	was := j.Suspect
	j.Suspect = true
	if was || j.lock == nil {
		return
	}
	file, err := os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0)
	if err == nil {
		_, err = file.Write(record.Record{Scope: j.stored.Key, Key: suspectKey}.Bytes())
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		_ = os.Remove(j.path)
	}
}

// Close leaves the Journal for a later run.
func (j *Journal) Close() { j.end((*filelock.Lock).Release) }

// Remove deletes the Journal.
func (j *Journal) Remove() { j.end((*filelock.Lock).Remove) }

func (j *Journal) end(free func(*filelock.Lock)) {
	if j.file != nil {
		_ = j.file.Close() // each write has reported its own failure
	}
	if j.lock != nil {
		free(j.lock)
	}
	j.file, j.lock = nil, nil
}

// Abandoned opens the model's Journals that no live run has open. It deletes
// those that were begun under none of the Guards: the revision may have named
// other weights then, and only the end of a Journal can be checked.
func (s Model) Abandoned(guards []*Guard) []*Journal {
	var journals []*Journal
	for _, path := range s.journalFiles() {
		lock, err := filelock.Try(path)
		if err != nil { // it is another run's or another user's
			continue
		}
		began := func(g *Guard) bool { return strings.HasSuffix(path, "-"+g.mark()+".log") }
		if s.Guarded && !slices.ContainsFunc(guards, began) {
			lock.Remove()
			continue
		}
		j := &Journal{path: path, stored: s, lock: lock}
		j.Readouts, j.Suspect = readJournal(path)
		journals = append(journals, j)
	}
	return journals
}

func (s Model) journalFiles() []string {
	if s.Cache == nil {
		return nil
	}
	names, _ := fs.Glob(os.DirFS(s.journalDir()), "*.log") // the pattern is well-formed
	for i, name := range names {
		names[i] = filepath.Join(s.journalDir(), name)
	}
	return names
}

// readJournal leaves out what is damaged, since any part of a Journal is one too.
func readJournal(path string) (readouts []Readout, suspect bool) {
	data, _ := os.ReadFile(path)
	_, _ = record.Scan(data, func(stored record.Record) error {
		suspect = suspect || stored.Key == suspectKey
		number, text, _ := bytes.Cut(stored.Value, []byte(" "))
		began, err := strconv.ParseInt(string(number), 10, 64)
		r := Readout{Digest: stored.Key, Began: began, Ended: stored.Written, text: text}
		if err == nil && json.Unmarshal(text, &r.Answer) == nil {
			readouts = append(readouts, r)
		}
		return nil
	})
	return readouts, suspect
}
