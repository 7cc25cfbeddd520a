package checkpoint

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/filelock"
)

// Conversions is the folder of a cache that holds converted models. Each file's
// name starts with the revision of its checkpoint.
type Conversions string

// ConversionsIn returns the Conversions of a cache folder.
func ConversionsIn(cacheDir string) Conversions {
	return Conversions(filepath.Join(cacheDir, "models"))
}

const lockSuffix = ".lock"

// Base returns a Model's base as a GGUF, converting a folder the first time.
func (c Conversions) Base(ctx context.Context, by Converter, m *Model) (Part, error) {
	if !m.Base.Folder {
		return m.Base, nil
	}
	name, read := m.Base.Revision, m.Base.Snapshot
	if m.Text.Own != "" {
		name, read = name+"-with-"+m.Text.Own[:16], m.Snapshot()
	}
	return c.convert(ctx, name+"-v"+by.Version, m.Base, func(path string) error { return by.base(ctx, m, path, read) })
}

// Adapter is Base for an adapter of that base, on which its layout depends too.
func (c Conversions) Adapter(ctx context.Context, by Converter, m *Model, adapter Part) (Part, error) {
	if !adapter.Folder {
		return adapter, nil
	}
	name, read := adapter.Revision+"-on-"+m.Base.Revision[:16], slices.Concat(adapter.Snapshot, m.Base.Snapshot)
	return c.convert(ctx, name+"-v"+by.Version, adapter, func(path string) error {
		return by.adapter(ctx, m, adapter, path, read)
	})
}

// convert calls write unless the GGUF is there. write keeps it only if all that it read is still what was hashed.
func (c Conversions) convert(ctx context.Context, name string, from Part, write func(path string) error) (Part, error) {
	path, err := filepath.Abs(filepath.Join(string(c), name+".gguf"))
	if err != nil {
		return Part{}, err
	}
	lock, err := filelock.Acquire(ctx, path+lockSuffix)
	if err != nil {
		return Part{}, err
	}
	defer lock.Remove()
	if _, err := readGGUF(path); err != nil {
		// They can take up the room that this needs.
		for _, leftover := range append(c.Leftovers(), atomicfile.Leftovers(path)...) {
			_ = os.RemoveAll(leftover)
		}
		if err := write(path); err != nil {
			return Part{}, err
		}
	}
	file, err := Stat(path)
	return Part{Path: path, Revision: from.Revision, Snapshot: Snapshot{file.checkInPlace}}, err
}

// Template writes a chat template where a server can read it.
func (c Conversions) Template(text string) (string, error) {
	path, err := filepath.Abs(filepath.Join(string(c), digest.Of(text)+".jinja"))
	if err != nil {
		return "", err
	}
	if saved, err := os.ReadFile(path); err == nil && string(saved) == text {
		return path, nil
	}
	return path, atomicfile.Write(path, []byte(text))
}

// Decoy writes a new folder with a Part's Layout, in which every tensor has other values.
func (c Conversions) Decoy(p Part) (string, error) {
	root, err := filepath.Abs(string(c))
	if err == nil {
		err = os.MkdirAll(root, 0o777)
	}
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(root, "decoy-")
	if err != nil {
		return "", err
	}
	for _, file := range p.files {
		write := copyTo
		if holdsTensors(file) {
			write = safetensors.WriteHollow
		}
		if err := write(filepath.Join(dir, filepath.Base(file.Path)), file.Path); err != nil {
			return "", errors.Join(err, os.RemoveAll(dir))
		}
	}
	return dir, nil
}

func copyTo(path, from string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// List returns the files with an ending.
func (c Conversions) List(ending string) []string {
	var paths []string
	entries, _ := os.ReadDir(string(c)) // absent until the first conversion
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ending) {
			paths = append(paths, filepath.Join(string(c), entry.Name()))
		}
	}
	return paths
}

// Leftovers returns the unfinished files and the locks of conversions that were killed.
func (c Conversions) Leftovers() []string {
	return slices.DeleteFunc(c.List(""), func(path string) bool {
		target, unfinished := atomicfile.Target(path)
		if !unfinished {
			target, unfinished = strings.CutSuffix(path, lockSuffix)
		}
		return !unfinished || filelock.Held(target+lockSuffix)
	})
}
