package source_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// refusal returns why a Spec cannot be prepared for llama-server, and fails if anything was hashed first.
func refusal(t *testing.T, spec source.Spec) error {
	t.Helper()
	spec.Backend = "llamacpp"
	c := testkit.Cache(t)
	err := testkit.Must(source.New(spec, c))(t).Prepare(t.Context())
	if hashed := testkit.Must(c.All("files"))(t); err != nil && (!usage.Is(err) || len(hashed) > 0) {
		t.Errorf("after hashing %d files: %v", len(hashed), err)
	}
	return err
}

func TestOnlyHarmlessSettingsOfAnAdapterPass(t *testing.T) {
	base := testkit.Checkpoint(t, 1)
	for setting, harmless := range map[string]bool{
		`"init_lora_weights": "pissa_niter_4"`: false, `"init_lora_weights": "olora"`: false,
		`"init_lora_weights": "loftq"`: false,
		`"use_dora": true`:             false, `"bias": "all"`: false, `"lora_bias": true`: false,
		`"rank_pattern": {"q_proj": 2}`:  false,
		`"trainable_token_indices": [3]`: false, `"invented_next_year": {"on": 1}`: false,
		`"exclude_modules": ["v_proj"]`: false, `"exclude_modules": ".*v_proj"`: false, `"layers_to_transform": 0`: false,
		`"exclude_modules": ["vision_tower"]`: true, `"layers_to_transform": [0, 1]`: true,
		`"init_lora_weights": "gaussian"`: true, `"init_lora_weights": false`: true, `"use_rslora": true`: true,
		`"bias": "none"`: true, `"invented_next_year": null`: true, `"rank_pattern": { }`: true, `"lora_dropout": 0.1`: true,
	} {
		adapter := testkit.Adapter(t, base, 1, 0.2)
		testkit.Edit(t, filepath.Join(adapter, "adapter_config.json"), `"r": 4`, `"r": 4, `+setting)
		err := refusal(t, source.Spec{Model: adapter})
		if key := strings.Split(setting, `"`)[1]; harmless {
			testkit.Check(t, err)
		} else {
			wantAll(t, err, key, "merge_and_unload")
		}
	}
}

