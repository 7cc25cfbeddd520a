package script

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
)

// Qwen 3.5 is published with layers that draft further tokens. transformers drops
// them, so a fine-tune has none, and both scripts then stop unless told otherwise.
// No readout depends on them.

const noDrafts = "--no-mtp"

func mayDraft(dir string) bool {
	var config struct {
		Type string `json:"model_type"`
	}
	_ = weights.ReadJSON(dir, "config.json", &config) // the script will say what is wrong with it
	return strings.HasPrefix(config.Type, "qwen3_5") || config.Type == "qwen3_next"
}

// draftArgs leave such layers out of the model in dir.
func (s *Script) draftArgs(dir string) []string {
	code, _ := os.ReadFile(s.model) // one that cannot be read cannot run either
	if mayDraft(dir) && strings.Contains(string(code), noDrafts) {
		return []string{noDrafts}
	}
	return nil
}

// claimDrafts replaces the link to config.json in a gathered folder with a file
// that counts one such layer, since the adapters' script has no flag for them.
func claimDrafts(dir string) error {
	if !mayDraft(dir) {
		return nil
	}
	var config map[string]json.RawMessage
	if err := weights.ReadJSON(dir, "config.json", &config); err != nil {
		return err
	}
	config["mtp_num_hidden_layers"] = json.RawMessage("1")
	data, err := json.Marshal(config)
	if err != nil {
		return err
	}
	link := filepath.Join(dir, "config.json")
	if err := os.Remove(link); err != nil {
		return err
	}
	return os.WriteFile(link, data, 0o666)
}
