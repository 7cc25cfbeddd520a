package weights

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/usage"
)

type files = map[string]string

// folder writes each set of files over the one before.
func folder(t *testing.T, sets ...files) string {
	t.Helper()
	dir, all := t.TempDir(), files{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	for name, text := range all {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAnyShardNamesThemAll(t *testing.T) {
	for name, want := range (files{
		"d/m-00002-of-00002.gguf": "d/m-00001-of-00002.gguf d/m-00002-of-00002.gguf",
		"m.gguf":                  "m.gguf", "m-1-of-2.gguf": "m-1-of-2.gguf",
	}) {
		if got := strings.Join(Shards(name), " "); got != want {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestOnlyFilesThatDecideTheLogitsAreSelected(t *testing.T) {
	dir := folder(t, files{Index: `{"weight_map": {"a": "model-1.safetensors", "b": "extra.safetensors"}}`})
	for _, c := range []struct{ kept, left string }{
		{"chat_template.jinja config.json model.safetensors modeling_x.py tokenizer.json tokenizer.model.v3",
			"README.md optimizer.pt trainer_state.json training_args.bin generation_config.json train.py ._x.jinja"},
		{"model.safetensors", "consolidated.safetensors pytorch_model.bin"},
		{"extra.safetensors model-1.safetensors " + Index, "consolidated.safetensors"},
		{"consolidated.safetensors params.json tekken.json", ""},
		{"adapter_config.json adapter_model.bin", "training_args.bin"},
		{"", "config.json tokenizer.json"},
	} {
		names := strings.Fields(c.kept + " " + c.left)
		slices.Reverse(names)
		if got := strings.Join(Select(dir, names), " "); got != c.kept {
			t.Errorf("got %q, want %q", got, c.kept)
		}
	}
}

func TestAMissingOrBrokenFileIsNamed(t *testing.T) {
	dir := folder(t, files{"tokenizer_config.json": "{"})
	err := ReadJSON(dir, "config.json", new(any))
	if !usage.Is(err) || !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "lacks config.json") {
		t.Errorf("got %v", err)
	}
	_, err = ReadTokenizerSettings(dir)
	if !usage.Is(err) || !strings.Contains(err.Error(), "tokenizer_config.json cannot be read") {
		t.Errorf("got %v", err)
	}
}

func TestTokenizerSettingsAreReadInEachSavedForm(t *testing.T) {
	const config = "tokenizer_config.json"
	for want, saved := range map[string]files{
		"|":        {config: `{"bos_token": null, "chat_template": null}`},
		"<s>|json": {"special_tokens_map.json": `{"bos_token": {"content": "<s>"}}`, config: `{"chat_template": "json"}`},
		"<b>|file": {config: `{"bos_token": "<b>", "chat_template": "json"}`, "chat_template.jinja": "file"},
		"|plain": {config: `{"chat_template": [{"name": "default", "template": "plain"},
			{"name": "tool_use", "template": "tools"}]}`},
	} {
		if s, err := ReadTokenizerSettings(folder(t, saved)); err != nil || string(s.BOS)+"|"+string(s.Template) != want {
			t.Errorf("got %+v, %v, want %s", s, err, want)
		}
	}
}

func TestAnAdaptersScaleIsPEFTs(t *testing.T) {
	for config, want := range map[string]float64{
		`{}`: 1, `{"r": 16, "lora_alpha": 32}`: 2, `{"r": 16, "lora_alpha": 32, "use_rslora": true}`: 8,
	} {
		c, err := ReadAdapterConfig(folder(t, files{"adapter_config.json": config}))
		if got := c.PlainAlpha() / float64(c.Rank); err != nil || got != want {
			t.Errorf("%s gives %g, %v, want %g", config, got, err, want)
		}
	}
	for config, want := range (files{
		`{"r": 0}`: "changes nothing", `{"lora_alpha": 0}`: "changes nothing", `{"r": "8"}`: "cannot be read",
		`{"peft_type": "IA3"}`: `sets peft_type to "IA3"`,
	}) {
		_, err := ReadAdapterConfig(folder(t, files{"adapter_config.json": config}))
		if !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", config, err)
		}
	}
}

func TestATensorThatPEFTWouldSkipIsBlamedOnItsSetting(t *testing.T) {
	const q, v = "base_model.model.m.layers.1.q_proj.lora_A.weight", "base_model.model.m.layers.10.v_proj.lora_B.weight"
	for config, want := range map[string][2]string{
		`"target_modules": ["q_proj", "v_proj"]`:                                       {},
		`"target_modules": "all-linear", "layers_to_transform": null`:                  {},
		`"target_modules": ["proj"]`:                                                   {q, "target_modules"},
		`"target_modules": ".*q_proj"`:                                                 {v, "target_modules"},
		`"exclude_modules": "v_proj"`:                                                  {}, // a pattern is for whole names
		`"exclude_modules": ["10.v_proj"]`:                                             {v, "exclude_modules"},
		`"layers_to_transform": 1`:                                                     {v, "layers_to_transform"},
		`"layers_to_transform": 1, "target_modules": ["q_proj", "m.layers.10.v_proj"]`: {},
	} {
		c, err := ReadAdapterConfig(folder(t, files{"adapter_config.json": "{" + config + "}"}))
		if tensor, setting := c.Skipped([]string{q, v}); err != nil || [2]string{tensor, setting} != want {
			t.Errorf("%s: got %q by %q, %v", config, tensor, setting, err)
		}
	}
}

func stage(t *testing.T, text string) (s *Stage) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStagesAreDescribedAlikeOnlyIfTheyWorkAlike(t *testing.T) {
	const split = `{"type": "Split", "pattern": {"Regex": "."}, `
	seen := files{}
	for _, alike := range [][]string{
		{`null`, `{"type": "Sequence", "normalizers": []}`},
		{`{"type": "NFC"}`, `{"type": "Sequence", "normalizers": [{"type": "NFC"}]}`},
		{`{"type": "Digits"}`}, {`{"type": "Digits", "individual_digits": true}`},
		{`{"type": "ByteLevel"}`, `{"type": "ByteLevel", "use_regex": true}`},
		{`{"type": "ByteLevel", "use_regex": false}`}, {`{"type": "ByteLevel", "add_prefix_space": true}`},
		{split + `"behavior": "Isolated"}`, split + `"behavior": "Removed", "invert": true}`},
		{split + `"behavior": "Removed"}`},
	} {
		want := stage(t, alike[0]).Describe()
		if got := stage(t, alike[len(alike)-1]).Describe(); got != want || seen[want] != "" {
			t.Errorf("%s are %q and %q, and before them that was %q", alike, want, got, seen[want])
		}
		seen[want] = alike[0]
	}
}

func TestALaterPostProcessorWrapsAnEarlierOne(t *testing.T) {
	wrap := func(before, after string) string {
		return fmt.Sprintf(`{"type": "TemplateProcessing", "single": [{"SpecialToken": {"id": %q}},
			{"Sequence": {"id": "A"}}, {"SpecialToken": {"id": %q}}]}`, before, after)
	}
	const sequence = `{"type": "Sequence", "processors": [{"type": "ByteLevel"}, `
	for text, want := range (files{
		`null`: "[] [] true", sequence + `{"type": "RobertaProcessing"}]}`: "[] [] false",
		sequence + wrap("b", "c") + "," + wrap("a", "d") + "]}": "[a b] [c d] true",
	}) {
		if got := fmt.Sprint(stage(t, text).Around()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATokenizersDigestFollowsWhatItDoesAndNotHowItWasSaved(t *testing.T) {
	const name, config = "tokenizer.json", "tokenizer_config.json"
	const text = `{"added_tokens": [{"id": 2, "content": "<x>"}], "model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]}}`
	edit := func(from, to string) files { return files{name: strings.Replace(text, from, to, 1)} }
	digestOf := func(sets ...files) string {
		sum, err := TokenizerDigest(folder(t, sets...))
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	base := files{name: text}
	for _, c := range []struct {
		change files
		same   bool
	}{
		{edit(`"a": 0, "b": 1`, `"b":1,"a":0`), true},
		{edit(`"a b"`, `["a", "b"]`), true},
		{files{config: `{"added_tokens_decoder": {"2": {"content": "<x>"}}, "chat_template": "t"}`}, true},
		{edit(`"a": 0, "b": 1`, `"a": 1, "b": 0`), false},
		{edit(`"a b"`, `"b a"`), false},
		{edit(`{`, `{"normalizer": {"type": "NFC"}, `), false},
		{files{config: `{"added_tokens_decoder": {"3": {"content": "<y>"}}}`}, false},
		{files{config: `{"eos_token": "<x>"}`}, false},
	} {
		if same := digestOf(base, c.change) == digestOf(base); same != c.same {
			t.Errorf("with %v, same is %v", c.change, same)
		}
	}
	for _, stage := range []string{`"Metaspace", "split"`, `"ByteLevel", "add_prefix_space": true, "use_regex"`} {
		with := func(value string) files { return edit(`{`, `{"pre_tokenizer": {"type": `+stage+`: `+value+`}, `) }
		if digestOf(with("true")) == digestOf(with("false")) {
			t.Errorf("%s does not count", stage)
		}
	}
	slow := files{"vocab.json": "{}", "merges.txt": "a b"}
	if digestOf(slow) == digestOf(slow, files{"merges.txt": "b a"}) || digestOf(files{config: "{}"}) != "" {
		t.Error("without tokenizer.json the merges must count, and without a vocabulary there is no digest")
	}
}
