package convert

import (
	"errors"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
)

// Other returns a GGUF of any architecture, with the tokenizer of the checkpoint
// in dir and the tensors of a file that names them as llama.cpp does.
func Other(architecture string, sizes map[string]int, dir, tensorFile string) (*File, error) {
	f := new(File)
	f.setString("general.architecture", architecture)
	f.setFloat(architecture+".attention.layer_norm_rms_epsilon", 1e-5)
	for key, size := range sizes {
		f.setInt(architecture+"."+key, size)
	}
	c, err := readConfig(dir)
	if err != nil {
		return nil, err
	}
	tensors, err := safetensors.List(tensorFile)
	for _, source := range tensors {
		f.tensors = append(f.tensors, tensor{name: source.Name, source: source})
	}
	return f, errors.Join(err, f.addTokenizer(dir, c))
}
