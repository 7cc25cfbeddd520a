package weights

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
)

// A Tokenizer is a checkpoint's tokenizer.json.
type Tokenizer struct {
	Added         []AddedToken      `json:"added_tokens"`
	Extended      bool              `json:"-"` // some of those are only in tokenizer_config.json
	Settings      TokenizerSettings `json:"-"` // from the files beside it
	Normalizer    *Stage
	PreTokenizer  *Stage `json:"pre_tokenizer"`
	PostProcessor *Stage `json:"post_processor"`
	Model         struct {
		Type         string
		Vocab        json.RawMessage
		Merges       []Merge
		IgnoreMerges bool   `json:"ignore_merges"`
		ByteFallback bool   `json:"byte_fallback"`
		Prefix       string `json:"continuing_subword_prefix"`
		Suffix       string `json:"end_of_word_suffix"`
	}
}

// An AddedToken is matched in text before that is split.
type AddedToken struct {
	ID         int
	Content    string
	Special    bool
	LStrip     bool
	RStrip     bool
	SingleWord bool `json:"single_word"`
}

// A Merge is saved as "a b" or as ["a", "b"].
type Merge string

// UnmarshalJSON implements json.Unmarshaler.
func (m *Merge) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var pair [2]string
	err := json.Unmarshal(data, &pair)
	*m = Merge(pair[0] + " " + pair[1])
	return err
}

// A Stage is a normalizer, pre-tokenizer or post-processor.
type Stage struct {
	Type                                   string
	Normalizers, PreTokenizers, Processors []Stage
	Single                                 []struct{ SpecialToken *struct{ ID string } }
	Pattern                                struct{ Regex, String string }
	Behavior, Content, Replacement         string
	Invert                                 bool
	IndividualDigits                       bool  `json:"individual_digits"`
	AddPrefixSpace                         bool  `json:"add_prefix_space"`
	UseRegex                               *bool `json:"use_regex"`
	Split                                  *bool
	PrependScheme                          string `json:"prepend_scheme"`
}

// Describe names a normalizer or pre-tokenizer with the options that change its output.
func (s *Stage) Describe() string {
	if s == nil {
		return "none"
	}
	var parts []string
	for _, inner := range slices.Concat(s.Normalizers, s.PreTokenizers) {
		parts = append(parts, inner.Describe())
	}
	switch {
	case parts != nil:
		return strings.Join(parts, " + ")
	case s.Type == "Sequence":
		return "none"
	case s.Type == "Digits" && !s.IndividualDigits:
		return "Digits (grouped)"
	case s.Type == "Split" && s.Pattern.Regex != "" && s.keepsMatches():
		return "Split /" + s.Pattern.Regex + "/"
	}
	options := []string{s.Type, s.Pattern.Regex, s.Pattern.String, s.Behavior, s.Content, s.Replacement, s.PrependScheme}
	if s.Type == "ByteLevel" && s.AddPrefixSpace {
		options = append(options, "(with a prefix space)")
	}
	if splits := cmp.Or(s.UseRegex, s.Split); splits != nil && !*splits {
		options = append(options, "(without its regex)")
	}
	return strings.Join(slices.DeleteFunc(options, func(option string) bool { return option == "" }), " ")
}

// keepsMatches is true of both ways to make each match a piece, for a pattern that matches all text.
func (s *Stage) keepsMatches() bool {
	return s.Behavior == "Isolated" && !s.Invert || s.Behavior == "Removed" && s.Invert
}

// Around returns the tokens that a post-processor puts before and after a text,
// and false for one of an unknown kind.
func (s *Stage) Around() (before, after []string, known bool) {
	if s == nil || s.Type == "ByteLevel" {
		return nil, nil, true
	}
	known = s.Type == "Sequence" || s.Type == "TemplateProcessing"
	for _, inner := range s.Processors {
		b, a, k := inner.Around()
		before, after, known = append(b, before...), append(after, a...), known && k
	}
	side := &before
	for _, piece := range s.Single {
		if piece.SpecialToken == nil {
			side = &after
		} else {
			*side = append(*side, piece.SpecialToken.ID)
		}
	}
	return before, after, known
}

// ReadTokenizer reads a folder's tokenizer.json. As transformers does, it adds
// the tokens that only tokenizer_config.json lists.
func ReadTokenizer(dir string) (t Tokenizer, err error) {
	if err := ReadJSON(dir, "tokenizer.json", &t); err != nil {
		return t, err
	}
	t.Settings, err = ReadTokenizerSettings(dir)
	for _, id := range slices.Sorted(maps.Keys(t.Settings.Added)) {
		token := t.Settings.Added[id]
		token.ID = id
		if !slices.ContainsFunc(t.Added, func(known AddedToken) bool { return known.Content == token.Content }) {
			t.Added, t.Extended = append(t.Added, token), true
		}
	}
	return t, err
}

var (
	vocabularyFile = regexp.MustCompile(`^((tokenizer|tekken|vocab)\.json|vocab\.txt|.*\.(model(\.v\w+)?|tiktoken))$`)
	tokenizerFile  = regexp.MustCompile(`^((tokenizer_config|added_tokens|special_tokens_map|chat_template)\.json|` +
		`merges\.txt|.*\.jinja|tokenization_.*\.py)$`)
)

// OfTokenizer reports whether a file of this name is part of a tokenizer or its chat template.
func OfTokenizer(name string) bool {
	return vocabularyFile.MatchString(name) || tokenizerFile.MatchString(name)
}

// Vocabularies returns the files in dir that each can hold a tokenizer's vocabulary.
func Vocabularies(dir string) []string {
	paths, _ := choose(dir, func(names []string) []string {
		return slices.DeleteFunc(names, func(name string) bool { return !vocabularyFile.MatchString(name) })
	})
	return paths
}

// TokenizerDigest is equal for folders whose tokenizers work alike, even if
// one was saved again in another layout. It is "" for a folder that has none.
func TokenizerDigest(dir string) (string, error) {
	paths := Vocabularies(dir)
	if len(paths) == 0 {
		return "", nil
	}
	settings, err := ReadTokenizerSettings(dir)
	if err != nil {
		return "", err
	}
	parts := []string{string(settings.BOS), string(settings.EOS)}
	if !slices.Contains(paths, filepath.Join(dir, "tokenizer.json")) {
		for _, path := range append(paths, filepath.Join(dir, "merges.txt"), filepath.Join(dir, "added_tokens.json")) {
			data, _ := os.ReadFile(path) // the last two are optional
			parts = append(parts, string(bytes.TrimSpace(data)))
		}
		return digest.Of(parts...), nil
	}
	t, err := ReadTokenizer(dir)
	if err != nil {
		return "", err
	}
	var ids map[string]int
	if json.Unmarshal(t.Model.Vocab, &ids) == nil { // a Unigram model's is a list
		t.Model.Vocab, _ = json.Marshal(ids) // in key order
	}
	before, after, _ := t.PostProcessor.Around()
	model, err := json.Marshal(t.Model)
	return digest.Of(append(parts, fmt.Sprint(t.Added, before, after), t.Normalizer.Describe(),
		t.PreTokenizer.Describe(), string(model))...), err
}