func TestEachRefusalNamesItsCause(t *testing.T) {
	base, rng := testkit.Checkpoint(t, 1), rand.New(rand.NewPCG(1, 1))
	t.Run("no tokenizer", func(t *testing.T) {
		dir := filepath.Join(base, "checkpoint-5")
		testkit.Check(t, os.CopyFS(dir, os.DirFS(testkit.Checkpoint(t, 2))))
		for _, name := range []string{"tokenizer.json", "tokenizer_config.json", "chat_template.jinja"} {
			testkit.Check(t, os.Remove(filepath.Join(dir, name)))
		}
		wantAll(t, refusal(t, source.Spec{Model: dir}), "has no tokenizer files", "from "+base+".")
	})
	t.Run("compiled", func(t *testing.T) {
		dir, tensors := testkit.Checkpoint(t, 1), map[string]testkit.Tensor{}
		for name, tensor := range testkit.Weights(1) {
			tensors["_orig_mod."+name] = tensor
		}
		testkit.WriteTensors(t, filepath.Join(dir, "model.safetensors"), tensors)
		wantAll(t, refusal(t, source.Spec{Model: dir}), "torch.compile", "k.replace('_orig_mod.', '')")
	})
	t.Run("distributed", func(t *testing.T) {
		dir := testkit.Checkpoint(t, 1)
		testkit.WriteTensors(t, filepath.Join(dir, "model.safetensors"),
			map[string]testkit.Tensor{"module.model.norm.weight": testkit.Weights(1)["model.norm.weight"]})
		wantAll(t, refusal(t, source.Spec{Model: dir}), "DistributedDataParallel", "k.replace('module.', '')")
	})
	t.Run("an adapter that is not what its config says", func(t *testing.T) {
		for want, spoil := range map[string]func(dir string){
			"target_modules leaves out": func(dir string) {
				testkit.WriteFile(t, dir, "adapter_config.json", `{"r": 4, "target_modules": ["q_proj"]}`)
			},
			"says r is 8":      func(dir string) { testkit.Edit(t, dir+"/adapter_config.json", `"r": 4`, `"r": 8`) },
			"holds no tensors": func(dir string) { testkit.WriteTensors(t, dir+"/adapter_model.safetensors", nil) },
			"holds both":       func(dir string) { testkit.WriteTensors(t, dir+"/model.safetensors", testkit.Weights(1)) },
		} {
			dir := testkit.Adapter(t, base, 1, 0.2)
			spoil(dir)
			wantAll(t, refusal(t, source.Spec{Model: dir, Base: base}), want)
		}
	})
	t.Run("a pickled adapter", func(t *testing.T) {
		dir := testkit.Adapter(t, base, 1, 0.2)
		testkit.Check(t, os.Rename(filepath.Join(dir, "adapter_model.safetensors"), filepath.Join(dir, "adapter_model.bin")))
		wantAll(t, refusal(t, source.Spec{Model: dir}), "adapter_model.bin", "save_file")
	})
	t.Run("SentencePiece without its scores", func(t *testing.T) {
		dir := testkit.Checkpoint(t, 1)
		testkit.Edit(t, filepath.Join(dir, "tokenizer.json"), `"type": "BPE"`, `"type": "BPE", "byte_fallback": true`)
		wantAll(t, refusal(t, source.Spec{Model: dir}), "but no tokenizer.model", "copy that file")
	})
	resized := testkit.Random(rng, 0, 1, testkit.Vocabulary+8, testkit.Hidden)
	t.Run("an adapter's resized embeddings", func(t *testing.T) {
		dir := testkit.Adapter(t, base, 1, 0.2)
		testkit.WriteTensors(t, filepath.Join(dir, "adapter_model.safetensors"),
			map[string]testkit.Tensor{"base_model.model.model.embed_tokens.weight": resized})
		wantAll(t, refusal(t, source.Spec{Model: dir}), "resize_token_embeddings(296)")
	})
	t.Run("a checkpoint's resized embeddings", func(t *testing.T) {
		dir, tensors := testkit.Checkpoint(t, 1), testkit.Weights(1)
		tensors["model.embed_tokens.weight"] = resized
		testkit.WriteTensors(t, filepath.Join(dir, "model.safetensors"), tensors)
		wantAll(t, refusal(t, source.Spec{Model: dir}), "resized", "set that to 296")
	})
}

func TestAHubModelIsRefusedFromItsConfig(t *testing.T) {
	t.Setenv("PATH", "")
	files := map[string]string{
		"config.json":       `{"model_type": "gemma4", "architectures": ["Gemma4ForConditionalGeneration"]}`,
		"model.safetensors": "large", "tokenizer.json": "{}",
	}
	testkit.Hub(t, files, func(_ http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/config.json") {
			t.Errorf("%s was downloaded", r.URL.Path)
		}
		return false
	})
	s := testkit.Must(source.New(source.Spec{Model: "hf:org/repo"}, testkit.Cache(t)))(t)
	_, _, peeked := s.Peek(t.Context()) // as --dry-run does
	_, _, recalled := s.Recall(t.Context())
	for _, err := range []error{peeked, recalled} {
		wantAll(t, err, "Gemma4ForConditionalGeneration", "--converter", "vLLM")
	}
}

