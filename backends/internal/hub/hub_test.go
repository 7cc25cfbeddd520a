package hub_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var weights = strings.Repeat("weights ", 1000)

func fetch(t *testing.T, name string) (string, error) {
	t.Helper()
	client := hub.FromEnv(nil)
	ref, err := client.Resolve(t.Context(), name)
	if err != nil {
		return "", err
	}
	path, err := client.Fetch(t.Context(), ref)
	if err == nil {
		client.Keep(name, ref)
	}
	return path, err
}

func wantWeights(t *testing.T, path string) {
	t.Helper()
	if got := testkit.ReadFile(t, path); got != weights {
		t.Errorf("%s has %d other bytes", path, len(got))
	}
}

func TestACheckpointIsFetchedOnceIntoTheStandardCache(t *testing.T) {
	server := testkit.Hub(t, map[string]string{"model.safetensors": weights, "config.json": "{}", "optimizer.pt": "state"}, nil)
	dir := testkit.Must(fetch(t, "hf:org/repo"))(t)
	wantWeights(t, filepath.Join(dir, "model.safetensors"))
	entries := testkit.Must(os.ReadDir(dir))(t)
	if len(entries) != 2 || !strings.HasSuffix(dir, "/models--org--repo/snapshots/"+testkit.HubCommit) {
		t.Errorf("%s holds %v", dir, entries)
	}
	server.Close()
	for offline, name := range map[string]string{"": "hf:org/repo@" + testkit.HubCommit, "1": "hf:org/repo"} {
		t.Setenv("HF_HUB_OFFLINE", offline)
		if again := testkit.Must(fetch(t, name))(t); again != dir {
			t.Errorf("with no hub, %s is in %s", name, again)
		}
	}
}

func TestABrokenDownloadResumes(t *testing.T) {
	var resumedAt atomic.Value
	testkit.Hub(t, map[string]string{"m.gguf": weights}, func(w http.ResponseWriter, r *http.Request) bool {
		if from := r.Header.Get("Range"); from != "" {
			resumedAt.Store(from)
			return false
		}
		w.Header().Set("Content-Length", fmt.Sprint(len(weights)))
		fmt.Fprint(w, weights[:3000])
		return true
	})
	wantWeights(t, testkit.Must(fetch(t, "hf:org/repo"))(t))
	if resumedAt.Load() != "bytes=3000-" {
		t.Errorf("it resumed at %v", resumedAt.Load())
	}
}

func TestWrongBytesAreRefusedAndNotKept(t *testing.T) {
	var mended atomic.Bool
	testkit.Hub(t, map[string]string{"m.gguf": weights}, func(w http.ResponseWriter, _ *http.Request) bool {
		if !mended.Load() {
			fmt.Fprint(w, strings.ToUpper(weights))
		}
		return !mended.Load()
	})
	if _, err := fetch(t, "hf:org/repo"); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Fatal(err)
	}
	mended.Store(true)
	wantWeights(t, testkit.Must(fetch(t, "hf:org/repo"))(t))
}

func TestTheTokenDoesNotFollowARedirect(t *testing.T) {
	storage := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the token reached another host")
		}
		fmt.Fprint(w, weights)
	}))
	defer storage.Close()
	testkit.Hub(t, map[string]string{"m.gguf": weights}, func(w http.ResponseWriter, r *http.Request) bool {
		if r.Header.Get("Authorization") != "Bearer secret" {
			t.Error("the hub got no token")
		}
		http.Redirect(w, r, storage.URL, http.StatusFound)
		return true
	})
	t.Setenv("HF_TOKEN", "secret")
	wantWeights(t, testkit.Must(fetch(t, "hf:org/repo"))(t))
}

func TestOneOfSeveralFilesMustBeNamed(t *testing.T) {
	testkit.Hub(t, map[string]string{"m-Q4_K_M.gguf": "other", "m-Q8_0.gguf": weights}, nil)
	if _, err := fetch(t, "hf:org/repo"); !usage.Is(err) || !strings.Contains(err.Error(), "m-Q4_K_M.gguf, m-Q8_0.gguf") {
		t.Error(err)
	}
	wantWeights(t, testkit.Must(fetch(t, "hf:org/repo:q8_0"))(t))
}

