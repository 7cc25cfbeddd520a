package convert

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// llama.cpp's types of token.
const (
	tokenNormal, tokenControl, tokenUserDefined, tokenUnused uint32 = 1, 3, 4, 5
)

// A preTokenizer is a row for one way to split text, and llama.cpp's name for it.
type preTokenizer struct {
	stages string // as Stage.Describe gives them
	// wholeWords is BPE's ignore_merges, which llama.cpp also takes from the name.
	wholeWords bool
	name       string
}

func splitBy(letters, digits, others string) string {
	return `Split /(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?` + letters + `+|` + digits + `| ?[^\s` + others +
		`]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+/ + ByteLevel (without its regex)`
}

var preTokenizers = []preTokenizer{
	{"Digits + ByteLevel", false, "smollm"},
	{"ByteLevel", false, "gpt-2"}, // also SmolLM2's, once transformers 5 has saved it
	{splitBy(`\p{L}`, `\p{N}{1,3}`, `\p{L}\p{N}`), true, "llama-bpe"},
	{splitBy(`\p{L}`, `\p{N}{1,3}`, `\p{L}\p{N}`), false, "smaug-bpe"},
	{splitBy(`\p{L}`, `\p{N}`, `\p{L}\p{N}`), false, "qwen2"},
	{splitBy(`[\p{L}\p{M}]`, `\p{N}`, `\p{L}\p{M}\p{N}`), false, "qwen35"},
}

// preTokenizerOf returns llama.cpp's name for a tokenizer that it reads as transformers does.
func preTokenizerOf(t weights.Tokenizer) (string, error) {
	model, stages := t.Model, t.PreTokenizer.Describe()
	i := slices.IndexFunc(preTokenizers, func(p preTokenizer) bool {
		return p.stages == stages && p.wholeWords == model.IgnoreMerges
	})
	switch normalizer := t.Normalizer.Describe(); {
	case model.Type != "BPE" || model.ByteFallback || model.Prefix+model.Suffix != "":
		return "", unknownf("a %s tokenizer that is not plain byte-level BPE", model.Type)
	case i < 0:
		return "", unknownf("the pre-tokenizer %s, with ignore_merges %t", stages, model.IgnoreMerges)
	case normalizer != "none" && normalizer != "NFC": // the launcher applies that one
		return "", unknownf("the normalizer %s", normalizer)
	}
	return preTokenizers[i].name, nil
}

// checkStripping refuses a token that takes the spaces beside it. A GGUF cannot
// say that, so no converter will do if the chat template uses the token.
func checkStripping(t weights.Tokenizer) (refusal error) {
	s := t.Settings
	used := strings.NewReplacer("bos_token", string(s.BOS), "eos_token", string(s.EOS)).Replace(string(s.Template))
	for _, token := range t.Added {
		if !token.LStrip && !token.RStrip && !token.SingleWord {
			continue
		}
		what := fmt.Sprintf("the stripping or single-word token %q", token.Content)
		if strings.Contains(used, token.Content) {
			return &Unknown{What: what, Hopeless: true}
		}
		refusal = &Unknown{What: what}
	}
	return refusal
}

// opening returns the token that the tokenizer puts before a text, or "".
func opening(t weights.Tokenizer) (string, error) {
	before, after, known := t.PostProcessor.Around()
	switch {
	case !known || len(before) > 1 || len(after) > 0 || t.Settings.AddEOS || t.Settings.AddPrefixSpace:
		return "", unknownf("a tokenizer that adds more than one opening token to a text")
	case len(before) == 1:
		return before[0], nil
	case t.Settings.AddBOS:
		return string(t.Settings.BOS), nil
	}
	return "", nil
}

func (f *File) addTokenizer(dir string, c config) error {
	t, err := weights.ReadTokenizer(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return unknownf("a tokenizer, in %s, without a tokenizer.json", dir)
	}
	if err != nil {
		return err
	}
	if t.Extended { // releases that left those tokens out had the plain version
		f.Version += "+tokens"
	}
	pre, unknownSplit := preTokenizerOf(t)
	bos, unknownOpening := opening(t)
	if err := cmp.Or(checkStripping(t), unknownSplit, unknownOpening); err != nil {
		return err
	}
	ids := map[string]int{}
	if err := json.Unmarshal(t.Model.Vocab, &ids); err != nil {
		return usage.Errorf("the vocabulary in %s is broken: %w; restore tokenizer.json", dir, err)
	}
	kindOf := map[string]uint32{}
	for _, token := range t.Added {
		ids[token.Content], kindOf[token.Content] = token.ID, tokenUserDefined
		if token.Special {
			kindOf[token.Content] = tokenControl
		}
	}
	if c.Vocabulary > 2*len(ids)+1024 {
		return usage.Errorf("the config.json in %s has a vocab_size far over its tokenizer's %d; "+
			"check that the files belong together", dir, len(ids))
	}
	texts, kinds := make([]string, c.Vocabulary), make([]uint32, c.Vocabulary)
	for i := range texts {
		texts[i], kinds[i] = fmt.Sprintf("[PAD%d]", i), tokenUnused
	}
	for text, id := range ids {
		if id >= len(texts) {
			return usage.Errorf("the tokenizer in %s has %q as token %d, but the model has embeddings for only %d; "+
				"use the tokenizer "+
				"that it was trained with, or call resize_token_embeddings on the model and save it again", dir, text,
				id, len(texts))
		}
		if id < 0 || kinds[id] != tokenUnused {
			return usage.Errorf("the token %q has the id %d, which is taken; restore the tokenizer.json in %s", text, id, dir)
		}
		texts[id], kinds[id] = text, max(kindOf[text], tokenNormal)
	}
	f.setString("tokenizer.ggml.model", "gpt2")
	f.setString("tokenizer.ggml.pre", pre)
	f.setBool("tokenizer.ggml.add_bos_token", bos != "")
	f.setBool("tokenizer.ggml.add_space_prefix", false)
	setArray(f, "tokenizer.ggml.tokens", typeString, texts, appendString)
	setArray(f, "tokenizer.ggml.token_type", typeInt32, kinds, order.AppendUint32)
	setArray(f, "tokenizer.ggml.merges", typeString, t.Model.Merges, func(b []byte, m weights.Merge) []byte {
		return appendString(b, string(m))
	})

	for _, special := range [][2]string{{"bos", cmp.Or(bos, string(t.Settings.BOS))}, {"eos", string(t.Settings.EOS)}} {
		if id, ok := ids[special[1]]; ok {
			f.setInt("tokenizer.ggml."+special[0]+"_token_id", id)
		}
	}
	if t.Settings.Template != "" {
		f.setString("tokenizer.chat_template", string(t.Settings.Template))
	}
	return nil
}
