package hub_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
)

var checkpoint = map[string]string{"model.safetensors": weights, "config.json": "{}"}

func repoFolder() string { return filepath.Join(os.Getenv("HF_HUB_CACHE"), "models--org--repo") }

func sharedRecord() string {
	text, _ := os.ReadFile(filepath.Join(repoFolder(), "refs", "main"))
	return string(text)
}

// gateway stands before a hub, and answers the requests for which answer returns true.
func gateway(t *testing.T, hub *httptest.Server, answer func(http.ResponseWriter, *http.Request) bool) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !answer(w, r) {
			hub.Config.Handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	t.Setenv("HF_ENDPOINT", server.URL)
}

func TestABranchIsTheCommitThatItsFilesName(t *testing.T) {
	adapter := map[string]string{"adapter_model.safetensors": weights, "adapter_config.json": "{}"}
	for _, files := range []map[string]string{checkpoint, adapter, {"m.gguf": weights}} {
		// The public hub names the commit in its redirect to a large file.
		gateway(t, testkit.Hub(t, files, nil), func(w http.ResponseWriter, r *http.Request) bool {
			large := r.Method == http.MethodHead && strings.HasSuffix(r.URL.Path, ".gguf")
			if large {
				w.Header().Set("X-Repo-Commit", testkit.HubCommit)
				http.Redirect(w, r, "/resolve/store/nothing", http.StatusFound)
			}
			return large
		})
		path := testkit.Must(fetch(t, "hf:org/repo"))(t)
		if !strings.Contains(path, testkit.HubCommit) || sharedRecord() != testkit.HubCommit {
			t.Errorf("it is in %s, and main is %q", path, sharedRecord())
		}
	}
}

func TestOtherClientsKeepWhatTheyLoadOffline(t *testing.T) {
	older, broken := strings.Repeat("a", 40), true
	testkit.Hub(t, checkpoint, func(w http.ResponseWriter, _ *http.Request) bool {
		if broken {
			w.WriteHeader(http.StatusForbidden)
		}
		return broken
	})
	testkit.WriteFile(t, repoFolder(), "refs/main", older)
	theirs := testkit.WriteFile(t, repoFolder(), "snapshots/"+older+"/generation_config.json", "{}")
	if _, err := fetch(t, "hf:org/repo"); err == nil || sharedRecord() != older {
		t.Fatalf("after %v, main is %s", err, sharedRecord())
	}
	broken = false
	dir := testkit.Must(fetch(t, "hf:org/repo"))(t)
	t.Setenv("TRANSFORMERS_OFFLINE", "1")
	if again := testkit.Must(fetch(t, "hf:org/repo"))(t); again != dir || sharedRecord() != older {
		t.Errorf("offline we load %s, and others %s", again, sharedRecord())
	}
	// With nothing for them to lose, the shared record moves.
	t.Setenv("TRANSFORMERS_OFFLINE", "")
	testkit.Check(t, os.Remove(theirs))
	testkit.Check(t, os.RemoveAll(filepath.Join(repoFolder(), ".slate-infer")))
	if testkit.Must(fetch(t, "hf:org/repo"))(t); sharedRecord() != testkit.HubCommit {
		t.Errorf("main is %s", sharedRecord())
	}
}

func TestATokenOpensAGatedModelThatWasListedWithoutOne(t *testing.T) {
	gateway(t, testkit.Hub(t, checkpoint, nil), func(w http.ResponseWriter, r *http.Request) bool {
		stranger := r.Header.Get("Authorization") != "Bearer secret"
		if stranger {
			fmt.Fprint(w, `[{"type": "file", "path": "model.safetensors", "size": 8000, "lfs": {"oid": "****"}}]`)
		}
		return stranger
	})
	name := "hf:org/repo@" + testkit.HubCommit
	if _, err := fetch(t, name); !strings.Contains(fmt.Sprint(err), "HF_TOKEN") {
		t.Fatal(err)
	}
	t.Setenv("HUGGING_FACE_HUB_TOKEN", "secret")
	wantWeights(t, filepath.Join(testkit.Must(fetch(t, name))(t), "model.safetensors"))
}

func TestTheCacheServesWhenTheHubRefuses(t *testing.T) {
	gateway(t, testkit.Hub(t, nil, nil), func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusUnauthorized)
		return true
	})
	testkit.WriteFile(t, repoFolder(), "refs/main", testkit.HubCommit)
	snapshot := filepath.Join(repoFolder(), "snapshots", testkit.HubCommit)
	testkit.WriteFile(t, snapshot, "config.json", "{}")
	if _, err := fetch(t, "hf:org/repo"); !strings.Contains(fmt.Sprint(err), "answered 401") {
		t.Errorf("with no weights in the cache: %v", err)
	}
	testkit.WriteFile(t, snapshot, "model.safetensors", weights)
	if dir := testkit.Must(fetch(t, "hf:org/repo"))(t); dir != snapshot {
		t.Errorf("it is in %s", dir)
	}
}