func TestLlamaCppsConverterIsFoundAndItsWorkKept(t *testing.T) {
	server, gguf, model := testkit.NeedProgram(t, "llama-server"), testkit.GGUF(t, 1), testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(model, "config.json"), `"model_type": "llama"`, `"model_type": "mistral"`)
	checkout := t.TempDir()
	spec := source.Spec{Model: model, ServerBin: testkit.Script(t, checkout, "build/bin/llama-server", `exec `+server+` "$@"`)}
	c, calls := testkit.Cache(t), filepath.Join(checkout, "calls")
	identify := func(version string) backends.Identity {
		// It stands for the script, which `make oracle` runs for real.
		testkit.Script(t, checkout, "convert_hf_to_gguf.py",
			fmt.Sprintf("# %s\necho \"$4 $5 $(ls $1 | xargs)\" >>%s; cp %s $3", version, calls, gguf))
		s := testkit.Must(source.New(spec, c))(t)
		defer s.Close()
		return testkit.Must(testkit.Must(s.Open(t.Context(), 300))(t)[0].Identify(t.Context()))(t)
	}
	testkit.WriteFile(t, model, "optimizer.pt", "")
	first, again, upgraded := identify("1"), identify("1"), identify("2")
	const call = "--outtype f32 chat_template.jinja config.json model.safetensors tokenizer.json tokenizer_config.json\n"
	if got := testkit.ReadFile(t, calls); got != call+call || first.Key() != again.Key() ||
		first.Key() == upgraded.Key() {
		t.Errorf("the calls were %q, and the settings %v", got,
			[]map[string]string{first.Settings, again.Settings, upgraded.Settings})
	}
	older := source.Spec{Model: model, Converter: filepath.Join(checkout, "convert_hf_to_gguf.py")}
	older.ServerBin = testkit.Script(t, t.TempDir(), "llama-server", `echo "missing tensor 'blk.0.ssm_beta.weight'"; exit 1`)
	wantAll(t, told(open(t, older)), "older than the converter", "ssm_beta")
	spec.Converter = testkit.Script(t, t.TempDir(), "convert", `echo "ModuleNotFoundError: No module named 'torch'"; exit 1`)
	_, err := open(t, spec)
	wantAll(t, err, "No module named 'torch'", "requirements")
}

func tokensOf(t *testing.T, spec source.Spec, state string) ([]int, backends.Identity) {
	testkit.NeedProgram(t, "llama-server")
	spec.Backend = "llamacpp"
	backend, id := testkit.Open(t, spec, 300)
	q := prompts.Question{State: state, Options: []prompts.Option{{Name: "a"}, {Name: "b"}}}
	return testkit.Must(backend.(backends.Tokenizer).Tokenize(t.Context(), q))(t).Tokens, id
}

func TestAnAdaptersOwnTokenizerIsUsed(t *testing.T) {
	base := testkit.Checkpoint(t, 1)
	adapter := testkit.Adapter(t, base, 1, 0.2)
	for _, name := range []string{"tokenizer.json", "tokenizer_config.json"} { // saved again, in another layout
		testkit.WriteFile(t, adapter, name, strings.ReplaceAll(string(testkit.Must(os.ReadFile(filepath.Join(base,
			name)))(t)), "\t", " "))
	}
	if _, id := tokensOf(t, source.Spec{Model: adapter}, "<step>"); id.Settings["tokenizer"] != "" {
		t.Errorf("a copy of the base's tokenizer has the settings %v", id.Settings)
	}
	testkit.Edit(t, filepath.Join(adapter, "tokenizer.json"), `"added_tokens": [`,
		`"added_tokens": [{"id": 259, "content": "<step>", "special": false}, `)
	if tokens, id := tokensOf(t, source.Spec{Model: adapter}, "<step>"); !slices.Contains(tokens, 259) ||
		id.Settings["tokenizer"] == "" {
		t.Errorf("the added token is not among %v, or not in %v", tokens, id.Settings)
	}
	wantAll(t, told(open(t, source.Spec{Model: adapter, ServerBin: testkit.Script(t, t.TempDir(), "vllm", tellAll)})),
		"--tokenizer "+adapter)
	testkit.Edit(t, filepath.Join(adapter, "tokenizer.json"), `"id": 259`, `"id": 288`)
	wantAll(t, refusal(t, source.Spec{Model: adapter}), "<step>", "embeddings for only 288")
}

