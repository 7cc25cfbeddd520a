package source

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
)

// Converted lists the converted models in a cache folder. Any of them can be
// deleted, since it is made again when needed.
func Converted(cacheDir string) ([]string, error) {
	return checkpoint.ConversionsIn(cacheDir).List(".gguf"), nil
}

// Leftovers lists the other files that conversions have left in a cache folder,
// all of which can be deleted: the unfinished ones of killed conversions, and
// copies of adapters' chat templates.
func Leftovers(cacheDir string) (unfinished, templates []string) {
	conversions := checkpoint.ConversionsIn(cacheDir)
	return conversions.Leftovers(), conversions.List(".jinja")
}

// DropConversion deletes the GGUF that was made of the Source's own weights: its adapter, or else its base.
func (s *Source) DropConversion() {
	if s.prepared == nil {
		return
	}
	own := s.prepared.Model.Base
	if adapters := s.prepared.Model.Adapters; adapters != nil {
		own = adapters[0].Part
	}
	for _, path := range s.prepared.Conversions.List(".gguf") {
		if strings.HasPrefix(filepath.Base(path), own.Revision) {
			_ = os.Remove(path) // `cache prune` can do it later
		}
	}
}
