package checkpoint

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/slate-infer/slate-infer/internal/proof"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Stat waits out a clock tick for each new file, so most of these tests run on synctest's clock.

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type files = map[string]string

// folder writes each set of files over the one before.
func folder(t *testing.T, sets ...files) string {
	t.Helper()
	dir, all := t.TempDir(), files{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	for name, text := range all {
		path := filepath.Join(dir, name)
		check(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))
	}
	return dir
}

func u32(n int) string      { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
func u64(n int) string      { return u32(n) + u32(0) }
func sized(s string) string { return u64(len(s)) + s }

// tensors is a safetensors file with one tensor of bytes.
func tensors(data string) string {
	return sized(fmt.Sprintf(`{"w": {"dtype": "U8", "shape": [%d], "data_offsets": [0, %[1]d]}}`, len(data))) + data
}

// ggufOf is a GGUF file of a general.type, with a context of 2048 and one tensor of 8 floats.
func ggufOf(kind string) string {
	text := func(key, value string) string { return sized(key) + u32(8) + sized(value) }
	header := "GGUF" + u32(3) + u64(1) + u64(4) + text("general.architecture", "llama") + text("general.type", kind) +
		text("tokenizer.chat_template", "chat") + sized("llama.context_length") + u32(4) + u32(2048) +
		sized("w") + u32(1) + u64(8) + u32(0) + u64(0)
	return header + strings.Repeat("\x00", -len(header)&31+32)
}

var whole = files{"config.json": `{"model_type": "llama"}`, "model.safetensors": tensors("abcd")}

type memory struct{ sync.Map }

func (m *memory) Get(scope, key string) ([]byte, error) {
	stored, _ := m.Load(scope + key)
	value, _ := stored.([]byte)
	return value, nil
}

func (m *memory) Put(scope, key string, value []byte) error {
	m.Store(scope+key, value)
	return nil
}

func hashed(t *testing.T, names Names) *Model {
	t.Helper()
	h := Hasher{Memory: new(memory)}
	m, err := h.Find(t.Context(), names)
	check(t, err)
	check(t, h.Hash(t.Context(), m))
	return m
}

func TestAFileThatWasPutBackHasStillChanged(t *testing.T) {
	path := filepath.Join(folder(t, files{"f": "abc"}), "f")
	info, err := os.Stat(path)
	check(t, err)
	_, snapshot, err := StatAll("list", func() ([]string, error) { return []string{path}, nil })
	check(t, errors.Join(err, snapshot.Unchanged()))
	check(t, errors.Join(os.WriteFile(path, []byte("abc"), 0o666), os.Chtimes(path, info.ModTime(), info.ModTime())))
	if err := snapshot.Unchanged(); !errors.Is(err, proof.ErrChanged) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}

func TestASnapshotWatchesOnlyFilesThatDecideTheLogits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, counts := range map[string]bool{"config.json": true, "chat_template.jinja": true, "optimizer.pt": false} {
			dir := folder(t, whole)
			m := hashed(t, Names{Model: dir})
			check(t, os.WriteFile(filepath.Join(dir, name), []byte("{}"), 0o666))
			if err := m.Snapshot().Unchanged(); errors.Is(err, proof.ErrChanged) != counts {
				t.Errorf("after writing %s, got %v", name, err)
			}
		}
	})
}

func TestEachVersionOfAFileIsHashedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" // from FIPS 180
		h, path := Hasher{Memory: new(memory)}, filepath.Join(folder(t, files{"f": "abc"}), "f")
		file, err := Stat(path)
		check(t, err)
		for range 2 { // the second time, only Memory has it
			if sum, err := h.Sum(t.Context(), file); err != nil || sum != abc {
				t.Errorf("got %s, %v", sum, err)
			}
			check(t, os.WriteFile(path, []byte("longer"), 0o666))
		}
		if _, err := (Hasher{Memory: new(memory)}).Sum(t.Context(), file); !errors.Is(err, proof.ErrChanged) {
			t.Errorf("a version that is gone gives %v", err)
		}
		newer, _ := Stat(path)
		if sum, err := h.Sum(t.Context(), newer); err != nil || sum == abc {
			t.Errorf("the next version gives %s, %v", sum, err)
		}
	})
}

func TestALayoutOutlastsTrainingAndARevisionDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := hashed(t, Names{Model: folder(t, whole)})
		decoy, err := ConversionsIn(t.TempDir()).Decoy(first.Base)
		check(t, err)
		with := func(name, text string) string { return folder(t, whole, files{name: text}) }
		for name, c := range map[string]struct {
			dir              string
			revision, layout bool // stay the same
		}{
			"a copy with a log": {with("trainer_state.json", "{}"), true, true},
			"other values":      {with("model.safetensors", tensors("dcba")), false, true},
			"a decoy":           {decoy, false, true},
			"a trainer's flag":  {with("config.json", `{"use_cache": false, "model_type": "llama"}`), false, true},
			"another shape":     {with("model.safetensors", tensors("abc")), false, false},
			"another config":    {with("config.json", `{"model_type": "qwen3"}`), false, false},
			"a template":        {with("chat_template.jinja", "chat"), false, false},
		} {
			m := hashed(t, Names{Model: c.dir})
			revision, layout := m.Revision == first.Revision, m.Base.Layout == first.Base.Layout
			if revision != c.revision || layout != c.layout {
				t.Errorf("%s: the same revision is %v, and the same layout %v", name, revision, layout)
			}
		}
	})
}

