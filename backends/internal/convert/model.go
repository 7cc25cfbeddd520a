// Package convert writes the checkpoints of a few architectures, and their LoRA
// adapters, as unquantised GGUF files. It refuses whatever it does not know,
// because a guess would give wrong scores and no error.
package convert

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Unknown is the error for what a sound checkpoint has and this package cannot write.
type Unknown struct {
	What string
	// Hopeless is set where llama.cpp's own converter would take it, and give wrong values.
	Hopeless bool
}

func (u *Unknown) Error() string { return "the built-in converter does not know " + u.What }

func unknownf(format string, args ...any) error { return &Unknown{What: fmt.Sprintf(format, args...)} }

// Check is the part of Model that needs no weights. Without a tokenizerDir it reads only config.json.
func Check(dir, tokenizerDir string) error {
	c, err := readConfig(dir)
	if err != nil || tokenizerDir == "" {
		return err
	}
	return new(File).addTokenizer(tokenizerDir, c)
}

// Model checks a checkpoint folder and returns its GGUF, with the tokenizer of that folder or of another.
func Model(dir, tokenizerDir string) (*File, error) {
	c, err := readConfig(dir)
	if err != nil {
		return nil, err
	}
	f := &File{Version: c.arch.version}
	f.addSizes(c)
	if err := f.addTensors(dir, c); err != nil {
		return nil, err
	}
	if err := f.addTokenizer(tokenizerDir, c); err != nil {
		return nil, err
	}
	f.setInt("general.file_type", int(f.tensors[0].kind))
	return f, nil
}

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

func (f *File) addSizes(c config) {
	f.setString("general.architecture", c.arch.gguf)
	prefix := c.arch.gguf + "."
	f.setInt(prefix+"vocab_size", c.Vocabulary)
	f.setInt(prefix+"context_length", c.Context)
	f.setInt(prefix+"embedding_length", c.Hidden)
	f.setInt(prefix+"feed_forward_length", c.Intermediate)
	f.setInt(prefix+"block_count", c.Layers)
	f.setInt(prefix+"attention.head_count", c.Heads)
	f.setInt(prefix+"attention.head_count_kv", c.KVHeads)
	f.setInt(prefix+"attention.key_length", c.HeadSize)
	f.setInt(prefix+"attention.value_length", c.HeadSize)
	f.setInt(prefix+"rope.dimension_count", c.HeadSize)
	f.setFloat(prefix+"rope.freq_base", c.Theta)
	f.setFloat(prefix+"attention.layer_norm_rms_epsilon", c.Epsilon)
}

func (f *File) addTensors(dir string, c config) error {
	found, err := listTensors(dir)
	if err != nil {
		return err
	}
	// transformers unties the output from the embedding when both are saved.
	_, hasOutput := found["lm_head.weight"]
	for i, slot := range c.layout(hasOutput || !c.Tied) {
		source, ok := found[slot.from+slot.suffix]
		switch {
		case !ok:
			return usage.Errorf("%s lacks the tensor %s; check that the checkpoint is whole", dir, slot.from+slot.suffix)
		case !source.Float():
			return unknownf("tensors of the type %s", source.Type)
		case i == 0 && len(source.Shape) == 2 && source.Shape[0] != c.Vocabulary && source.Shape[1] == c.Hidden:
			return usage.Errorf("the embeddings in %s were resized to %d tokens, but its config.json has a vocab_size of %d; "+
				"set that to %[2]d",
				dir, source.Shape[0], c.Vocabulary)
		case !slices.Equal(source.Shape, slot.shape):
			return usage.Errorf("%s has the shape %v, but config.json implies %v; check that the files belong together",
				source.Name, source.Shape, slot.shape)
		}
		delete(found, source.Name)
		t := tensor{name: slot.to + slot.suffix, source: source, head: slot.head, kind: tensorF16}
		if len(slot.shape) == 1 || source.Type == "F32" {
			t.kind = tensorF32
		}
		f.tensors = append(f.tensors, t)
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if !strings.HasSuffix(name, "rotary_emb.inv_freq") { // derived from the config
			return unknownf("the tensor %s", name)
		}
	}
	if c.llama3 != nil {
		divisors := c.ropeDivisors()
		f.tensors = append(f.tensors, tensor{name: "rope_freqs.weight",
			source: safetensors.Tensor{Shape: []int{len(divisors)}}, values: divisors})
	}
	return nil
}

// listTensors reads the files in the order that transformers prefers them: one
// whole file, else the shards that the index names.
func listTensors(dir string) (map[string]safetensors.Tensor, error) {
	paths, err := weights.InFolder(dir)
	if err != nil {
		return nil, err
	}
	if whole := filepath.Join(dir, "model.safetensors"); slices.Contains(paths, whole) {
		paths = []string{whole}
	} else if indexed := weights.Indexed(dir); indexed != nil {
		paths = nil
		for _, name := range indexed {
			paths = append(paths, filepath.Join(dir, filepath.Base(name)))
		}
	}
	all := map[string]safetensors.Tensor{}
	for _, path := range paths {
		if filepath.Ext(path) == ".bin" {
			return nil, unknownf("pickled weights such as %s", filepath.Base(path))
		}
		if filepath.Ext(path) != ".safetensors" {
			continue
		}
		tensors, err := safetensors.List(path)
		if err != nil {
			return nil, err
		}
		for name, t := range tensors {
			if _, repeated := all[name]; repeated {
				return nil, usage.Errorf("two files in %s hold the tensor %s; remove the stale one", dir, name)
			}
			all[name] = t
		}
	}
	return all, nil
}
