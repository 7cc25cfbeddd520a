package checkpoint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/digest"
)

func holdsTensors(f File) bool { return filepath.Ext(f.Path) == ".safetensors" }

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
