// Package weights finds the files that make up a model and hashes them.
package weights

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// Memory keeps values between runs. Get returns nil for an absent one.
type Memory interface {
	Get(scope, key string) ([]byte, error)
	Put(scope, key string, value []byte) error
}

const scope = "files"

// A Hasher hashes each version of a file once.
type Hasher struct {
	memory Memory
	seen   map[string]string // the stamp that each path had when it was hashed
}

// NewHasher returns a Hasher for use by one goroutine.
func NewHasher(memory Memory) *Hasher { return &Hasher{memory, map[string]string{}} }

// stamp changes with every write. It takes in the inode's change time, which
// unlike the modification time cannot be set back.
func stamp(path string) (key string, changed time.Time, size int64, err error) {
	var s unix.Stat_t
	if err := unix.Stat(path, &s); err != nil {
		return "", changed, 0, &os.PathError{Op: "read", Path: path, Err: err}
	}
	if path, err = filepath.Abs(path); err != nil {
		return "", changed, 0, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return digest.Of(path, fmt.Sprint(s.Ino, s.Size, s.Mtim, s.Ctim)), time.Unix(s.Ctim.Unix()), s.Size, nil
}

// settle waits out the clock tick of a file's last change, since a second
// write within it would leave the stamp as it is.
func settle(changed time.Time) {
	tick := 20 * time.Millisecond
	if changed.Nanosecond() == 0 {
		tick = 2 * time.Second
	}
	time.Sleep(min(tick, tick-time.Since(changed)))
}

// File returns the SHA-256 of a file.
func (h *Hasher) File(ctx context.Context, path string) (string, error) {
	key, changed, size, err := stamp(path)
	if err != nil {
		return "", err
	}
	h.seen[path] = key
	if known, err := h.memory.Get(scope, key); err != nil || known != nil {
		return string(known), err
	}
	settle(changed)
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	bar := progress.Start(ctx, "hashing "+filepath.Base(path), size, progress.Bytes)
	defer bar.Done()
	hash := sha256.New()
	if _, err := io.CopyBuffer(io.MultiWriter(hash, progress.Writer{Context: ctx, Bar: bar}), struct{ io.Reader }{f}, make([]byte, 1<<20)); err != nil {
		return "", err
	}
	if err := h.Unchanged(); err != nil {
		return "", err
	}
	sum := hex.EncodeToString(hash.Sum(nil))
	return sum, h.memory.Put(scope, key, []byte(sum))
}

// Remember records the SHA-256 of a file that was hashed as it was written.
func (h *Hasher) Remember(path, sum string) error {
	key, changed, _, err := stamp(path)
	if err != nil {
		return err
	}
	settle(changed)
	return h.memory.Put(scope, key, []byte(sum))
}

// Unchanged fails if any file has changed since it was hashed, as one does
// while a trainer saves it.
func (h *Hasher) Unchanged() error {
	for path, before := range h.seen {
		if now, _, _, err := stamp(path); err != nil || now != before {
			return fmt.Errorf("%s changed while it was in use; run again when it is fully written", path)
		}
	}
	return nil
}

// Files hashes a model's files. One file keeps its own SHA-256. Of several,
// the names count only in a checkpoint folder, where they carry meaning.
func (h *Hasher) Files(ctx context.Context, paths []string, named bool) (string, error) {
	var parts []string
	for _, path := range paths {
		sum, err := h.File(ctx, path)
		if err != nil {
			return "", err
		}
		if named {
			parts = append(parts, filepath.Base(path))
		}
		parts = append(parts, sum)
	}
	if len(parts) == 1 {
		return parts[0], nil
	}
	return digest.Of(parts...), nil
}
