// Package convert writes Llama checkpoints and their LoRA adapters as
// unquantised GGUF files. It refuses whatever it does not know, because a guess
// would give wrong scores and no error.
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

// Version is part of the cache key. It goes up whenever the output changes.
const Version = "1"

func unknownf(dir, format string, args ...any) error {
	return usage.Errorf("the built-in converter does not know %s. Use --backend openai to start vLLM, or convert it in a llama.cpp checkout and pass the GGUF:\n  python convert_hf_to_gguf.py %q --outfile model.gguf",
		fmt.Sprintf(format, args...), dir)
}

// Model checks a checkpoint folder and returns its GGUF.
func Model(dir string) (*File, error) {
	c, err := readConfig(dir)
	if err != nil {
		return nil, err
	}
	f := new(File)
	f.setString("general.architecture", "llama")
	f.setInt("llama.vocab_size", c.Vocabulary)
	f.setInt("llama.context_length", c.Context)
	f.setInt("llama.embedding_length", c.Hidden)
	f.setInt("llama.feed_forward_length", c.Intermediate)
	f.setInt("llama.block_count", c.Layers)
	f.setInt("llama.attention.head_count", c.Heads)
	f.setInt("llama.attention.head_count_kv", c.KVHeads)
	f.setInt("llama.attention.key_length", c.HeadSize)
	f.setInt("llama.attention.value_length", c.HeadSize)
	f.setInt("llama.rope.dimension_count", c.HeadSize)
	f.setFloat("llama.rope.freq_base", c.Theta)
	f.setFloat("llama.attention.layer_norm_rms_epsilon", c.Epsilon)
	if err := f.addTokenizer(dir, c); err != nil {
		return nil, err
	}
	found, err := listTensors(dir)
	if err != nil {
		return nil, err
	}
	// transformers unties the output from the embedding when both are saved.
	_, hasOutput := found["lm_head.weight"]
	for _, slot := range c.layout(hasOutput || !c.Tied) {
		source, ok := found[slot.from+".weight"]
		switch {
		case !ok:
			return nil, usage.Errorf("%s lacks the tensor %s.weight; check that the checkpoint is whole", dir, slot.from)
		case !source.Float():
			return nil, unknownf(dir, "tensors of the type %s", source.Type)
		case !slices.Equal(source.Shape, slot.shape):
			return nil, usage.Errorf("%s has the shape %v, but config.json implies %v; check that the files belong together", source.Name, source.Shape, slot.shape)
		}
		delete(found, source.Name)
		f.tensors = append(f.tensors, tensor{slot.to + ".weight", source, slot.head, len(slot.shape) == 1 || source.Type == "F32"})
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if !strings.HasSuffix(name, "rotary_emb.inv_freq") { // derived from the config
			return nil, unknownf(dir, "the tensor %s", name)
		}
	}
	fileType := tensorF16
	if f.tensors[0].full {
		fileType = tensorF32
	}
	f.setInt("general.file_type", fileType)
	return f, nil
}

// A slot is one weight's name in each format.
type slot struct {
	from, to string
	shape    []int
	head     int
}

func (c config) layout(withOutput bool) []slot {
	query, key := c.Heads*c.HeadSize, c.KVHeads*c.HeadSize
	slots := []slot{
		{"model.embed_tokens", "token_embd", []int{c.Vocabulary, c.Hidden}, 0},
		{"model.norm", "output_norm", []int{c.Hidden}, 0},
	}
	if withOutput {
		slots = append(slots, slot{"lm_head", "output", []int{c.Vocabulary, c.Hidden}, 0})
	}
	for layer := range c.Layers {
		for _, s := range []slot{
			{"input_layernorm", "attn_norm", []int{c.Hidden}, 0},
			{"self_attn.q_proj", "attn_q", []int{query, c.Hidden}, c.HeadSize},
			{"self_attn.k_proj", "attn_k", []int{key, c.Hidden}, c.HeadSize},
			{"self_attn.v_proj", "attn_v", []int{key, c.Hidden}, 0},
			{"self_attn.o_proj", "attn_output", []int{c.Hidden, query}, 0},
			{"post_attention_layernorm", "ffn_norm", []int{c.Hidden}, 0},
			{"mlp.gate_proj", "ffn_gate", []int{c.Intermediate, c.Hidden}, 0},
			{"mlp.up_proj", "ffn_up", []int{c.Intermediate, c.Hidden}, 0},
			{"mlp.down_proj", "ffn_down", []int{c.Hidden, c.Intermediate}, 0},
		} {
			s.from, s.to = fmt.Sprintf("model.layers.%d.%s", layer, s.from), fmt.Sprintf("blk.%d.%s", layer, s.to)
			slots = append(slots, s)
		}
	}
	return slots
}

// listTensors reads the files in the order that transformers prefers them: one
// whole file, else the shards that the index names.
func listTensors(dir string) (map[string]safetensors.Tensor, error) {
	paths, err := weights.InFolder(dir)
	if err != nil {
		return nil, err
	}
	var index struct {
		Files map[string]string `json:"weight_map"`
	}
	if whole := filepath.Join(dir, "model.safetensors"); slices.Contains(paths, whole) {
		paths = []string{whole}
	} else if err := weights.ReadJSON(dir, "model.safetensors.index.json", &index); err == nil {
		paths = nil
		for _, name := range slices.Compact(slices.Sorted(maps.Values(index.Files))) {
			paths = append(paths, filepath.Join(dir, filepath.Base(name)))
		}
	}
	all := map[string]safetensors.Tensor{}
	for _, path := range paths {
		if filepath.Ext(path) == ".bin" {
			return nil, unknownf(dir, "pickled weights such as %s", filepath.Base(path))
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
