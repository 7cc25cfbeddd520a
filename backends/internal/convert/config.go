package convert

import (
	"cmp"
	"fmt"
	"math"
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

type rope struct {
	Type          string  `json:"rope_type"`
	OldType       string  `json:"type"`
	Factor        float64 `json:"factor"`
	Theta         float64 `json:"rope_theta"`
	PartialRotary float64 `json:"partial_rotary_factor"`

	// Of Llama 3's scaling.
	Low      float64 `json:"low_freq_factor"`
	High     float64 `json:"high_freq_factor"`
	Original float64 `json:"original_max_position_embeddings"`
}

// readRope gathers what either spelling says of RoPE.
func (c *config) readRope() error {
	for _, r := range []*rope{c.Scaling, c.Rope} {
		if r == nil {
			continue
		}
		switch name := cmp.Or(r.Type, r.OldType); {
		case name == "llama3" && c.arch.scalesRope && r.Factor > 0 && r.Low > 0 && r.High > r.Low && r.Original > 0:
			c.llama3 = r
		case name != "default" && (name != "" || r.Factor != 0):
			return unknownf("the RoPE scaling %q", name)
		}
		c.Theta, c.PartialRotary = cmp.Or(r.Theta, c.Theta), cmp.Or(r.PartialRotary, c.PartialRotary)
	}
	if c.Interleaved || cmp.Or(c.PartialRotary, 1) != 1 {
		return unknownf("interleaved or partial RoPE")
	}
	return nil
}

// checkNoRope refuses layers without RoPE, unless they are the ones that llama.cpp assumes.
func (c *config) checkNoRope() error {
	every := c.arch.noRopeEvery
	if every == 0 {
		return nil
	}
	same := c.RopeLayers != nil || c.NoRopeEvery == every
	for layer, used := range c.RopeLayers[:min(len(c.RopeLayers), c.Layers)] {
		same = same && (used != 0) == ((layer+1)%every != 0)
	}
	if !same {
		return &Unknown{What: "no_rope_layers other than every fourth", Hopeless: true}
	}
	return nil
}

// ropeDivisors returns what Llama 3 divides each rotary frequency by: 1 for
// short waves, the whole factor for long ones, and a blend between.
func (c *config) ropeDivisors() []float32 {
	r, divisors := c.llama3, make([]float32, c.HeadSize/2)
	for i := range divisors {
		wavelength := 2 * math.Pi * math.Pow(c.Theta, float64(2*i)/float64(c.HeadSize))
		kept := min(max((r.Original/wavelength-r.Low)/(r.High-r.Low), 0), 1)
		divisors[i] = float32(1 / ((1-kept)/r.Factor + kept))
	}
	return divisors
}
