package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/backends/llamacpp"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A part is a GGUF file or a folder of safetensors, and its hash.
type part struct {
	path     string
	folder   bool
	revision string
}

type adapter struct {
	part
	scale float64
	rank  int
}

// A model is a Spec resolved to local files.
type model struct {
	base     part
	adapters []adapter
	template string // an adapter's own chat template, where it differs from its base's
	context  int    // that the model was trained for, or 0
	backend  string
	revision string
}

// pin fixes a hub model's branch or tag to a commit, once.
func (s *Source) pin(ctx context.Context) error {
	if s.pinned || !s.fromHub() {
		return nil
	}
	ref, err := hub.ParseRef(s.spec.Model)
	if err != nil {
		return err
	}
	if ref.Revision == "" { // as other harnesses use --revision
		ref.Revision, s.spec.Revision = s.spec.Revision, ""
	}
	s.unpinned = ref.Revision
	if ref, err = hub.FromEnv().Pin(ctx, ref); err == nil {
		s.spec.Model, s.pinned = ref.String(), true
	}
	return err
}

// Pinned returns the Spec with a hub model fixed to its commit.
func (s *Source) Pinned(ctx context.Context) (Spec, error) {
	if !s.Launches() {
		return s.spec, nil
	}
	err := s.pin(ctx)
	return s.spec, err
}

// locate returns the local path of a file, folder or hub model.
func (s *Source) locate(ctx context.Context, name string) (string, error) {
	if !strings.HasPrefix(name, hub.Prefix) {
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			return "", usage.Errorf("there is no file or folder %q; for a hub model write hf:org/repo, and for a running server add --url or --backend ollama", name)
		} else if err != nil {
			return "", usage.Errorf("%w; check the path", err)
		}
		return filepath.Abs(name)
	}
	client := hub.FromEnv()
	client.Downloaded = s.hasher.Remember
	ref, err := hub.ParseRef(name)
	if err == nil {
		ref, err = client.Pin(ctx, ref)
	}
	if err != nil {
		return "", err
	}
	path, err := client.Fetch(ctx, ref)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func (s *Source) part(ctx context.Context, name string) (p part, err error) {
	if p.path, err = s.locate(ctx, name); err != nil {
		return p, err
	}
	if filepath.Ext(p.path) == ".safetensors" {
		return p, usage.Errorf("%s is one file of a checkpoint; name its folder", name)
	}
	files := weights.Shards(p.path)
	if info, err := os.Stat(p.path); err == nil && info.IsDir() {
		if files, err = weights.InFolder(p.path); err != nil || len(files) == 0 {
			return p, usage.Errorf("%s holds no safetensors weights; name a checkpoint's own folder, or a GGUF file", name)
		}
		p.folder = true
	} else {
		p.path = files[0]
	}
	// Broken files are refused before minutes go into hashing and loading them.
	for _, file := range files {
		if !p.folder {
			_, err = readGGUF(file)
		} else if filepath.Ext(file) == ".safetensors" {
			_, err = safetensors.List(file)
		}
		if err != nil {
			return p, err
		}
	}
	p.revision, err = s.hasher.Files(ctx, files, p.folder)
	return p, err
}

// Prepare downloads, checks and hashes the files of a model that the Source
// launches. Open does that too.
func (s *Source) Prepare(ctx context.Context) error {
	if s.model != nil || !s.Launches() {
		return nil
	}
	if err := s.pin(ctx); err != nil {
		return err
	}
	m := new(model)
	for _, step := range []func(context.Context, *model) error{s.findBase, s.findLoRAs, s.chooseBackend, s.inspect, s.hash} {
		if err := step(ctx, m); err != nil {
			return err
		}
	}
	s.model = m
	return nil
}

func (s *Source) findBase(ctx context.Context, m *model) (err error) {
	if m.base, err = s.part(ctx, s.spec.Model); err != nil {
		return err
	}
	own := m.base
	if _, err := os.Stat(filepath.Join(own.path, "adapter_config.json")); err != nil || !own.folder {
		if s.spec.Base != "" {
			return usage.Errorf("--base is for a PEFT adapter, and %s has no adapter_config.json; drop --base", s.spec.Model)
		}
		return nil
	}
	config, err := weights.ReadAdapterConfig(own.path)
	if err != nil {
		return err
	}
	name := s.spec.Base
	if name == "" {
		if name, err = baseName(own.path, config); err != nil {
			return err
		}
	}
	if m.base, err = s.part(ctx, name); err != nil {
		return fmt.Errorf("the base of %s (--base names another): %w", s.spec.Model, err)
	}
	if !m.base.folder {
		return usage.Errorf("the base of a PEFT adapter must be a checkpoint, not %s; for a GGUF, convert the adapter and pass it with --lora", name)
	}
	m.adapters = []adapter{{own, 1, config.Rank}}
	ours, err := weights.ReadTokenizerSettings(own.path)
	if err != nil {
		return err
	}
	theirs, err := weights.ReadTokenizerSettings(m.base.path)
	if ours.Template != theirs.Template {
		m.template = string(ours.Template)
	}
	return err
}

