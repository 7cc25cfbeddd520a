package testkit

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"unicode"
)

// The tiny model's sizes. Its tokens are single bytes, but for a few.
const (
	Hidden     = 64
	Vocabulary = 288
	layers     = 2
	// EndOfTurn is the id of <|im_end|>.
	EndOfTurn = 257
)

// ChatML is the tiny model's chat template.
const ChatML = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}" +
	"{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"

// A Tensor is float32 values and their shape.
type Tensor struct {
	Shape  []int
	Values []float32
}

// Random returns a Tensor of one or two dimensions with normal values.
func Random(rng *rand.Rand, mean, spread float64, shape ...int) Tensor {
	t := Tensor{shape, make([]float32, shape[0]*append(shape, 1)[1])}
	for i := range t.Values {
		t.Values[i] = float32(mean + spread*rng.NormFloat64())
	}
	return t
}

// WriteTensors writes a safetensors file.
func WriteTensors(tb testing.TB, path string, tensors map[string]Tensor) {
	tb.Helper()
	writeTensors(tb, path, tensors, "F32", 4)
}

// WriteBfloat16 is WriteTensors with each value cut to its upper half.
func WriteBfloat16(tb testing.TB, path string, tensors map[string]Tensor) {
	tb.Helper()
	writeTensors(tb, path, tensors, "BF16", 2)
}

func writeTensors(tb testing.TB, path string, tensors map[string]Tensor, dtype string, width int) {
	header := map[string]any{"__metadata__": map[string]string{"format": "pt"}}
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(tensors)) {
		start := len(data)
		for _, value := range tensors[name].Values {
			data = append(data, binary.LittleEndian.AppendUint32(nil, math.Float32bits(value))[4-width:]...)
		}
		header[name] = map[string]any{"dtype": dtype, "shape": tensors[name].Shape, "data_offsets": []int{start, len(data)}}
	}
	text := Must(json.Marshal(header))(tb)
	WriteFile(tb, filepath.Dir(path), filepath.Base(path),
		string(slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(text))), text, data)))
}

// Weights returns a random two-layer Llama that leans towards letters, as a
// model that understood the prompt would.
func Weights(seed uint64) map[string]Tensor {
	rng := rand.New(rand.NewPCG(seed, 0))
	embedding, output := Random(rng, 0, 1, Vocabulary, Hidden), Random(rng, 0, 0.15, Vocabulary, Hidden)
	for id := range Vocabulary {
		embedding.Values[id*Hidden], output.Values[id*Hidden] = 12, 0
		if id < 128 && unicode.IsLetter(rune(id)) {
			output.Values[id*Hidden] = 1
		}
	}
	tensors := map[string]Tensor{"model.embed_tokens.weight": embedding, "lm_head.weight": output,
		"model.norm.weight": Random(rng, 1, 0.05, Hidden)}
	for layer := range layers {
		prefix := fmt.Sprintf("model.layers.%d.", layer)
		for _, name := range []string{"input_layernorm", "post_attention_layernorm"} {
			tensors[prefix+name+".weight"] = Random(rng, 1, 0.05, Hidden)
		}
		for _, name := range []string{"self_attn.q", "self_attn.k", "self_attn.v", "self_attn.o", "mlp.gate", "mlp.up",
			"mlp.down"} {
			spread := 0.12
			if name == "self_attn.q" || name == "self_attn.k" { // sharp attention, so that the prompt matters
				spread = 0.35
			}
			tensors[prefix+name+"_proj.weight"] = Random(rng, 0, spread, Hidden, Hidden)
		}
	}
	return tensors
}

