// Package adapter makes sure that a server really applies a LoRA adapter.
package adapter

import (
	"context"
	"errors"
	"math"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/prompts"
)

// A ColdRead answers a Question without the prefix cache, whose rounding could
// pass for an adapter's effect.
type ColdRead func(context.Context, prompts.Question) (backends.Readout, error)

// Check fails if the model reads the same with its adapter as without.
func Check(ctx context.Context, c *wire.Client, with, without ColdRead) error {
	var readouts [2]backends.Readout
	for i, read := range []ColdRead{without, with} {
		var err error
		readouts[i], err = wire.Try(ctx, c, func(ctx context.Context) (backends.Readout, error) {
			return read(ctx, frame.Sample())
		})
		if err != nil {
			return err
		}
	}
	compared := false
	for i, base := range readouts[0].Logprobs {
		tuned := readouts[1].Logprobs[i]
		if (base == nil) != (tuned == nil) || base != nil && math.Abs(*base-*tuned) > 1e-6 {
			return nil
		}
		compared = compared || base != nil
	}
	if !compared {
		return nil
	}
	return errors.New("the adapter was not applied: the model reads the same with it as without; " +
		"check that it was trained, that its scale is not 0, and that its tensors' names match the base")
}
