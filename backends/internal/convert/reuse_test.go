package convert_test

import (
	"bytes"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
)

// tiny writes a random two-layer model. It is here since only this package writes GGUF.
func tiny(t *testing.T, architecture string, sizes map[string]int, shapes map[string][]int) string {
	const h = testkit.Hidden
	rng, tensors := rand.New(rand.NewPCG(1, 1)), map[string]testkit.Tensor{}
	shapes["token_embd.weight"], shapes["output_norm.weight"], shapes["blk.0.attn_norm.weight"] = []int{testkit.Vocabulary, h}, []int{h}, []int{h}
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		mean := map[bool]float64{true: 1}[strings.Contains(name,
			"norm")] - map[bool]float64{true: 1}[strings.HasSuffix(name, "ssm_a")]
		for _, layer := range []string{"blk.0", "blk.1"} {
			tensors[strings.Replace(name, "blk.0", layer, 1)] = testkit.Random(rng, mean, 0.15, shapes[name]...)
		}
	}
	path := filepath.Join(t.TempDir(), "tensors.safetensors")
	testkit.WriteTensors(t, path, tensors)
	sizes["context_length"], sizes["embedding_length"], sizes["block_count"] = 4096, h, 2
	var out bytes.Buffer
	testkit.Check(t, testkit.Must(convert.Other(architecture, sizes, testkit.Checkpoint(t, 1), path))(t).Write(t.Context(), &out, nil))
	return testkit.WriteFile(t, t.TempDir(), "tiny.gguf", out.String())
}

func TestOtherArchitecturesReuseTheirPrefix(t *testing.T) {
	const h = testkit.Hidden
	square := []int{h, h}
	for name, model := range map[string]string{
		"recurrent": tiny(t, "mamba", map[string]int{
			"feed_forward_length": 0, "attention.head_count": 0, "ssm.conv_kernel": 4, "ssm.inner_size": 2 * h,
			"ssm.state_size": 16, "ssm.time_step_rank": 4,
		}, map[string][]int{
			"blk.0.ssm_in.weight": {4 * h, h}, "blk.0.ssm_conv1d.weight": {2 * h, 4}, "blk.0.ssm_conv1d.bias": {2 * h},
			"blk.0.ssm_x.weight":  {36, 2 * h},
			"blk.0.ssm_dt.weight": {2 * h, 4}, "blk.0.ssm_dt.bias": {2 * h}, "blk.0.ssm_a": {2 * h, 16},
			"blk.0.ssm_d": {2 * h}, "blk.0.ssm_out.weight": {h, 2 * h},
		}),
		"sliding window": tiny(t, "gemma3", map[string]int{"feed_forward_length": h, "attention.head_count": 2,
			"attention.sliding_window": 64, "attention.sliding_window_pattern": 2}, map[string][]int{
			"blk.0.attn_q.weight": square, "blk.0.attn_k.weight": square, "blk.0.attn_v.weight": square,
			"blk.0.attn_output.weight": square,
			"blk.0.attn_q_norm.weight": {h / 2}, "blk.0.attn_k_norm.weight": {h / 2},
			"blk.0.post_attention_norm.weight": {h}, "blk.0.post_ffw_norm.weight": {h},
			"blk.0.ffn_gate.weight": square, "blk.0.ffn_up.weight": square, "blk.0.ffn_down.weight": square,
			"blk.0.ffn_norm.weight": {h},
		}),
	} {
		t.Run(name, func(t *testing.T) {
			testkit.NeedProgram(t, "llama-server")
			cfg := engine.Config{Suite: testkit.Suite(60, 3, 5)}
			for i := range cfg.Suite.Tasks {
				cfg.Suite.Tasks[i].Query += strings.Repeat(" And more.", 60)
			}
			server, _ := testkit.Open(t, source.Spec{Model: model, Slots: 1}, 2500)
			result := testkit.Must(engine.Run(t.Context(), cfg, backends.Replicas{server}))(t)
			// The state is some 40% of each prompt, and is new in 1 question of 15.
			w := result.Summary.Work
			if share := float64(w.ComputedTokens) / float64(w.ComputedTokens+w.ReusedTokens); share > 0.65 {
				t.Errorf("the server computed %.2f of the tokens: %+v", share, w)
			} else {
				t.Logf("the server computed %.2f of the tokens: %+v", share, w)
			}
			cold, _ := testkit.Open(t, source.Spec{Model: model, Slots: 1}, 2500)
			q := prompts.NewBuilder(cfg.Suite, 52, 0).Questions(&cfg.Suite.Tasks[2], 3)[4][2]
			for i, value := range testkit.Must(cold.Read(t.Context(), 0, q))(t).Logprobs {
				if warm := result.Run[2].Decisions[4][2].Logprobs[i]; math.Abs(*value-*warm) > 0.01 {
					t.Errorf("option %d has %g cold and %g warm", i, *value, *warm)
				}
			}
		})
	}
}
