package testkit

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
)

// RealModel is the smallest chat model with real weights.
const RealModel = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"

// Open returns the first server of a Spec, identified. It stops with the test.
func Open(tb testing.TB, spec source.Spec, tokens int) (backends.Backend, backends.Identity) {
	tb.Helper()
	backend := open(tb, spec, tokens)
	return backend, Must(backend.Identify(tb.Context()))(tb)
}

func open(tb testing.TB, spec source.Spec, tokens int) backends.Backend {
	tb.Helper()
	s := Must(source.New(spec, Cache(tb)))(tb)
	tb.Cleanup(func() { _ = s.Close() })
	return Must(s.Open(tb.Context(), tokens))(tb)[0]
}

// A Llama is a real llama-server.
type Llama struct{ URL, GGUF string }

// LlamaServer serves a model with a context of at least so many tokens a slot.
func LlamaServer(tb testing.TB, model string, slots, tokens int) Llama {
	tb.Helper()
	NeedProgram(tb, "llama-server")
	_, id := Open(tb, source.Spec{Model: model, Backend: "llamacpp", Slots: slots}, tokens)
	flag := func(name string) string { return id.ServerArgs[slices.Index(id.ServerArgs, name)+1] }
	return Llama{"http://127.0.0.1:" + flag("--port"), flag("--model")}
}

// GGUF returns a Checkpoint converted to a GGUF file of its own.
func GGUF(tb testing.TB, seed uint64) string {
	tb.Helper()
	converted := LlamaServer(tb, Checkpoint(tb, seed), 1, 256).GGUF
	return WriteFile(tb, tb.TempDir(), "tiny.gguf", string(Must(os.ReadFile(converted))(tb)))
}

// OllamaChatML is ChatML in Ollama's template language.
const OllamaChatML = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"

// Ollama starts a real Ollama, creates a model from a GGUF for each template
// by name, and returns its URL.
func Ollama(tb testing.TB, gguf string, templates map[string]string) string {
	tb.Helper()
	program, home := NeedProgram(tb, "ollama"), tb.TempDir()
	// The script only notes the address that the launcher chose.
	const script = `echo "$1" >"$HOME/address"; OLLAMA_HOST=$1 exec "$0" serve`
	open(tb, source.Spec{Model: gguf, Backend: "ollama", Command: []string{
		"env", "HOME=" + home, "OLLAMA_MODELS=" + home + "/models", "OLLAMA_NO_CLOUD=1", "sh", "-c", script, program,
		"{host}:{port}", "{model}",
	}}, 256)
	url := "http://" + string(bytes.TrimSpace(Must(os.ReadFile(home+"/address"))(tb)))
	for name, template := range templates {
		modelfile := WriteFile(tb, home, "Modelfile", "FROM "+gguf+"\nTEMPLATE \"\"\""+template+"\"\"\"\n")
		create := exec.CommandContext(tb.Context(), program, "create", name, "--file", modelfile)
		create.Env = append(os.Environ(), "HOME="+home, "OLLAMA_HOST="+url)
		if out, err := create.CombinedOutput(); err != nil {
			tb.Fatalf("ollama create: %v\n%s", err, strings.TrimSpace(string(out)))
		}
	}
	return url
}