func TestATokenizerThatComposesTextGetsItComposed(t *testing.T) {
	model := testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(model, "tokenizer.json"), `"normalizer": null`, `"normalizer": {"type": "NFC"}`)
	if tokens, _ := tokensOf(t, source.Spec{Model: model}, "e\u0301"); !slices.Contains(tokens, 0xa9) { // the second byte of é
		t.Errorf("the tokens are %v", tokens)
	}
}

func TestATokenThatOnlyTheTokenizersConfigListsIsKept(t *testing.T) {
	dir := testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(dir, "tokenizer_config.json"), `{`, `{"added_tokens_decoder": {"259": {"content": "<step>"}}, `)
	tokens, id := tokensOf(t, source.Spec{Model: dir}, "<step>")
	if !slices.Contains(tokens, 259) || id.Settings["converter"] == "1" {
		t.Errorf("the settings are %v and the tokens %v", id.Settings, tokens)
	}
}

func TestAPromptHasOnlyTheBOSThatItsTemplateWrites(t *testing.T) {
	dir := testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(dir, "tokenizer_config.json"), `{`, `{"add_bos_token": true, `)
	for opening, want := range map[string]int{"": '#', "{{ bos_token }}": 256} {
		template := testkit.WriteFile(t, t.TempDir(), "t.jinja",
			opening+"{% for m in messages %}# {{ m.content }}\n{% endfor %}=")
		tokens, _ := tokensOf(t, source.Spec{Model: dir, ServerArgs: []string{"--chat-template-file=" + template}}, "x")
		if tokens[0] != want {
			t.Errorf("after %q the prompt starts with %v", opening, tokens[:3])
		}
	}
}

func TestWhatLlamaCppWouldIgnoreIsRefused(t *testing.T) {
	stripping := testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(stripping, "tokenizer.json"), `"rstrip": false`, `"rstrip": true`)
	spec := source.Spec{Model: stripping, Backend: "llamacpp", Converter: testkit.Script(t, t.TempDir(), "convert", "exit 1")}
	wantAll(t, refusal(t, spec), "stripping", "would get wrong")

	spec.Model = testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(spec.Model, "config.json"), `"model_type": "llama"`,
		`"model_type": "mistral", "sliding_window": 64`)
	wantAll(t, told(open(t, spec)), "sliding window of 64")
}

func TestAHubModelIsConvertedAgainByANewerScript(t *testing.T) {
	testkit.NeedProgram(t, "llama-server")
	dir, files := testkit.Checkpoint(t, 1), map[string]string{}
	testkit.Edit(t, filepath.Join(dir, "config.json"), `"model_type": "llama"`, `"model_type": "mistral"`)
	for _, entry := range testkit.Must(os.ReadDir(dir))(t) {
		files[entry.Name()] = testkit.ReadFile(t, filepath.Join(dir, entry.Name()))
	}
	testkit.Hub(t, files, nil)
	checkout, c, code := t.TempDir(), testkit.Cache(t), "cp "+testkit.GGUF(t, 1)+" $3"
	spec := source.Spec{Model: "hf:org/repo", Backend: "llamacpp", Converter: testkit.Script(t, checkout, "convert", code)}
	first := testkit.Must(source.New(spec, c))(t)
	defer first.Close()
	testkit.Must(testkit.Must(first.Open(t.Context(), 300))(t)[0].Identify(t.Context()))(t)
	for _, change := range []string{"", " # mended"} {
		testkit.Script(t, checkout, "convert", code+change)
		_, known, err := testkit.Must(source.New(spec, c))(t).Peek(t.Context())
		if err != nil || known != (change == "") {
			t.Errorf("after the change %q, it is known: %t, %v", change, known, err)
		}
	}
}
