// Package filelock lets one process at a time do a piece of work. The system
// frees a lock when its holder dies.
package filelock

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// Acquire blocks until it holds the lock file at path, and returns its release.
func Acquire(ctx context.Context, path string) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(path, flock.SetPermissions(0o666), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	_, err = lock.TryLockContext(ctx, 20*time.Millisecond)
	// Some cluster file systems have no locks. The work may then be done twice,
	// which its own checksums and atomic writes make safe.
	if err != nil && !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.ENOLCK) {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}
