// Package atomicfile writes files that are either whole or absent, whenever
// the process is killed.
package atomicfile

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"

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

// RemoveLeftovers deletes what killed writers of path left beside it. The
// caller holds a lock that keeps live writers away.
func RemoveLeftovers(path string) {
	dir, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(dir))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "."+name) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
