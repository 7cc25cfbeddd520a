package main

import (
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// restore puts the stored files of format 1 in the working folder. The cache
// has one order in its database and the other in a shard.
func restore(t *testing.T, edit func(dump string) string) {
	inEmptyHome(t)
	testkit.Check(t, os.CopyFS(".", os.DirFS(filepath.Join(testkit.Root(), "cmd", "slate-infer", "testdata", "format1"))))
	db := testkit.Must(sql.Open("sqlite", "cache/readouts.db"))(t)
	testkit.Must(db.Exec(edit(testkit.ReadFile(t, "cache/readouts.sql"))))(t)
	testkit.Check(t, db.Close())
}

func TestFormat1StillOpens(t *testing.T) {
	restore(t, func(dump string) string { return dump })
	var stored results.Summary
	testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile("run/summary.json"))(t), &stored))
	same := func(line string) results.Summary {
		t.Helper()
		s := slateJSON[results.Summary](t, exitDone, line)
		diff := cmp.Diff(stored, s, cmpopts.IgnoreFields(s, "Work", "Folder", "LogLoss"), cmpopts.EquateApprox(0, 1e-9))
		if diff != "" {
			t.Errorf("%s: %s", line, diff)
		}
		return s
	}
	same("rescore run")
	same("rescore run --suite returns.yaml")
	testkit.Check(t, os.Remove("run/decisions.jsonl"))
	same("rescore run --cache cache")
	slate(t, exitDone, "cache verify --cache cache")
	// A new run must find the same keys, and pass the stored canaries.
	server := standin.Start(t, standin.Config{Kind: standin.VLLM})
	if s := same("run --model m --revision v1 --orders 2 --suite returns.yaml --cache cache --url " +
		server.URL); s.Work.Inferred > 0 {
		t.Errorf("%+v", s.Work)
	}
}

func TestNewerFormatsAreRefused(t *testing.T) {
	newer := strings.NewReplacer("user_version = 1", "user_version = 2", `"format": 1`, `"format": 2`, "format: 1",
		"format: 2").Replace
	restore(t, newer)
	for _, name := range []string{"run/manifest.json", "returns.yaml"} {
		testkit.WriteFile(t, ".", name, newer(testkit.ReadFile(t, name)))
	}
	for _, line := range []string{"rescore run", "suite validate returns.yaml", "cache ls --cache cache"} {
		_, complaint := slate(t, exitUsage, line)
		wantText(t, complaint, "format 2", "upgrade slate-infer")
	}
}
