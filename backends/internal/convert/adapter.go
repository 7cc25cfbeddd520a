package convert

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Adapter checks a PEFT adapter against its base's folder and returns its GGUF.
func Adapter(dir, baseDir string) (*File, error) {
	base, err := readConfig(baseDir)
	if err != nil {
		return nil, err
	}
	c, err := weights.ReadAdapterConfig(dir)
	if err != nil {
		return nil, err
	}
	found, err := safetensors.List(filepath.Join(dir, "adapter_model.safetensors"))
	if err != nil {
		return nil, err
	}
	f := new(File)
	f.setString("general.architecture", base.arch.gguf)
	f.setString("general.type", "adapter")
	f.setString("adapter.type", "lora")
	f.setFloat("adapter.lora.alpha", c.PlainAlpha())
	for _, slot := range base.layout(!base.Tied) {
		a, hasA := found["base_model.model."+slot.from+".lora_A.weight"]
		b, hasB := found["base_model.model."+slot.from+".lora_B.weight"]
		if !hasA || !hasB || len(slot.shape) != 2 {
			continue
		}
		if !slices.Equal(a.Shape, []int{c.Rank, slot.shape[1]}) || !slices.Equal(b.Shape, []int{slot.shape[0], c.Rank}) {
			return nil, usage.Errorf("the adapter in %s does not fit its base at %s; "+
				"name the model that it was trained on with --base", dir, slot.from)
		}
		delete(found, a.Name)
		delete(found, b.Name)
		f.tensors = append(f.tensors, tensor{name: slot.to + ".weight.lora_a", source: a},
			tensor{name: slot.to + ".weight.lora_b", source: b, head: slot.head})
	}
	if left := slices.Sorted(maps.Keys(found)); len(left) > 0 {
		return nil, usage.Errorf("the adapter in %s has %s, which llama.cpp cannot apply to its base. "+
			"If --base names the model that it was trained on, %s",
			dir, left[0], weights.MergeAdvice)
	}
	return f, nil
}
