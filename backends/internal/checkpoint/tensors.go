package checkpoint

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

func holdsTensors(f File) bool { return filepath.Ext(f.Path) == ".safetensors" }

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
	for _, w := range wrappers {
		for name := range all {
			if strings.HasPrefix(name, w.mark) || w.mark[0] == '_' && strings.Contains(name, w.mark) {
				return nil, usage.Errorf("the tensors in %s have %s in their names, since the model was saved while wrapped by %s; "+
					"save the model inside it instead, or rename them by running this in that folder:\n  %s",
					p.Path, w.mark, w.by, fmt.Sprintf(renameScript, w.mark))
			}
		}
	}
	return all, nil
}

// wrappers each leave a mark in the names of a model's tensors. The last is a part of two others.
var wrappers = []struct{ mark, by string }{
	{"_orig_mod.", "torch.compile"}, {"_checkpoint_wrapped_module.", "activation checkpointing"},
	{"_fsdp_wrapped_module.", "FSDP"}, {"module.", "DistributedDataParallel or DeepSpeed"},
}

const renameScript = `python -c "import glob, pathlib, safetensors.torch as s; ` +
	`[s.save_file({k.replace('%[1]s', ''): v.clone() for k, v in s.load_file(f).items()}, ` +
	`f, {'format': 'pt'}) for f in glob.glob('*.safetensors')]; ` +
	`[p.write_text(p.read_text().replace('%[1]s', '')) for p in pathlib.Path().glob('*.index.json')]"`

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

// checkAdapterFolder refuses a PEFT adapter that no engine could be sure of.
func checkAdapterFolder(adapter Part) error {
	isWhole := func(f File) bool { return strings.HasPrefix(filepath.Base(f.Path), "model") && holdsTensors(f) }
	switch {
	case slices.ContainsFunc(adapter.files, isWhole):
		return usage.Errorf("%s holds both a whole model's weights and an adapter_config.json, so it is not clear which is meant; "+
			"move the adapter's files to a folder of their own, and name one of the two", adapter.Path)
	case len(adapter.tensors) == 0 && slices.ContainsFunc(adapter.files, holdsTensors):
		return usage.Errorf("the adapter in %s holds no tensors, as when it is saved under DeepSpeed or FSDP without "+
			"gathering its weights; save it again, with trainer.save_model()", adapter.Path)
	}
	return nil
}

// checkAdapterTensors refuses a PEFT adapter that holds anything but the pairs of LoRA matrices that its config asks for.
func checkAdapterTensors(adapter, base Part, config weights.AdapterConfig) error {
	if rows, before := adapter.embeddingRows(), base.embeddingRows(); rows > 0 && before > 0 && rows != before {
		return usage.Errorf("the adapter in %s was trained with embeddings resized from %d to %d tokens, "+
			"which servers cannot apply; "+
			"call resize_token_embeddings(%d) on the base, then %s", adapter.Path, before, rows, rows, weights.MergeAdvice)
	}
	names := slices.Sorted(maps.Keys(adapter.tensors))
	for _, name := range names {
		isDown, shape := strings.HasSuffix(name, ".lora_A.weight"), adapter.tensors[name].Shape
		if !isDown && !strings.HasSuffix(name, ".lora_B.weight") {
			return usage.Errorf("the adapter in %s holds %s, which is no LoRA matrix of a linear layer, "+
				"and servers would not apply it; %s",
				adapter.Path, name, weights.MergeAdvice)
		}
		if isDown && len(shape) == 2 && shape[0] != config.Rank {
			return usage.Errorf("the adapter in %s has matrices of rank %d, but its config says r is %d; "+
				"restore its adapter_config.json", adapter.Path, shape[0], config.Rank)
		}
	}
	if tensor, setting := config.Skipped(names); tensor != "" {
		return usage.Errorf("the adapter in %s holds %s, which its %s leaves out. PEFT would skip it, and a server would not; "+
			"restore its adapter_config.json, or %s", adapter.Path, tensor, setting, weights.MergeAdvice)
	}
	return nil
}
