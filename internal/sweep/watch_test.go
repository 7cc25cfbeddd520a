package sweep

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func TestSignsThatACheckpointIsStillBeingSaved(t *testing.T) {
	const never = 24 * time.Hour
	write := func(dir, name string) string { return testkit.WriteFile(t, dir, name, "text") }
	for sign, c := range map[string]struct {
		make func(dir string)
		wait time.Duration
	}{
		"nothing":          {func(string) {}, quietAsUsual},
		"Trainer's state":  {func(dir string) { write(dir, trainerState) }, quietAsUsual},
		"no weights":       {func(dir string) { testkit.Check(t, os.Remove(dir+"/model.safetensors")) }, never},
		"a missing shard":  {func(dir string) { write(dir, "model-00001-of-00002.safetensors") }, never},
		"no state":         {func(dir string) { write(dir, "training_args.bin") }, quietIfUnsure},
		"a done neighbour": {func(dir string) { write(dir, "../checkpoint-1/"+trainerState) }, quietIfUnsure},
		"empty room":       {func(dir string) { testkit.Check(t, os.Truncate(dir+"/model.safetensors", 9000)) }, quietIfUnsure},
		"a gap": {func(dir string) {
			testkit.WriteFile(t, dir, "model.safetensors", "text"+string(make([]byte, 1<<16))+"text")
		}, quietIfUnsure},
		"a bias of zeros": {func(dir string) {
			testkit.WriteFile(t, dir, "model.safetensors", strings.Repeat("text"+string(make([]byte, 1<<10))+"text", 99))
		}, quietAsUsual},
		"an old state": {func(dir string) {
			testkit.Check(t, os.Chtimes(write(dir, trainerState), time.Time{}, time.Now().Add(-time.Minute)))
		}, quietIfUnsure},
		"an old index": {func(dir string) {
			testkit.Check(t, os.Chtimes(write(dir, "model.safetensors.index.json"), time.Time{}, time.Now().Add(-time.Minute)))
		}, quietIfUnsure},
		"a writer": {func(dir string) {
			f := testkit.Must(os.OpenFile(dir+"/model.safetensors", os.O_WRONLY, 0))(t)
			t.Cleanup(func() { _ = f.Close() })
		}, map[string]time.Duration{"linux": never, "darwin": quietAsUsual}[runtime.GOOS]},
	} {
		dir, now := filepath.Join(t.TempDir(), "checkpoint-2"), time.Now()
		write(dir, "model.safetensors")
		c.make(dir)
		var s saving
		s.look([]string{dir}, now)
		if s.settled(now.Add(c.wait-time.Second)) || s.settled(now.Add(c.wait)) != (c.wait != never) {
			t.Errorf("with %s, it does not wait for %s", sign, c.wait)
		}
	}
}

func TestAFolderThatIsStillToBeRenamedWaits(t *testing.T) {
	dir, now := filepath.Join(t.TempDir(), "tmp-checkpoint-5"), time.Now()
	testkit.WriteFile(t, dir, "model.safetensors", "text")
	var s saving
	s.look([]string{dir}, now)
	if s.settled(now.Add(quietAsUsual)) {
		t.Error("it would be scored, and then again under its final name")
	}
}

func TestNewAdaptersAreLoadedIntoTheRunningServer(t *testing.T) {
	t.Parallel()
	vllm, base, out := standin.VLLMProgram(t, ""), testkit.Checkpoint(t, 1), t.TempDir()
	adapters := []string{testkit.Adapter(t, base, 1, 0.2), testkit.Adapter(t, base, 2, 0.2)}
	cold, _ := sweepOf(t, Options{Cache: testkit.Cache(t)}, onVLLM(t, standin.VLLMProgram(t, ""), adapters...))
	s := testkit.Must(LoadToWatch(onVLLM(t, vllm, out+"/step-*")))(t)
	testkit.Check(t, os.Rename(adapters[0], out+"/step-5"))
	var steps []int
	var warm [][]float64
	enough := errors.New("enough")
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	err := s.Watch(ctx, Options{Cache: testkit.Cache(t), Out: t.TempDir()}, func(scored Scored) error {
		steps, warm = append(steps, *scored.Step), append(warm, valuesIn(t, scored.Folder))
		if len(steps) == 2 {
			return enough
		}
		return errors.Join(os.RemoveAll(out+"/step-5"), os.Rename(adapters[1], out+"/step-2k"))
	})
	if got := events(t, vllm); !errors.Is(err, enough) || got != "start adapter" || !slices.Equal(steps, []int{5, 2000}) {
		t.Errorf("it did %q for the steps %v, and ended with %v", got, steps, err)
	}
	if !slices.EqualFunc(warm, cold, slices.Equal) {
		t.Error("the values are not those of a cold start")
	}
}
