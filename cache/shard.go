package cache

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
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

func (w *shardWriter) put(e entry) error {
	f := w.files[e.scope]
	if f == nil {
		dir := filepath.Join(w.dir, e.scope)
		err := os.MkdirAll(dir, 0o777)
		if err == nil {
			f, err = os.OpenFile(filepath.Join(dir, w.name+writing), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666)
		}
		if err != nil {
			return err
		}
		w.files[e.scope] = f
	}
	_, err := f.Write(e.record())
	return err
}

func (w *shardWriter) discard(scope string) error {
	f := w.files[scope]
	if f == nil {
		return nil
	}
	delete(w.files, scope)
	return errors.Join(f.Close(), os.Remove(f.Name()))
}

func (w *shardWriter) close() error {
	var errs []error
	for _, f := range w.files {
		errs = append(errs, f.Sync(), f.Close(), os.Rename(f.Name(), strings.TrimSuffix(f.Name(), writing)+finished))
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

// scanShards visits the sound entries of a scope's shards, and counts the others.
func scanShards(cacheDir, scope string, visit func(entry) error) (bad int, err error) {
	files, err := shardFiles(cacheDir, scope)
	if err != nil {
		return 0, err
	}
	for _, path := range files {
		n, err := scanShard(path, visit)
		if bad += n; err != nil {
			return bad, err
		}
	}
	return bad, nil
}

func scanShard(path string, visit func(entry) error) (bad int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) { // finished since it was listed
		data, err = os.ReadFile(strings.TrimSuffix(path, writing) + finished)
	}
	if err != nil {
		return 0, ignoreAbsent(err)
	}
	bad, err = scanRecords(data, visit)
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
