package checkpoint

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/ollama/ollama/fs/gguf"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// ggufFacts are what we need of a GGUF's metadata.
type ggufFacts struct {
	adapter  bool
	context  int
	template string
}

func readGGUF(path string) (ggufFacts, error) {
	facts, err := parseGGUF(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return facts, unreadable(err)
	}
	if err != nil {
		return facts, usage.Errorf("%s is cut short or is not a GGUF file (%w); "+
			"copy it again (in a git clone, run git lfs pull)", path, err)
	}
	return facts, nil
}

func parseGGUF(path string) (ggufFacts, error) {
	info, err := os.Stat(path)
	if err != nil {
		return ggufFacts{}, err
	}
	f, err := gguf.Open(path)
	if err != nil {
		return ggufFacts{}, err
	}
	defer f.Close()
	var end int64
	for _, tensor := range f.TensorInfos() {
		// The library gives no size for a type that is newer than it is. Each takes at least a bit a value.
		end = max(end, int64(tensor.Offset)+max(tensor.NumBytes(), tensor.NumValues()/8))
	}
	if err := f.Err(); err != nil {
		return ggufFacts{}, err
	}
	if end > 0 && f.TensorDataOffset()+end > info.Size() {
		return ggufFacts{}, io.ErrUnexpectedEOF
	}
	length := f.KeyValue("context_length")
	return ggufFacts{
		adapter:  f.KeyValue("general.type").String() == "adapter",
		context:  int(max(int64(length.Uint()), length.Int())),
		template: f.KeyValue("tokenizer.chat_template").String(),
	}, nil
}
