package main

import (
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

func filesUnder(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	testkit.Check(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = testkit.ReadFile(t, path)
		}
		return err
	}))
	return files
}

func TestCachedReadoutsOfFormat1NeedTheirCanaries(t *testing.T) {
	canaries := regexp.MustCompile(`(?s)INSERT INTO entries VALUES \('(75ea583e|models)[^\n]*\n' AS BLOB\)\);`)
	restore(t, func(dump string) string { return canaries.ReplaceAllString(dump, "") })
	testkit.Check(t, os.RemoveAll("cache/shards/models"))
	if models := slateJSON[[]engine.CachedModel](t, exitDone, "cache ls --cache cache"); len(models) != 1 ||
		models[0].Readouts != 6 {
		t.Errorf("the cache lists %+v", models)
	}
	server := standin.Start(t, standin.Config{Kind: standin.VLLM})
	server.Weights.Store(1)
	for _, orders := range []string{"1", "2"} { // the second finds canaries, but not those of the old readouts
		line := "run --model m --revision v1 --suite returns.yaml --cache cache --url " + server.URL + " --orders " + orders
		if work := slateJSON[results.Summary](t, exitDone, line).Work; work.Inferred != 3 {
			t.Errorf("%+v", work)
		}
	}
}

func TestPruneDeletesWhatKilledWorkLeft(t *testing.T) {
	inEmptyHome(t)
	t.Setenv("TMPDIR", t.TempDir())
	dir := os.Getenv("SLATE_CACHE")
	slate(t, exitDone, "cache ls")
	before := len(filesUnder(t, dir))
	for _, name := range []string{"models/.ab-v1.gguf123456", "models/ab-v1.gguf.lock", "damaged-1/.new.db77",
		"damaged-2/new.db", ".readouts.db42"} {
		testkit.WriteFile(t, dir, name, "")
	}
	testkit.WriteFile(t, os.TempDir(), "slate-infer-rebuild-1/lock", "")
	testkit.WriteFile(t, dir, "damaged-3/0-readouts.db", "")
	slate(t, exitDone, "cache prune --converted")
	if left := filesUnder(t, dir); len(left) != before+1 || len(filesUnder(t, os.TempDir())) > 0 {
		t.Fatalf("%d files are left of %d: %q", len(left), before+6, slices.Sorted(maps.Keys(left)))
	}
	slate(t, exitDone, "cache prune --damaged")
	if left := filesUnder(t, dir); len(left) != before {
		t.Errorf("%q are left", slices.Sorted(maps.Keys(left)))
	}
}

func TestSecretsInURLsAreWrittenNowhere(t *testing.T) {
	inEmptyHome(t)
	echo := standin.Start(t, standin.Config{Kind: standin.VLLM, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, password, _ := r.BasicAuth()
			if key := r.URL.Query().Get("key"); key == "hush/key" && password == "hush pass" {
				next.ServeHTTP(w, r)
				return
			}
			http.Error(w, fmt.Sprintf(`{"detail": %q}`, fmt.Sprint(r.URL, r.URL.Query(), password, r.Header["Authorization"])),
				http.StatusUnauthorized)
		})
	}})
	host := strings.TrimPrefix(echo.URL, "http://")
	testkit.WriteFile(t, "in", "s.yaml", fmt.Sprintf(`
suites: [%s]
defaults: {backend: openai}
models:
  - {name: right, model: m, revision: r, url: "http://me:hush%%20pass@%s?key=hush%%2Fkey"}
  - {name: wrong, model: m, url: "http://me:hush%%20word@%[2]s?v=1&key=hush%%2Fother"}`,
		testkit.SuiteFile(t, testkit.Suite(4, 2, 2)), host))
	// This sbatch runs each script at once, in the environment that it was given, as Slurm would later.
	const sbatch = "#!/bin/bash\nfor i in 1 2; do SLURM_ARRAY_TASK_ID=$i bash \"${@: -1}\" >>runs/log 2>&1; done\necho 7\n"
	bin := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(bin, "sbatch"), []byte(sbatch), 0o777))
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	slate(t, exitDone, "sweep in/s.yaml --slurm")
	wantText(t, filesUnder(t, "runs")["runs/s/leaderboard.md"], "| 1 | right |")

	out, errs := slate(t, exitIncomplete, "sweep in/s.yaml --json")
	wantText(t, out, "answered 401", "[hidden]")
	written := filesUnder(t, "runs")
	maps.Copy(written, filesUnder(t, os.Getenv("SLATE_CACHE")))
	written["the output"] = out + errs
	for name, text := range written {
		if strings.Contains(text, "hush") || strings.Contains(text, "bWU6aHVzaC") { // me:hush in a header
			t.Errorf("%s holds a secret", name)
		}
	}
}
