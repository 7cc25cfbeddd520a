package convert_test

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func gguf(t *testing.T, dir string) []byte {
	t.Helper()
	var out bytes.Buffer
	testkit.Check(t, testkit.Must(convert.Model(dir))(t).Write(t.Context(), &out))
	return out.Bytes()
}

func TestShardsConvertAsOneFileDoes(t *testing.T) {
	dir := testkit.Checkpoint(t, 1)
	whole, tensors := gguf(t, dir), testkit.Weights(1)
	testkit.Check(t, os.Remove(filepath.Join(dir, "model.safetensors")))
	files := []string{"model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"}
	shards, index := []map[string]testkit.Tensor{{}, {}}, []string{}
	for i, name := range slices.Sorted(maps.Keys(tensors)) {
		shards[i%2][name], index = tensors[name], append(index, `"`+name+`": "`+files[i%2]+`"`)
	}
	for i, name := range files {
		testkit.WriteTensors(t, filepath.Join(dir, name), shards[i])
	}
	testkit.WriteFile(t, dir, "model.safetensors.index.json", `{"weight_map": {`+strings.Join(index, ",")+`}}`)
	if !bytes.Equal(whole, gguf(t, dir)) {
		t.Error("the sharded checkpoint gives another GGUF")
	}
}

func TestWhatIsUnknownIsRefusedByName(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, named string }{
		{"config.json", "LlamaForCausalLM", "Qwen3ForCausalLM", "Qwen3ForCausalLM"},
		{"config.json", `"rope_scaling": null`, `"rope_scaling": {"rope_type": "llama3", "factor": 8}`, "llama3"},
		{"config.json", `"rope_scaling": null`, `"attention_bias": true`, "attention_bias"},
		{"tokenizer.json", `{"type": "Digits", "individual_digits": true}`, `{"type": "Split", "pattern": {"Regex": "x"}}`, "Split"},
	} {
		dir := testkit.Checkpoint(t, 1)
		testkit.WriteFile(t, dir, c.file, strings.Replace(string(testkit.Must(os.ReadFile(filepath.Join(dir, c.file)))(t)), c.old, c.replacement, 1))
		if _, err := convert.Model(dir); !usage.Is(err) || !strings.Contains(err.Error(), c.named) || !strings.Contains(err.Error(), "convert_hf_to_gguf.py") {
			t.Errorf("%s: %v", c.named, err)
		}
	}
}