func TestATagIsMatchedWhole(t *testing.T) {
	files := map[string]string{"m-F16.gguf": weights, "m.Q6_K.gguf": weights, "Q8_0/m-Q8_0-00001-of-00001.gguf": weights}
	for _, other := range []string{"m-BF16", "m-Q6_K_L", "mtp-m-Q8_0", "eagle3-m-Q8_0", "mmproj-F16", "m-F16.imatrix",
		"m-IQ4_XS"} {
		files[other+".gguf"] = "other"
	}
	testkit.Hub(t, files, nil)
	for _, tag := range []string{"F16", "q6_k", "Q8_0"} {
		wantWeights(t, testkit.Must(fetch(t, "hf:org/repo:"+tag))(t))
	}
	if _, err := fetch(t, "hf:org/repo:Q4_XS"); !usage.Is(err) {
		t.Errorf("a part of a tag gives %v", err)
	}
}

func TestAllThatACheckpointNeedsIsFetched(t *testing.T) {
	files := map[string]string{
		"model.safetensors.index.json": `{"weight_map": {"a": "model-00001-of-00001.safetensors", "b": "mtp.safetensors"}}`,
		"consolidated.safetensors":     weights,
	}
	needed := []string{"model-00001-of-00001.safetensors", "mtp.safetensors", "processing_x.py", "tokenizer.model.v3"}
	for _, name := range needed {
		files[name] = weights
	}
	testkit.Hub(t, files, nil)
	dir := testkit.Must(fetch(t, "hf:org/repo"))(t)
	for _, name := range needed {
		wantWeights(t, filepath.Join(dir, name))
	}
	if entries := testkit.Must(os.ReadDir(dir))(t); len(entries) != len(needed)+1 {
		t.Errorf("it fetched %v", entries)
	}
}

func TestTheHubsRateLimitIsWaitedOut(t *testing.T) {
	for name, value := range map[string]string{"Retry-After": "30", "RateLimit": `"resolvers";r=0;t=290`} {
		limited := func(w http.ResponseWriter, _ *http.Request) bool {
			w.Header().Set(name, value)
			w.WriteHeader(http.StatusTooManyRequests)
			return true
		}
		testkit.Hub(t, map[string]string{"m.gguf": weights}, limited)
		// It is still waiting, and not trying again or giving up, when the test loses patience.
		notes := make(chan string, 2)
		ctx, cancel := context.WithCancel(t.Context())
		var note string
		var waiting sync.WaitGroup
		waiting.Go(func() { note = <-notes; time.AfterFunc(200*time.Millisecond, cancel) })
		client := hub.FromEnv(func(e progress.Event) { notes <- e.Note })
		_, err := client.Fetch(ctx, hub.Ref{Repo: "org/repo", Revision: testkit.HubCommit})
		waiting.Wait()
		want := map[string]string{"Retry-After": "wait 30s", "RateLimit": "wait 4m50s"}[name]
		if !errors.Is(err, context.Canceled) || !strings.Contains(note, want) || len(notes) > 0 {
			t.Errorf("%s: got %v after %q", name, err, note)
		}
	}
}

func TestAFileThatNeedsXetIsRefusedWithTheCommand(t *testing.T) {
	testkit.Hub(t, nil, nil)
	listing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `[{"type": "file", "path": "m.gguf", "size": 60000000000, "lfs": {"oid": "%064x"}}]`, 1)
	}))
	defer listing.Close()
	t.Setenv("HF_ENDPOINT", listing.URL)
	if _, err := fetch(t, "hf:org/repo@"+testkit.HubCommit); !strings.Contains(fmt.Sprint(err), "hf download org/repo m.gguf") {
		t.Error(err)
	}
}
