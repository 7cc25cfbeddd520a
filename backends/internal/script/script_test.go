package script

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/usage"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o777)))
	return path
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(data)
}

// tell is a converter that writes down its arguments beside itself.
const tell = `echo "$@" >"$0.args"`

// checkout returns a folder in which both converters are one shell script.
func checkout(t *testing.T, code string) (string, *Script) {
	t.Helper()
	dir := t.TempDir()
	write(t, dir, adapterScript, "#!/bin/sh\n"+code)
	s, err := Find(write(t, dir, modelScript, "#!/bin/sh\n"+code), "", true)
	check(t, err)
	return dir, s
}

func jobFor(t *testing.T, modelType string) Job {
	config := write(t, t.TempDir(), "config.json", `{"model_type": "`+modelType+`"}`)
	return Job{Files: []string{config}, Work: t.TempDir(), Out: "out.gguf"}
}

func TestTheNamedConverterComesFirstThenTheServersThenPATHs(t *testing.T) {
	near, _ := checkout(t, "# near")
	onPath, _ := checkout(t, "# on PATH")
	named, _ := checkout(t, "# named")
	server, link := write(t, near, "build/bin/llama-server", ""), filepath.Join(t.TempDir(), "llama-server")
	check(t, os.Symlink(server, link))
	t.Setenv("PATH", onPath)
	for _, c := range []struct{ named, server, want string }{
		{filepath.Join(named, modelScript), server, named}, {modelScript, server, onPath},
		{"", server, near}, {"", link, near}, {"", write(t, t.TempDir(), "a/b/llama-server", ""), onPath},
	} {
		s, err := Find(c.named, c.server, true)
		if err != nil || s == nil || read(t, s.model) != read(t, c.want, modelScript) {
			t.Errorf("%+v: got %+v, %v", c, s, err)
		}
	}
}

func TestAMissingConverterIsAnErrorOnlyIfItWasAskedFor(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if s, err := Find("", "", true); s != nil || err != nil {
		t.Errorf("got %+v, %v", s, err)
	}
	if _, err := Find("typo.py", "", false); !usage.Is(err) || !strings.Contains(err.Error(), "no converter typo.py") {
		t.Errorf("got %v", err)
	}
	alone := write(t, dir, "convert-hf", "")
	if _, err := Find(alone, "", true); !usage.Is(err) || !strings.Contains(err.Error(), adapterScript) {
		t.Errorf("got %v", err)
	}
	twin := write(t, dir, "convert-lora", "")
	if s, err := Find(alone, "", true); err != nil || s.adapter != twin {
		t.Errorf("a renamed pair gives %+v, %v", s, err)
	}
}

func TestTheVersionCoversAllTheCodeThatConverts(t *testing.T) {
	_, before := checkout(t, "")
	for name, counts := range map[string]bool{
		modelScript: true, adapterScript: true, "conversion/qwen.py": true, "gguf-py/gguf/vocab.py": true,
		"README.md": false,
	} {
		dir, _ := checkout(t, "")
		write(t, dir, name, "# newer")
		s, err := Find(filepath.Join(dir, modelScript), "", false)
		if err != nil || (s.Version != before.Version) != counts || !strings.HasPrefix(s.Version, VersionPrefix) {
			t.Errorf("changing %s turns %s into %+v, %v", name, before.Version, s, err)
		}
	}
}

func TestDraftLayersAreLeftOutWhereModelAndScriptBothKnowThem(t *testing.T) {
	for _, c := range []struct{ model, knows, want string }{
		{"qwen3_5_moe", "--no-mtp", " --no-mtp"}, {"qwen3_next", "--no-mtp", " --no-mtp"},
		{"qwen3", "--no-mtp", ""}, {"qwen3_5", "", ""},
	} {
		dir, s := checkout(t, tell+" # "+c.knows)
		job := jobFor(t, c.model)
		check(t, s.Model(t.Context(), job, "bf16"))
		want := filepath.Join(job.Work, "model") + " --outfile out.gguf --outtype bf16" + c.want + "\n"
		if got := read(t, dir, modelScript+".args"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAdapterIsConvertedFromEditedCopiesOfItsConfigs(t *testing.T) {
	dir, s := checkout(t, tell)
	job, adapter := jobFor(t, "qwen3_5"), t.TempDir()
	write(t, adapter, "adapter_config.json", `{"r": 16, "lora_alpha": 8, "use_rslora": true}`)
	write(t, adapter, "adapter_model.safetensors", "tensors")
	check(t, s.Adapter(t.Context(), job, adapter))
	want := job.Work + "/adapter --base " + job.Work + "/model --outfile out.gguf --outtype f32\n"
	if got := read(t, dir, adapterScript+".args"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	var got map[string]any
	check(t, json.Unmarshal([]byte(read(t, job.Work, "adapter/adapter_config.json")), &got))
	check(t, json.Unmarshal([]byte(read(t, job.Work, "model/config.json")), &got))
	// PEFT's scale is 8/sqrt(16), and the script's is lora_alpha/16.
	if got["lora_alpha"] != 32.0 || got["use_rslora"] == true || got["mtp_num_hidden_layers"] != 1.0 ||
		got["model_type"] != "qwen3_5" || read(t, job.Work, "adapter/adapter_model.safetensors") != "tensors" {
		t.Errorf("the script reads %v", got)
	}
	if own := read(t, job.Files[0]); own != `{"model_type": "qwen3_5"}` {
		t.Errorf("the user's config became %s", own)
	}
}

func TestAScriptThatIsNotExecutableIsGivenToPython(t *testing.T) {
	dir, s := checkout(t, "")
	check(t, os.Chmod(s.model, 0o666))
	python := write(t, dir, "bin/python3", "#!/bin/sh\n"+tell)
	t.Setenv("PATH", filepath.Dir(python))
	check(t, s.Model(t.Context(), jobFor(t, "llama"), "f16"))
	if got := read(t, python+".args"); !strings.HasPrefix(got, s.model+" ") {
		t.Errorf("python3 was given %q", got)
	}
}

func TestAFailureQuotesTheScriptAndSuggestsARemedy(t *testing.T) {
	for said, want := range map[string]string{
		"ImportError: no gguf": "It needs the packages", "Model X is not supported": "A newer llama.cpp",
	} {
		_, s := checkout(t, "echo "+said+" >&2; exit 1")
		err := s.Model(t.Context(), jobFor(t, "x"), "f16")
		if !usage.Is(err) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), said) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnInterruptIsNotBlamedOnTheScript(t *testing.T) {
	_, s := checkout(t, "exit 1")
	ctx, cancel := context.WithCancelCause(t.Context())
	interrupted := errors.New("interrupted")
	cancel(interrupted)
	if err := s.Model(ctx, jobFor(t, "x"), "f16"); !errors.Is(err, interrupted) || usage.Is(err) {
		t.Errorf("got %v", err)
	}
}
