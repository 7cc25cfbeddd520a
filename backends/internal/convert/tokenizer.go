package convert

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// llama.cpp's types of token.
const (
	tokenNormal, tokenControl, tokenUserDefined, tokenUnused uint32 = 1, 3, 4, 5
)

type tokenizer struct {
	Added []struct {
		ID         int
		Content    string
		Special    bool
		LStrip     bool
		RStrip     bool
		SingleWord bool `json:"single_word"`
	} `json:"added_tokens"`
	Normalizer    *stage
	PreTokenizer  *stage `json:"pre_tokenizer"`
	PostProcessor *stage `json:"post_processor"`
	Model         struct {
		Type         string
		Vocab        json.RawMessage
		Merges       []merge
		IgnoreMerges bool   `json:"ignore_merges"`
		ByteFallback bool   `json:"byte_fallback"`
		Prefix       string `json:"continuing_subword_prefix"`
		Suffix       string `json:"end_of_word_suffix"`
	}
}

// A stage is a normalizer, pre-tokenizer or post-processor.
type stage struct {
	Type             string
	PreTokenizers    []stage
	Processors       []stage
	Single           []json.RawMessage
	IndividualDigits bool  `json:"individual_digits"`
	AddPrefixSpace   bool  `json:"add_prefix_space"`
	UseRegex         *bool `json:"use_regex"`
}

// describe names a pre-tokenizer with the options that change its output.
func (s *stage) describe() string {
	if s == nil {
		return "none"
	}
	var parts []string
	for _, inner := range s.PreTokenizers {
		parts = append(parts, inner.describe())
	}
	switch {
	case parts != nil:
		return strings.Join(parts, " + ")
	case s.Type == "Digits" && !s.IndividualDigits:
		return "Digits (grouped)"
	case s.Type == "ByteLevel" && s.AddPrefixSpace:
		return "ByteLevel (with a prefix space)"
	case s.Type == "ByteLevel" && s.UseRegex != nil && !*s.UseRegex:
		return "ByteLevel (without its regex)"
	}
	return s.Type
}

func (s *stage) addsTokens() bool {
	if s == nil || s.Type == "ByteLevel" {
		return false
	}
	if s.Type == "Sequence" {
		return slices.ContainsFunc(s.Processors, func(inner stage) bool { return inner.addsTokens() })
	}
	return s.Type != "TemplateProcessing" || len(s.Single) != 1
}

// A merge is saved as "a b" or as ["a", "b"].
type merge string

func (m *merge) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var pair [2]string
	err := json.Unmarshal(data, &pair)
	*m = merge(pair[0] + " " + pair[1])
	return err
}

func (t *tokenizer) check(dir string) error {
	switch model := t.Model; {
	case model.Type != "BPE":
		return unknownf(dir, "the tokenizer model %q", model.Type)
	case t.PreTokenizer.describe() != "Digits + ByteLevel":
		return unknownf(dir, "the pre-tokenizer %q", t.PreTokenizer.describe())
	case t.Normalizer != nil:
		return unknownf(dir, "the normalizer %q", t.Normalizer.Type)
	case t.PostProcessor.addsTokens():
		return unknownf(dir, "the post-processor %q", t.PostProcessor.Type)
	case model.IgnoreMerges || model.ByteFallback || model.Prefix+model.Suffix != "":
		return unknownf(dir, "BPE with ignore_merges, byte_fallback or word affixes")
	}
	for _, token := range t.Added {
		if token.LStrip || token.RStrip || token.SingleWord {
			return unknownf(dir, "the stripping or single-word token %q", token.Content)
		}
	}
	return nil
}

func (f *File) addTokenizer(dir string, c config) error {
	var t tokenizer
	if err := weights.ReadJSON(dir, "tokenizer.json", &t); err != nil {
		return err
	}
	if err := t.check(dir); err != nil {
		return err
	}
	ids := map[string]int{}
	if err := json.Unmarshal(t.Model.Vocab, &ids); err != nil {
		return usage.Errorf("the vocabulary in %s is broken: %w; restore tokenizer.json", dir, err)
	}
	kindOf := map[string]uint32{}
	for _, token := range t.Added {
		if ids[token.Content], kindOf[token.Content] = token.ID, tokenUserDefined; token.Special {
			kindOf[token.Content] = tokenControl
		}
	}
	if c.Vocabulary > 2*len(ids)+1024 {
		return usage.Errorf("the config.json in %s has a vocab_size far over its tokenizer's %d; check that the files belong together", dir, len(ids))
	}
	texts, kinds := make([]string, c.Vocabulary), make([]uint32, c.Vocabulary)
	for i := range texts {
		texts[i], kinds[i] = fmt.Sprintf("[PAD%d]", i), tokenUnused
	}
	for text, id := range ids {
		if id < 0 || id >= len(texts) || kinds[id] != tokenUnused {
			return usage.Errorf("the token %q has the id %d, which is taken or beyond the model's %d; check that the files in %s belong together", text, id, len(texts), dir)
		}
		texts[id], kinds[id] = text, max(kindOf[text], tokenNormal)
	}
	f.setString("tokenizer.ggml.model", "gpt2")
	f.setString("tokenizer.ggml.pre", "smollm")
	f.setFalse("tokenizer.ggml.add_bos_token")
	f.setFalse("tokenizer.ggml.add_space_prefix")
	setArray(f, "tokenizer.ggml.tokens", typeString, texts, appendString)
	setArray(f, "tokenizer.ggml.token_type", typeInt32, kinds, order.AppendUint32)
	setArray(f, "tokenizer.ggml.merges", typeString, t.Model.Merges, func(b []byte, m merge) []byte { return appendString(b, string(m)) })

	settings, err := weights.ReadTokenizerSettings(dir)
	if err != nil {
		return err
	}
	if settings.AddBOS || settings.AddEOS || settings.AddPrefixSpace {
		return unknownf(dir, "add_bos_token, add_eos_token or add_prefix_space with this tokenizer")
	}
	for _, special := range [][2]string{{"bos", string(settings.BOS)}, {"eos", string(settings.EOS)}} {
		if id, ok := ids[special[1]]; ok {
			f.setInt("tokenizer.ggml."+special[0]+"_token_id", id)
		}
	}
	if settings.Template != "" {
		f.setString("tokenizer.chat_template", string(settings.Template))
	}
	return nil
}
