package checkpoint

import (
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Text is how a model turns text into tokens.
type Text struct {
	Dir string // the folder that has the tokenizer, or "" for a GGUF or where there is none
	// Own is the digest of an adapter's tokenizer, where it differs from its base's.
	Own      string
	Template string // the chat template
	// OwnTemplate is set when the base's files do not give that template.
	OwnTemplate bool
	bos         string
}

// WritesBOS reports whether the chat template puts in the token that opens a
// text. Under one that does not, transformers gives the model none.
func (t Text) WritesBOS() bool {
	return strings.Contains(t.Template, "bos_token") || t.bos != "" && strings.Contains(t.Template, t.bos)
}

// Composes reports whether the tokenizer puts text in Unicode's composed form, which llama.cpp does not.
func (t Text) Composes() bool {
	var file struct{ Normalizer *weights.Stage }
	return t.Dir != "" && weights.ReadJSON(t.Dir, "tokenizer.json", &file) == nil && file.Normalizer.Describe() == "NFC"
}

// readText prefers the files of an adapter, if there is one, to its base's.
func readText(base, adapter string) (Text, error) {
	settings, err := weights.ReadTokenizerSettings(base)
	t := Text{Template: string(settings.Template), bos: string(settings.BOS)}
	if len(weights.Vocabularies(base)) > 0 {
		t.Dir = base
	}
	if err != nil || adapter == "" {
		return t, err
	}
	own, err := weights.ReadTokenizerSettings(adapter)
	if err != nil {
		return t, err
	}
	if own.Template != "" && own.Template != settings.Template {
		t.Template, t.OwnTemplate = string(own.Template), true
	}
	ours, err := weights.TokenizerDigest(adapter)
	if err != nil || ours == "" {
		return t, err
	}
	theirs, err := weights.TokenizerDigest(base)
	if ours != theirs {
		t.Dir, t.Own, t.bos, t.OwnTemplate = adapter, ours, string(own.BOS), t.Template != ""
	}
	return t, err
}

// CheckTokenizer refuses a checkpoint that has no tokenizer, and says where to find one.
func (s Settings) CheckTokenizer() error {
	if s.Text.Dir != "" {
		return nil
	}
	from := "the model that it was trained from" + s.Config.origin()
	if parent := filepath.Dir(s.Dir); len(weights.Vocabularies(parent)) > 0 {
		from = parent
	}
	return usage.Errorf("%s has no tokenizer files; copy tokenizer.json, tokenizer_config.json and any chat_template.jinja "+
		"into it from %s. Trainer saves them with each checkpoint if it is given the tokenizer as processing_class", s.Dir, from)
}

// checkSentencePiece refuses a SentencePiece tokenizer that is only in tokenizer.json. llama.cpp's
// script then gives every piece the same score, and text is split otherwise. Gemma 4's is read by its merges.
func (s Settings) checkSentencePiece() error {
	if s.Text.Dir == "" || atomicfile.Exists(filepath.Join(s.Text.Dir, "tokenizer.model")) || strings.HasPrefix(s.Config.Type, "gemma4") {
		return nil
	}
	t, _ := weights.ReadTokenizer(s.Text.Dir) // one in other files is left to the script
	if !t.Model.ByteFallback {
		return nil
	}
	return usage.Errorf("%s has a SentencePiece tokenizer but no tokenizer.model, without which llama.cpp splits text wrongly; "+
		"copy that file into it from the model that it was trained from%s", s.Text.Dir, s.Config.origin())
}

// checkVocabulary refuses an adapter's tokenizer whose new tokens have no embedding.
func (m *Model) checkVocabulary() error {
	rows := m.Base.embeddingRows()
	if m.Text.Own == "" || rows == 0 {
		return nil
	}
	file, _ := weights.ReadTokenizer(m.Text.Dir) // a tokenizer in other files is left to the server
	for _, token := range file.Added {
		if token.ID >= rows {
			return usage.Errorf("the tokenizer in %s adds %q as token %d, but the base has embeddings for only %d, "+
				"and the adapter holds "+
				"no resized ones; merge the model in the process that trained it, with merge_and_unload(), "+
				"and pass the saved folder",
				m.Text.Dir, token.Content, token.ID, rows)
		}
	}
	return nil
}
