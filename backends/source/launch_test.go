package source_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

// open returns the Identity of a Spec's first server on some GPUs, or why it has none.
func open(t *testing.T, spec source.Spec, gpus ...string) (backends.Identity, error) {
	s := testkit.Must(source.New(spec, testkit.Cache(t)))(t)
	defer s.Close()
	s.UseGPUs(gpus)
	servers, err := s.Open(t.Context(), 300)
	if err != nil {
		return backends.Identity{}, err
	}
	return servers[0].Identify(t.Context())
}

func wantAll(t *testing.T, got any, wants ...string) {
	t.Helper()
	for _, want := range wants {
		absent, negated := strings.CutPrefix(want, "no ")
		if strings.Contains(fmt.Sprint(got), absent) == negated {
			t.Errorf("want %s in: %v", want, got)
		}
	}
}

// A program that only prints how it was started fails with those words.
const tellAll = `echo "$@" | fold -sw 300
echo "ninja=$(command -v ninja) hip=$HIP_VISIBLE_DEVICES cuda=$CUDA_VISIBLE_DEVICES"; exit 1`

func told(_ backends.Identity, err error) string {
	return strings.Join(strings.Fields(fmt.Sprint(err)), " ")
}

func TestVLLMIsStartedAsItNeeds(t *testing.T) {
	venv, model := t.TempDir(), testkit.Checkpoint(t, 1)
	testkit.Script(t, venv, "ninja", "")
	spec := source.Spec{Model: model, ServerBin: testkit.Script(t, venv, "vllm", tellAll)}
	wantAll(t, told(open(t, spec, "0,1")), "--tensor-parallel-size 2", "--max-num-seqs 32", "ninja="+venv,
		"hip= cuda=0,1", "no --language-model-only")
	wantAll(t, told(open(t, spec, "1")), "no --tensor-parallel-size")

	t.Setenv("HIP_VISIBLE_DEVICES", "4,5")
	testkit.Edit(t, filepath.Join(model, "config.json"), `"model_type": "llama"`,
		`"model_type": "qwen3_5", "vision_config": {"depth": 2}`)
	spec.ServerArgs = []string{"-pp", "2", "--max-num-seqs=4"}
	wantAll(t, told(open(t, spec, "5,4")), "--language-model-only", "hip=5,4 cuda=5,4", "no --tensor-parallel-size",
		"no --max-num-seqs 32")
}

// llamaWith returns a llama-server that lists the devices, and runs the script when it is to serve.
func llamaWith(t *testing.T, script string, devices ...string) string {
	listing := "Available devices:"
	for _, id := range devices {
		listing += fmt.Sprintf("\n  %s: GPU named %[1]s (24000 MiB, 23000 MiB free)", id)
	}
	return testkit.Script(t, t.TempDir(), "llama-server", fmt.Sprintf(
		"case $1 in\n--list-devices) echo '%s' ;;\n--help) echo '--fit, --log-verbosity 4: trace' ;;\n*) %s ;;\nesac",
		listing, script))
}

func TestLlamaServerIsKeptToItsGPUs(t *testing.T) {
	model := testkit.Checkpoint(t, 1)
	on := func(gpu string, devices ...string) string {
		return told(open(t, source.Spec{Model: model, ServerBin: llamaWith(t, tellAll, devices...)}, gpu))
	}
	wantAll(t, on("1", "CUDA0", "Vulkan0", "Vulkan1"), "--device CUDA0 ", "--gpu-layers 999 --fit off")
	wantAll(t, on("1,2", "Vulkan0", "Vulkan1", "Vulkan2"), "--device Vulkan1,Vulkan2 ")
	wantAll(t, on("1", "CUDA0"), "no --device")
	wantAll(t, on("3", "Vulkan0"), "has no GPU 3")
}

func TestAModelThatSpillsToTheCPUSaysSo(t *testing.T) {
	server, model := testkit.NeedProgram(t, "llama-server"), testkit.Checkpoint(t, 1)
	const tooSmall = `case "$*" in *"--fit off"*) echo "cudaMalloc failed: out of memory"; exit 1; esac; `
	const traces = `case "$*" in *"--log-verbosity 4"*) echo "load_tensors: offloaded 20/37 layers to GPU"; esac; `
	for _, c := range []struct {
		script string
		args   []string
		wants  []string
	}{
		{"", nil, []string{"GPU named CUDA0 []"}},
		{tooSmall, nil, []string{"GPU named CUDA0 + CPU", "only in part"}},
		{traces, []string{"-ngl", "20"}, []string{"CUDA0 + CPU (20/37 layers", "only in part"}},
	} {
		// The real server's own count, of layers on no GPU, is kept out of the log.
		bin := llamaWith(t, c.script+`exec `+server+` "$@" >/dev/null 2>&1`, "CUDA0")
		id := testkit.Must(open(t, source.Spec{Model: model, ServerBin: bin, ServerArgs: c.args}))(t)
		wantAll(t, fmt.Sprint(id.Device, " ", id.Warnings), c.wants...)
	}
}

func TestAGGUFOfANewerTypeIsNotCalledCutShort(t *testing.T) {
	data := testkit.Must(os.ReadFile(testkit.GGUF(t, 1)))(t)
	// After a tensor's name come its number of dimensions, two sizes, and its type.
	const name = "blk.0.attn_q.weight"
	data[strings.Index(string(data), name)+len(name)+4+2*8] = 77
	prepare := func(data []byte) error {
		spec := source.Spec{Model: testkit.WriteFile(t, t.TempDir(), "m.gguf", string(data))}
		return testkit.Must(source.New(spec, testkit.Cache(t)))(t).Prepare(t.Context())
	}
	testkit.Check(t, prepare(data))
	for _, size := range []int{10, 3000, len(data) - 100} {
		wantAll(t, prepare(data[:size]), "cut short")
	}
}

// vLLM closes its port when its engine dies, and exits some time later.
func TestAServerThatIsSlowToDieStillGivesItsCause(t *testing.T) {
	pid := filepath.Join(t.TempDir(), "pid")
	script := testkit.NeedProgram(t, "llama-server") + ` "$@" & echo $! >` + pid +
		`; wait; sleep 2; echo "Error: needs BF16"; exit 1`
	backend, _ := testkit.Open(t, source.Spec{Model: testkit.Checkpoint(t, 1), ServerBin: llamaWith(t, script)}, 500)
	testkit.Check(t, exec.Command("sh", "-c", `kill -9 $(cat "$0"); while kill -0 $(cat "$0"); do sleep 0.05; done`, pid).Run())
	_, err := backend.Identify(t.Context())
	wantAll(t, err, "needs BF16")
}

func TestTheTrainingStep(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "checkpoint-3")
	testkit.WriteFile(t, saved, "trainer_state.json", `{"global_step": 7}`)
	for model, want := range map[string]int{
		saved: 7, "out/checkpoint-500/": 500, "out/global_step_40/actor/huggingface": 40, "ckpt_12.gguf": 12,
		"hf:org/m@stage1-step1000-tokens5B": 1000, "iter_0002000": 2000, "step-4k": 4000,
		"hf:stepfun-ai/Step3-VL": 0, "footstep9": 0, "step-7b": 0,
	} {
		if got := testkit.Must(source.New(source.Spec{Model: model}, nil))(t).Step(); got != want {
			t.Errorf("%s is at step %d", model, got)
		}
	}
}
