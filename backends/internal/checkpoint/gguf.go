package checkpoint

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ollama/ollama/fs/gguf"

	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func readGGUF(path string) (*gguf.Metadata, error) {
	meta, err := gguf.ReadFileMetadata(path, 1)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil, unreadable(err)
	}
	if err != nil {
		return nil, usage.Errorf("%s is cut short or is not a GGUF file (%w); copy it again (in a git clone, run git lfs pull)", path, err)
	}
	return meta, nil
}

// Conversions is the folder of a cache that holds converted models. Each file's
// name starts with the revision of its checkpoint.
type Conversions string

// ConversionsIn returns the Conversions of a cache folder.
func ConversionsIn(cacheDir string) Conversions {
	return Conversions(filepath.Join(cacheDir, "models"))
}

const lockSuffix = ".lock"

// Base returns a base model as a GGUF, converting a folder the first time.
func (c Conversions) Base(ctx context.Context, base Part) (Part, error) {
	if !base.Folder {
		return base, nil
	}
	return c.convert(ctx, base.Revision, base, base.Snapshot, func() (*convert.File, error) { return convert.Model(base.Path) })
}

// Adapter is Base for an adapter, whose layout depends on its base too.
func (c Conversions) Adapter(ctx context.Context, adapter, base Part) (Part, error) {
	if !adapter.Folder {
		return adapter, nil
	}
	name, read := adapter.Revision+"-on-"+base.Revision[:16], slices.Concat(adapter.Snapshot, base.Snapshot)
	return c.convert(ctx, name, adapter, read, func() (*convert.File, error) { return convert.Adapter(adapter.Path, base.Path) })
}

// convert keeps the GGUF only if all that was read for it is still what was hashed.
func (c Conversions) convert(ctx context.Context, name string, from Part, read Snapshot, plan func() (*convert.File, error)) (Part, error) {
	path, err := filepath.Abs(filepath.Join(string(c), name+"-v"+convert.Version+".gguf"))
	if err != nil {
		return Part{}, err
	}
	lock, err := filelock.Acquire(ctx, path+lockSuffix)
	if err != nil {
		return Part{}, err
	}
	defer lock.Remove()
	if _, err := readGGUF(path); err != nil {
		atomicfile.RemoveLeftovers(path)
		for _, leftover := range c.Leftovers() { // they can take up the room that this needs
			_ = os.Remove(leftover)
		}
		err := atomicfile.Fill(path, func(w io.Writer) error {
			file, err := plan()
			if err == nil {
				err = file.Write(ctx, w)
			}
			return cmp.Or(read.Unchanged(), err)
		})
		if err != nil {
			return Part{}, err
		}
	}
	file, err := Stat(path)
	return Part{Path: path, Revision: from.Revision, Snapshot: Snapshot{file.checkInPlace}}, err
}

// Template writes an adapter's chat template where a server can read it.
func (c Conversions) Template(m *Model) (string, error) {
	path, err := filepath.Abs(filepath.Join(string(c), m.Adapters[0].Revision+".jinja"))
	if err != nil {
		return "", err
	}
	if saved, err := os.ReadFile(path); err == nil && string(saved) == m.Template {
		return path, nil
	}
	return path, atomicfile.Write(path, []byte(m.Template))
}

// List returns the files with one of the endings.
func (c Conversions) List(endings ...string) []string {
	var paths []string
	entries, _ := os.ReadDir(string(c)) // absent until the first conversion
	for _, entry := range entries {
		if slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(entry.Name(), ending) }) {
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
