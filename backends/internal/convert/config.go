package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

type config struct {
	Vocabulary   int     `json:"vocab_size"`
	Context      int     `json:"max_position_embeddings"`
	Hidden       int     `json:"hidden_size"`
	Intermediate int     `json:"intermediate_size"`
	Layers       int     `json:"num_hidden_layers"`
	Heads        int     `json:"num_attention_heads"`
	KVHeads      int     `json:"num_key_value_heads"`
	HeadSize     int     `json:"head_dim"`
	Epsilon      float64 `json:"rms_norm_eps"`
	Theta        float64 `json:"rope_theta"`
	Tied         bool    `json:"tie_word_embeddings"`
	Activation   string  `json:"hidden_act"`

	Scaling       *rope   `json:"rope_scaling"`
	Rope          *rope   `json:"rope_parameters"` // from transformers 5 on
	Interleaved   bool    `json:"rope_interleaved"`
	PartialRotary float64 `json:"partial_rotary_factor"`
	AttentionBias bool    `json:"attention_bias"`
	MLPBias       bool    `json:"mlp_bias"`
	Quantisation  *struct {
		Method string `json:"quant_method"`
	} `json:"quantization_config"`
}

type rope struct {
	Type          string  `json:"rope_type"`
	OldType       string  `json:"type"`
	Factor        float64 `json:"factor"`
	Theta         float64 `json:"rope_theta"`
	PartialRotary float64 `json:"partial_rotary_factor"`
}

func readConfig(dir string) (config, error) {
	// The architecture comes first, since others give these keys other types.
	var kind struct {
		Architectures []string `json:"architectures"`
		Type          string   `json:"model_type"`
	}
	if err := weights.ReadJSON(dir, "config.json", &kind); err != nil {
		return config{}, err
	}
	if kind.Type != "llama" || len(kind.Architectures) > 0 && !slices.Equal(kind.Architectures, []string{"LlamaForCausalLM"}) {
		return config{}, unknownf(dir, "the architecture %s (model type %q)", strings.Join(kind.Architectures, ", "), kind.Type)
	}
	// These defaults are those of transformers.
	c := config{Context: 2048, Epsilon: 1e-6, Theta: 10000, Activation: "silu"}
	if err := weights.ReadJSON(dir, "config.json", &c); err != nil {
		return c, err
	}
	for _, r := range []*rope{c.Scaling, c.Rope} {
		if r == nil {
			continue
		}
		if name := cmp.Or(r.Type, r.OldType); name != "default" && (name != "" || r.Factor != 0) {
			return c, unknownf(dir, "the RoPE scaling %q", name)
		}
		c.Theta, c.PartialRotary = cmp.Or(r.Theta, c.Theta), cmp.Or(r.PartialRotary, c.PartialRotary)
	}
	switch {
	case c.Quantisation != nil:
		return c, unknownf(dir, "the quantisation %q", c.Quantisation.Method)
	case c.Activation != "silu":
		return c, unknownf(dir, "the activation %q", c.Activation)
	case c.AttentionBias || c.MLPBias:
		return c, unknownf(dir, "attention_bias or mlp_bias")
	case c.Interleaved || cmp.Or(c.PartialRotary, 1) != 1:
		return c, unknownf(dir, "interleaved or partial RoPE")
	case min(c.Vocabulary, c.Context, c.Hidden, c.Intermediate, c.Layers, c.Heads) <= 0 || c.Layers > 10000:
		return c, usage.Errorf("the config.json in %s lacks one of the model's sizes; restore it from the checkpoint", dir)
	}
	c.KVHeads, c.HeadSize = cmp.Or(c.KVHeads, c.Heads), cmp.Or(c.HeadSize, c.Hidden/c.Heads)
	if c.HeadSize <= 0 || c.HeadSize%2 != 0 {
		return c, unknownf(dir, "attention heads of size %d", c.HeadSize)
	}
	return c, nil
}
