package checkpoint

import (
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// readTensors lists the tensors of a folder's files, and refuses those that no server would load.
func readTensors(p Part) (map[string]safetensors.Tensor, error) {
	all := map[string]safetensors.Tensor{}
	for _, file := range p.files {
		if !holdsTensors(file) {
			continue
		}
		tensors, err := safetensors.List(file.Path)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, tensors)
	}
	for name := range all {
		if strings.Contains(name, "_orig_mod.") {
			return nil, usage.Errorf("the tensors in %s have _orig_mod. in their names, "+
				"since the model was saved while wrapped by "+
				"torch.compile; save model._orig_mod instead, or rename them by running this in that folder:\n  %s",
				p.Path, renameScript)
		}
	}
	return all, nil
}

const renameScript = `python -c "import glob, pathlib, safetensors.torch as s; ` +
	`[s.save_file({k.replace('_orig_mod.', ''): v.clone() for k, v in s.load_file(f).items()}, ` +
	`f, {'format': 'pt'}) for f in glob.glob('*.safetensors')]; ` +
	`[p.write_text(p.read_text().replace('_orig_mod.', '')) for p in pathlib.Path().glob('*.index.json')]"`

// embeddingRows is the number of tokens that a Part has embeddings for, or 0.
func (p Part) embeddingRows() int {
	for name, t := range p.tensors {
		plain := strings.NewReplacer(".base_layer", "", ".modules_to_save", "").Replace(name)
		if strings.HasSuffix(plain, "embed_tokens.weight") && len(t.Shape) == 2 {
			return t.Shape[0]
		}
	}
	return 0
}

// checkAdapterTensors refuses a PEFT adapter that holds more than pairs of LoRA matrices.
func checkAdapterTensors(adapter, base Part) error {
	if rows, before := adapter.embeddingRows(), base.embeddingRows(); rows > 0 && before > 0 && rows != before {
		return usage.Errorf("the adapter in %s was trained with embeddings resized from %d to %d tokens, "+
			"which servers cannot apply; "+
			"call resize_token_embeddings(%d) on the base, then %s", adapter.Path, before, rows, rows, weights.MergeAdvice)
	}
	for _, name := range slices.Sorted(maps.Keys(adapter.tensors)) {
		if !strings.HasSuffix(name, ".lora_A.weight") && !strings.HasSuffix(name, ".lora_B.weight") {
			return usage.Errorf("the adapter in %s holds %s, which is no LoRA matrix of a linear layer, "+
				"and servers would not apply it; %s",
				adapter.Path, name, weights.MergeAdvice)
		}
	}
	return nil
}
