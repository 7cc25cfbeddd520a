package source

import "github.com/slate-infer/slate-infer/backends/internal/checkpoint"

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
