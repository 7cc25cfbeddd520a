package migrate

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
)

// SuiteDigest is Suite.Digest for the text of a stored suite, with no value put in its plain form.
// A run on a suite that was made in Go, and so never loaded, may have stored that digest.
func SuiteDigest(text []byte) string {
	var file struct {
		Format int               `json:"format"`
		Tools  []json.RawMessage `json:"tools"`
		Tasks  json.RawMessage   `json:"tasks"`
	}
	if json.Unmarshal(text, &file) != nil {
		return ""
	}
	name := func(tool json.RawMessage) string {
		var named struct{ Name string }
		_ = json.Unmarshal(tool, &named) // the suite has loaded
		return named.Name
	}
	slices.SortFunc(file.Tools, func(a, b json.RawMessage) int { return cmp.Compare(name(a), name(b)) })
	var compact bytes.Buffer
	enc := json.NewEncoder(&compact)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(file) // it was just decoded
	sum := sha256.Sum256(compact.Bytes())
	return hex.EncodeToString(sum[:])
}
