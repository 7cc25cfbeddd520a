package host

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
)

// A program says how to start one kind of server.
type program struct {
	name  string
	argv  func(port int) []string
	env   []string
	loads loaded
	// describe reads the device and dtype out of a server that is up.
	describe func(ctx context.Context, s *Server, env []string)
}

func (j Job) program(ctx context.Context, adapters []checkpoint.Adapter, size int, env []string) (program, error) {
	switch {
	case j.Command != nil:
		return command(j, size), nil
	case j.VLLM:
		return vllm(j, adapters, size)
	}
	return llamaServer(ctx, j, adapters, size, env)
}

func (p program) start(ctx context.Context, env []string) (s Server, err error) {
	port, err := launch.FreePort()
	if err != nil {
		return s, err
	}
	s.Process, err = launch.Start(ctx, p.argv(port), env, port)
	if err == nil && p.describe != nil {
		p.describe(ctx, &s, env)
	}
	return s, err
}

// command fills in the user's own argument list.
func command(j Job, size int) program {
	base := j.Model.Base
	return program{name: j.Command[0], loads: loaded{base: base.Snapshot}, argv: func(port int) []string {
		fill := strings.NewReplacer("{model}", base.Path, "{name}", servedName(base),
			"{host}", launch.Host, "{port}", strconv.Itoa(port), "{context}", strconv.Itoa(size))
		argv := slices.Concat(j.Command, j.Args.List)
		for i, arg := range argv {
			argv[i] = fill.Replace(arg)
		}
		return argv
	}}
}

// The servers read settings from these too, which no cache key would cover.
var hiddenSettings = []string{"LLAMA_ARG_", "LLAMA_API_KEY", "LLAMA_CHAT_TEMPLATE_KWARGS", "VLLM_API_KEY", "SLATE_API_KEY", "SLATE_URL", "OPENAI_API_KEY"}

// serverEnv is the environment of a server on the given GPU, or on any for "".
func serverEnv(gpu string) []string {
	env := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return slices.ContainsFunc(hiddenSettings, func(prefix string) bool { return strings.HasPrefix(setting, prefix) })
	})
	if gpu != "" {
		env = append(env, "CUDA_VISIBLE_DEVICES="+gpu)
	}
	return env
}