func baseName(dir string, config weights.AdapterConfig) (string, error) {
	for _, path := range []string{config.Base, filepath.Join(dir, config.Base)} {
		if _, err := os.Stat(filepath.Join(path, "config.json")); err == nil && config.Base != "" {
			return path, nil
		}
	}
	ref, err := hub.ParseRef(hub.Prefix + config.Base)
	if err != nil {
		return "", usage.Errorf("the adapter in %s names its base as %q, which is not here; pass --base", dir, config.Base)
	}
	ref.Revision = config.BaseRevision
	return ref.String(), nil
}

func (s *Source) findLoRAs(ctx context.Context, m *model) error {
	for _, name := range s.spec.LoRA {
		scale := 1.0
		if at := strings.LastIndexByte(name, ':'); at > 0 {
			if given, err := strconv.ParseFloat(name[at+1:], 64); err == nil {
				name, scale = name[:at], given
			}
		}
		if scale == 0 || math.IsNaN(scale) || math.IsInf(scale, 0) {
			return usage.Errorf("the adapter %s would not be applied at the scale %g; give another, or drop --lora", name, scale)
		}
		p, err := s.part(ctx, name)
		if err != nil {
			return err
		}
		if p.folder {
			return usage.Errorf("--lora takes a GGUF adapter; pass the PEFT folder %s as --model, with --base if need be", name)
		}
		if meta, err := readGGUF(p.path); err != nil || meta.Kind() != "adapter" {
			return cmp.Or(err, usage.Errorf("%s is not a LoRA adapter; check --lora", name))
		}
		m.adapters = append(m.adapters, adapter{part: p, scale: scale})
	}
	return nil
}

// checkpointBackend is the backend for a folder of safetensors.
func (s *Source) checkpointBackend() string {
	spec := s.spec
	if spec.Backend != "" || spec.Head != "" || len(spec.LoRA) > 0 || strings.Contains(filepath.Base(spec.ServerBin), "llama") {
		return cmp.Or(spec.Backend, llamaCpp)
	}
	name := filepath.Base(spec.ServerBin)
	if _, err := exec.LookPath("vllm"); err == nil || spec.Readout != "" || strings.Contains(name, "vllm") || strings.HasPrefix(name, "python") {
		return openAI
	}
	return llamaCpp
}

func (s *Source) chooseBackend(_ context.Context, m *model) error {
	if m.backend = cmp.Or(s.spec.Backend, llamaCpp); m.base.folder {
		m.backend = s.checkpointBackend()
	}
	switch {
	case s.spec.Command != nil && len(m.adapters) > 0:
		return usage.Errorf("a server command cannot be given an adapter; merge it into its base first")
	case s.spec.Readout != "" && m.backend != openAI:
		return usage.Errorf("--readout chooses among the readouts of --backend openai; drop it for a GGUF")
	case s.spec.Command == nil && m.backend == openAI && (!m.base.folder || len(s.spec.LoRA) > 0):
		return usage.Errorf("--backend openai starts vLLM, which is for safetensors; drop it to run a GGUF on llama-server")
	case s.spec.Head != "":
		return llamacpp.CheckPointerProfile(*s.spec.Profile)
	}
	return nil
}

// inspect finds the model's context length, and refuses a model with no chat
// template, for which llama-server would silently make one up.
func (s *Source) inspect(_ context.Context, m *model) error {
	template := m.template
	if m.base.folder {
		var config struct {
			Context int `json:"max_position_embeddings"`
			Text    struct {
				Context int `json:"max_position_embeddings"`
			} `json:"text_config"`
		}
		if err := weights.ReadJSON(m.base.path, "config.json", &config); err != nil {
			return err
		}
		settings, err := weights.ReadTokenizerSettings(m.base.path)
		if err != nil {
			return err
		}
		m.context, template = cmp.Or(config.Text.Context, config.Context), template+string(settings.Template)
	} else {
		meta, err := readGGUF(m.base.path)
		if err != nil {
			return err
		}
		if meta.Kind() == "adapter" {
			return usage.Errorf("%s is an adapter; pass it with --lora, and its base as --model", s.spec.Model)
		}
		m.context, template = int(meta.ContextLength()), meta.ChatTemplate()
	}
	given := slices.ContainsFunc(s.spec.ServerArgs, func(arg string) bool { return strings.HasPrefix(flagName(arg), "--chat-template") })
	if template == "" && s.spec.Profile.ChatTemplate && !given && s.spec.Command == nil {
		return usage.Errorf("%s has no chat template; give the server one with --server-arg, or use a --profile with chat_template: false", s.spec.Model)
	}
	return nil
}

func (s *Source) hash(ctx context.Context, m *model) error {
	parts := []string{m.base.revision}
	for _, a := range m.adapters {
		parts = append(parts, "adapter", a.revision, strconv.FormatFloat(a.scale, 'g', -1, 64))
	}
	if s.spec.Head != "" {
		var err error
		if s.head, err = s.locate(ctx, s.spec.Head); err != nil {
			return err
		}
		sum, err := s.hasher.File(ctx, s.head)
		if err != nil {
			return err
		}
		parts = append(parts, "head", sum)
	}
	if m.revision = parts[0]; len(parts) > 1 {
		m.revision = digest.Of(parts...)
	}
	return s.checkRevision(m.revision)
}