func TestAGGUFsRevisionTakesInItsAdaptersScalesAndHead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Chdir(folder(t, files{"m": ggufOf("model"), "a:b": ggufOf("adapter"), "head": "h"}))
		var revisions []string
		for _, names := range []Names{{}, {LoRA: []string{"a:b"}}, {LoRA: []string{"a:b:0.5"}}, {Head: "head"}} {
			names.Model = "m"
			m := hashed(t, names)
			if slices.Contains(revisions, m.Revision) || m.Context() != 2048 || m.Text.Template != "chat" {
				t.Errorf("%+v gives %+v", names, m)
			}
			revisions = append(revisions, m.Revision)
		}
		if m := hashed(t, Names{Model: "m", LoRA: []string{"a:b:1.0"}}); m.Revision != revisions[1] {
			t.Error("a scale of 1 is not the default")
		}
	})
}

func TestAWrongNameIsRefusedWithItsRemedy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		model := ggufOf("model")
		t.Chdir(folder(t, whole, files{
			"m": model, "a": ggufOf("adapter"), "cut": model[:len(model)-1], "s-00001-of-00002.gguf": model,
			"logs/x": "", "peft/adapter_config.json": "{}", "peft/adapter_model.safetensors": tensors("a"),
		}))
		for want, names := range map[string]Names{
			"no file or folder":        {Model: "absent"},
			"name its folder":          {Model: "model.safetensors"},
			"holds no safetensors":     {Model: "logs"},
			"is cut short":             {Model: "cut"},
			"s-00002-of-00002.gguf":    {Model: "s-00001-of-00002.gguf"},
			"pass it with --lora, and": {Model: "a"},
			"drop --base":              {Model: "m", Base: "."},
			"must be a checkpoint":     {Model: "peft", Base: "m"},
			"--base names another":     {Model: "peft", Base: "absent"},
			"is not a LoRA adapter":    {Model: "m", LoRA: []string{"m"}},
			"takes a GGUF adapter":     {Model: "m", LoRA: []string{"peft"}},
			"at the scale 0":           {Model: "m", LoRA: []string{"a:0"}},
			"at the scale NaN":         {Model: "m", LoRA: []string{"a:nan"}},
		} {
			if _, err := (Hasher{}).Find(t.Context(), names); !usage.Is(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("%+v: got %v, want %q", names, err, want)
			}
		}
	})
}

func TestShardsThatWereNeverGatheredAreNamed(t *testing.T) {
	for name, want := range (files{"pytorch_model_fsdp_0/x": "FULL_STATE_DICT", "global_step5/x": "zero_to_fp32.py"}) {
		_, err := Preview(t.Context(), nil, Names{Model: folder(t, files{name: ""})}, false)
		if !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
		both := Names{Model: folder(t, whole, files{name: ""})}
		if s, err := Preview(t.Context(), nil, both, false); s == nil || err != nil {
			t.Errorf("%s beside whole weights: got %v, %v", name, s, err)
		}
	}
}

func TestAnAdaptersBaseIsLookedForHereBeforeOnTheHub(t *testing.T) {
	for base, want := range (files{"inner": "DIR/inner", "org/repo": "hf:org/repo@v2", "/moved/away/base": ""}) {
		dir := folder(t, files{"inner/config.json": "{}",
			"adapter_config.json": `{"revision": "v2", "base_model_name_or_path": "` + base + `"}`})
		if got, err := baseOf(dir, Names{}); got != strings.Replace(want, "DIR", dir, 1) || usage.Is(err) != (want == "") {
			t.Errorf("%s gives %q, %v", base, got, err)
		}
	}
}

func TestAConversionIsKeptOnlyWhileItIsWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, writes := Conversions(folder(t, files{"killed.gguf.lock": ""})), 0
		convert := func(want int) Part {
			p, err := c.convert(t.Context(), "r-v1", Part{Revision: "r"}, func(path string) error {
				writes++
				return os.WriteFile(path, []byte(ggufOf("model")), 0o666)
			})
			left := c.List("")
			if err != nil || writes != want || p.Revision != "r" || !slices.Equal(left, []string{p.Path}) {
				t.Fatalf("got %+v, %v after %d writes, want %d; the folder has %v", p, err, writes, want, left)
			}
			return p
		}
		p := convert(1)
		convert(1)
		check(t, os.Truncate(p.Path, 40))
		if err := p.Snapshot.Unchanged(); !errors.Is(err, proof.ErrChanged) {
			t.Errorf("a file cut in place gives %v", err)
		}
		p = convert(2)
		// A server that has it open does not lose it.
		check(t, errors.Join(os.Remove(p.Path), p.Snapshot.Unchanged()))
	})
}