// Checkpoint writes Weights as a checkpoint folder.
func Checkpoint(tb testing.TB, seed uint64) string {
	tb.Helper()
	dir := tb.TempDir()
	WriteTensors(tb, filepath.Join(dir, "model.safetensors"), Weights(seed))
	WriteFile(tb, dir, "config.json", fmt.Sprintf(`{"architectures": ["LlamaForCausalLM"], "model_type": "llama", "vocab_size": %d,
		"hidden_size": %d, "intermediate_size": %[2]d, "num_hidden_layers": %d, "num_attention_heads": 2, "num_key_value_heads": 2,
		"max_position_embeddings": 4096, "rms_norm_eps": 1e-5, "rope_theta": 10000, "rope_scaling": null, "eos_token_id": %d}`,
		Vocabulary, Hidden, layers, EndOfTurn))
	WriteFile(tb, dir, "chat_template.jinja", ChatML)
	WriteFile(tb, dir, "tokenizer_config.json",
		`{"tokenizer_class": "PreTrainedTokenizerFast", "bos_token": "<|im_start|>", "eos_token": "<|im_end|>"}`)
	WriteFile(tb, dir, "tokenizer.json", tokenizer(tb))
	return dir
}

func tokenizer(tb testing.TB) string {
	// Byte-level BPE spells the bytes that do not print with letters from U+0100 on.
	vocab, spare := map[string]int{"<|im_start|>": 256, "<|im_end|>": EndOfTurn, "Ġt": 258}, rune(256)
	for b := range rune(256) {
		if b > ' ' && b < 127 || b > 160 && b != 173 {
			vocab[string(b)] = int(b)
		} else {
			vocab[string(spare)] = int(b)
			spare++
		}
	}
	const flags = `"special": true, "single_word": false, "lstrip": false, "rstrip": false, "normalized": false`
	const byteLevel = `{"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true, "use_regex": true}`
	return fmt.Sprintf(`{"version": "1.0", "normalizer": null, "post_processor": null, "decoder": %s,
		"added_tokens": [{"id": 256, "content": "<|im_start|>", %s}, {"id": 257, "content": "<|im_end|>", %[2]s}],
		"pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "Digits", "individual_digits": true}, %[1]s]},
		"model": {"type": "BPE", "merges": ["Ġ t"], "vocab": %[3]s}}`, byteLevel, flags, Must(json.Marshal(vocab))(tb))
}

// Adapter writes a PEFT adapter for a Checkpoint. With a strength of 0 it
// changes nothing.
func Adapter(tb testing.TB, base string, seed uint64, strength float64) string {
	tb.Helper()
	dir, rng, tensors := tb.TempDir(), rand.New(rand.NewPCG(seed, 1)), map[string]Tensor{}
	for layer := range layers {
		for _, name := range []string{"q_proj", "v_proj"} {
			prefix := fmt.Sprintf("base_model.model.model.layers.%d.self_attn.%s.", layer, name)
			tensors[prefix+"lora_A.weight"], tensors[prefix+"lora_B.weight"] = Random(rng, 0, 0.2, 4, Hidden),
				Random(rng, 0, strength, Hidden, 4)
		}
	}
	WriteTensors(tb, filepath.Join(dir, "adapter_model.safetensors"), tensors)
	WriteFile(tb, dir, "adapter_config.json", fmt.Sprintf(
		`{"peft_type": "LORA", "base_model_name_or_path": %q, "r": 4, "lora_alpha": 8, "target_modules": ["q_proj", "v_proj"]}`, base))
	return dir
}

// Head writes a pointer head for a Checkpoint.
func Head(tb testing.TB, seed uint64) string {
	tb.Helper()
	path, rng := filepath.Join(tb.TempDir(), "head.safetensors"), rand.New(rand.NewPCG(seed, 2))
	WriteTensors(tb, path, map[string]Tensor{
		"norm.weight": Random(rng, 1, 0.1, Hidden), "norm.bias": Random(rng, 0, 0.1, Hidden),
		"q.weight": Random(rng, 0, 0.2, 8, Hidden), "q.bias": Random(rng, 0, 0.1, 8),
		"k.weight": Random(rng, 0, 0.2, 8, Hidden), "k.bias": Random(rng, 0, 0.1, 8),
	})
	return path
}
