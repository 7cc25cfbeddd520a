// Package atomicfile writes files that are either whole or absent, whenever
// the process is killed.
package atomicfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/google/renameio/v2"
)

// Fill replaces the file at path with what fill writes, making its folder.
func Fill(path string, fill func(io.Writer) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	f, err := renameio.NewPendingFile(path, renameio.WithTempDir(dir), renameio.WithPermissions(0o666))
	if err != nil {
		return err
	}
	defer f.Cleanup() //nolint:errcheck // it only removes what failed
	w := bufio.NewWriterSize(f, 1<<20)
	if err := fill(w); err != nil {
		return err
	}
	if err := w.Flush(); err != nil {
		return err
	}
	return f.CloseAtomicallyReplace()
}

// Write is Fill with the given bytes.
func Write(path string, data []byte) error {
	return Fill(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Replace is Write, but first keeps other content as path.bak, .bak2 and so on, and returns that path.
func Replace(path string, data []byte) (kept string, err error) {
	if old, err := os.ReadFile(path); err == nil && len(old) > 0 && !bytes.Equal(old, data) {
		kept = path + ".bak"
		for n := 2; Exists(kept); n++ {
			kept = fmt.Sprintf("%s.bak%d", path, n)
		}
		if err := Write(kept, old); err != nil {
			return "", err
		}
	}
	return kept, Write(path, data)
}

// Exists reports whether a path leads to a file or a folder.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// An unfinished file is named by a dot, its target's name and a random number.
var unfinished = regexp.MustCompile(`^\.(.*\D)\d+$`)

// Target returns the path that an unfinished file was to have, if path is one.
func Target(path string) (target string, ok bool) {
	m := unfinished.FindStringSubmatch(filepath.Base(path))
	if m == nil {
		return "", false
	}
	return filepath.Join(filepath.Dir(path), m[1]), true
}

// Leftovers lists the unfinished files of path's writers, killed or alive.
func Leftovers(path string) []string {
	var paths []string
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		found := filepath.Join(filepath.Dir(path), entry.Name())
		if target, _ := Target(found); target == filepath.Clean(path) {
			paths = append(paths, found)
		}
	}
	return paths
}

// RemoveLeftovers deletes what killed writers of path left beside it. The
// caller holds a lock that keeps live writers away.
func RemoveLeftovers(path string) {
	for _, leftover := range Leftovers(path) {
		_ = os.Remove(leftover)
	}
}
