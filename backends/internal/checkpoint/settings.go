package checkpoint

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Settings are what a checkpoint's small files say.
type Settings struct {
	Dir        string // of the base
	AdapterDir string // of a PEFT adapter, or ""
	Config     Config
	Text       Text
}

// A Config is the part of config.json that every architecture has.
type Config struct {
	Type    string `json:"model_type"`
	Origin  string `json:"_name_or_path"`
	Context int    `json:"max_position_embeddings"`
	Text    struct {
		Context int `json:"max_position_embeddings"`
	} `json:"text_config"`
	Vision *struct{} `json:"vision_config"`
	Audio  *struct{} `json:"audio_config"`

	Window json.RawMessage `json:"sliding_window"` // of many types
}

// IgnoredWindow returns the size of a sliding window that llama.cpp does not apply, or 0.
func (c Config) IgnoredWindow() int {
	size, ignored := map[string]int{"mistral": 4096, "mixtral": 0, "phi3": 0}[c.Type] // transformers' defaults
	if ignored && c.Window != nil {
		size, _ = strconv.Atoi(string(c.Window)) // null is none
	}
	return size
}

func (c Config) origin() string {
	if c.Origin == "" {
		return ""
	}
	return fmt.Sprintf(" (its config.json names %s)", c.Origin)
}

func readSettings(base, adapter string, withText bool) (s Settings, err error) {
	s = Settings{Dir: base, AdapterDir: adapter}
	if err := weights.ReadJSON(base, "config.json", &s.Config); err != nil || !withText {
		return s, err
	}
	s.Text, err = readText(base, adapter)
	return s, err
}

// Preview reads a checkpoint's Settings without getting its weights, and without
// withText only its configs. It returns nil where those cannot be had, or for a
// GGUF, and Find then says what is wrong.
func Preview(ctx context.Context, tell progress.Func, names Names, withText bool) (*Settings, error) {
	dir := smallFiles(ctx, tell, names.Model, withText)
	if !strings.HasPrefix(names.Model, hub.Prefix) {
		if err := checkGathered(names.Model); err != nil {
			return nil, err
		}
	}
	adapter := ""
	if dir != "" && isAdapter(dir) {
		name, err := baseOf(dir, names)
		if err != nil {
			return nil, err
		}
		adapter, dir = dir, smallFiles(ctx, tell, name, withText)
	}
	if dir == "" || !atomicfile.Exists(filepath.Join(dir, "config.json")) {
		return nil, nil
	}
	s, err := readSettings(dir, adapter, withText)
	return &s, err
}

// smallFiles returns the folder that has a checkpoint's small files, or "".
func smallFiles(ctx context.Context, tell progress.Func, name string, withText bool) string {
	if !strings.HasPrefix(name, hub.Prefix) {
		path, _ := filepath.Abs(name)
		return path
	}
	client := hub.FromEnv(tell)
	ref, err := client.Resolve(ctx, name)
	if err != nil {
		return ""
	}
	dir, _ := client.FetchSome(ctx, ref, func(name string) bool {
		return name == "config.json" || name == "adapter_config.json" || withText && weights.OfTokenizer(name)
	})
	return dir
}

func isAdapter(dir string) bool { return atomicfile.Exists(filepath.Join(dir, "adapter_config.json")) }

// baseOf returns the name of the base of the adapter in dir.
func baseOf(dir string, names Names) (string, error) {
	var config struct {
		Base     string `json:"base_model_name_or_path"`
		Revision string `json:"revision"`
	}
	if err := weights.ReadJSON(dir, "adapter_config.json", &config); err != nil || names.Base != "" {
		return names.Base, err
	}
	for _, path := range []string{config.Base, filepath.Join(dir, config.Base)} {
		if config.Base != "" && atomicfile.Exists(filepath.Join(path, "config.json")) {
			return path, nil
		}
	}
	ref, err := hub.ParseRef(hub.Prefix + config.Base)
	if err != nil {
		return "", usage.Errorf("the adapter in %s names its base as %q, which is not here; pass --base", dir, config.Base)
	}
	ref.Revision = config.Revision
	return ref.String(), nil
}
