// Package weights finds the files that make up a model, and reads its settings.
package weights

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var shardSuffix = regexp.MustCompile(`-\d{5}-of-(\d{5})\.gguf$`)

// Shards returns the names of all parts of a GGUF, given any one.
func Shards(name string) []string {
	m := shardSuffix.FindStringSubmatch(name)
	if m == nil {
		return []string{name}
	}
	count, _ := strconv.Atoi(m[1])
	names := make([]string, max(count, 1))
	for i := range names {
		names[i] = fmt.Sprintf("%s-%05d-of-%s.gguf", strings.TrimSuffix(name, m[0]), i+1, m[1])
	}
	return names
}

var (
	// The config, tokenizer, chat template and modelling code.
	definition = regexp.MustCompile(`^((adapter_|tokenizer_|preprocessor_|video_preprocessor_|processor_|` +
		`hf_quant_|quantize_)?config\.json|` +
		`(tokenizer|tekken|params|vocab|added_tokens|special_tokens_map|chat_template|.*\.index)\.json|` +
		`(merges|vocab)\.txt|.*\.(model(\.v\w+)?|tiktoken|jinja)|(modeling|configuration|tokenization|(\w+_)?processing)_.*\.py)$`)
	pickled = regexp.MustCompile(`^(pytorch|adapter)_model.*\.bin$`)
)

// Select returns, sorted, those names in a checkpoint or adapter folder that
// decide its logits. It leaves out what trainers save beside them, and second
// copies of the weights in other layouts. dir must have their Index, if they list one.
func Select(dir string, names []string) []string {
	pick := func(keep func(string) bool) []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			return strings.HasPrefix(name, ".") || !keep(name)
		})
	}
	tensors := pick(func(name string) bool {
		return strings.HasSuffix(name, ".safetensors") &&
			(strings.HasPrefix(name, "model") || strings.HasPrefix(name, "adapter_model"))
	})
	others := pick(func(name string) bool {
		return strings.HasSuffix(name, ".safetensors") && !slices.Contains(tensors, name)
	})
	if len(tensors) > 0 && len(others) > 0 {
		listed := Indexed(dir)
		others = slices.DeleteFunc(others, func(name string) bool { return !slices.Contains(listed, name) })
	}
	tensors = append(tensors, others...)
	if len(tensors) == 0 {
		tensors = pick(pickled.MatchString)
	}
	if len(tensors) == 0 {
		return nil
	}
	return slices.Sorted(slices.Values(append(tensors, pick(definition.MatchString)...)))
}

// Index is the file that says which file holds each tensor.
const Index = "model.safetensors.index.json"

// Indexed returns the files that a folder's Index names, if it has one.
func Indexed(dir string) []string {
	var index struct {
		Files map[string]string `json:"weight_map"`
	}
	if ReadJSON(dir, Index, &index) != nil {
		return nil
	}
	return slices.Compact(slices.Sorted(maps.Values(index.Files)))
}

// InFolder returns the paths of the files that Select keeps in dir.
func InFolder(dir string) ([]string, error) {
	return choose(dir, func(names []string) []string { return Select(dir, names) })
}

// DefinitionIn is InFolder without the weights, which dir need not have.
func DefinitionIn(dir string) ([]string, error) {
	return choose(dir, func(names []string) []string {
		return slices.DeleteFunc(names, func(name string) bool { return !definition.MatchString(name) })
	})
}

func choose(dir string, keep func(names []string) []string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	paths := keep(names)
	for i, name := range paths {
		paths[i] = filepath.Join(dir, name)
	}
	return paths, err
}
