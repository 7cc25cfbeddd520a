package engine_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
)

// withTemplate returns a tiny checkpoint whose prompts end in the given text.
func withTemplate(t *testing.T, ending string) source.Spec {
	dir := testkit.Checkpoint(t, 1)
	testkit.Edit(t, filepath.Join(dir, "chat_template.jinja"), "<|im_start|>assistant\n{% endif %}",
		"{{ '"+ending+"' }}{% endif %}")
	return source.Spec{Model: dir, Backend: "llamacpp"}
}

func TestThinkingThatATemplateOpensIsClosed(t *testing.T) {
	for ending, want := range map[string]string{
		`<|im_start|>assistant\n<think>\n`: "</think>\n\n",
		"Valid channels<|start|>assistant": "<|start|>assistant<|channel|>final<|message|>",
	} {
		cfg, spec := small(t), withTemplate(t, ending)
		model := testkit.Must(source.New(spec, cfg.Cache))(t)
		rendered, err := engine.Render(t.Context(), cfg, model, testkit.Must(engine.Question(cfg, "task0", "1", 0))(t))
		testkit.Check(t, model.Close())
		if err != nil || !strings.HasSuffix(rendered.Text, want) {
			t.Errorf("the prompt is %q: %v", rendered.Text, err)
		}
		for range 2 { // the second starts no server
			result := run(t, cfg, spec)
			if result.Manifest.ServerSettings["thinking"] != "closed" ||
				!strings.Contains(fmt.Sprint(result.Summary.Warnings), "without its thinking") {
				t.Errorf("the settings are %v and the warnings %q", result.Manifest.ServerSettings, result.Summary.Warnings)
			}
		}
	}
}

func TestAModelThatThinksAnywayIsStoppedAtOnce(t *testing.T) {
	for _, special := range []bool{true, false} {
		cfg, dir, tensors := small(t), testkit.Checkpoint(t, 1), testkit.Weights(1)
		testkit.Edit(t, filepath.Join(dir, "tokenizer.json"), `"added_tokens": [`,
			fmt.Sprintf(`"added_tokens": [{"id": 259, "content": "<think>", "special": %t}, `, special))
		tensors["lm_head.weight"].Values[259*testkit.Hidden] = 3
		testkit.WriteTensors(t, filepath.Join(dir, "model.safetensors"), tensors)
		_, err := runIn(t.Context(), cfg, source.Spec{Model: dir, Backend: "llamacpp"})
		wantRefusal(t, err, "starts to think")
		if models := testkit.Must(engine.CachedModels(cfg.Cache))(t); models[0].Readouts > 0 {
			t.Errorf("%d readouts were kept", models[0].Readouts)
		}
	}
}

func TestALabelIsScoredWithTheSpaceThatTheTemplateWrites(t *testing.T) {
	cfg, dir := small(t), testkit.Checkpoint(t, 1)
	const inst = "{% for m in messages %}{% if m.role == 'user' %}[INST] {{ m.content }} [/INST]{% else %}{{ ' ' + " +
		"m.content }}<|im_end|>{% endif %}{% endfor %}"
	testkit.WriteFile(t, dir, "chat_template.jinja", inst)
	merges, vocab := "", ""
	for i, label := range "ABCDEFG" {
		merges, vocab = merges+fmt.Sprintf(`"Ġ %c", `, label), vocab+fmt.Sprintf(`"Ġ%c": %d, `, label, 259+i)
	}
	testkit.Edit(t, filepath.Join(dir, "tokenizer.json"), `"merges": [`, `"merges": [`+merges)
	testkit.Edit(t, filepath.Join(dir, "tokenizer.json"), `"vocab": {`, `"vocab": {`+vocab)
	spaced := prompts.Default()
	spaced.LabelPrefix = " "
	got := run(t, cfg, source.Spec{Model: dir, Backend: "llamacpp"})
	wantSameValues(t, got, run(t, cfg, source.Spec{Model: dir, Backend: "llamacpp", Profile: &spaced}))
}
