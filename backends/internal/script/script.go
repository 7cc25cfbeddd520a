// Package script finds and runs llama.cpp's own converters, for the checkpoints
// that ours does not know.
package script

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/child"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const (
	modelScript   = "convert_hf_to_gguf.py"
	adapterScript = "convert_lora_to_gguf.py"
	// VersionPrefix starts every Script's Version.
	VersionPrefix = "llama.cpp-"
	// Install is how to get both.
	Install = "git clone https://github.com/ggml-org/llama.cpp && " +
		"pip install -r llama.cpp/requirements/requirements-convert_lora_to_gguf.txt"
)

// A Script is llama.cpp's pair of converters.
type Script struct {
	Version        string // a digest of their code
	model, adapter string
}

// Find returns the Script that is named, or else the one near a llama-server or
// on PATH, or nil. With adapters, it needs both converters.
func Find(named, server string, adapters bool) (*Script, error) {
	path := near(server)
	if named != "" {
		path, _ = exec.LookPath(named)
		if isFile(named) {
			path = named
		}
		if path == "" {
			return nil, usage.Errorf("there is no converter %s; name llama.cpp's %s", named, modelScript)
		}
	}
	if path == "" {
		return nil, nil
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	target := resolved(path)
	s := &Script{Version: version(target), model: path}
	renamed := strings.Replace(filepath.Base(path), "hf", "lora", 1)
	for _, beside := range []string{filepath.Join(filepath.Dir(target), adapterScript),
		filepath.Join(filepath.Dir(path), renamed)} {
		if isFile(beside) && beside != path {
			s.adapter = beside
		}
	}
	if adapters && s.adapter == "" {
		return nil, usage.Errorf("an adapter needs llama.cpp's %s beside %s; put it there, or %s", adapterScript, path,
			weights.MergeAdvice)
	}
	return s, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// near looks beside a server, and up from the build/bin of a checkout.
func near(server string) string {
	if server != "" {
		target := filepath.Dir(resolved(server))
		for _, dir := range []string{filepath.Dir(server), target, filepath.Join(target, ".."),
			filepath.Join(target, "..", "..")} {
			if path := filepath.Join(dir, modelScript); isFile(path) {
				return path
			}
		}
	}
	path, _ := exec.LookPath(modelScript)
	return path
}

// version covers a script, its twin, and the packages that a checkout keeps beside them.
func version(path string) string {
	dir := os.DirFS(filepath.Dir(path))
	names := []string{filepath.Base(path), adapterScript}
	for _, pattern := range []string{"conversion/*.py", "gguf-py/gguf/*.py"} {
		matches, _ := fs.Glob(dir, pattern) // it is well-formed
		names = append(names, matches...)
	}
	var code []string
	for _, name := range names {
		text, _ := fs.ReadFile(dir, name) // one that cannot be read cannot run either
		code = append(code, string(text))
	}
	return VersionPrefix + digest.Of(code...)[:12]
}

// A Job is one conversion.
type Job struct {
	Tell  progress.Func
	Files []string // of the base model
	Work  string   // an empty folder
	Out   string
}

// Model converts a checkpoint to a precision: f32, f16 or bf16.
func (s *Script) Model(ctx context.Context, job Job, precision string) error {
	base, err := gather(filepath.Join(job.Work, "model"), job.Files)
	if err != nil {
		return err
	}
	args := []string{base, "--outfile", job.Out, "--outtype", precision}
	code, _ := os.ReadFile(s.model) // one that cannot be read cannot run either
	if mayDraft(base) && strings.Contains(string(code), noDrafts) {
		args = append(args, noDrafts)
	}
	return job.run(ctx, s.model, args...)
}

// Adapter converts the PEFT adapter in dir.
func (s *Script) Adapter(ctx context.Context, job Job, dir string) error {
	base, err := gather(filepath.Join(job.Work, "model"), job.Files)
	if err != nil {
		return err
	}
	if err := claimDrafts(base); err != nil {
		return err
	}
	adapter, err := gather(filepath.Join(job.Work, "adapter"), []string{filepath.Join(dir, "adapter_model.safetensors")})
	if err != nil {
		return err
	}
	config, err := weights.ReadAdapterConfig(dir)
	if err != nil {
		return err
	}
	config.Alpha, config.RankStable = config.PlainAlpha(), false // the script reads only lora_alpha
	if err := writeJSON(filepath.Join(adapter, "adapter_config.json"), config); err != nil {
		return err
	}
	return job.run(ctx, s.adapter, adapter, "--base", base, "--outfile", job.Out, "--outtype", "f32")
}

// writeJSON replaces a link, and leaves the file that it leads to as it is.
func writeJSON(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// gather makes a folder of links, so that a script reads only files that were hashed.
func gather(dir string, files []string) (string, error) {
	errs := []error{os.Mkdir(dir, 0o777)}
	for _, path := range files {
		errs = append(errs, os.Symlink(path, filepath.Join(dir, filepath.Base(path))))
	}
	return dir, errors.Join(errs...)
}

func (job Job) run(ctx context.Context, program string, args ...string) error {
	job.Tell.Notef("converting to GGUF with %s", program)
	cmd := exec.CommandContext(ctx, program, args...)
	if _, err := exec.LookPath(program); err != nil { // it is not marked as executable
		cmd = exec.CommandContext(ctx, "python3", append([]string{program}, args...)...)
	}
	log := new(child.Log)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = log, log, time.Second
	err := cmd.Run()
	if err == nil || ctx.Err() != nil {
		return context.Cause(ctx)
	}
	remedy := "A newer llama.cpp may know the model; or install vLLM and pass --backend openai"
	if tail := log.Tail(); strings.Contains(tail, "ModuleNotFoundError") || strings.Contains(tail, "ImportError") || tail == "" {
		remedy = "It needs the packages in llama.cpp's requirements/requirements-convert_lora_to_gguf.txt, " +
			"in the python3 that is first on PATH"
	}
	return usage.Errorf("%s failed (%w). %s. Its last lines:\n%s", filepath.Base(program), err, remedy, log.Tail())
}

// Qwen 3.5 is published with layers that draft further tokens. transformers drops
// them, so a fine-tune has none, and both scripts then stop unless told otherwise.
// No readout depends on them.

const noDrafts = "--no-mtp"

func mayDraft(dir string) bool {
	var config struct {
		Type string `json:"model_type"`
	}
	_ = weights.ReadJSON(dir, "config.json", &config) // the script will say what is wrong with it
	return strings.HasPrefix(config.Type, "qwen3_5") || config.Type == "qwen3_next"
}

// claimDrafts replaces the link to config.json in a gathered folder with a file
// that counts one such layer, since the adapters' script has no flag for them.
func claimDrafts(dir string) error {
	if !mayDraft(dir) {
		return nil
	}
	var config map[string]json.RawMessage
	if err := weights.ReadJSON(dir, "config.json", &config); err != nil {
		return err
	}
	config["mtp_num_hidden_layers"] = json.RawMessage("1")
	return writeJSON(filepath.Join(dir, "config.json"), config)
}
