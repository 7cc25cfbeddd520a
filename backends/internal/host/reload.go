package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
)

func (h *Host) reusable(j Job) bool {
	return h.Trials != nil && j.Engine != LlamaServer && j.Command == nil
}

// Warm reports whether the Host has a server that may take other weights.
func (h *Host) Warm() bool { return h.running() && h.reusable(h.job) }

// reload tries to give the running server a Job's weights. Where it cannot it says why.
func (h *Host) reload(ctx context.Context, j Job, size int) bool {
	if !h.Warm() || !h.reusable(j) || h.job.Engine != VLLM {
		return false
	}
	var err error
	switch {
	case h.context < size:
		err = errors.New("these prompts need a longer context")
	case len(j.Model.Adapters) > 0:
		err = h.loadAdapter(ctx, j)
	default:
		err = h.swap(ctx, j)
	}
	if err != nil && ctx.Err() == nil {
		j.Tell.Notef("vLLM must start again, since %v", err)
	}
	return err == nil
}

// loadAdapter needs no trial: vLLM loads the adapters of its command line in just this way.
func (h *Host) loadAdapter(ctx context.Context, j Job) error {
	a := j.Model.Adapters[0] // vLLM applies one
	switch {
	case !h.holdsBase(j):
		return errors.New("this adapter has another base, tokenizer or server arguments")
	case h.loaded.base.Unchanged() != nil:
		return errors.New("the files that it was started with have changed")
	case a.Rank > h.rank || h.rank == 0:
		return fmt.Errorf("it was started with no room for an adapter of rank %d", a.Rank)
	case place(h.loaded.adapters, a) >= 0:
		return errors.New("the files that it loaded this adapter from have changed")
	}
	j.Tell.Notef("loading the adapter into the running vLLM")
	request := map[string]any{"lora_name": servedName(a.Part), "lora_path": a.Path}
	if err := h.post(ctx, "/v1/load_lora_adapter", request); err != nil {
		return fmt.Errorf("it did not load the adapter: %w", err)
	}
	h.loaded.adapters = append(h.loaded.adapters, a)
	return nil
}

// swapKey is equal for Jobs that differ only in the values of their weights.
func (j Job) swapKey() string {
	return digest.Of(append([]string{j.Model.Base.Layout, j.Program, j.Args.Digest, fmt.Sprint(j.Slots, j.Agent)},
		j.Args.List...)...)
}

func (h *Host) swap(ctx context.Context, j Job) error {
	switch {
	case len(h.loaded.adapters) > 0:
		return errors.New("it holds adapters")
	case j.Model.Base.Layout == "" || j.Model.Base.Layout != h.job.Model.Base.Layout:
		return errors.New("this checkpoint differs from the last in its config, its tokenizer or the shapes of its tensors")
	case j.swapKey() != h.job.swapKey():
		return errors.New("this model has other server arguments")
	}
	if err := h.requireTrial(ctx, j); err != nil {
		return err
	}
	if h.job.Model == j.Model { // the trial was with its weights
		return nil
	}
	j.Tell.Notef("swapping the weights into the running vLLM")
	_, err := h.swapIn(ctx, j)
	return err
}

// swapIn returns what the server answers with the Job's weights. After a failure there is no server.
func (h *Host) swapIn(ctx context.Context, j Job) (reading, error) {
	after, err := h.reloadWeights(ctx, j.Model.Base.Path)
	if err != nil {
		h.Stop()
		return nil, fmt.Errorf("the swap failed: %w", err)
	}
	h.job, h.swapped = j, true
	h.loaded = loaded{base: slices.Concat(j.Model.Base.Snapshot, j.Args.Snapshot)}
	return after, nil
}

const trialScope, passed = "swaps", "passed"

// An unequalError is a trial's finding, which would be the same another time.
type unequalError struct{ error }

// requireTrial fails unless a swap of this kind has been shown to equal a cold start, now or before.
func (h *Host) requireTrial(ctx context.Context, j Job) error {
	about, err := control[struct{ Version string }](ctx, h, "/version", nil)
	if err != nil {
		return fmt.Errorf("it did not say its version: %w", err)
	}
	kind := digest.Of(j.swapKey(), about.Version, h.server.Device, h.server.DType,
		fmt.Sprint(strings.Count(h.GPU, ","), vllmSettings()))
	if slices.Contains(h.failedTrials, kind) {
		return errors.New("the trial of a swap failed earlier")
	}
	switch stored, _ := h.Trials.Get(trialScope, kind); { // one that cannot be read is tried again
	case string(stored) == passed:
		return nil
	case stored != nil:
		return errors.New(string(stored))
	}
	err = h.trial(ctx, j)
	if err == nil {
		return h.Trials.Put(trialScope, kind, []byte(passed))
	}
	if errors.As(err, new(unequalError)) {
		return cmp.Or(h.Trials.Put(trialScope, kind, []byte(err.Error())), err)
	}
	if !errors.Is(err, errMoved) && ctx.Err() == nil {
		h.failedTrials = append(h.failedTrials, kind)
	}
	return err
}

func vllmSettings() []string {
	return slices.Sorted(slices.Values(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return !strings.HasPrefix(setting, "VLLM_")
	})))
}

var errMoved = errors.New("the checkpoint changed during the trial of a swap")

// trial reads a cold start, and then the same weights swapped over a decoy. Checkpoints
// of one run would not do for that: a tensor that a swap misses may be the same in both.
func (h *Host) trial(ctx context.Context, next Job) error {
	next.Tell.Notef("finding out whether a swap of weights equals a cold start, which takes one more start of vLLM")
	if h.swapped || h.loaded.base.Unchanged() != nil {
		if err := h.start(ctx, next, nil, h.context); err != nil {
			return fmt.Errorf("it did not start for the trial of a swap: %w", err)
		}
	}
	j, files := h.job, h.loaded.base
	gap, err := h.coldAgainstSwapped(ctx, j)
	switch {
	case files.Unchanged() != nil:
		err = errMoved
	case err == nil && !(gap <= swapTolerance):
		err = unequalError{fmt.Errorf("in a trial, a swap gave other values than a cold start, by %.2f nats", gap)}
	}
	if err != nil {
		h.Stop()
	}
	return err
}

func (h *Host) coldAgainstSwapped(ctx context.Context, j Job) (gap float64, err error) {
	cold, err := h.readAfresh(ctx)
	if err != nil {
		return 0, fmt.Errorf("it does not take the requests of a swap: %w", err)
	}
	decoy := j
	if decoy.decoy, err = j.Conversions.Decoy(j.Model.Base); err != nil {
		return 0, fmt.Errorf("the decoy for the trial of a swap was not written: %w", err)
	}
	if err := h.start(ctx, decoy, nil, h.context); err != nil {
		return 0, errors.Join(fmt.Errorf("it did not start for the trial of a swap: %w", err), os.RemoveAll(decoy.decoy))
	}
	swapped, err := h.swapIn(ctx, j)
	return cold.gap(swapped), err
}
