// Package checkpoint turns a path or a hub name into files, a revision, and a
// Snapshot that can say whether the files are still those of the revision. It
// also converts them. It knows no server.
package checkpoint

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ollama/ollama/fs/gguf"

	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Part is a GGUF file or a folder of safetensors.
type Part struct {
	Path     string
	Folder   bool
	Revision string // once it is hashed
	// Layout is equal for hashed folders that differ only in the values of their tensors.
	Layout string
	// Snapshot was taken before anything was read from the files.
	Snapshot Snapshot

	files   []File
	tensors map[string]safetensors.Tensor // of a folder
}

// Locate returns the local path of a file, folder or hub model.
func (h Hasher) Locate(ctx context.Context, name string) (string, error) {
	if !strings.HasPrefix(name, hub.Prefix) {
		_, err := os.Stat(name)
		if errors.Is(err, fs.ErrNotExist) {
			return "", usage.Errorf("there is no file or folder %q; for a hub model write hf:org/repo, "+
				"and for a running server add --url or --backend ollama", name)
		}
		if err != nil {
			return "", usage.Errorf("%w; check the path", err)
		}
		return filepath.Abs(name)
	}
	client := hub.FromEnv(h.Tell)
	client.Downloaded = h.remember
	ref, err := client.Resolve(ctx, name)
	if err != nil {
		return "", err
	}
	path, err := client.Fetch(ctx, ref)
	if err != nil {
		return "", err
	}
	client.Keep(name, ref)
	return filepath.Abs(path)
}

// findPart refuses broken files, before minutes go into hashing and loading them.
func (h Hasher) findPart(ctx context.Context, name string) (Part, error) {
	path, err := h.Locate(ctx, name)
	if err != nil {
		return Part{}, err
	}
	if filepath.Ext(path) == ".safetensors" {
		return Part{}, usage.Errorf("%s is one file of a checkpoint; name its folder", name)
	}
	p := Part{Path: weights.Shards(path)[0]}
	list := func() ([]string, error) { return weights.Shards(path), nil }
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		p.Path, p.Folder = path, true
		list = func() ([]string, error) { return weights.InFolder(path) }
	}
	if p.files, p.Snapshot, err = StatAll(p.Path, list); err != nil {
		return p, unreadable(err)
	}
	if len(p.files) == 0 {
		return p, usage.Errorf("%s holds no safetensors weights; name a checkpoint's own folder, or a GGUF file", name)
	}
	if p.Folder {
		p.tensors, err = readTensors(p)
		return p, err
	}
	for _, file := range p.files {
		if _, err := readGGUF(file.Path); err != nil {
			return p, err
		}
	}
	return p, nil
}

// checkGathered refuses a folder with no whole weights, if it has the subfolder in which a trainer's processes save their shards.
func checkGathered(dir string) error {
	if whole, _ := weights.InFolder(dir); len(whole) > 0 {
		return nil
	}
	if shards, _ := fs.Glob(os.DirFS(dir), "pytorch_model_fsdp_*"); shards != nil {
		return usage.Errorf("%s holds only FSDP's shards, and no whole weights; train with the state dict type "+
			"FULL_STATE_DICT, or join them with `accelerate merge-weights` and add the config and tokenizer", dir)
	}
	if shards, _ := fs.Glob(os.DirFS(dir), "global_step*"); shards != nil {
		return usage.Errorf("%s holds only DeepSpeed ZeRO-3's shards, and no whole weights; train with "+
			"stage3_gather_16bit_weights_on_model_save, or join them with its zero_to_fp32.py", dir)
	}
	return nil
}

func unreadable(err error) error {
	return usage.Errorf("%w; check that every part of the model is there and readable", err)
}

// ggufFacts are what we need of a GGUF's metadata.
type ggufFacts struct {
	adapter  bool
	context  int
	template string
}

func readGGUF(path string) (ggufFacts, error) {
	facts, err := parseGGUF(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return facts, unreadable(err)
	}
	if err != nil {
		return facts, usage.Errorf("%s is cut short or is not a GGUF file (%w); "+
			"copy it again (in a git clone, run git lfs pull)", path, err)
	}
	return facts, nil
}

func parseGGUF(path string) (ggufFacts, error) {
	info, err := os.Stat(path)
	if err != nil {
		return ggufFacts{}, err
	}
	f, err := gguf.Open(path)
	if err != nil {
		return ggufFacts{}, err
	}
	defer f.Close()
	var end int64
	for _, tensor := range f.TensorInfos() {
		// The library gives no size for a type that is newer than it is. Each takes at least a bit a value.
		end = max(end, int64(tensor.Offset)+max(tensor.NumBytes(), tensor.NumValues()/8))
	}
	if err := f.Err(); err != nil {
		return ggufFacts{}, err
	}
	if end > 0 && f.TensorDataOffset()+end > info.Size() {
		return ggufFacts{}, io.ErrUnexpectedEOF
	}
	length := f.KeyValue("context_length")
	return ggufFacts{
		adapter:  f.KeyValue("general.type").String() == "adapter",
		context:  int(max(int64(length.Uint()), length.Int())),
		template: f.KeyValue("tokenizer.chat_template").String(),
	}, nil
}
