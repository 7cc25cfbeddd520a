package sweep

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func TestMain(m *testing.M) {
	standin.Main()
	os.Exit(m.Run())
}

// onVLLM writes a sweep of one small task.
func onVLLM(t *testing.T, vllm string, models ...string) string {
	return testkit.WriteFile(
		t,
		t.TempDir(),
		"s.yaml",
		fmt.Sprintf("suites: [%s]\norders: 1\ndefaults: {server_bin: %s}\nmodels: [%s]",
			testkit.SuiteFile(t, testkit.Suite(4, 1, 2)), vllm, strings.Join(models, ", ")),
	)
}

// events returns the first word of each line that the stand-in has logged since it was last asked.
func events(t *testing.T, vllm string) string {
	var words []string
	log := filepath.Join(filepath.Dir(vllm), "log")
	for line := range strings.Lines(testkit.ReadFile(t, log)) {
		fields := strings.Fields(line)
		words = append(words, fields[0])
		if len(fields) == 3 && fields[1] == "unix" {
			if _, err := os.Stat(filepath.Dir(fields[2])); err == nil {
				t.Errorf("the socket's folder is left: %s", line)
			}
		}
	}
	testkit.Check(t, os.Remove(log))
	return strings.Join(words, " ")
}

func valuesIn(t *testing.T, folder string) (values []float64) {
	for _, d := range testkit.Must(engine.Rescore(context.Background(), folder, engine.RescoreConfig{}))(t).Run.Each {
		for _, value := range d.Logprobs {
			values = append(values, *value)
		}
	}
	return values
}

// sweepOf returns each model's values, and the notes.
func sweepOf(t *testing.T, o Options, path string) (values [][]float64, said string) {
	o.Progress = progress.Func(func(e progress.Event) { said += e.Note + "\n" }).Serial()
	o.Out = t.TempDir()
	for _, r := range testkit.Must(testkit.Must(Load(path))(t).Run(t.Context(), o))(t).Runs {
		if r.Error != "" {
			t.Fatal(r.Error)
		}
		values = append(values, valuesIn(t, r.Folder))
	}
	return values, said
}

func TestASwapIsUsedOnlyWhereItEqualsAColdStart(t *testing.T) {
	var models []string
	for seed := range uint64(5) {
		models = append(models, testkit.Checkpoint(t, seed))
	}
	cold, _ := sweepOf(t, Options{Cache: testkit.Cache(t), Restart: true}, onVLLM(t, standin.VLLMProgram(t, ""), models...))
	for fault, want := range map[standin.SwapFault]struct{ first, later, reason string }{
		"":                    {"start start swap swap swap", "start swap", "swapping"},
		standin.KeepsOldHead:  {"start start swap start start", "start start", "other values than a cold start"},
		standin.KeepsPrefixes: {"start start swap start start", "start start swap start", "answers just as it did before"},
		standin.SwapsOnce:     {"start start swap swap start swap", "start swap", "answers just as it did before"},
		standin.HasNoSwap:     {"start start start", "start start", "does not take the requests"},
	} {
		vllm, o := standin.VLLMProgram(t, fault), Options{Cache: testkit.Cache(t)}
		first, said := sweepOf(t, o, onVLLM(t, vllm, models[:3]...))
		if got := events(t, vllm); got != want.first || !strings.Contains(said, want.reason) {
			t.Errorf("a server that %s did: %s\n%s", fault, got, said)
		}
		later, _ := sweepOf(t, o, onVLLM(t, vllm, models[3:]...))
		if got := events(t, vllm); got != want.later {
			t.Errorf("in a later sweep, a server that %s did: %s", fault, got)
		}
		if !slices.EqualFunc(append(first, later...), cold, slices.Equal) {
			t.Errorf("a server that %s gave other values than cold starts", fault)
		}
		if left, _ := filepath.Glob(filepath.Join(o.Cache.Dir(), "models", "*")); left != nil {
			t.Errorf("the cache still holds %v", left)
		}
	}
}

func TestOnlyWeightsAreSwapped(t *testing.T) {
	vllm := standin.VLLMProgram(t, "")
	for name, change := range map[string]func(dir string) string{
		"config": func(dir string) string {
			testkit.Edit(t, dir+"/config.json", "10000", "20000")
			return dir
		},
		"tokenizer": func(dir string) string {
			testkit.Edit(t, dir+"/chat_template.jinja", "assistant", "model")
			return dir
		},
		"tensors": func(dir string) string {
			fewer := testkit.Weights(2)
			delete(fewer, "lm_head.weight")
			testkit.WriteTensors(t, dir+"/model.safetensors", fewer)
			return dir
		},
		"arguments": func(dir string) string { return "{model: " + dir + ", server_args: [--enforce-eager]}" },
		"adapter":   func(dir string) string { return testkit.Adapter(t, dir, 1, 0.2) },
	} {
		_, said := sweepOf(t, Options{Cache: testkit.Cache(t)},
			onVLLM(t, vllm, testkit.Checkpoint(t, 1), change(testkit.Checkpoint(t, 2))))
		if got := events(t, vllm); got != "start start" || !strings.Contains(said, name) ||
			!strings.Contains(said, "must start again") {
			t.Errorf("with another %s it did: %s\n%s", name, got, said)
		}
	}
}

func TestTheNextModelIsPreparedWhileOneIsScored(t *testing.T) {
	// The first server waits for the second model to be converted.
	c, dir := testkit.Cache(t), t.TempDir()
	server := testkit.Script(t, dir, "llama-server", fmt.Sprintf(
		`[ $1 = --host ] && for try in $(seq 300); do [ $(ls %s/models/*.gguf | wc -l) = 2 ] && exec %s "$@"; sleep 0.1; done`,
		c.Dir(), testkit.NeedProgram(t, "llama-server")))
	file := testkit.Must(Load(onVLLM(t, server, testkit.Checkpoint(t, 1), testkit.Checkpoint(t, 2))))(t)
	r := testkit.Must(file.Run(t.Context(), Options{Cache: c, Out: dir}))(t)
	if s := r.Seconds; r.Failed() > 0 || s.Preparing <= 0 || s.Starting <= 0 || s.Asking <= 0 || s.Starting+s.Asking > s.Total {
		t.Errorf("%+v, %+v", r.Runs[0], s)
	}
}

func TestAVLLMThatHasNoSocketIsRestarted(t *testing.T) {
	vllm := standin.VLLMProgram(t, "")
	old := testkit.Script(t, t.TempDir(), "vllm",
		`case "$*" in *--uds*) echo "error: unrecognized arguments: --uds"; exit 2; esac; exec `+vllm+` "$@"`)
	_, said := sweepOf(t, Options{Cache: testkit.Cache(t)}, onVLLM(t, old, testkit.Checkpoint(t, 1), testkit.Checkpoint(t, 2)))
	if got := events(t, vllm); got != "start start" || strings.Count(said, "private socket") != 1 {
		t.Errorf("it did: %s\n%s", got, said)
	}
}
