package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/backends/internal/transformers"
	"github.com/slate-infer/slate-infer/internal/proof"
)

// workerCouldRead reports whether nothing that the Spec asks for is beyond the transformers backend.
func (spec Spec) workerCouldRead() bool {
	return !spec.Agent && spec.Head+spec.Readout == "" && len(spec.LoRA) == 0 && spec.Command == nil
}

// boundBackend returns the backend that the Spec's flags bind a checkpoint folder to, or "" if they leave the choice to us.
func (spec Spec) boundBackend(ctx context.Context) string {
	name := filepath.Base(spec.ServerBin)
	if spec.Backend != "" || spec.Head != "" || len(spec.LoRA) > 0 || strings.Contains(name, "llama") {
		return cmp.Or(spec.Backend, llamaCpp)
	}
	isPython, flags := strings.HasPrefix(name, "python"), host.FlagsIn(spec.ServerArgs)
	if isPython && spec.workerCouldRead() {
		if python := transformers.Inspect(ctx, spec.Progress, spec.ServerBin); python.Works && !python.VLLM {
			return pyTorch
		}
	}
	othersOwn := slices.ContainsFunc(flags, func(flag string) bool { return flag != "--dtype" })
	switch {
	case spec.workerCouldRead() && spec.ServerBin+spec.Converter == "" && !othersOwn:
		return ""
	case installed("vllm") || spec.Readout != "" || isPython || strings.Contains(name, "vllm"):
		return openAI
	}
	return llamaCpp
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// allowedBackends returns the backends that a checkpoint folder may have been read on before.
func (spec Spec) allowedBackends(ctx context.Context) []string {
	if bound := spec.boundBackend(ctx); bound != "" {
		return []string{bound}
	}
	return []string{openAI, pyTorch, llamaCpp}
}

// backendsAtHand returns those of them that this machine has, the fastest first. It is never empty.
func (spec Spec) backendsAtHand(ctx context.Context, adapter bool) []string {
	allowed := spec.allowedBackends(ctx)
	if len(allowed) == 1 || spec.Elsewhere {
		return allowed
	}
	var found []string
	if _, err := transformers.Find(ctx, spec.Progress, "", adapter); err == nil {
		found = []string{pyTorch}
	}
	if installed("vllm") {
		found = append(found, openAI)
		if launch.MachineGPU(ctx, spec.Progress, os.Environ()) != "" {
			slices.Reverse(found)
		}
	}
	if installed("llama-server") || found == nil {
		found = append(found, llamaCpp)
	}
	return found
}

// orTransformers adds to another engine's refusal of a checkpoint that this backend may take it.
func (spec Spec) orTransformers(backend string, refusal error) error {
	if refusal == nil || backend == pyTorch || !spec.workerCouldRead() || errors.Is(refusal, proof.ErrChanged) ||
		errors.Is(refusal, context.Canceled) {
		return refusal
	}
	return fmt.Errorf("%w\nOr pass --backend transformers, which scores whatever transformers and PEFT load. "+
		"It needs `pip install torch transformers peft`", refusal)
}
