package hub_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var weights = strings.Repeat("weights ", 1000)

func fetch(t *testing.T, name string) (string, error) {
	t.Helper()
	client := hub.FromEnv()
	ref := testkit.Must(client.Pin(t.Context(), testkit.Must(hub.ParseRef(name))(t)))(t)
	return client.Fetch(t.Context(), ref)
}

func wantWeights(t *testing.T, path string) {
	t.Helper()
	if got := string(testkit.Must(os.ReadFile(path))(t)); got != weights {
		t.Errorf("%s has %d other bytes", path, len(got))
	}
}

func TestACheckpointIsFetchedOnceIntoTheStandardCache(t *testing.T) {
	server := testkit.Hub(t, map[string]string{"model.safetensors": weights, "config.json": "{}", "optimizer.pt": "state"}, nil)
	dir := testkit.Must(fetch(t, "hf:org/repo"))(t)
	wantWeights(t, filepath.Join(dir, "model.safetensors"))
	if entries := testkit.Must(os.ReadDir(dir))(t); len(entries) != 2 || !strings.HasSuffix(dir, "/models--org--repo/snapshots/"+testkit.HubCommit) {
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
	if wantWeights(t, testkit.Must(fetch(t, "hf:org/repo"))(t)); resumedAt.Load() != "bytes=3000-" {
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
