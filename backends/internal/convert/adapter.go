package convert

import (
	"maps"
	"math"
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
	if c.RankStable { // scaled by alpha/sqrt(r), where llama.cpp uses alpha/r
		c.Alpha *= math.Sqrt(float64(c.Rank))
	}
	f := new(File)
	f.setString("general.architecture", "llama")
	f.setString("general.type", "adapter")
	f.setString("adapter.type", "lora")
	f.setFloat("adapter.lora.alpha", c.Alpha)
	for _, slot := range base.layout(!base.Tied) {
		a, hasA := found["base_model.model."+slot.from+".lora_A.weight"]
		b, hasB := found["base_model.model."+slot.from+".lora_B.weight"]
		if !hasA || !hasB || len(slot.shape) != 2 {
			continue
		}
		if !slices.Equal(a.Shape, []int{c.Rank, slot.shape[1]}) || !slices.Equal(b.Shape, []int{slot.shape[0], c.Rank}) {
			return nil, usage.Errorf("the adapter in %s does not fit its base at %s; name the model that it was trained on with --base", dir, slot.from)
		}
		delete(found, a.Name)
		delete(found, b.Name)
		f.tensors = append(f.tensors, tensor{slot.to + ".weight.lora_a", a, 0, true}, tensor{slot.to + ".weight.lora_b", b, slot.head, true})
	}
	// llama.cpp takes an alpha of 0 to mean a scale of 1.
	if left := slices.Sorted(maps.Keys(found)); len(left) > 0 || c.Transposed || c.Alpha == 0 {
		return nil, usage.Errorf("the built-in converter does not know %s. Convert it in a llama.cpp checkout and pass it with --lora:\n  python convert_lora_to_gguf.py %q --base %q",
			append(left, "fan_in_fan_out or a lora_alpha of 0")[0], dir, baseDir)
	}
	return f, nil
}
