package checkpoint

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Names are a model's files as the user names them.
type Names struct {
	Model string
	Base  string   // of an adapter folder
	LoRA  []string // GGUF adapters, as FILE or FILE:SCALE
	Head  string
}

// An Adapter is a LoRA adapter, and how strongly it is applied.
type Adapter struct {
	Part
	Scale float64
	Rank  int // of a PEFT adapter, once CheckPlain has passed it
}

// A Model is Names resolved to local files.
type Model struct {
	Base     Part
	Adapters []Adapter
	Head     Part // a pointer head, if it has a Path

	// Settings of a GGUF hold only its context length and chat template.
	Settings
	Revision string // of all of it, once it is hashed
}

// Context is the length that the Model was trained for, or 0.
func (m *Model) Context() int { return cmp.Or(m.Config.Text.Context, m.Config.Context) }

// Snapshot covers all of the Model's files.
func (m *Model) Snapshot() Snapshot {
	snapshot := slices.Concat(m.Base.Snapshot, m.Head.Snapshot)
	for _, a := range m.Adapters {
		snapshot = append(snapshot, a.Snapshot...)
	}
	return snapshot
}

// Find downloads and checks a model's files. It does not hash them.
func (h Hasher) Find(ctx context.Context, names Names) (*Model, error) {
	m, err := h.findBase(ctx, names)
	if err != nil {
		return nil, err
	}
	for _, name := range names.LoRA {
		a, err := h.findLoRA(ctx, name)
		if err != nil {
			return nil, err
		}
		m.Adapters = append(m.Adapters, a)
	}
	if names.Head != "" {
		if m.Head, err = h.findHead(ctx, names.Head); err != nil {
			return nil, err
		}
	}
	return m, m.inspect(names.Model)
}

func (h Hasher) findBase(ctx context.Context, names Names) (*Model, error) {
	own, err := h.findPart(ctx, names.Model)
	if err != nil {
		return nil, err
	}
	if !isAdapter(own.Path) {
		if names.Base != "" {
			return nil, usage.Errorf("--base is for a PEFT adapter, and %s has no adapter_config.json; drop --base", names.Model)
		}
		return &Model{Base: own}, nil
	}
	name, err := baseOf(own.Path, names)
	if err != nil {
		return nil, err
	}
	m := &Model{Adapters: []Adapter{{Part: own, Scale: 1}}}
	if m.Base, err = h.findPart(ctx, name); err != nil {
		return nil, fmt.Errorf("the base of %s (--base names another): %w", names.Model, err)
	}
	if !m.Base.Folder {
		return nil, usage.Errorf("the base of a PEFT adapter must be a checkpoint, not %s; "+
			"for a GGUF, convert the adapter and pass it with --lora", name)
	}
	m.AdapterDir = own.Path
	return m, checkAdapterFolder(own)
}

func (h Hasher) findLoRA(ctx context.Context, name string) (Adapter, error) {
	scale := 1.0
	if at := strings.LastIndexByte(name, ':'); at > 0 {
		if given, err := strconv.ParseFloat(name[at+1:], 64); err == nil {
			name, scale = name[:at], given
		}
	}
	if scale == 0 || math.IsNaN(scale) || math.IsInf(scale, 0) {
		return Adapter{}, usage.Errorf("the adapter %s would not be applied at the scale %g; give another, "+
			"or drop --lora", name, scale)
	}
	p, err := h.findPart(ctx, name)
	if err != nil {
		return Adapter{}, err
	}
	if p.Folder {
		return Adapter{}, usage.Errorf("--lora takes a GGUF adapter; pass the PEFT folder %s as --model, "+
			"with --base if need be", name)
	}
	if meta, err := readGGUF(p.Path); err != nil || !meta.adapter {
		return Adapter{}, cmp.Or(err, usage.Errorf("%s is not a LoRA adapter; check --lora", name))
	}
	return Adapter{Part: p, Scale: scale}, nil
}

func (h Hasher) findHead(ctx context.Context, name string) (Part, error) {
	path, err := h.Locate(ctx, name)
	if err != nil {
		return Part{}, err
	}
	file, err := Stat(path)
	return Part{Path: path, Snapshot: Snapshot{file.check}, files: []File{file}}, err
}

// inspect fills in the Settings.
func (m *Model) inspect(name string) (err error) {
	if m.Base.Folder {
		m.Settings, err = readSettings(m.Base.Path, m.AdapterDir, true)
		return err
	}
	meta, err := readGGUF(m.Base.Path)
	if meta.adapter {
		return usage.Errorf("%s is an adapter; pass it with --lora, and its base as --model", name)
	}
	m.Config.Context, m.Text.Template = meta.context, meta.template
	return err
}

// CheckPlain refuses a PEFT adapter that vLLM and llama-server would not apply as PEFT does.
func (m *Model) CheckPlain() error {
	if m.AdapterDir == "" {
		return nil
	}
	config, err := weights.ReadAdapterConfig(m.AdapterDir)
	if err != nil {
		return err
	}
	m.Adapters[0].Rank = config.Rank
	return cmp.Or(checkAdapterTensors(m.Adapters[0].Part, m.Base, config), m.checkVocabulary())
}

// Hash fills in the revisions of a Model, and fails if its files changed since Find.
func (h Hasher) Hash(ctx context.Context, m *Model) (err error) {
	if m.Base.Revision, err = h.revision(ctx, m.Base); err != nil {
		return err
	}
	if m.Base.Layout, err = h.layout(ctx, m.Base); err != nil {
		return err
	}
	parts := []string{m.Base.Revision}
	for i := range m.Adapters {
		a := &m.Adapters[i]
		if a.Revision, err = h.revision(ctx, a.Part); err != nil {
			return err
		}
		parts = append(parts, "adapter", a.Revision, strconv.FormatFloat(a.Scale, 'g', -1, 64))
	}
	if m.Head.Path != "" {
		if m.Head.Revision, err = h.revision(ctx, m.Head); err != nil {
			return err
		}
		parts = append(parts, "head", m.Head.Revision)
	}
	m.Revision = parts[0]
	if len(parts) > 1 {
		m.Revision = digest.Of(parts...)
	}
	return m.Snapshot().Unchanged()
}
