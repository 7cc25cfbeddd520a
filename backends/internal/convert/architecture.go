package convert

import (
	"fmt"
	"strings"
)

// An architecture is a row for one model type of transformers.
type architecture struct {
	modelType, class string
	gguf             string // llama.cpp's name
	// version is part of the cache key. It goes up whenever the output for a
	// checkpoint that was converted before would change.
	version string
	// defaults are those of transformers, where config.json is silent.
	defaults config

	interleaved bool // llama.cpp wants the two rotary halves of each head interleaved
	scalesRope  bool // llama.cpp takes Llama 3's scaling as a tensor
	qkvBias     bool
	qkNorm      bool
	noRopeEvery int // llama.cpp leaves RoPE out of every such layer, whatever the file says
}

var architectures = []architecture{
	{
		modelType: "llama", class: "LlamaForCausalLM", gguf: "llama", version: "1",
		defaults: config{Context: 2048, Theta: 1e4}, interleaved: true, scalesRope: true,
	},
	{
		modelType: "smollm3", class: "SmolLM3ForCausalLM", gguf: "smollm3", version: "smollm3.1",
		defaults: config{Context: 32768, Theta: 2e6, KVHeads: 4, Tied: true, NoRopeEvery: 4}, interleaved: true, noRopeEvery: 4,
	},
	{
		modelType: "qwen2", class: "Qwen2ForCausalLM", gguf: "qwen2", version: "qwen2.1",
		defaults: config{Context: 32768, Theta: 1e4, KVHeads: 32}, qkvBias: true,
	},
	{
		modelType: "qwen3", class: "Qwen3ForCausalLM", gguf: "qwen3", version: "qwen3.1",
		defaults: config{Context: 32768, Theta: 1e4, KVHeads: 32, HeadSize: 128}, qkNorm: true,
	},
}

// Versions lists the version of every architecture.
func Versions() string {
	var versions []string
	for _, a := range architectures {
		versions = append(versions, a.version)
	}
	return strings.Join(versions, " ")
}

// A slot is one tensor's name in each format.
type slot struct {
	from, to string
	suffix   string // of both names
	shape    []int
	head     int // the rows of each attention head, if they are to be interleaved
}

func (c config) layout(withOutput bool) []slot {
	const weight = ".weight"
	slots := []slot{
		{"model.embed_tokens", "token_embd", weight, []int{c.Vocabulary, c.Hidden}, 0},
		{"model.norm", "output_norm", weight, []int{c.Hidden}, 0},
	}
	if withOutput {
		slots = append(slots, slot{"lm_head", "output", weight, []int{c.Vocabulary, c.Hidden}, 0})
	}
	for layer := range c.Layers {
		for _, s := range c.layerLayout() {
			s.from, s.to = fmt.Sprintf("model.layers.%d.%s", layer, s.from), fmt.Sprintf("blk.%d.%s", layer, s.to)
			slots = append(slots, s)
		}
	}
	return slots
}

func (c config) layerLayout() []slot {
	const weight, bias = ".weight", ".bias"
	query, key, head := c.Heads*c.HeadSize, c.KVHeads*c.HeadSize, 0
	if c.arch.interleaved {
		head = c.HeadSize
	}
	slots := []slot{
		{"input_layernorm", "attn_norm", weight, []int{c.Hidden}, 0},
		{"self_attn.q_proj", "attn_q", weight, []int{query, c.Hidden}, head},
		{"self_attn.k_proj", "attn_k", weight, []int{key, c.Hidden}, head},
		{"self_attn.v_proj", "attn_v", weight, []int{key, c.Hidden}, 0},
		{"self_attn.o_proj", "attn_output", weight, []int{c.Hidden, query}, 0},
		{"post_attention_layernorm", "ffn_norm", weight, []int{c.Hidden}, 0},
		{"mlp.gate_proj", "ffn_gate", weight, []int{c.Intermediate, c.Hidden}, 0},
		{"mlp.up_proj", "ffn_up", weight, []int{c.Intermediate, c.Hidden}, 0},
		{"mlp.down_proj", "ffn_down", weight, []int{c.Hidden, c.Intermediate}, 0},
	}
	if c.arch.qkvBias {
		slots = append(slots,
			slot{"self_attn.q_proj", "attn_q", bias, []int{query}, 0},
			slot{"self_attn.k_proj", "attn_k", bias, []int{key}, 0},
			slot{"self_attn.v_proj", "attn_v", bias, []int{key}, 0})
	}
	if c.arch.qkNorm {
		slots = append(slots,
			slot{"self_attn.q_norm", "attn_q_norm", weight, []int{c.HeadSize}, 0},
			slot{"self_attn.k_norm", "attn_k_norm", weight, []int{c.HeadSize}, 0})
	}
	return slots
}
