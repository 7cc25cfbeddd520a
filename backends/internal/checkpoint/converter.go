package checkpoint

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/script"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Converter makes GGUF files of one checkpoint and its adapters: with our own
// code, or else with llama.cpp's script.
type Converter struct {
	Tell progress.Func
	// Version is part of the cache key.
	Version string
	script  *script.Script
}

// Programs say where llama.cpp's script may be.
type Programs struct {
	Converter string // the script itself
	Server    string // a llama-server that is not the one on PATH
}

func (p Programs) find(adapters bool) (*script.Script, error) {
	server, _ := exec.LookPath(cmp.Or(p.Server, "llama-server"))
	return script.Find(p.Converter, server, adapters)
}

// Replaced reports whether a Converter's Version is that of a script, and another script is here now.
func (p Programs) Replaced(version string) bool {
	if !strings.HasPrefix(version, script.VersionPrefix) {
		return false
	}
	found, _ := p.find(false) // without one, what was stored still stands
	return found != nil && found.Version != version
}

// ErrNoConverter is in the error for a checkpoint that needs llama.cpp's script, when that is not there.
var ErrNoConverter = errors.New("llama.cpp's convert_hf_to_gguf.py is not beside llama-server or on PATH")

// CheckConvertible refuses Settings that neither converter can take.
func CheckConvertible(s Settings, programs Programs) error {
	_, err := choose(s, programs, convert.Check(s.Dir, s.Text.Dir))
	return err
}

// ChooseConverter returns the Converter for a Model whose base is a folder.
func ChooseConverter(m *Model, programs Programs) (Converter, error) {
	if m.AdapterDir != "" && len(m.Adapters[0].tensors) == 0 {
		return Converter{}, usage.Errorf("the adapter in %s is a pickle, adapter_model.bin, which only Python reads; "+
			"run this in that folder:\n  %s",
			m.AdapterDir, unpickleScript)
	}
	file, refusal := convert.Model(m.Dir, m.Text.Dir)
	if refusal == nil && m.AdapterDir != "" {
		if _, err := convert.Adapter(m.AdapterDir, m.Dir); err != nil {
			return Converter{}, err
		}
	}
	if refusal == nil {
		return Converter{Version: file.Version}, nil
	}
	return choose(m.Settings, programs, refusal)
}

const unpickleScript = `python -c "import torch, safetensors.torch as s; ` +
	`s.save_file(torch.load('adapter_model.bin', map_location='cpu', weights_only=True), 'adapter_model.safetensors')"`

// choose turns to llama.cpp's script if our own converter's refusal leaves hope.
func choose(s Settings, programs Programs, refusal error) (Converter, error) {
	unknown, ok := errors.AsType[*convert.Unknown](refusal)
	if !ok {
		return Converter{}, refusal
	}
	const otherwise = "install vLLM and pass --backend openai"
	if unknown.Hopeless {
		return Converter{}, usage.Errorf("%s has %s, which llama.cpp would get wrong; %s", s.Dir, unknown.What, otherwise)
	}
	if err := s.checkSentencePiece(); err != nil {
		return Converter{}, err
	}
	found, err := programs.find(s.AdapterDir != "")
	if err != nil {
		return Converter{}, err
	}
	if found == nil {
		return Converter{}, usage.Errorf("%s has %s, which the built-in converter does not know, and %w. Get it with\n  %s\n"+
			"and pass --converter llama.cpp/convert_hf_to_gguf.py; or %s", s.Dir, unknown.What, ErrNoConverter,
			script.Install, otherwise)
	}
	return Converter{Version: found.Version, script: found}, nil
}

// base writes the GGUF of a Model's base to path, if then still passes.
func (c Converter) base(ctx context.Context, m *Model, path string, still Snapshot) error {
	if c.script == nil {
		return c.write(ctx, path, still, func() (*convert.File, error) { return convert.Model(m.Dir, m.Text.Dir) })
	}
	precision, err := convert.Precision(ctx, m.Base.tensors)
	if err != nil {
		return cmp.Or(still.Unchanged(), err)
	}
	return run(path, still, func(work, out string) error {
		return c.script.Model(ctx, script.Job{Files: m.baseFiles(), Work: work, Out: out, Tell: c.Tell}, precision)
	})
}

// adapter is base for one of the Model's adapters, or one that shares its server.
func (c Converter) adapter(ctx context.Context, m *Model, a Part, path string, still Snapshot) error {
	if c.script == nil {
		return c.write(ctx, path, still, func() (*convert.File, error) { return convert.Adapter(a.Path, m.Dir) })
	}
	return run(path, still, func(work, out string) error {
		return c.script.Adapter(ctx, script.Job{Files: m.baseFiles(), Work: work, Out: out, Tell: c.Tell}, a.Path)
	})
}

func (c Converter) write(ctx context.Context, path string, still Snapshot, plan func() (*convert.File, error)) error {
	return atomicfile.Fill(path, func(w io.Writer) error {
		file, err := plan()
		if err == nil {
			err = file.Write(ctx, w, c.Tell)
		}
		return cmp.Or(still.Unchanged(), err)
	})
}

// run gives a script a folder that is named as an unfinished file of path is.
func run(path string, still Snapshot, do func(work, out string) error) error {
	work, err := os.MkdirTemp(filepath.Dir(path), "."+filepath.Base(path))
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	out := filepath.Join(work, "out.gguf")
	if err := do(work, out); err != nil {
		return cmp.Or(still.Unchanged(), err)
	}
	if _, err := readGGUF(out); err != nil {
		return usage.Errorf("the converter wrote no whole GGUF file; check that --converter names llama.cpp's " +
			"convert_hf_to_gguf.py")
	}
	if err := still.Unchanged(); err != nil {
		return err
	}
	return os.Rename(out, path)
}

// baseFiles are the base's hashed files, with an adapter's own tokenizer in place of its.
func (m *Model) baseFiles() []string {
	var paths []string
	for _, file := range m.Base.files {
		paths = append(paths, file.Path)
	}
	if m.Text.Own == "" {
		return paths
	}
	ofTokenizer := func(path string) bool { return weights.OfTokenizer(filepath.Base(path)) }
	paths = slices.DeleteFunc(paths, ofTokenizer)
	for _, file := range m.Adapters[0].files {
		if ofTokenizer(file.Path) {
			paths = append(paths, file.Path)
		}
	}
	return paths
}
