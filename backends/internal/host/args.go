package host

import (
	"context"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	// These would change which model answers, or where, behind our back.
	reservedFlags = strings.Fields(`-m --model -mu --model-url -hf -hfr --hf-repo --host --port --uds --alias -a --served-model-name
		--lora --lora-scaled --lora-modules --api-key --api-key-file --hf-token -hft --api-prefix`)
	// In llama-server and vLLM these change speed or memory, and readouts by no more than rounding does.
	neutralFlags = strings.Fields(`-t --threads -tb --threads-batch -ngl --gpu-layers --n-gpu-layers
		-b --batch-size -ub --ubatch-size -fa --flash-attn -np --parallel --mlock --no-mmap
		-dev --device -sm --split-mode -ts --tensor-split -mg --main-gpu --metrics -v --verbose
		--gpu-memory-utilization -tp --tensor-parallel-size -pp --pipeline-parallel-size
		--max-num-seqs --max-num-batched-tokens --enforce-eager`)
)

// flagName returns the flag of an argument, spelt with hyphens.
func flagName(arg string) string {
	name, _, _ := strings.Cut(arg, "=")
	return strings.ReplaceAll(name, "_", "-")
}

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' && (arg[1] < '0' || arg[1] > '9') }

// FlagsIn returns the names of the flags among some arguments.
func FlagsIn(args []string) (flags []string) {
	for _, arg := range args {
		if isFlag(arg) {
			flags = append(flags, flagName(arg))
		}
	}
	return flags
}

// CheckArgs refuses the arguments that are ours to set.
func CheckArgs(args []string) error {
	for _, arg := range args {
		if name := flagName(arg); slices.Contains(reservedFlags, name) {
			return usage.Errorf("slate-infer sets the server's model, adapters, address and keys itself; "+
				"drop --server-arg %s", name)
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

// Args are the user's arguments for a server.
type Args struct {
	List []string
	// Digest covers those that may change logits, a command's too, and the content
	// of the files and folders that they name. It is "" when there are none.
	Digest   string
	Snapshot checkpoint.Snapshot // of that content
}

// ReadArgs hashes the arguments of a server. We do not know what a command's
// program makes of a flag, so there none is neutral.
func ReadArgs(ctx context.Context, hasher checkpoint.Hasher, command, list []string) (Args, error) {
	args := Args{List: list}
	var parts []string
	flag, all := "", splitArgs(slices.Concat(command, list))
	for i, arg := range all {
		if isFlag(arg) {
			flag = flagName(arg)
		}
		if command == nil && slices.Contains(neutralFlags, flag) {
			continue
		}
		parts = append(parts, arg)
		if i > 0 && logFlag.MatchString(flagName(all[i-1])) && !strings.HasPrefix(flag, "--no-") { // the server writes it
			continue
		}
		for _, path := range namedPaths(flag, arg) {
			sums, snapshot, err := hashNamed(ctx, hasher, path, namesInput(flag, arg, path))
			if err != nil {
				return Args{}, err
			}
			parts, args.Snapshot = append(parts, sums...), append(args.Snapshot, snapshot...)
		}
	}
	if parts != nil {
		args.Digest = digest.Of(parts...)
	}
	return args, nil
}

// Has reports whether the user gave any of the flags.
func (a Args) Has(flags ...string) bool {
	return slices.ContainsFunc(a.List, func(arg string) bool { return slices.Contains(flags, flagName(arg)) })
}

// Value returns what the user last gave for any of the flags, or "".
func (a Args) Value(flags ...string) string {
	args := splitArgs(a.List)
	for i := len(args) - 2; i >= 0; i-- {
		if slices.Contains(flags, flagName(args[i])) {
			return args[i+1]
		}
	}
	return ""
}
