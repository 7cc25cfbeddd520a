package weights

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// ReadJSON decodes one of a checkpoint's files.
func ReadJSON(dir, name string, into any) error {
	path := filepath.Join(dir, name)
	text, err := doc.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return usage.Errorf("%s lacks %s (%w); copy it there from the model that was trained", dir, name, fs.ErrNotExist)
	}
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, into); err != nil {
		return usage.Errorf("%s cannot be read: %w; restore it from the checkpoint", path, err)
	}
	return nil
}

// TokenizerSettings is what a checkpoint says about its tokenizer's use.
type TokenizerSettings struct {
	BOS            tokenText    `json:"bos_token"`
	EOS            tokenText    `json:"eos_token"`
	AddBOS         bool         `json:"add_bos_token"`
	AddEOS         bool         `json:"add_eos_token"`
	AddPrefixSpace bool         `json:"add_prefix_space"`
	Template       templateText `json:"chat_template"`

	Added map[int]AddedToken `json:"added_tokens_decoder"` // by id
}

// ReadTokenizerSettings reads whichever of the files exist. As in transformers,
// chat_template.jinja wins over a template in the JSON files.
func ReadTokenizerSettings(dir string) (TokenizerSettings, error) {
	var s TokenizerSettings
	for _, name := range []string{"special_tokens_map.json", "chat_template.json", "tokenizer_config.json"} {
		if err := ReadJSON(dir, name, &s); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return s, err
		}
	}
	text, err := doc.ReadFile(filepath.Join(dir, "chat_template.jinja"))
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	s.Template = templateText(text)
	return s, err
}

// A tokenText is saved as a string or as {"content": ...}.
type tokenText string

func (t *tokenText) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*string)(t))
	}
	return json.Unmarshal(data, &struct{ Content *string }{(*string)(t)})
}

// A templateText is saved as a string or as a list of named templates.
type templateText string

func (t *templateText) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(t))
	}
	var named []struct{ Name, Template string }
	err := json.Unmarshal(data, &named)
	for _, one := range named {
		if one.Name == "default" {
			*t = templateText(one.Template)
		}
	}
	return err
}
