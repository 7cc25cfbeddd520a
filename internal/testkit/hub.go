package testkit

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"
)

// HubCommit is the commit that every revision on a Hub names.
const HubCommit = "0123456789abcdef0123456789abcdef01234567"

var hubFile = regexp.MustCompile(`/resolve/\w+/(.+)`)

// Hub starts a stand-in hub on which every repository has the given files, and
// points HF_ENDPOINT and an empty hub cache at it. As some mirrors do, its revision
// route names a commit that it does not serve. download may be nil, or
// answer a request for a file itself and return true.
func Hub(tb testing.TB, files map[string]string, download func(http.ResponseWriter, *http.Request) bool) *httptest.Server {
	tb.Helper()
	const unserved = "ffffffffffffffffffffffffffffffffffffffff"
	var rows []string
	for name, content := range files {
		large := ""
		if !strings.HasSuffix(name, ".json") {
			large = fmt.Sprintf(`, "lfs": {"oid": "%x"}`, sha256.Sum256([]byte(content)))
		}
		rows = append(rows, fmt.Sprintf(`{"type": "file", "path": %q, "size": %d, "oid": "%x"%s}`,
			name, len(content), sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)), large))
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch m := hubFile.FindStringSubmatch(r.URL.Path); {
		case strings.Contains(r.URL.Path, "/revision/"):
			fmt.Fprintf(w, `{"sha": %q}`, unserved)
		case strings.Contains(r.URL.Path, unserved), m != nil && files[m[1]] == "":
			http.NotFound(w, r)
		case m == nil:
			fmt.Fprintf(w, "[%s]", strings.Join(rows, ","))
		case r.Method == http.MethodHead:
			w.Header().Set("X-Repo-Commit", HubCommit)
		case download == nil || !download(w, r):
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader([]byte(files[m[1]])))
		}
	}))
	tb.Cleanup(server.Close)
	for name, value := range map[string]string{"HF_ENDPOINT": server.URL, "HF_HOME": tb.TempDir(),
		"HF_HUB_CACHE": tb.TempDir(), "HF_HUB_OFFLINE": "", "TRANSFORMERS_OFFLINE": "", "HF_TOKEN": "",
		"HUGGING_FACE_HUB_TOKEN": ""} {
		tb.Setenv(name, value)
	}
	return server
}
