package convert

import (
	"cmp"
	"fmt"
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

	SlidingWindow bool     `json:"use_sliding_window"`
	FullLayers    int      `json:"max_window_layers"` // those before the window starts
	LayerTypes    []string `json:"layer_types"`
	RopeLayers    []int    `json:"no_rope_layers"` // 1 where a layer does use RoPE
	NoRopeEvery   int      `json:"no_rope_layer_interval"`

	arch   *architecture
	llama3 *rope // its scaling, if it has that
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
	i := slices.IndexFunc(architectures, func(a architecture) bool {
		return a.modelType == kind.Type && (len(kind.Architectures) == 0 || slices.Equal(kind.Architectures, []string{a.class}))
	})
	if i < 0 {
		return config{}, unknownf("the architecture %s (model type %q)", strings.Join(kind.Architectures, ", "), kind.Type)
	}
	c := architectures[i].defaults
	c.arch, c.Epsilon, c.Activation = &architectures[i], 1e-6, "silu"
	if err := weights.ReadJSON(dir, "config.json", &c); err != nil {
		return c, err
	}
	if min(c.Vocabulary, c.Context, c.Hidden, c.Intermediate, c.Layers, c.Heads) <= 0 || c.Layers > 10000 {
		return c, usage.Errorf("the config.json in %s lacks one of the model's sizes; restore it from the checkpoint", dir)
	}
	c.KVHeads, c.HeadSize = cmp.Or(min(c.KVHeads, c.Heads), c.Heads), cmp.Or(c.HeadSize, c.Hidden/c.Heads)
	err := cmp.Or(c.checkNoRope(), c.checkAttention(), c.readRope())
	return c, err
}

func (c *config) checkAttention() error {
	windowed := slices.ContainsFunc(c.LayerTypes, func(kind string) bool { return kind != "full_attention" })
	switch {
	case windowed || c.LayerTypes == nil && c.SlidingWindow && c.FullLayers < c.Layers:
		return &Unknown{What: "a sliding window in a " + c.arch.modelType + " model", Hopeless: true}
	case c.Activation != "silu":
		return &Unknown{What: fmt.Sprintf("the activation %q", c.Activation), Hopeless: true}
	case c.Quantisation != nil:
		return unknownf("the quantisation %q", c.Quantisation.Method)
	case c.AttentionBias && !c.arch.qkvBias || c.MLPBias:
		return unknownf("attention_bias or mlp_bias")
	case c.HeadSize <= 0 || c.HeadSize%2 != 0:
		return unknownf("attention heads of size %d", c.HeadSize)
	}
	return nil
}
