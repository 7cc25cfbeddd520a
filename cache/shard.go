package cache

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/record"
)

// A shard is a file of records, shards/SCOPE/WRITER.log, that one process
// appends to. Readers need no lock, since a torn last record fails its checksum.
const (
	shardsDir = "shards"
	writing   = ".open"
	finished  = ".log"
)

type shardWriter struct {
	dir, name string
	files     map[string]*os.File // by scope
}

func newShardWriter(cacheDir string) *shardWriter {
	return &shardWriter{filepath.Join(cacheDir, shardsDir), rand.Text(), map[string]*os.File{}}
}

func (w *shardWriter) put(entries []record.Record) error {
	for i, e := range entries {
		if i == 0 || e.Scope != entries[i-1].Scope {
			if err := w.open(e.Scope); err != nil {
				return err
			}
		}
		if _, err := w.files[e.Scope].Write(e.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

// open makes sure of a scope's file, which a prune may have deleted.
func (w *shardWriter) open(scope string) error {
	path := filepath.Join(w.dir, scope, w.name+writing)
	if _, err := os.Stat(path); err == nil && w.files[scope] != nil {
		return nil
	}
	w.drop(scope)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666)
	if err == nil {
		w.files[scope] = f
	}
	return err
}

func (w *shardWriter) drop(scope string) {
	if f := w.files[scope]; f != nil {
		_ = f.Close() // it is no longer the file of that name
		delete(w.files, scope)
	}
}

// discard writes a scope's file again without the keys, and returns when their values were written.
func (w *shardWriter) discard(scope string, keys []string) (written map[string][]int64, err error) {
	f := w.files[scope]
	if f == nil {
		return nil, nil
	}
	written = map[string][]int64{}
	for _, key := range keys {
		written[key] = nil
	}
	var kept []byte
	_, err = scanShard(f.Name(), func(e record.Record) error {
		if times, discarded := written[e.Key]; discarded {
			written[e.Key] = append(times, e.Written)
		} else {
			kept = append(kept, e.Bytes()...)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if err := atomicfile.Write(f.Name(), kept); err != nil {
		return nil, err
	}
	w.drop(scope)
	return written, w.open(scope)
}

func (w *shardWriter) close() error {
	var errs []error
	for _, f := range w.files {
		done := strings.TrimSuffix(f.Name(), writing) + finished
		errs = append(errs, f.Sync(), f.Close(), ignoreAbsent(os.Rename(f.Name(), done)))
	}
	clear(w.files)
	return errors.Join(errs...)
}

// shardFiles lists the shards of a scope, or of all scopes for "".
func shardFiles(cacheDir, scope string) ([]string, error) {
	var files []string
	err := filepath.WalkDir(filepath.Join(cacheDir, shardsDir, scope), func(path string, _ fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err == nil && (ext == writing || ext == finished) {
			files = append(files, path)
		}
		return ignoreAbsent(err)
	})
	return files, err
}

// scanShard visits the sound entries of a file, and counts the others.
func scanShard(path string, visit func(record.Record) error) (bad int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) { // finished since it was listed
		data, err = os.ReadFile(strings.TrimSuffix(path, writing) + finished)
	}
	if err != nil {
		return 0, ignoreAbsent(err)
	}
	bad, err = record.Scan(data, visit)
	if bad > 0 && filepath.Ext(path) == writing && !bytes.HasSuffix(data, []byte("\n")) {
		bad-- // a write in progress is not damage
	}
	return bad, err
}

func ignoreAbsent(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
