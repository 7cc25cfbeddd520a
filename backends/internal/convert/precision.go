package convert

import (
	"context"
	"math"

	"github.com/slate-infer/slate-infer/backends/internal/safetensors"
)

// float16 holds nothing larger.
const largestHalf = 65504

// overflows reports whether a tensor has a value that float16 cannot hold.
func overflows(ctx context.Context, t safetensors.Tensor) (found bool, err error) {
	if t.Type != "BF16" {
		return false, nil
	}
	err = t.Read(1<<18, func(values []float32) error {
		for _, value := range values {
			if math.Abs(float64(value)) > largestHalf {
				found = true
			}
		}
		return context.Cause(ctx)
	})
	return found, err
}

// Precision is the type, as llama.cpp's script names it, that keeps a checkpoint's
// values. float16 is preferred to bfloat16, which many CPUs are slow at.
func Precision(ctx context.Context, tensors map[string]safetensors.Tensor) (string, error) {
	values := map[string]int{}
	for _, t := range tensors {
		values[t.Type] += t.Len()
		large, err := overflows(ctx, t)
		if err != nil || large {
			return "bf16", err
		}
	}
	switch {
	case len(tensors) == 0: // pickles, which we cannot look into
		return "auto", nil
	case values["F32"] > values["BF16"]+values["F16"]:
		return "f32", nil
	}
	return "f16", nil
}
