package convert_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	ollama "github.com/ollama/ollama/fs/gguf"

	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func gguf(t *testing.T, dir string) []byte {
	t.Helper()
	var out bytes.Buffer
	testkit.Check(t, testkit.Must(convert.Model(dir, dir))(t).Write(t.Context(), &out, nil))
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

func edited(t *testing.T, file, old, replacement string) string {
	dir := testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(dir, file), old, replacement)
	return dir
}

const digits = `{"type": "Digits", "individual_digits": true}`

func TestWhatIsUnknownIsRefusedByName(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, named string }{
		{"config.json", "LlamaForCausalLM", "LlamaForSequenceClassification", "LlamaForSequenceClassification"},
		{"config.json", `"rope_scaling": null`, `"rope_scaling": {"rope_type": "yarn", "factor": 8}`, "yarn"},
		{"config.json", `"rope_scaling": null`, `"attention_bias": true`, "attention_bias"},
		{"config.json", `"rope_scaling": null`, `"layer_types": ["full_attention", "sliding_attention"]`, "sliding window"},
		{"tokenizer.json", digits, `{"type": "Split", "pattern": {"Regex": "x"}}`, "Split"},
		{"tokenizer.json", `"normalizer": null`, `"normalizer": {"type": "Lowercase"}`, "Lowercase"},
	} {
		dir := edited(t, c.file, c.old, c.replacement)
		if _, err := convert.Model(dir, dir); !errors.As(err, new(*convert.Unknown)) || !strings.Contains(err.Error(), c.named) {
			t.Errorf("%s: %v", c.named, err)
		}
	}
}

func TestTheTokenizersFilesAreFollowed(t *testing.T) {
	for dir, want := range map[string]string{testkit.Checkpoint(t, 1): "smollm",
		edited(t, "tokenizer.json", digits+",", ""): "gpt-2"} {
		if got := metadata(t, dir).String("tokenizer.ggml.pre"); got != want {
			t.Errorf("the pre-tokenizer is %q, not %q", got, want)
		}
	}
}

func metadata(t *testing.T, dir string) *ollama.Metadata {
	return testkit.Must(ollama.ReadFileMetadata(testkit.WriteFile(t, t.TempDir(), "m.gguf", string(gguf(t, dir))), 1))(t)
}

func TestBfloat16IsKeptWhereFloat16WouldOverflow(t *testing.T) {
	dir, tensors := testkit.Checkpoint(t, 1), testkit.Weights(1)
	tensors["model.layers.1.mlp.up_proj.weight"].Values[5] = 1 << 17
	testkit.WriteBfloat16(t, filepath.Join(dir, "model.safetensors"), tensors)
	f := testkit.Must(ollama.Open(testkit.WriteFile(t, t.TempDir(), "m.gguf", string(gguf(t, dir)))))(t)
	defer f.Close()
	info, reader, err := f.TensorReader("blk.1.ffn_up.weight")
	testkit.Check(t, err)
	stored := math.Float32frombits(uint32(binary.LittleEndian.Uint16(testkit.Must(io.ReadAll(reader))(t)[10:])) << 16)
	if other := f.TensorInfo("blk.0.ffn_up.weight"); info.Type != ollama.TensorTypeBF16 || stored != 1<<17 ||
		other.Type != ollama.TensorTypeF16 {
		t.Errorf("the large value is %g in %s, and the other tensor is %s", stored, info.Type, other.Type)
	}
}
