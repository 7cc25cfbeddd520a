package source

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ollama/ollama/fs/gguf"

	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func readGGUF(path string) (*gguf.Metadata, error) {
	meta, err := gguf.ReadFileMetadata(path, 1)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil, usage.Errorf("%w; check that every part of the model is there and readable", err)
	}
	if err != nil {
		return nil, usage.Errorf("%s is cut short or is not a GGUF file (%w); copy it again (in a git clone, run git lfs pull)", path, err)
	}
	return meta, nil
}

// convertedDir is the folder of a cache that holds converted models. Each
// file's name starts with the revision of its checkpoint.
const convertedDir = "models"

// Converted lists the converted models in a cache folder. Any of them can be
// deleted, since it is made again when needed.
func Converted(cacheDir string) ([]string, error) {
	names, err := fs.Glob(os.DirFS(cacheDir), convertedDir+"/*.gguf")
	for i, name := range names {
		names[i] = filepath.Join(cacheDir, name)
	}
	return names, err
}

// asGGUF returns the path of a part's GGUF, converting a folder the first time.
func (s *Source) asGGUF(ctx context.Context, p part, plan func() (*convert.File, error)) (string, error) {
	if !p.folder {
		return p.path, nil
	}
	name := p.revision + "-v" + convert.Version + ".gguf"
	path, err := filepath.Abs(filepath.Join(s.store.Dir(), convertedDir, name))
	if err != nil {
		return "", err
	}
	release, err := filelock.Acquire(ctx, path+".lock")
	if err != nil {
		return "", err
	}
	defer release()
	if _, err := readGGUF(path); err == nil {
		return path, nil
	}
	file, err := plan()
	if err != nil {
		return "", err
	}
	atomicfile.RemoveLeftovers(path)
	return path, atomicfile.Fill(path, func(w io.Writer) error {
		if err := file.Write(ctx, w); err != nil {
			return err
		}
		return s.hasher.Unchanged()
	})
}

// saveTemplate writes an adapter's chat template where a server can read it.
func (s *Source) saveTemplate() (string, error) {
	path, err := filepath.Abs(filepath.Join(s.store.Dir(), convertedDir, s.model.adapters[0].revision+".jinja"))
	if err != nil {
		return "", err
	}
	if saved, err := os.ReadFile(path); err == nil && string(saved) == s.model.template {
		return path, nil
	}
	return path, atomicfile.Write(path, []byte(s.model.template))
}
