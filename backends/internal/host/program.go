package host

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

// A program says how to start one kind of server.
type program struct {
	name  string
	loads loaded
	// start runs a server on the GPUs of a list such as "0,1", or on any for "".
	start func(ctx context.Context, gpu string) (Server, error)
}

// With reusable, vLLM is started so that it can take other weights.
func (j Job) program(ctx context.Context, adapters []checkpoint.Adapter, size int, reusable bool) (program, error) {
	switch {
	case j.Command != nil:
		return command(j, size), nil
	case j.Engine == VLLM:
		return vllm(ctx, j, adapters, size, reusable)
	}
	return llamaServer(ctx, j, adapters, size)
}

// startOn runs the arguments that go with a free port.
func (j Job) startOn(ctx context.Context, env []string, argv func(port string) []string) (Server, error) {
	port, err := launch.FreePort()
	if err != nil {
		return Server{}, err
	}
	url := fmt.Sprintf("http://%s:%d", launch.Host, port)
	process, err := launch.Start(ctx, launch.Command{Argv: argv(strconv.Itoa(port)), Env: env, URL: url, Tell: j.Tell})
	return Server{Process: process}, err
}

// startPrivately is startOn for a socket that only this user can reach.
func (j Job) startPrivately(ctx context.Context, env, scratch []string, argv func(socket string) []string) (Server, error) {
	const roomForASocket = 70 // its whole path may have about 100 bytes
	parent := os.TempDir()
	if len(parent) > roomForASocket {
		parent = "/tmp"
	}
	dir, err := os.MkdirTemp(parent, "slate-")
	if err != nil {
		return Server{}, err
	}
	socket := filepath.Join(dir, "socket")
	process, err := launch.Start(ctx, launch.Command{
		Argv: argv(socket), Env: env, URL: wire.SocketScheme + socket, Scratch: append(scratch, dir), Tell: j.Tell,
	})
	return Server{Process: process}, err
}

// command fills in the user's own argument list.
func command(j Job, size int) program {
	base := j.Model.Base
	argv := func(port string) []string {
		fill := strings.NewReplacer("{model}", base.Path, "{name}", servedName(base),
			"{host}", launch.Host, "{port}", port, "{context}", strconv.Itoa(size))
		argv := slices.Concat(j.Command, j.Args.List)
		for i, arg := range argv {
			argv[i] = fill.Replace(arg)
		}
		return argv
	}
	return program{j.Command[0], loaded{base: base.Snapshot}, func(ctx context.Context, gpu string) (Server, error) {
		return j.startOn(ctx, serverEnv(gpu), argv)
	}}
}

// The servers read settings from these too, which no cache key would cover.
var hiddenSettings = []string{"LLAMA_ARG_", "LLAMA_API_KEY", "LLAMA_CHAT_TEMPLATE_KWARGS", "VLLM_API_KEY",
	"VLLM_SERVER_DEV_MODE", "VLLM_ALLOW_RUNTIME_LORA_UPDATING", "SLATE_API_KEY", "SLATE_SERVE_KEY", "SLATE_URL", "OPENAI_API_KEY"}

// serverEnv is the environment of a server on the given GPU, or on any for "".
func serverEnv(gpu string) []string {
	env := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return slices.ContainsFunc(hiddenSettings, func(prefix string) bool { return strings.HasPrefix(setting, prefix) })
	})
	// AMD's libraries read either variable, and vLLM stops if they differ.
	hip, onAMD := os.LookupEnv("HIP_VISIBLE_DEVICES")
	if gpu == "" && !onAMD {
		return env
	}
	gpu = cmp.Or(gpu, hip)
	if onAMD {
		env = append(env, "HIP_VISIBLE_DEVICES="+gpu)
	}
	return append(env, "CUDA_VISIBLE_DEVICES="+gpu)
}
