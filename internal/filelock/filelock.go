// Package filelock lets one process at a time do a piece of work. The system
// frees a lock when its holder dies.
package filelock

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// ErrHeld says that someone else holds a lock.
var ErrHeld = errors.New("the lock is held")

// A Lock is a lock file that this process holds.
type Lock struct{ file *flock.Flock }

// Try takes the lock file at path, making it if need be, or returns ErrHeld.
func Try(path string) (*Lock, error) {
	for {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, err
		}
		lock := &Lock{flock.New(path, flock.SetPermissions(0o666), flock.SetFlag(os.O_CREATE|os.O_RDWR))}
		taken, err := lock.file.TryLock()
		switch {
		// Some cluster file systems have no locks. The work may then be done twice,
		// which its own checksums and atomic writes make safe.
		case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK):
			return lock, nil
		case errors.Is(err, fs.ErrNotExist) && absent(filepath.Dir(path)):
			continue // the last holder took its empty folder away
		case err != nil:
			return nil, err
		case !taken:
			return nil, ErrHeld
		case !lock.removed():
			return lock, nil
		}
		lock.Release()
	}
}

// absent is true only if that is sure, since a lock is then taken to be free.
func absent(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// removed reports whether the last holder deleted the file after we opened it.
func (l *Lock) removed() bool {
	held, err := l.file.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(l.file.Path())
	return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(held, named)
}

// Acquire blocks until it holds the lock file at path.
func Acquire(ctx context.Context, path string) (*Lock, error) {
	for {
		lock, err := Try(path)
		if !errors.Is(err, ErrHeld) {
			return lock, err
		}
		select {
		case <-time.After(20 * time.Millisecond):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// Release frees the lock and leaves its file, which other programs may share.
func (l *Lock) Release() { _ = l.file.Close() }

// Remove frees the lock and deletes its file.
func (l *Lock) Remove() {
	if !l.removed() {
		_ = os.Remove(l.file.Path())
	}
	l.Release()
}

// Held reports whether someone holds the lock file at path. It makes no file.
func Held(path string) bool {
	if absent(path) {
		return false
	}
	lock, err := Try(path)
	if err != nil {
		return true
	}
	lock.Release()
	return false
}
