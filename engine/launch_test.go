package engine_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// small is a run of 4 decisions, for the real llama-server.
func small(t *testing.T) engine.Config {
	testkit.NeedProgram(t, "llama-server")
	cfg := config(t)
	cfg.Suite, cfg.Settings = testkit.Suite(6, 2, 2), results.Settings{Orders: 1}
	return cfg
}

func TestTheRevisionFollowsTheBytes(t *testing.T) {
	cfg, path := small(t), testkit.GGUF(t, 1)
	wantWork(t, run(t, cfg, source.Spec{Model: path}), 4, 0)

	data, before := testkit.Must(os.ReadFile(path))(t), testkit.Must(os.Stat(path))(t)
	moved, withServer := testkit.WriteFile(t, t.TempDir(), "moved.gguf", string(data)), os.Getenv("PATH")
	t.Setenv("PATH", "")
	wantWork(t, run(t, cfg, source.Spec{Model: moved}), 0, 4)

	t.Setenv("PATH", withServer)
	data[len(data)-64]++
	testkit.Check(t, os.WriteFile(path, data, 0o666))
	testkit.Check(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
	wantWork(t, run(t, cfg, source.Spec{Model: path}), 4, 0)
}

func TestAllThatChangesLogitsIsInTheKey(t *testing.T) {
	cfg, base := small(t), testkit.Checkpoint(t, 1)
	adapter := testkit.Adapter(t, base, 1, 0.2)
	template := testkit.WriteFile(t, t.TempDir(), "t.jinja", "1"+testkit.ChatML)
	spec := source.Spec{Model: adapter, Backend: "llamacpp"}
	wantWork(t, run(t, cfg, spec), 4, 0)
	for _, change := range []func(){
		func() {
			testkit.Edit(t, filepath.Join(adapter, "adapter_config.json"), `"lora_alpha": 8`, `"lora_alpha": 9`)
		},
		func() { testkit.Edit(t, filepath.Join(base, "chat_template.jinja"), "assistant", "model") },
		func() { testkit.WriteFile(t, adapter, "chat_template.jinja", "2"+testkit.ChatML) },
		func() { spec.ServerArgs = []string{"--cache-type-k=f32", "--cache-type-v", "f32"} },
		func() { spec.ServerArgs = []string{"--chat-template-file", template} },
		func() { testkit.Edit(t, template, "1", "3") },
		func() { spec.Profile = new(prompts.Default()); spec.Profile.System = "Pick." },
	} {
		change()
		wantWork(t, run(t, cfg, spec), 4, 0)
	}
	spec.ServerArgs = append(spec.ServerArgs, "--threads", "1")
	testkit.WriteFile(t, adapter, "trainer_state.json", "{}")
	wantWork(t, run(t, cfg, spec), 0, 4)
}

func TestGGUFAdapters(t *testing.T) {
	cfg, base := small(t), testkit.Checkpoint(t, 1)
	peft := run(t, cfg, source.Spec{Model: testkit.Adapter(t, base, 1, 0.2), Backend: "llamacpp"})
	args := peft.Manifest.ServerArgs
	lora := strings.TrimSuffix(args[slices.Index(args, "--lora-scaled")+1], ":1")
	first := func(r *results.Result) float64 { return *r.Run[0].Decisions[0][0].Logprobs[0] }
	full, half := run(t, cfg, source.Spec{Model: base, LoRA: []string{lora}}),
		run(t, cfg, source.Spec{Model: base, LoRA: []string{lora + ":0.5"}})
	if first(full) != first(peft) || first(half) == first(peft) {
		t.Errorf("the folder gives %g, its GGUF %g, and half of that %g", first(peft), first(full), first(half))
	}
	_, err := runIn(t.Context(), cfg, source.Spec{Model: testkit.Adapter(t, base, 1, 0), Backend: "llamacpp"})
	if err == nil || !strings.Contains(err.Error(), "adapter was not applied") {
		t.Errorf("an adapter that changes nothing gives %v", err)
	}
}

func TestTheContextGrowsToTheLongestPromptButNoFurther(t *testing.T) {
	cfg, spec := small(t), source.Spec{Model: testkit.Checkpoint(t, 1), Backend: "llamacpp"}
	cfg.Suite.Tasks[1].Query = strings.Repeat("7", 1500) // a token to a byte, far over the first guess
	wantWork(t, run(t, cfg, spec), 4, 0)
	cfg.Suite.Tasks[1].Query = strings.Repeat("7", 5000)
	_, err := runIn(t.Context(), cfg, spec)
	wantRefusal(t, err, "the context has room for 4095")

	spec.Profile = new(prompts.Default())
	spec.Profile.Labels[3] = "DD"
	_, err = runIn(t.Context(), small(t), spec)
	wantRefusal(t, err, `"DD" is not a distinct single token`)
}

// treeSize is the number of tokens in the prefix tree of the prompts.
func treeSize(all [][]int) (size int) {
	slices.SortFunc(all, slices.Compare)
	var previous []int
	for _, tokens := range all {
		shared := 0
		for shared < min(len(tokens), len(previous)) && tokens[shared] == previous[shared] {
			shared++
		}
		size, previous = size+len(tokens)-shared, tokens
	}
	return size
}

func TestPrefixesAreComputedOnce(t *testing.T) {
	cfg, llama := small(t), testkit.LlamaServer(t, testkit.Checkpoint(t, 1), 3, 2000)
	cfg.Suite, cfg.Settings.Orders = testkit.Suite(60, 7, 5), 3 // enough to outweigh the probes, which count too
	for i := range cfg.Suite.Tasks {
		cfg.Suite.Tasks[i].Query += strings.Repeat(" And more.", 40)
	}
	spec := source.Spec{Model: "tiny", URLs: []string{llama.URL}, Revision: "r1"}
	reported := run(t, cfg, spec).Summary.Work.ComputedTokens

	resp := testkit.Must(http.Get(llama.URL + "/metrics"))(t)
	defer resp.Body.Close()
	defer http.DefaultClient.CloseIdleConnections()
	metrics := testkit.Must(io.ReadAll(resp.Body))(t)
	counted := testkit.Must(strconv.Atoi(string(regexp.MustCompile(`\nllamacpp:prompt_tokens_total (\d+)`).FindSubmatch(metrics)[1])))(t)

	backend, _ := testkit.Open(t, spec, 0)
	var all [][]int
	for i := range cfg.Suite.Tasks {
		for _, q := range slices.Concat(prompts.NewBuilder(cfg.Suite, 52, 0).Questions(&cfg.Suite.Tasks[i], 3)...) {
			all = append(all, testkit.Must(backend.(backends.Tokenizer).Tokenize(t.Context(), q))(t).Tokens)
		}
	}
	tree := treeSize(all)
	t.Logf("the server computed %d tokens, %d of them for decisions, for a tree of %d", counted, reported, tree)
	if float64(counted) > 1.05*float64(tree) || reported < tree {
		t.Fail()
	}
}
