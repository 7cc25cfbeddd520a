package source

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	// These would change which model answers, or where, behind our back.
	reservedFlags = strings.Fields(`-m --model -mu --model-url -hf -hfr --hf-repo --host --port --uds --alias -a --served-model-name
		--lora --lora-scaled --lora-modules --api-key --api-key-file --hf-token -hft --api-prefix`)
	// These change speed or memory, and readouts by no more than rounding does.
	neutralFlags = strings.Fields(`-t --threads -tb --threads-batch -ngl --gpu-layers --n-gpu-layers -b --batch-size -ub --ubatch-size
		-fa --flash-attn -np --parallel --mlock --no-mmap -dev --device -sm --split-mode -ts --tensor-split -mg --main-gpu --metrics -v --verbose
		--gpu-memory-utilization -tp --tensor-parallel-size -pp --pipeline-parallel-size --max-num-seqs --max-num-batched-tokens --enforce-eager`)
	// The servers read settings from these too, which no cache key would cover.
	hiddenSettings = []string{"LLAMA_ARG_", "LLAMA_API_KEY", "LLAMA_CHAT_TEMPLATE_KWARGS", "VLLM_API_KEY", "SLATE_API_KEY", "OPENAI_API_KEY"}
)

func flagName(arg string) string {
	name, _, _ := strings.Cut(arg, "=")
	return strings.ReplaceAll(name, "_", "-")
}

func checkServerArgs(args []string) error {
	for _, arg := range args {
		if name := flagName(arg); slices.Contains(reservedFlags, name) {
			return usage.Errorf("slate-infer sets the server's model, adapters, address and keys itself; drop --server-arg %s", name)
		}
	}
	return nil
}

// splitArgs parts "--flag=value", which llama-server does not read.
func splitArgs(args []string) []string {
	var split []string
	for _, arg := range args {
		if name, value, ok := strings.Cut(arg, "="); ok && strings.HasPrefix(arg, "-") {
			split = append(split, name, value)
		} else {
			split = append(split, arg)
		}
	}
	return split
}

// argsDigest covers the user's server arguments that may change logits, and
// the content of each file that they name. It is "" when there are none.
func (s *Source) argsDigest(ctx context.Context) (string, error) {
	var parts []string
	neutral := false
	for _, arg := range splitArgs(slices.Concat(s.spec.Command, s.spec.ServerArgs)) {
		if len(arg) > 1 && arg[0] == '-' && (arg[1] < '0' || arg[1] > '9') {
			neutral = slices.Contains(neutralFlags, flagName(arg))
		}
		if neutral {
			continue
		}
		parts = append(parts, arg)
		for _, path := range append(strings.FieldsFunc(arg, func(r rune) bool { return r == ',' || r == ':' }), arg) {
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				sum, err := s.hasher.File(ctx, path)
				if err != nil {
					return "", err
				}
				parts = append(parts, sum)
			}
		}
	}
	if parts == nil {
		return "", nil
	}
	return digest.Of(parts...), nil
}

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
