package host

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/transformers"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// loadIntoWorker gives a Job's weights to the running worker, or else to a new one.
func (h *Host) loadIntoWorker(ctx context.Context, j Job) error {
	python, err := transformers.Find(ctx, j.Tell, j.Program, j.Model.AdapterDir != "")
	if err != nil {
		return err
	}
	if h.Warm() && h.job.Engine == Transformers && h.server.Argv[0] == python.Path &&
		h.job.Args.Digest == j.Args.Digest && slices.Equal(h.job.Args.List, j.Args.List) {
		j.Tell.Notef("loading the model into the running transformers worker")
		// What the last model left behind may be the cause of a failure, so that gets a new worker.
		if err := h.load(ctx, j); err == nil || ctx.Err() != nil {
			return err
		}
	}
	h.Stop()
	j.Tell.Notef("starting transformers with %s", python.Path)
	if h.server, err = startWorker(ctx, j, python.Path, h.GPU); err != nil {
		return err
	}
	return h.load(ctx, j)
}

func startWorker(ctx context.Context, j Job, python, gpu string) (Server, error) {
	dir, err := os.MkdirTemp("", "slate-")
	if err != nil {
		return Server{}, err
	}
	script, err := transformers.Unpack(dir)
	if err != nil {
		return Server{}, cmp.Or(err, os.RemoveAll(dir))
	}
	var spread []string
	if strings.Contains(gpu, ",") {
		spread = []string{"--device", "cuda:all"}
	}
	return j.startPrivately(ctx, workerEnv(gpu), []string{dir}, func(socket string) []string {
		return slices.Concat([]string{python, script, "--uds", socket}, spread, j.Args.List)
	})
}

// workerEnv lets the user's settings win over ours, but for the last.
func workerEnv(gpu string) []string {
	// Left to itself, glibc gives each large tensor's pages back, and faults them in again for the next.
	env := []string{"MALLOC_MMAP_THRESHOLD_=268435456", "MALLOC_TRIM_THRESHOLD_=2147483648", "MALLOC_ARENA_MAX=1"}
	if threads := runtime.GOMAXPROCS(0); threads < runtime.NumCPU() { // PyTorch does not see a container's share
		env = append(env, "OMP_NUM_THREADS="+strconv.Itoa(threads))
	}
	// It loads only the files that were hashed, and finds its own modules beside its script.
	return slices.Concat(env, serverEnv(gpu), []string{"HF_HUB_OFFLINE=1", "PYTHONSAFEPATH="})
}

func (h *Host) load(ctx context.Context, j Job) error {
	m := j.Model
	files := transformers.Files{Base: m.Base.Path, Adapter: m.AdapterDir, Tokenizer: m.Base.Path,
		FallbackTemplate: m.Text.Template}
	if m.AdapterDir != "" && len(weights.Vocabularies(m.AdapterDir)) > 0 {
		files.Tokenizer = m.AdapterDir
	} else if m.Text.OwnTemplate {
		files.Template = m.Text.Template
	}
	ctx, cancel := context.WithTimeout(ctx, controlLimit)
	defer cancel()
	card, err := transformers.Load(ctx, h.server.URL, m.Revision, files)
	if _, broke := retry.KindOf(err); broke && ctx.Err() == nil {
		h.server.AwaitExit()
		return fmt.Errorf("the worker ended while it loaded the model. If it was killed, memory ran out: free some, "+
			"pass --server-arg=--dtype=bfloat16, or score a quantised GGUF. %w", cmp.Or(h.server.Failure(), err))
	}
	if err != nil {
		return usage.Errorf("%s: %w", cmp.Or(m.AdapterDir, m.Base.Path), err)
	}
	h.server.Device, h.server.DType = card.DeviceName, card.DType
	h.job, h.name, h.context, h.swapped = j, m.Revision, math.MaxInt, false
	h.loaded = loaded{slices.Concat(m.Snapshot(), j.Args.Snapshot), m.Adapters}
	return nil
}
