package checkpoint

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// Memory keeps values between runs. Get returns nil for an absent one.
type Memory interface {
	Get(scope, key string) ([]byte, error)
	Put(scope, key string, value []byte) error
}

const hashScope = "files"

// A Hasher hashes each version of a file once.
type Hasher struct {
	Memory Memory
	Tell   progress.Func
}

// key names a version of a file in Memory.
func (f File) key() string {
	path, err := filepath.Abs(f.Path)
	if err != nil {
		path = f.Path
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return digest.Of(path, fmt.Sprint(f.stamp.inode, f.stamp.size, f.stamp.modified, f.stamp.changed))
}

// Sum returns the SHA-256 of a version of a file, and fails if that is gone.
func (h Hasher) Sum(ctx context.Context, file File) (string, error) {
	key := file.key()
	known, err := h.Memory.Get(hashScope, key)
	if err != nil || known != nil {
		return string(known), err
	}
	sum, err := h.hashFile(ctx, file)
	if changed := (Snapshot{file.check}).Unchanged(); changed != nil {
		return "", changed
	}
	if err != nil {
		return "", err
	}
	return sum, h.Memory.Put(hashScope, key, []byte(sum))
}

func (h Hasher) hashFile(ctx context.Context, file File) (string, error) {
	f, err := os.Open(file.Path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	bar := h.Tell.Start("hashing "+filepath.Base(file.Path), file.stamp.size, progress.Bytes)
	defer bar.Done()
	hash := sha256.New()
	_, err = io.CopyBuffer(io.MultiWriter(hash, progress.Writer{Context: ctx, Bar: bar}), struct{ io.Reader }{f},
		make([]byte, 1<<20))
	return hex.EncodeToString(hash.Sum(nil)), err
}

// remember records the SHA-256 of a file that was hashed as it was written.
func (h Hasher) remember(path, sum string) error {
	file, err := Stat(path)
	if err != nil {
		return err
	}
	return h.Memory.Put(hashScope, file.key(), []byte(sum))
}

// revision hashes a Part. One file keeps its own SHA-256. Of several, the names
// count only in a checkpoint folder, where they carry meaning.
func (h Hasher) revision(ctx context.Context, p Part) (string, error) {
	var parts []string
	sums, failures := make([]string, len(p.files)), make([]error, len(p.files))
	// One core hashes more slowly than a fast disk reads.
	iter.Iterator[File]{MaxGoroutines: 4}.ForEachIdx(p.files, func(i int, file *File) {
		sums[i], failures[i] = h.Sum(ctx, *file)
	})
	if err := cmp.Or(failures...); err != nil {
		return "", err
	}
	for i, file := range p.files {
		if p.Folder {
			parts = append(parts, filepath.Base(file.Path))
		}
		parts = append(parts, sums[i])
	}
	if len(parts) == 1 {
		return parts[0], nil
	}
	return digest.Of(parts...), nil
}

// layout covers all of a folder that a server does not read again with new weights, and the shapes of those.
func (h Hasher) layout(ctx context.Context, p Part) (string, error) {
	if len(p.tensors) == 0 {
		return "", nil
	}
	parts := map[string]string{}
	for name, t := range p.tensors {
		parts["tensor "+name] = fmt.Sprint(t.Type, t.Shape)
	}
	for _, file := range p.files {
		var err error
		switch name := filepath.Base(file.Path); {
		case holdsTensors(file) || name == weights.Index:
		case name == "config.json":
			parts[name], err = plainConfig(p.Path)
		default:
			parts[name], err = h.Sum(ctx, file)
		}
		if err != nil {
			return "", err
		}
	}
	return digest.OfMap(parts), nil
}

// plainConfig leaves out what a trainer changes in config.json and no server reads.
func plainConfig(dir string) (string, error) {
	var config map[string]json.RawMessage
	if err := weights.ReadJSON(dir, "config.json", &config); err != nil {
		return "", err
	}
	delete(config, "_name_or_path")
	delete(config, "use_cache")
	text, err := json.Marshal(config)
	return string(text), err
}
